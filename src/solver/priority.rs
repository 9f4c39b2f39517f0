//! Which waiting hero goes next. This only orders a search: any order finds the same rooms solvable.

use bevy::prelude::*;

use crate::sim::{
    hero::HeroState,
    things::Act,
    units::{BoxExt, TILE, length},
};

// In ticks.
const A_TILE: i64 = 14;
const A_NEIGHBOUR: i64 = 10;
const A_FIND: i64 = 150;

/// Lowest first. `tiles` is the distance to the aim, and `crowd` the heroes that were near before.
pub(super) fn priority(hero: &HeroState, ticks: u32, tiles: u32, crowd: u32) -> i64 {
    let finds = hero.pockets.keys_taken.len() as u32
        + u32::from(hero.pockets.helmet)
        + 3 * hero.ball.broken;
    let finds = finds + 100 * u32::from(hero.pockets.eraser_hits);
    let waiting = A_NEIGHBOUR * i64::from(crowd) - A_FIND * i64::from(finds);
    match hero.eraser.act {
        Act::Absent | Act::Beaten => waiting + i64::from(ticks / 2) + A_TILE * i64::from(tiles),
        _ => waiting + in_a_fight(hero, ticks),
    }
}

/// The way out is shut, so what counts is lasting, and having ink where the Eraser will land.
fn in_a_fight(hero: &HeroState, ticks: u32) -> i64 {
    let eraser = hero.eraser.body();
    let below = eraser.union(eraser.shifted(IVec2::Y * 16 * TILE));
    let is_baited = hero.pen.strokes().iter().any(|stroke| stroke.crossing(below).is_some());
    let progress = match hero.eraser.act {
        Act::Stuck => {
            12 * A_FIND
                - A_TILE
                    * i64::from(
                        length(hero.position.0 - eraser.center().with_y(eraser.min.y)) / TILE,
                    )
        }
        Act::Aim | Act::Slam if is_baited => 2 * A_FIND,
        Act::Rest => -4 * A_FIND,
        _ => 0,
    };
    -progress - i64::from(ticks)
}
