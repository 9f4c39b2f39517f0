//! Checkpoints, which become the respawn point and keep what the hero has at that moment.

use bevy::prelude::*;

use super::{Contacts, Look, Reach};
use crate::{
    level::{Cell, Grid, Tile},
    sim::{
        blocks::Blocks,
        event::{Announcer, What},
        hero::{Pockets, Respawn},
        stage::InRoom,
        units::{TILE, feet_in, standing},
    },
};

#[derive(Component)]
pub(super) struct Checkpoint;

pub(super) fn checkpoint(at: Cell, grid: &Grid) -> impl Bundle + use<> {
    let is_open = |up: &i32| grid.get(at.vec() - IVec2::Y * *up).is_none_or(Tile::is_open);
    let height = (0..4).take_while(is_open).count() as i32 * TILE;
    let look = Look::idle("checkpoint", at).posed(|hero, _, feet| {
        Some(if (hero.respawn.room, hero.respawn.feet) == (hero.place.room, feet) {
            "on"
        } else {
            "off"
        })
    });
    // Tall, so that it is not jumped over by accident, but never through a ceiling.
    (Checkpoint, look, Reach(standing(feet_in(at.vec()), IVec2::new(TILE, height))))
}

pub(super) fn reach_checkpoints(
    mut announcer: Announcer,
    mut heroes: Query<(Entity, &Contacts, &InRoom, &Pockets, &Blocks, &mut Respawn)>,
    checkpoints: Query<&Look, With<Checkpoint>>,
) {
    for (hero, contacts, place, pockets, blocks, mut respawn) in &mut heroes {
        for look in contacts.among(&checkpoints) {
            if (respawn.room, respawn.feet) != (place.room, look.feet) {
                announcer.say(hero, What::Checkpoint, look.feet);
            }
            *respawn = Respawn::new(place, look.feet, pockets, blocks);
        }
    }
}
