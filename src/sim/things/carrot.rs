//! Carrots. One is kept once the hero has stood on real ground with it.

use bevy::prelude::*;
use serde::Serialize;

use super::{Contacts, Look, Reach, ThingId};
use crate::{
    level::Cell,
    sim::{
        SharedSet,
        event::{Announcer, What},
        units::{PIXEL, tiles},
    },
};

#[derive(Component)]
pub struct Carrot;

pub(super) fn carrot(at: Cell) -> impl Bundle {
    let look =
        Look::floating("carrot", at).posed(|hero, id, _| (!hero.carrots.has(id)).then_some("idle"));
    (Carrot, look, Reach(tiles(at.vec(), IVec2::ONE).inflate(-PIXEL)))
}

/// The carrots that a hero has taken.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize)]
pub struct Carrots {
    pub banked: SharedSet<ThingId>,
    carried: SharedSet<ThingId>,
}

impl Carrots {
    pub fn count(&self) -> usize {
        self.banked.len() + self.carried.len()
    }

    pub fn has(&self, carrot: ThingId) -> bool {
        self.banked.contains(&carrot) || self.carried.contains(&carrot)
    }

    pub fn are_carried(&self) -> bool {
        !self.carried.is_empty()
    }

    pub fn bank(&mut self) {
        self.banked.append(&mut self.carried);
    }

    pub fn drop_unbanked(&mut self) {
        self.carried = default();
    }
}

pub(super) fn take_carrots(
    mut announcer: Announcer,
    mut heroes: Query<(Entity, &Contacts, &mut Carrots)>,
    carrots: Query<(&ThingId, &Reach), With<Carrot>>,
) {
    for (hero, contacts, mut taken) in &mut heroes {
        for (&id, reach) in contacts.among(&carrots) {
            if !taken.has(id) {
                taken.carried.insert(id);
                announcer.say(hero, What::TookCarrot, reach.0.center());
            }
        }
    }
}
