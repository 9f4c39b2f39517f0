//! The goal, which wins when touched.

use bevy::prelude::*;

use super::{Contacts, Look, Reach};
use crate::{
    level::Cell,
    sim::{
        event::{Announcer, What},
        hero::Life,
        units::tiles,
    },
};

#[derive(Component)]
pub(super) struct Goal;

pub(super) fn goal(at: Cell) -> impl Bundle {
    (Goal, Look::idle("goal", at), Reach(tiles(at.vec(), IVec2::ONE)))
}

pub(super) fn reach_goal(
    mut announcer: Announcer,
    mut heroes: Query<(Entity, &Contacts, &mut Life)>,
    goals: Query<&Reach, With<Goal>>,
) {
    for (hero, contacts, mut life) in &mut heroes {
        for reach in contacts.among(&goals) {
            if life.win() {
                announcer.say(hero, What::Won, reach.0.center());
            }
        }
    }
}
