//! Moving the hero by its velocity, and what hitting something does to it.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::Serialize;

use super::{Drift, Ducking, Flight, Health, Pockets, Stopped};
use crate::sim::{
    blocks::Blocks,
    event::{Announcer, What},
    ink::Pen,
    physics::{Collider, Grounded, Mover, Position, Velocity, feet_of},
    stage::{InRoom, Stage},
    tuning::{CORNER_NUDGE, DAZE_TICKS, KNOCK_REBOUND, KNOCK_SPEED},
};

/// The hero's box as this tick began, and the velocity that it tried to move by.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Origin {
    pub body: IRect,
    pub velocity: IVec2,
}

/// Ticks left of seeing stars. It shows, and takes no control away.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, Serialize)]
pub struct Dazed(pub u8);

pub(super) fn begin_tick(
    mut heroes: Query<(
        &Position,
        &Collider,
        &mut Origin,
        &mut InRoom,
        &mut Dazed,
        &mut Health,
        Has<Stopped>,
    )>,
) {
    for (position, collider, mut origin, mut place, mut dazed, mut health, stopped) in &mut heroes {
        origin.body = collider.at(position.0);
        if !stopped {
            place.clock += 1;
            dazed.0 = dazed.saturating_sub(1);
            health.safe_ticks = health.safe_ticks.saturating_sub(1);
        }
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Moving {
    entity: Entity,
    collider: &'static Collider,
    ducking: &'static Ducking,
    place: &'static InRoom,
    blocks: &'static Blocks,
    pen: &'static Pen,
    pockets: &'static Pockets,
    drift: &'static mut Drift,
    origin: &'static mut Origin,
    position: &'static mut Position,
    velocity: &'static mut Velocity,
    grounded: &'static mut Grounded,
    flight: &'static mut Flight,
    dazed: &'static mut Dazed,
}

pub(super) fn sweep_through_terrain(
    stage: Res<Stage>,
    mut announcer: Announcer,
    mut heroes: Query<Moving, Without<Stopped>>,
) {
    for mut hero in &mut heroes {
        let velocity = hero.velocity.0;
        // On a lift, the drift has been moved already.
        let drift = if hero.grounded.is_some() { 0 } else { hero.drift.velocity.x };
        let mover = Mover { footing: hero.grounded.0, nudge: CORNER_NUDGE };
        let terrain = stage.terrain(hero.place, hero.blocks, hero.pen);
        let swept =
            mover.sweep(&terrain, hero.collider.at(hero.position.0), velocity + IVec2::X * drift);
        let feet = feet_of(swept.body);
        hero.origin.velocity = velocity;
        hero.position.0 = feet;

        if swept.hit_wall {
            hero.velocity.x = 0;
        }
        if swept.hit_wall || swept.floor.is_some() {
            *hero.drift = default();
        }
        if swept.hit_ceiling {
            let hard = -velocity.y >= KNOCK_SPEED && !hero.ducking.0 && !hero.pockets.helmet;
            hero.velocity.y = if hard { KNOCK_REBOUND } else { 0 };
            *hero.flight = Flight::Free;
            if hard {
                hero.dazed.0 = DAZE_TICKS;
                announcer.say(hero.entity, What::Knocked, feet.with_y(swept.body.min.y));
            }
        }
        if swept.floor.is_some() {
            hero.velocity.y = 0;
            *hero.flight = Flight::Free;
            if hero.grounded.is_none() {
                announcer.say(hero.entity, What::Landed(velocity.y), feet);
            }
        }
        hero.grounded.0 = swept.floor;
    }
}
