//! What lives in a room. Each kind has one file: its components, how it spawns and how it acts.
//!
//! A thing is an entity that never changes. What moves follows a [`Track`] over the hero's room
//! clock, and what a hero has done to a thing is kept on that hero.

mod ball;
mod carrot;
mod checkpoint;
mod contact;
mod door;
mod edge;
mod enemies;
mod goal;
mod gone;
mod lift;
mod look;
mod pickup;
mod sign;
mod spring;
mod switch;
mod track;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub use ball::{BALLS, Ball, Court, has_won_court, paddle};
pub use carrot::{Carrot, Carrots};
pub use contact::{Contacts, Reach, ThingIndex};
pub use door::Door;
pub use enemies::{Act, ERASER_HITS, Eraser, Harm};
pub use gone::Gone;
pub use look::Look;
pub use pickup::Pickup;
pub use sign::Speech;
pub use track::{Pose, Track};

use super::{Step, Tick, physics::Terrain, stage::Set};
use crate::level::{Chapter, Room, RoomId, Thing};

pub(super) fn plugin(app: &mut App) {
    // Each is skipped in a chapter without its kind.
    let reactions = (
        carrot::take_carrots.run_if(any_with_component::<Carrot>),
        pickup::take_pickups.run_if(any_with_component::<Pickup>),
        switch::flip_switches.run_if(any_with_component::<switch::Switch>),
        spring::bounce.run_if(any_with_component::<spring::Spring>),
        checkpoint::reach_checkpoints.run_if(any_with_component::<checkpoint::Checkpoint>),
        ball::play_ball.run_if(any_with_component::<Court>),
        goal::reach_goal.run_if(any_with_component::<goal::Goal>),
        enemies::fight_eraser.run_if(any_with_component::<enemies::Lair>),
        enemies::stop_shots.run_if(any_with_component::<enemies::Shot>),
        enemies::meet_enemies.run_if(any_with_component::<Harm>),
    );
    let exits = (
        door::go_through_doors.run_if(any_with_component::<Door>),
        edge::cross_edges.run_if(edge::has_edges),
    );
    app.add_systems(
        Tick,
        (
            contact::find_contacts.in_set(Step::Sense),
            reactions.chain().in_set(Step::React),
            exits.chain().in_set(Step::Leave),
        ),
    );
}

fn spawn(thing: &Thing, spawner: &mut Spawner) {
    use Thing::*;
    match *thing {
        Goal { at } => spawner.add(goal::goal(at)),
        Checkpoint { at } => spawner.add(checkpoint::checkpoint(at, &spawner.room.grid)),
        Door { at, ref to, arrive_x: column, arrive_y: row, shift, .. } => {
            let to = spawner.chapter.find(to).expect("doors are checked on loading");

            spawner.add(door::door(
                at,
                thing.size(),
                door::Door {
                    to,
                    column,
                    row,
                    shift: shift.map_or(IVec2::ZERO, |shift| shift.vec()),
                    carrots: thing.toll(),
                },
            ));
            if thing.toll() > 0 {
                spawner.add(sign::toll(at, thing.size(), thing.toll()));
            }
        }
        Carrot { at } => spawner.add(carrot::carrot(at)),
        Heart { at } => spawner.add(pickup::pickup(at, Pickup::Heart)),
        Inkwell { at } => spawner.add(pickup::pickup(at, Pickup::Inkwell)),
        Life { at } => spawner.add(pickup::pickup(at, Pickup::Life)),
        Helmet { at } => spawner.add(pickup::pickup(at, Pickup::Helmet)),
        Pen { at } => spawner.add(pickup::pickup(at, Pickup::Pen)),
        Key { at } => spawner.add(pickup::pickup(at, Pickup::Key)),
        Walker { at, facing, range } | Spiker { at, facing, range } => {
            let spiked = matches!(thing, Spiker { .. });
            spawner.add(enemies::walker(spiked, at, facing, range, &spawner.terrain()));
        }
        Hopper { at, height, distance, delay } => {
            spawner.add(enemies::hopper(at, height, distance, delay, &spawner.terrain()));
        }
        Flyer { at, ref path, speed } => spawner.add(enemies::flyer(at, path, speed)),
        Turret { at, aim, every, delay } => enemies::spawn_turret(spawner, at, aim, every, delay),
        Lift { at, ref path, speed, solid, .. } => {
            lift::spawn_lift(spawner, at, path, thing.size().x, speed, solid)
        }
        Spring { at, height } => spawner.add(spring::spring(at, height)),
        Switch { at } => spawner.add(switch::switch(at)),
        Ball { at } => spawner.add(ball::court(at, spawner.room)),
        Eraser { at } => spawner.add(enemies::lair(at, spawner.room)),
        Sign { at, ref text } => spawner.add(sign::sign(at, text)),
        Owl { at, ref says } => spawner.add(sign::owl(at, says)),
        // These are part of the room itself, or of its picture alone.
        Start { .. } | Edge { .. } | Line { .. } | Hint { .. } | Grass { .. } | Prop { .. } => {}
    }
}

/// Names a thing within its chapter. Unlike an `Entity`, it is the same in every world.
#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct ThingId {
    pub room: u16,
    /// The place among the room's things of the one that it was spawned for.
    pub index: u16,
    /// Tells apart the entities of one thing, such as a turret's shots.
    pub part: u16,
}

/// What matters to play is numbered first, so that a new prop or sign renames nothing.
pub fn with_ids(id: RoomId, room: &Room) -> impl Iterator<Item = (ThingId, &Thing)> {
    let those = |matter: bool| room.things().filter(move |thing| thing.matters_to_play() == matter);
    (0..)
        .map(move |index| ThingId { room: id as u16, index, part: 0 })
        .zip(those(true).chain(those(false)))
}

/// Puts the entities of one room into the world, and into that room's index.
struct Spawner<'a> {
    world: &'a mut World,
    chapter: &'a Chapter,
    room: &'a Room,
    set: &'a mut Set,
    id: ThingId,
}

impl Spawner<'_> {
    fn terrain(&self) -> Terrain<'_> {
        Terrain::fixed(&self.room.grid, &self.set.lines)
    }

    fn add(&mut self, thing: impl Bundle) {
        let entity = self.world.spawn((self.id, thing));
        self.id.part += 1;
        self.set.things.insert(entity.id(), entity.get::<Reach>().expect("a thing has a reach").0);
    }
}

/// Replaces the world's things with those of `chapter`.
pub(super) fn spawn_all(world: &mut World, chapter: &Chapter, sets: &mut [Set]) {
    let old: Vec<Entity> = world.query_filtered::<Entity, With<ThingId>>().iter(world).collect();
    for entity in old {
        world.despawn(entity);
    }
    for (room_id, (room, set)) in chapter.rooms.iter().zip(sets).enumerate() {
        for (id, thing) in with_ids(room_id, room) {
            spawn(thing, &mut Spawner { world, chapter, room, set, id });
        }
    }
}
