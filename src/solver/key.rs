//! When two heroes count as the same. Strokes and carrots would make every one unique.

use std::hash::{BuildHasher, Hash};

use bevy::{platform::hash::FixedHasher, prelude::*};

use super::Aim;
use crate::sim::{
    hero::HeroState,
    intent::Buttons,
    stage::Stage,
    things::Track,
    tuning::RUN_SPEED,
    units::{PIXEL, TILE},
};

/// The phase of what moves matters to a hero this near to its path.
const NEAR: i32 = 3 * TILE;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Key {
    /// Heroes that agree on this are merged.
    pub state: u64,
    /// Much coarser: a tile, and what the hero has achieved. A crowded one is searched later.
    pub neighbourhood: u64,
    /// Of two merged heroes, one with more of this is tried as well.
    pub ink: u8,
}

fn hash(value: impl Hash) -> u64 {
    FixedHasher.hash_one(value)
}

/// Carrots tell heroes apart only up to `toll`, the most that a door on the way asks for.
pub(super) fn key(hero: &HeroState, world: &World, aim: &Aim, toll: usize, timing: u32) -> Key {
    let carries =
        matches!(aim, Aim::Carrot { any_of, .. } if any_of.iter().any(|&id| hero.carrots.has(id)));
    let towards_toll = hero.carrots.count().min(toll);
    let ball = hero
        .ball
        .in_play
        .then(|| (hero.ball.feet / TILE, hero.ball.velocity.signum(), hero.ball.broken));
    let eraser = (hero.eraser.act, hero.eraser.feet / (2 * TILE));
    let achieved = (
        hero.place.room,
        &hero.pockets,
        hero.blocks.lasting(),
        carries,
        ball,
        eraser,
        towards_toll,
    );
    let achieved = hash(achieved);
    let (phase, period) = phase_nearby(hero, world);

    let grid = match timing {
        12.. => IVec2::new(8, 8),
        8.. => IVec2::new(6, 8),
        4.. => IVec2::new(4, 6),
        _ => IVec2::new(3, 4),
    } * PIXEL;
    let speed = (hero.velocity.0 + IVec2::X * (hero.drift.velocity.x + RUN_SPEED / 4))
        .div_euclid(IVec2::new(RUN_SPEED / 2, 360));
    let pose = (
        hero.grounded.0.map(|footing| footing.is_real()),
        hero.ducking.0,
        hero.flight,
        hero.pen.nib,
        hero.pen.is_drafting(),
    );
    let held = (
        hero.controls.holds(Buttons::JUMP),
        u32::from(hero.charge.ticks).div_ceil(timing.max(4)),
        hero.takeoff.has_grace(),
    );
    let timers = (
        phase / timing.max(6),
        u32::from(hero.eraser.ticks) / timing,
        hero.ball.waited() / timing,
        hero.gone.count(hero.place.clock),
    );
    Key {
        state: hash((achieved, hero.position.div_euclid(grid), speed, pose, held, timers)),
        neighbourhood: hash((
            achieved,
            hero.position.div_euclid(IVec2::splat(TILE)),
            hero.grounded.is_some(),
            hero.charge.ticks / 12,
            phase / (period / 8).max(30),
        )),
        ink: (hero.pen.left() / TILE).min(100) as u8 + 3 * u8::from(!hero.pen.started_in_air),
    }
}

/// The clock's place in the longest loop nearby, and that loop's length.
fn phase_nearby(hero: &HeroState, world: &World) -> (u32, u32) {
    let mut period = 1;
    world.resource::<Stage>().set(&hero.place).things.each_in(
        hero.body().inflate(NEAR),
        |thing, _| {
            period = period.max(world.get::<Track>(thing).map_or(1, Track::period));
        },
    );
    (hero.place.clock % period, period)
}
