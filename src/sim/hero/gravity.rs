//! Gravity, which is also how holding Jump sets a jump's height.

use bevy::prelude::*;

use super::{Flight, Stopped};
use crate::sim::{
    intent::{Buttons, Controls},
    physics::Velocity,
    tuning::{APEX_GRAVITY, APEX_SPEED, CUT_GRAVITY, FALL_SPEED, GRAVITY},
};

pub(super) fn fall(mut heroes: Query<(&Controls, &mut Flight, &mut Velocity), Without<Stopped>>) {
    for (controls, mut flight, mut velocity) in &mut heroes {
        if *flight == Flight::Jump && !controls.holds(Buttons::JUMP) {
            *flight = Flight::CutJump;
        }
        let gravity = match *flight {
            Flight::Jump if velocity.y.abs() < APEX_SPEED => APEX_GRAVITY,
            Flight::CutJump if velocity.y < 0 => CUT_GRAVITY,
            _ => GRAVITY,
        };
        // Gravity stops adding at the fall speed. It never takes speed away.
        velocity.y += gravity.min(FALL_SPEED - velocity.y).max(0);
    }
}

/// The upward speed that rises by `height` under plain gravity, in whole ticks.
pub fn speed_to_rise(height: i32) -> i32 {
    (2 * GRAVITY * height + GRAVITY * GRAVITY / 4).isqrt() - GRAVITY / 2
}
