//! A hero between rooms, in a form that can be stored.
//!
//! It names rooms by their files and things by their tiles, so it outlives changes to a chapter.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    SharedSet,
    hero::{HeroState, Respawn},
    ink::Pen,
    stage::{InRoom, Stage},
    things::{ThingId, has_won_court, with_ids},
    units::TILE,
};
use crate::level::{Cell, Chapter, Thing};

/// Tiles, by room.
pub type Spots = BTreeMap<String, BTreeSet<Cell>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bookmark {
    pub room: String,
    /// In 256ths of a pixel.
    pub feet: (i32, i32),
    #[serde(skip_serializing_if = "is_default")]
    pub velocity: (i16, i16),
    #[serde(skip_serializing_if = "is_default")]
    pub carrots: Spots,
    #[serde(skip_serializing_if = "is_default")]
    pub keys: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub keys_taken: Spots,
    #[serde(skip_serializing_if = "is_default")]
    pub unlocked: Spots,
    #[serde(skip_serializing_if = "is_default")]
    pub trophies: Spots,
    #[serde(skip_serializing_if = "is_default")]
    pub tally: Tally,
    /// Where a death leads, if not here.
    #[serde(skip_serializing_if = "is_default")]
    pub respawn: Option<Box<Bookmark>>,
}

/// What a run has counted so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    lives: Option<u8>,
    wounds: u8,
    deaths: u16,
    bricks: u16,
    forfeited: u32,
    eraser_hits: u8,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The tiles of the things that `wanted` accepts.
pub fn spots(chapter: &Chapter, wanted: impl Fn(ThingId, &Thing) -> bool) -> Spots {
    let of_room = |(id, room): (usize, &crate::level::Room)| {
        let cells: BTreeSet<Cell> = with_ids(id, room)
            .filter(|(id, thing)| wanted(*id, thing))
            .filter_map(|(_, thing)| thing.at())
            .collect();
        (!cells.is_empty()).then(|| (room.key.clone(), cells))
    };
    chapter.rooms.iter().enumerate().filter_map(of_room).collect()
}

fn things_at(chapter: &Chapter, spots: &Spots, is_kind: fn(&Thing) -> bool) -> SharedSet<ThingId> {
    let rooms = spots.iter().filter_map(|(key, cells)| Some((chapter.find(key)?, cells)));
    let of_room = |(id, cells): (usize, &BTreeSet<Cell>)| {
        let is_meant =
            |thing: &Thing| is_kind(thing) && thing.at().is_some_and(|at| cells.contains(&at));
        with_ids(id, &chapter.rooms[id])
            .filter(|(_, thing)| is_meant(thing))
            .map(|(id, _)| id)
            .collect::<Vec<_>>()
    };
    rooms.flat_map(of_room).collect()
}

impl Bookmark {
    pub fn of(hero: &HeroState, chapter: &Chapter) -> Self {
        let mut unlocked = Spots::new();
        for &(room, [x, y]) in hero.blocks.unlocked.iter() {
            unlocked.entry(chapter.rooms[room].key.clone()).or_default().insert(Cell(x, y));
        }
        let narrow = |count: u32| count.try_into().unwrap_or(u16::MAX);
        Self {
            room: chapter.rooms[hero.place.room].key.clone(),
            feet: hero.position.0.into(),
            velocity: (hero.velocity.x as i16, hero.velocity.y as i16),
            carrots: spots(chapter, |id, _| hero.carrots.banked.contains(&id)),
            keys: hero.pockets.keys,
            keys_taken: spots(chapter, |id, _| hero.pockets.keys_taken.contains(&id)),
            unlocked,
            trophies: spots(chapter, |id, _| hero.score.trophies.contains(&id)),
            tally: Tally {
                lives: hero.rules.counts_lives().then_some(hero.life.lives),
                wounds: hero.health.wounds,
                deaths: narrow(hero.life.deaths),
                bricks: narrow(hero.pockets.bricks),
                forfeited: hero.score.forfeited,
                eraser_hits: hero.pockets.eraser_hits,
            },
            respawn: None,
        }
    }

    /// Only what is about the chapter, and not about the run.
    pub fn for_a_new_run(self) -> Self {
        let tally = Tally { eraser_hits: self.tally.eraser_hits, ..default() };
        Self { carrots: default(), trophies: default(), tally, ..self }
    }

    /// `None` if the chapter no longer has the room.
    pub fn hero(&self, stage: &Stage) -> Option<HeroState> {
        let chapter = &stage.chapter;
        let place = InRoom { room: chapter.find(&self.room)?, clock: 0 };
        let mut blocks = super::blocks::Blocks::default();
        let locks =
            self.unlocked.iter().filter_map(|(key, cells)| Some((chapter.find(key)?, cells)));
        blocks.unlocked = locks
            .flat_map(|(room, cells)| cells.iter().map(move |cell| (room, [cell.0, cell.1])))
            .collect();
        let keys_taken = things_at(chapter, &self.keys_taken, |thing| {
            matches!(thing, Thing::Key { .. } | Thing::Ball { .. } | Thing::Pen { .. })
        });
        blocks.enter(place.room, has_won_court(chapter, place.room, &keys_taken));

        let mut hero = HeroState::among(stage, place, self.feet.into(), blocks);
        hero.velocity.0 = IVec2::new(self.velocity.0.into(), self.velocity.1.into())
            .clamp(IVec2::splat(-TILE), IVec2::splat(TILE));
        hero.grounded.0 = hero.grounded.filter(|_| hero.velocity.y >= 0);
        hero.carrots.banked =
            things_at(chapter, &self.carrots, |thing| matches!(thing, Thing::Carrot { .. }));
        hero.pockets.keys = self.keys;
        hero.pockets.keys_taken = keys_taken;
        hero.pockets.has_pen =
            !things_at(chapter, &self.keys_taken, |thing| matches!(thing, Thing::Pen { .. }))
                .is_empty();
        hero.pen = Pen::new(stage.room(&place), &hero.pockets);
        hero.pockets.eraser_hits = self.tally.eraser_hits;
        hero.score.trophies = things_at(chapter, &self.trophies, |thing| {
            matches!(
                thing,
                Thing::Life { .. }
                    | Thing::Walker { .. }
                    | Thing::Hopper { .. }
                    | Thing::Eraser { .. }
            )
        });
        (hero.pockets.bricks, hero.score.forfeited) =
            (self.tally.bricks.into(), self.tally.forfeited);
        hero.life.lives = self.tally.lives.unwrap_or(hero.life.lives).max(1);
        (hero.life.deaths, hero.health.wounds) = (self.tally.deaths.into(), self.tally.wounds);
        hero.respawn = match self.respawn.as_ref().and_then(|elsewhere| elsewhere.hero(stage)) {
            Some(elsewhere) => Respawn { provisional: false, ..elsewhere.respawn },
            None => Respawn {
                provisional: hero.respawn.provisional,
                ..Respawn::new(&place, hero.position.0, &hero.pockets, &hero.blocks)
            },
        };
        Some(hero)
    }
}
