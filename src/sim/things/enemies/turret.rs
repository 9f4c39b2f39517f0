//! The turret, which swells and then fires. It is a solid block, and only its shots hurt.

use bevy::prelude::*;

use super::{Harm, enemy};
use crate::{
    level::{Cell, Facing, Side, Tile},
    sim::{
        blocks::Blocks,
        event::{Announcer, What},
        hero::Stopped,
        ink::Pen,
        physics::{Lift, Position, Terrain},
        stage::{InRoom, Stage},
        things::{Gone, Look, Reach, Spawner, ThingId, Track},
        units::{BoxExt, PIXEL, TILE, feet_in, standing, tiles},
    },
};

const EVERY_TICKS: u32 = 120;
const WARN_TICKS: u32 = 28;
const FIRE_TICKS: u32 = 10;
const SHOT_SIZE: IVec2 = IVec2::splat(6 * PIXEL);
const SHOT_SPEED: i32 = 416;
/// A little over a panel, so that no shot comes from far out of sight.
const RANGE: i32 = 30 * TILE;

#[derive(Component)]
pub struct Shot;

pub(in super::super) fn spawn_turret(
    spawner: &mut Spawner,
    at: Cell,
    aim: Side,
    every: Option<u32>,
    delay: Option<u32>,
) {
    let (every, delay) = (every.unwrap_or(EVERY_TICKS), delay.unwrap_or(0));
    let feet = feet_in(at.vec());
    let mut barrel = Track::starting(feet, Facing::of(aim.outward().x));
    barrel.wait(delay, Some("idle"));
    barrel.start_loop();
    barrel.wait(WARN_TICKS, Some("warn"));
    barrel.wait(FIRE_TICKS, Some("fire"));
    barrel.wait(every - WARN_TICKS - FIRE_TICKS, Some("idle"));
    spawner.set.lifts.push(Lift::new(barrel.clone(), IVec2::splat(TILE), true));
    let look = Look { points: aim.outward().y, ..Look::idle("turret", at) };
    spawner.add((look, Reach(tiles(at.vec(), IVec2::ONE)), barrel));

    // Sideways it flies high enough to be ducked.
    let middle =
        feet - IVec2::Y * if aim.outward().x == 0 { (TILE - SHOT_SIZE.y) / 2 } else { 7 * PIXEL };
    let muzzle = middle + aim.outward() * (TILE + SHOT_SIZE.x) / 2;
    let step = aim.outward() * SHOT_SPEED;
    let terrain = spawner.terrain();
    // A block may be gone for a hero, so `stop_shots` decides about those.
    let meets_block =
        |body: IRect| body.cells().any(|cell| matches!(terrain.tile(cell), Tile::Block(_)));
    let flies_on = |tick: &i32| {
        let body = standing(muzzle + step * *tick, SHOT_SIZE);
        meets_block(body) || !is_stopped(&terrain, body)
    };
    let flight = (0..RANGE / SHOT_SPEED).take_while(flies_on).count() as u32;

    // One entity for each shot that can be in the air at once.
    let shots = flight / every + 1;
    for number in 0..shots {
        let mut track = Track::starting(muzzle, Facing::of(step.x));
        track.wait(delay + WARN_TICKS + number * every, None);
        track.start_loop();
        track.go(step * flight as i32, flight, Some("fly"));
        track.go(-step * flight as i32, shots * every - flight, None);
        let harm = Harm { size: SHOT_SIZE, stompable: false, alerts: false };
        spawner.add((Shot, enemy("shot", at, harm, track)));
    }
}

fn is_stopped(terrain: &Terrain, shot: IRect) -> bool {
    !terrain.is_free(shot) || terrain.lines_in(shot).any(|line| line.crossing(shot).is_some())
}

/// Ends the shots that meet what only one hero has: its strokes, its blocks, the lifts at its time.
pub fn stop_shots(
    stage: Res<Stage>,
    mut announcer: Announcer,
    mut heroes: Query<(Entity, &InRoom, &Position, &Blocks, &Pen, &mut Gone), Without<Stopped>>,
    shots: Query<(&ThingId, &Track), With<Shot>>,
) {
    for (hero, place, position, blocks, pen, mut gone) in &mut heroes {
        let terrain = stage.terrain(place, blocks, pen);
        let set = stage.set(place);
        if !set.has_shots {
            continue;
        }
        // A shot from further away could be neither seen nor met.
        set.things.each_in(standing(position.0, IVec2::ONE).inflate(RANGE), |thing, _| {
            let Ok((&id, track)) = shots.get(thing) else { return };
            let pose = track.pose(place.clock);
            if pose.animation.is_some()
                && !gone.has(id, place.clock)
                && is_stopped(&terrain, standing(pose.feet, SHOT_SIZE))
            {
                gone.add(id, place.clock, track.ticks_to_loop(place.clock));
                announcer.say(hero, What::ShotStopped, pose.feet);
            }
        });
    }
}
