//! Duck: half the height, and no standing up without room.

use bevy::prelude::*;
use serde::Serialize;

use super::Stopped;
use crate::sim::{
    blocks::Blocks,
    ink::Pen,
    intent::{Buttons, Controls},
    physics::{Collider, Position},
    stage::{InRoom, Stage},
    tuning::{DUCKED_HEIGHT, HERO_HEIGHT, HERO_WIDTH},
};

#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Deref, Serialize)]
#[reflect(Component)]
pub struct Ducking(pub bool);

pub(super) fn collider(ducking: Ducking) -> Collider {
    Collider(IVec2::new(HERO_WIDTH, if *ducking { DUCKED_HEIGHT } else { HERO_HEIGHT }))
}

pub(super) fn duck(
    stage: Res<Stage>,
    mut heroes: Query<
        (&Controls, &InRoom, &Blocks, &Pen, &Position, &mut Ducking, &mut Collider),
        Without<Stopped>,
    >,
) {
    for (controls, place, blocks, pen, position, mut ducking, mut size) in &mut heroes {
        let wanted = controls.holds(Buttons::DUCK);
        if wanted == ducking.0 {
            continue;
        }
        let growth = HERO_HEIGHT - DUCKED_HEIGHT;
        if wanted
            || stage
                .terrain(place, blocks, pen)
                .ceiling_above(size.at(position.0), growth)
                .is_none()
        {
            ducking.0 = wanted;
            *size = collider(*ducking);
        }
    }
}
