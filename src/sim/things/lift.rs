//! Lifts. `physics` makes them ground, and `hero::riding` moves the hero with them.

use bevy::prelude::*;

use super::{Look, Reach, Spawner, Track};
use crate::{
    level::Cell,
    sim::{physics::Lift, units::TILE},
};

const SPEED: u32 = 48;
/// At each end, which is the time to step on and off.
const REST_TICKS: u32 = 36;
const THICKNESS: i32 = TILE / 2;

pub(super) fn spawn_lift(
    spawner: &mut Spawner,
    at: Cell,
    path: &[Cell],
    width: i32,
    speed: Option<u32>,
    solid: Option<bool>,
) {
    let solid = solid.unwrap_or(false);
    // Its top is flush with the top of its tile, like a platform's.
    let track = Track::along(at, path, speed.unwrap_or(SPEED), (REST_TICKS, ""), "");
    let track = track.shifted(IVec2::Y * (THICKNESS - TILE));
    let centred = track.clone().shifted(IVec2::X * (width - 1) * TILE / 2);
    spawner.set.lifts.push(Lift::new(centred, IVec2::new(width * TILE, THICKNESS), solid));

    let pieces = match solid {
        true => ["solid-single", "solid-left", "solid-right", "solid-middle"],
        false => ["thin-single", "thin-left", "thin-right", "thin-middle"],
    };
    for column in 0..width {
        let piece = pieces[usize::from(column < width - 1) + 2 * usize::from(column > 0)];
        let track = track.clone().shifted(IVec2::X * column * TILE).showing(piece);
        spawner.add((Look::idle("lift", at), Reach(track.bounds(IVec2::splat(TILE))), track));
    }
}
