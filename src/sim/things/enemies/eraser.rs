//! The Eraser, the boss. It hunts one hero, so it is part of that hero.
//!
//! It hovers, aims, and slams down. Nothing hurts it until a slam lands in the hero's wet ink:
//! then it sticks, and can be stomped. After one hit it also sweeps the floor, after two it rubs
//! out the red blocks, and the third wins a key.

use bevy::prelude::*;
use serde::Serialize;

use super::{Fighter, FighterItem, STOMP_MARGIN};
use crate::{
    level::{Cell, Room, Tile},
    sim::{
        blocks::Blocks,
        event::{Announcer, What},
        hero::{Pockets, Respawn},
        ink::Pen,
        physics::{Footing, Terrain},
        stage::Stage,
        things::{Reach, ThingId},
        tuning::HURT_MARGIN,
        units::{BoxExt, PIXEL, TILE, approach, feet_in, standing, tiles},
    },
};

pub const ERASER_HITS: u8 = 3;
const SIZE: IVec2 = IVec2::new(38 * PIXEL, 26 * PIXEL);
/// By the hits that it has taken.
const HOVER_TICKS: [u16; 3] = [130, 100, 80];
const HOVER_SPEED: [i32; 3] = [360, 440, 520];
const STUCK_TICKS: [u16; 3] = [220, 180, 150];
const AIM_TICKS: u16 = 36;
const REST_TICKS: u16 = 30;
const SLAM_SPEED: i32 = 6 * PIXEL;
const SWEEP_SPEED: i32 = 3 * PIXEL;
const TRAVEL_SPEED: i32 = 4 * PIXEL;

/// Makes its room the Eraser's.
#[derive(Component)]
pub struct Lair {
    home: IVec2,
    /// The height at which it sweeps: that of the floor under its home.
    floor: i32,
}

