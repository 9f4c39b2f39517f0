//! The chapter that the heroes of a world play in.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    intent::{Buttons, allowed_buttons},
    physics::Terrain,
    things::{self, ThingIndex},
    units::TILE,
};
use crate::level::{Chapter, Room, RoomId, Side, Thing, Tile};

#[derive(Resource)]
pub struct Stage {
    pub chapter: Chapter,
    sets: Vec<Set>,
}

/// What is worked out once for each room.
pub struct Set {
    pub size: IVec2,
    pub buttons: Buttons,
    pub things: ThingIndex,
    pub has_spikes: bool,
    /// By [`Side`].
    edges: [Option<Exit>; 4],
}

/// Where an open edge leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    To(RoomId),
    Win,
}

/// The room that a hero is in, and the ticks since it came in or respawned.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct InRoom {
    pub room: RoomId,
    pub clock: u32,
}

impl Stage {
    /// Makes `chapter` the world's stage, in place of any other. Heroes are left to the caller.
    pub fn install(world: &mut World, chapter: Chapter) {
        let indexes = things::spawn_all(world, &chapter);
        let sets = chapter.rooms.iter().zip(indexes);
        let sets = sets.map(|(room, things)| Set::new(room, things, &chapter)).collect();
        world.insert_resource(Self { chapter, sets });
    }

    #[inline]
    pub fn room(&self, place: &InRoom) -> &Room {
        &self.chapter.rooms[place.room]
    }

    #[inline]
    pub fn set(&self, place: &InRoom) -> &Set {
        &self.sets[place.room]
    }

    #[inline]
    pub fn terrain(&self, place: &InRoom) -> Terrain<'_> {
        Terrain::new(&self.room(place).grid)
    }
}

impl Set {
    fn new(room: &Room, things: ThingIndex, chapter: &Chapter) -> Self {
        let mut edges = [None; 4];
        for thing in room.things() {
            if let Thing::Edge { side, to } = thing {
                edges[*side as usize] = match to {
                    Some(to) => chapter.find(to).map(Exit::To),
                    None => Some(Exit::Win),
                };
            }
        }
        Self {
            size: room.grid.size() * TILE,
            buttons: allowed_buttons(&room.settings),
            things,
            has_spikes: room.grid.cells().any(|(_, tile)| matches!(tile, Tile::Spikes(_))),
            edges,
        }
    }

    pub fn edge(&self, side: Side) -> Option<Exit> {
        self.edges[side as usize]
    }
}
