//! The hopper, which crouches and then jumps, on the spot or to and fro. It can be stomped.

use bevy::prelude::*;

use super::{Harm, enemy, walker::drop_to_ground};
use crate::{
    level::{Cell, Facing},
    sim::{
        physics::{Mover, Terrain, feet_of},
        things::Track,
        units::{PIXEL, TILE, feet_in, standing},
    },
};

const SIZE: IVec2 = IVec2::new(12 * PIXEL, 10 * PIXEL);
const HEIGHT_TILES: u32 = 3;
/// Lighter than the hero's, so that there is time to run underneath.
const GRAVITY: i32 = 40;
const REST_TICKS: u32 = 40;
const CROUCH_TICKS: u32 = 30;

pub fn hopper(
    at: Cell,
    height: Option<u32>,
    distance: Option<i32>,
    delay: Option<u32>,
    terrain: &Terrain,
) -> impl Bundle + use<> {
    let distance = distance.unwrap_or(0) * TILE;
    let mut track = Track::starting(feet_in(at.vec()), Facing::of(distance.max(0) - 1));
    if drop_to_ground(&mut track, SIZE, "jump", terrain) {
        track.wait(delay.unwrap_or(0), Some("idle"));
        track.start_loop();
        let home = track.last().feet;
        let arc = hop(terrain, home, height.unwrap_or(HEIGHT_TILES) as i32 * TILE, distance);
        track.there_and_back(&arc, "jump", |track| {
            if distance != 0 {
                track.face(Facing::of(if track.last().feet == home {
                    distance
                } else {
                    -distance
                }));
            }
            track.wait(REST_TICKS, Some("idle"));
            track.wait(CROUCH_TICKS, Some("crouch"));
        });
    }
    enemy("hopper", at, Harm { size: SIZE, stompable: true, alerts: false }, track)
}

/// Each tick's step of a jump. One that would miss the ground goes straight up instead.
fn hop(terrain: &Terrain, from: IVec2, height: i32, distance: i32) -> Vec<IVec2> {
    let rise = (2 * GRAVITY * height).isqrt();
    let mut velocity = IVec2::new(distance * GRAVITY / (2 * rise), -rise);
    let mut body = standing(from, SIZE);
    let mut steps = Vec::new();
    while body.max.y < from.y + 8 * TILE {
        let swept = Mover::default().sweep(terrain, body, velocity);
        steps.push(feet_of(swept.body) - feet_of(body));
        body = swept.body;
        if swept.floor.is_some() {
            return steps;
        }
        velocity.y = if swept.hit_ceiling { 0 } else { velocity.y + GRAVITY };
    }
    if distance == 0 { Vec::new() } else { hop(terrain, from, height, 0) }
}
