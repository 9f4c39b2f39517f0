//! Power-ups and keys.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{Contacts, Gone, Look, Reach, ThingId};
use crate::{
    level::Cell,
    sim::{
        event::{Announcer, What},
        hero::{Health, Life, Pockets, Score},
        ink::Pen,
        stage::{InRoom, Stage},
        units::tiles,
    },
};

/// An inkwell fills again, so that a miss is never a dead end.
const INKWELL_TICKS: u32 = 150;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pickup {
    Heart,
    Inkwell,
    Life,
    Helmet,
    Key,
    /// Its room has no ink until it is taken.
    Pen,
}

pub(super) fn pickup(at: Cell, kind: Pickup) -> impl Bundle {
    let sheet = match kind {
        Pickup::Heart => "heart",
        Pickup::Inkwell => "inkwell",
        Pickup::Life => "life",
        Pickup::Helmet => "helmet",
        Pickup::Key => "key",
        Pickup::Pen => "dropped-pen",
    };
    let look = Look::floating(sheet, at).posed(|hero, id, _| {
        (!is_taken(id, &hero.place, &hero.gone, &hero.pockets, &hero.score)).then_some("idle")
    });
    (kind, look, Reach(tiles(at.vec(), IVec2::ONE)))
}

fn is_taken(id: ThingId, place: &InRoom, gone: &Gone, pockets: &Pockets, score: &Score) -> bool {
    gone.has(id, place.clock) || pockets.keys_taken.contains(&id) || score.trophies.contains(&id)
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Taker {
    entity: Entity,
    contacts: &'static Contacts,
    place: &'static InRoom,
    gone: &'static mut Gone,
    pockets: &'static mut Pockets,
    score: &'static mut Score,
    health: &'static mut Health,
    life: &'static mut Life,
    pen: &'static mut Pen,
}

pub(super) fn take_pickups(
    stage: Res<Stage>,
    mut announcer: Announcer,
    mut heroes: Query<Taker>,
    pickups: Query<(&ThingId, &Pickup, &Reach)>,
) {
    for mut hero in &mut heroes {
        for (&id, &kind, reach) in hero.contacts.among(&pickups) {
            if is_taken(id, hero.place, &hero.gone, &hero.pockets, &hero.score) {
                continue;
            }
            let clock = hero.place.clock;
            match kind {
                Pickup::Heart => {
                    hero.health.wounds = hero.health.wounds.saturating_sub(1);
                    hero.gone.add(id, clock, Gone::FOR_GOOD);
                }
                Pickup::Inkwell => {
                    hero.pen.refill();
                    hero.gone.add(id, clock, INKWELL_TICKS);
                }
                Pickup::Life => {
                    hero.life.lives = hero.life.lives.saturating_add(1);
                    hero.score.trophies.insert(id);
                }
                Pickup::Helmet => {
                    hero.pockets.helmet = true;
                    hero.gone.add(id, clock, Gone::FOR_GOOD);
                }
                Pickup::Pen => {
                    hero.pockets.keys_taken.insert(id);
                    hero.pockets.has_pen = true;
                    *hero.pen = Pen::new(stage.room(hero.place), &hero.pockets);
                }
                Pickup::Key => {
                    hero.pockets.keys = hero.pockets.keys.saturating_add(1);
                    hero.pockets.keys_taken.insert(id);
                }
            }
            announcer.say(hero.entity, What::Took(kind), reach.0.center());
        }
    }
}
