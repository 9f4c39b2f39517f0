//! The walker, which can be stomped, and the spiker, which cannot. Both turn at walls and ledges.

use bevy::prelude::*;

use super::{Harm, enemy};
use crate::{
    level::{Cell, Facing, Tile},
    sim::{
        physics::{Footing, Mover, Terrain, feet_of},
        things::Track,
        tuning::{FALL_SPEED, GRAVITY},
        units::{BoxExt, PIXEL, TILE, feet_in, standing},
    },
};

const SIZE: IVec2 = IVec2::new(12 * PIXEL, 10 * PIXEL);
const SPEED: i32 = PIXEL / 2;
const TURN_TICKS: u32 = 24;
/// How far from its own tile it goes at most.
const RANGE_TILES: u32 = 12;

pub fn walker(
    spiked: bool,
    at: Cell,
    facing: Option<Facing>,
    range: Option<u32>,
    terrain: &Terrain,
) -> impl Bundle + use<> {
    let harm = Harm { size: SIZE, stompable: !spiked, alerts: true };
    enemy(if spiked { "spiker" } else { "walker" }, at, harm, patrol(at, facing, range, terrain))
}

fn patrol(at: Cell, facing: Option<Facing>, range: Option<u32>, terrain: &Terrain) -> Track {
    let facing = facing.unwrap_or(Facing::Left);
    let home = feet_in(at.vec());
    let mut track = Track::starting(home, facing);
    if !drop_to_ground(&mut track, SIZE, "walk", terrain) {
        return track;
    }
    let range = range.unwrap_or(RANGE_TILES) as i32 * TILE;
    // Thousands of steps follow, and each would look at every line of the room.
    let near = standing(track.last().feet, SIZE).inflate(2 * range);
    let lines: Vec<_> =
        terrain.lines.iter().filter(|line| line.bounds().overlaps(near)).cloned().collect();
    let terrain = &Terrain { lines: &lines, ..*terrain };
    let beat = |from: IVec2, direction| {
        let places = std::iter::successors(Some(from), |&feet| step(terrain, feet, direction));
        let places: Vec<IVec2> =
            places.take_while(|feet| (feet.x - home.x).abs() <= range).collect();
        places.array_windows().map(|&[from, to]| to - from).collect::<Vec<_>>()
    };
    for step in beat(track.last().feet, facing.sign()) {
        track.go(step, 1, Some("walk"));
    }
    track.start_loop();
    track.there_and_back(&beat(track.last().feet, -facing.sign()), "walk", |track| {
        track.face(Facing::of(-track.last().facing.sign()));
        track.wait(TURN_TICKS, Some("turn"));
    });
    track
}

/// Lets a thing fall from where it was placed. False if it falls out of the room, for good.
pub(super) fn drop_to_ground(
    track: &mut Track,
    size: IVec2,
    animation: &'static str,
    terrain: &Terrain,
) -> bool {
    // Placed in a slope's tile, it starts on top of that.
    let placed = standing(track.last().feet, size);
    if !terrain.is_free(placed) {
        let raised = placed.shifted(IVec2::NEG_Y * TILE);
        let gap = terrain.floor_below(raised, TILE).map_or(TILE, |(gap, _)| gap);
        *track = track.clone().shifted(IVec2::Y * (gap - TILE));
    }
    let mut speed = 0;
    while track.last().feet.y < terrain.size().y + TILE {
        let from = track.last().feet;
        let swept = Mover::default().sweep(terrain, standing(from, size), IVec2::Y * speed);
        if feet_of(swept.body) != from {
            track.go(feet_of(swept.body) - from, 1, Some(animation));
        }
        if swept.floor.is_some() {
            return true;
        }
        speed = (speed + GRAVITY).min(FALL_SPEED);
    }
    track.start_loop();
    track.wait(1, None);
    false
}

/// Where a tick's walk ends, unless a wall, a ledge or spikes are in the way.
fn step(terrain: &Terrain, feet: IVec2, direction: i32) -> Option<IVec2> {
    let mover = Mover { footing: Some(Footing::Solid), nudge: 0 };
    let swept = mover.sweep(terrain, standing(feet, SIZE), IVec2::X * direction * SPEED);
    let next = feet_of(swept.body);
    // Going downhill the toes are a body's width above the ground.
    let toes = standing(next + IVec2::X * direction * (SIZE.x / 2 - PIXEL), IVec2::splat(2));
    let is_safe = terrain.floor_below(toes, SIZE.x).is_some()
        && !swept.body.cells().any(|cell| matches!(terrain.tile(cell), Tile::Spikes(_)));
    (!swept.hit_wall && swept.floor.is_some() && is_safe).then_some(next)
}
