//! The chapter that the heroes of a world play in.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    blocks::Blocks,
    ink::Pen,
    intent::{Buttons, allowed_buttons},
    physics::{Lift, Line, Terrain},
    things::{self, ThingIndex},
    units::TILE,
};
use crate::level::{Chapter, Room, RoomId, Thing, Tile};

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
    pub has_blocks: bool,
    /// The lines that the maker drew.
    pub lines: Vec<Line>,
    pub lifts: Vec<Lift>,
    pub has_shots: bool,
    /// By [`crate::level::Side`].
    pub edges: [Option<Exit>; 4],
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
        let mut sets: Vec<Set> =
            chapter.rooms.iter().map(|room| Set::new(room, &chapter)).collect();
        things::spawn_all(world, &chapter, &mut sets);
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

    pub fn sets(&self) -> &[Set] {
        &self.sets
    }

    /// The room as it is for one hero.
    #[inline]
    pub fn terrain<'a>(&'a self, place: &InRoom, blocks: &'a Blocks, pen: &'a Pen) -> Terrain<'a> {
        let set = self.set(place);
        Terrain {
            grid: &self.room(place).grid,
            blocks,
            lines: &set.lines,
            ink: pen.strokes(),
            lifts: &set.lifts,
            clock: place.clock,
            ignored_lift: None,
        }
    }
}

/// A run condition, which spares a chapter without blocks their systems.
pub fn has_blocks(stage: Res<Stage>) -> bool {
    stage.sets.iter().any(|set| set.has_blocks)
}

impl Set {
    fn new(room: &Room, chapter: &Chapter) -> Self {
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
            things: ThingIndex::new(room.grid.size().x),
            has_spikes: room.grid.has(|tile| matches!(tile, Tile::Spikes(_))),
            has_blocks: room.grid.has(|tile| matches!(tile, Tile::Block(_))),
            lines: room.things().filter_map(Line::of_maker).collect(),
            lifts: Vec::new(),
            has_shots: room.things().any(|thing| matches!(thing, Thing::Turret { .. })),
            edges,
        }
    }
}
