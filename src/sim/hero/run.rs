//! Run: acceleration towards a top speed, and friction.

use bevy::prelude::*;

use super::{Ducking, Flight, JumpCharge, Stopped};
use crate::{
    level::Facing,
    sim::{
        intent::Controls,
        physics::{Footing, Grounded, Velocity},
        tuning::*,
        units::approach,
    },
};

pub(super) fn run_and_brake(
    mut heroes: Query<
        (&Controls, &Grounded, &Ducking, &JumpCharge, &Flight, &mut Velocity, &mut Facing),
        Without<Stopped>,
    >,
) {
    for (controls, grounded, ducking, charge, flight, mut velocity, mut facing) in &mut heroes {
        let top_speed = match grounded.0 {
            Some(_) if ducking.0 => CRAWL_SPEED,
            Some(_) if charge.is_coiled() => SHUFFLE_SPEED,
            None if *flight == Flight::Leap => LEAP_DRIFT_SPEED,
            _ => RUN_SPEED,
        };
        let (acceleration, friction) = match grounded.0 {
            Some(Footing::Ice) => (ICE_ACCELERATION, ICE_FRICTION),
            Some(_) => (GROUND_ACCELERATION, GROUND_FRICTION),
            None => (AIR_ACCELERATION, AIR_FRICTION),
        };
        let direction = controls.direction();
        let speed_ahead = velocity.x * direction;
        let rate = if direction == 0 || speed_ahead > top_speed {
            friction
        } else if speed_ahead < 0 {
            // Turning round must never be slower than letting go.
            acceleration + friction
        } else {
            acceleration
        };
        velocity.x = approach(velocity.x, direction * top_speed, rate);
        if direction != 0 {
            *facing = Facing::of(direction);
        }
    }
}
