//! What lives in a room. Each kind has one file: its components, how it spawns and how it acts.
//!
//! A thing is an entity that never changes. What a hero has done to it is kept on that hero.

mod carrot;
mod contact;
mod door;
mod edge;
mod goal;
mod set;
mod sign;

use bevy::prelude::*;
use serde::Serialize;

pub use carrot::{Carrot, Carrots};
pub use contact::{Contacts, Reach, ThingIndex};
pub use door::Door;
pub use set::ThingSet;
pub use sign::Speech;

use super::{Step, Tick, units::feet_in};
use crate::level::{Cell, Chapter, Room, Thing};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        (
            contact::find_contacts.in_set(Step::Sense),
            (carrot::take_carrots, goal::reach_goal).chain().in_set(Step::React),
            (door::go_through_doors, edge::cross_edges).chain().in_set(Step::Leave),
        ),
    );
}

fn spawn(entity: &mut EntityWorldMut, thing: &Thing, chapter: &Chapter) {
    match thing {
        Thing::Carrot { at } => entity.insert(carrot::carrot(*at)),
        Thing::Goal { at } => entity.insert(goal::goal(*at)),
        Thing::Sign { at, text } => entity.insert(sign::sign(*at, text)),
        Thing::Door { at, size, to, arrive_x, arrive_y } => {
            let to = chapter.find(to).expect("doors are checked on loading");
            entity.insert(door::door(*at, *size, Door { to, column: *arrive_x, row: *arrive_y }))
        }
        // These have no place of their own in the rules.
        Thing::Start { .. } | Thing::Edge { .. } | Thing::Grass { .. } | Thing::Prop { .. } => {
            entity
        }
    };
}

/// Names a thing within its chapter. Unlike an `Entity`, it is the same in every world.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct ThingId(u32);

/// The sprite sheet and animation that show a thing, and where its feet are.
#[derive(Component, Clone, Copy, Debug)]
pub struct Look {
    pub sheet: &'static str,
    pub animation: &'static str,
    pub feet: IVec2,
}

impl Look {
    fn idle(sheet: &'static str, at: Cell) -> Self {
        Self { sheet, animation: "idle", feet: feet_in(at.vec()) }
    }
}

/// Replaces the world's things with those of `chapter`, and indexes them by room.
pub(super) fn spawn_all(world: &mut World, chapter: &Chapter) -> Vec<ThingIndex> {
    let old: Vec<Entity> = world.query_filtered::<Entity, With<ThingId>>().iter(world).collect();
    for entity in old {
        world.despawn(entity);
    }

    let mut ids = (0..).map(ThingId);
    let spawn_room = |room: &Room| {
        let mut index = ThingIndex::new(room.grid.size().x);
        for (thing, id) in room.things().zip(&mut ids) {
            let mut entity = world.spawn(id);
            spawn(&mut entity, thing, chapter);
            if let Some(reach) = entity.get::<Reach>() {
                index.insert(entity.id(), reach.0);
            }
        }
        index
    };
    chapter.rooms.iter().map(spawn_room).collect()
}
