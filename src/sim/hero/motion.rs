//! Moving the hero by its velocity, and what hitting something does to it.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::Serialize;

use super::{Ducking, Flight, Stopped};
use crate::sim::{
    event::{Announcer, What},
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

pub(super) fn begin_tick(mut heroes: Query<(&Position, &Collider, &mut Origin, &mut Dazed)>) {
    for (position, collider, mut origin, mut dazed) in &mut heroes {
        origin.body = collider.at(position.0);
        dazed.0 = dazed.saturating_sub(1);
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Moving {
    entity: Entity,
    collider: &'static Collider,
    ducking: &'static Ducking,
    place: &'static mut InRoom,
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
        hero.place.clock += 1;
        let velocity = hero.velocity.0;
        let mover = Mover { clings: hero.grounded.is_some(), nudge: CORNER_NUDGE };
        let body = hero.collider.at(hero.position.0);
        let swept = mover.sweep(&stage.terrain(&hero.place), body, velocity);
        let feet = feet_of(swept.body);
        hero.origin.velocity = velocity;
        hero.position.0 = feet;

        if swept.hit_wall {
            hero.velocity.x = 0;
        }
        if swept.hit_ceiling {
            let hard = -velocity.y >= KNOCK_SPEED && !hero.ducking.0;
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
