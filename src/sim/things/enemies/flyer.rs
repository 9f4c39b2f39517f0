//! The flyer, which follows a path at head height: a ducked hero passes under it.

use bevy::prelude::*;

use super::{Harm, enemy};
use crate::{
    level::Cell,
    sim::{
        things::Track,
        units::{PIXEL, TILE},
    },
};

const SIZE: IVec2 = IVec2::new(12 * PIXEL, 8 * PIXEL);
const SPEED: u32 = 64;
const TURN_TICKS: u32 = 24;

pub fn flyer(at: Cell, path: &[Cell], speed: Option<u32>) -> impl Bundle + use<> {
    let track = Track::along(at, path, speed.unwrap_or(SPEED), (TURN_TICKS, "turn"), "fly");
    let harm = Harm { size: SIZE, stompable: false, alerts: true };
    enemy("flyer", at, harm, track.shifted(IVec2::NEG_Y * TILE / 2))
}