pub fn lair(at: Cell, room: &Room) -> impl Bundle + use<> {
    let (home, terrain) = (feet_in(at.vec()), Terrain::fixed(&room.grid, &[]));
    let depth = terrain.size().y - home.y;
    let floor =
        home.y + terrain.floor_below(standing(home, SIZE), depth).map_or(depth, |(gap, _)| gap);
    (Lair { home, floor }, Reach(tiles(IVec2::ZERO, room.grid.size()).inflate(16 * TILE)))
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Eraser {
    pub act: Act,
    pub feet: IVec2,
    /// Since the act began.
    pub ticks: u16,
    sweeps_next: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub enum Act {
    #[default]
    Absent,
    Hover,
    Aim,
    Slam,
    Stuck,
    Rest,
    /// On its way back up, harmless, with whether it has just been hit.
    Rise(bool),
    /// Going to the side of the room that it will sweep from, in this direction.
    LineUp(i8),
    Sweep(i8),
    Beaten,
}

pub fn fight_eraser(
    stage: Res<Stage>,
    mut announcer: Announcer,
    mut heroes: Query<(Fighter, &mut Eraser, &mut Pen, &mut Blocks, &mut Pockets, &mut Respawn)>,
    lairs: Query<(&ThingId, &Lair)>,
) {
    for (mut hero, mut eraser, mut pen, mut blocks, mut pockets, mut respawn) in &mut heroes {
        let Some((&id, lair)) = hero.contacts.among(&lairs).next() else { continue };
        let entity = hero.entity;
        let mut say = |what, at| announcer.say(entity, what, at);
        let hits = pockets.eraser_hits;
        let phase_begins = matches!(eraser.act, Act::Absent | Act::Rise(true)) && eraser.ticks == 0;
        if eraser.advance(lair, &stage.terrain(hero.place, &blocks, &pen), hero.position.x, hits) {
            say(What::Slammed, eraser.feet);
        }
        if matches!(eraser.act, Act::Sweep(_)) && pen.rub_out(eraser.body()) {
            say(What::Erased, eraser.feet);
        }
        if phase_begins && (hits == ERASER_HITS - 1) != blocks.swapped {
            let grid = &stage.room(hero.place).grid;
            let round_hero = hero.collider.at(hero.position.0).cells();
            blocks.swap(
                round_hero.filter(|&cell| matches!(grid.get(cell), Some(Tile::Block(_)))),
                hero.place.clock,
            );
        }

        let Some(what) = eraser.meet(&mut hero, id) else { continue };
        say(what, hero.position.0);
        if what == What::Stomped {
            eraser.begin(Act::Rise(true));
            pockets.eraser_hits += 1;
            if pockets.eraser_hits == ERASER_HITS {
                pockets.keys += 1;
                say(What::WonKey, eraser.feet);
            }
            // A phase that is won stays won.
            respawn.pockets = pockets.clone();
            respawn.blocks.unlocked = blocks.unlocked.clone();
        }
    }
}

impl Eraser {
    pub fn body(&self) -> IRect {
        standing(self.feet, SIZE)
    }

    fn begin(&mut self, act: Act) {
        (self.act, self.ticks) = (act, 0);
    }

    fn go_to(&mut self, target: IVec2) {
        self.feet +=
            (target - self.feet).clamp(IVec2::splat(-TRAVEL_SPEED), IVec2::splat(TRAVEL_SPEED));
    }

    /// Acts for a tick, and tells whether a slam landed on it.
    fn advance(&mut self, lair: &Lair, terrain: &Terrain, hero_x: i32, hits: u8) -> bool {
        let phase = usize::from(hits.min(ERASER_HITS - 1));
        // It keeps off the ends of the room, where the hero comes in and goes out.
        let (left, right) = (4 * TILE, (terrain.size().x - 4 * TILE).max(4 * TILE));
        let side = |direction: i8| IVec2::new(if direction > 0 { left } else { right }, lair.floor);
        self.ticks = self.ticks.saturating_add(1);
        match self.act {
            Act::Absent => *self = Self { feet: lair.home, act: Act::Rise(false), ..default() },
            Act::Rise(_) if self.feet.y != lair.home.y => self.go_to(self.feet.with_y(lair.home.y)),
            Act::Rise(_) => {
                let away_from_hero = if hero_x < terrain.size().x / 2 { -1 } else { 1 };
                self.sweeps_next = hits > 0 && !self.sweeps_next;
                self.begin(match hits {
                    ERASER_HITS.. => Act::Beaten,
                    _ if self.sweeps_next => Act::LineUp(away_from_hero),
                    _ => Act::Hover,
                });
            }
            Act::Hover if self.ticks >= HOVER_TICKS[phase] => self.begin(Act::Aim),
            Act::Hover => {
                self.feet.x = approach(self.feet.x, hero_x.clamp(left, right), HOVER_SPEED[phase])
            }
            Act::Aim if self.ticks >= AIM_TICKS => self.begin(Act::Slam),
            Act::Slam => {
                let reach = SLAM_SPEED.min(lair.floor - self.feet.y).max(0);
                let floor = terrain.floor_below(self.body(), reach);
                let in_ink = matches!(floor, Some((_, Footing::Ink | Footing::Steep(_))))
                    && floor == Terrain { lines: &[], ..*terrain }.floor_below(self.body(), reach);
                self.feet.y += floor.map_or(reach, |(gap, _)| gap);
                if floor.is_some() || self.feet.y >= lair.floor {
                    self.begin(if in_ink { Act::Stuck } else { Act::Rest });
                    return true;
                }
            }
            Act::Stuck if self.ticks >= STUCK_TICKS[phase] => self.begin(Act::Rise(false)),
            Act::Rest if self.ticks >= REST_TICKS => self.begin(Act::Rise(false)),
            Act::LineUp(direction) if self.feet != side(direction) => {
                self.go_to(side(direction));
                self.ticks = 0;
            }
            Act::LineUp(direction) if self.ticks >= AIM_TICKS => self.begin(Act::Sweep(direction)),
            Act::Sweep(direction) if self.feet == side(-direction) => self.begin(Act::Rise(false)),
            Act::Sweep(direction) => {
                self.feet.x = approach(self.feet.x, side(-direction).x, SWEEP_SPEED)
            }
            _ => {}
        }
        false
    }

    fn meet(&self, hero: &mut FighterItem, id: ThingId) -> Option<What> {
        let (body, eraser) = (hero.collider.at(hero.position.0), self.body());
        match self.act {
            Act::Stuck
                if body.overlaps(eraser)
                    && hero.origin.body.max.y <= eraser.min.y + STOMP_MARGIN =>
            {
                hero.stomp(id);
                Some(What::Stomped)
            }
            Act::Hover | Act::Aim | Act::Slam | Act::Rest | Act::Sweep(_)
                if body.inflate(-HURT_MARGIN).overlaps(eraser) =>
            {
                hero.hurt(eraser.center())
            }
            _ => None,
        }
    }
}
