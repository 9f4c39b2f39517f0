//! Charge: hold to coil, release to leap.

use bevy::prelude::*;
use serde::Serialize;

use super::{Stopped, Takeoff, jump::Launch};
use crate::sim::{
    event::{Announcer, What},
    intent::{Buttons, Controls},
    physics::{Footing, Grounded, Position},
    tuning::{FULL_CHARGE_TICKS, HIGHEST_LEAP, LOWEST_LEAP},
};

#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[reflect(Component)]
pub struct JumpCharge {
    pub ticks: u8,
    /// A cancelled charge stays off until the button is let go, so that letting go is safe.
    cancelled: bool,
}

impl JumpCharge {
    pub fn is_coiled(&self) -> bool {
        self.ticks > 0
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from(self.ticks) / f32::from(FULL_CHARGE_TICKS)
    }
}

/// How high a leap goes after `ticks` of charge.
pub fn leap_height(ticks: u8) -> i32 {
    LOWEST_LEAP + (HIGHEST_LEAP - LOWEST_LEAP) * i32::from(ticks) / i32::from(FULL_CHARGE_TICKS)
}

pub(super) fn coil(
    mut announcer: Announcer,
    mut heroes: Query<
        (Entity, &Controls, &Position, &Grounded, &mut JumpCharge, &mut Takeoff),
        Without<Stopped>,
    >,
) {
    for (hero, controls, position, grounded, mut charge, mut takeoff) in &mut heroes {
        let held = controls.holds(Buttons::CHARGE);
        if controls.holds(Buttons::DUCK | Buttons::CANCEL) {
            let cancelled = held && (charge.cancelled || charge.is_coiled());
            *charge = JumpCharge { ticks: 0, cancelled };
        } else if grounded.0 == Some(Footing::Ink) {
            charge.ticks = 0;
            charge.cancelled &= held;
            takeoff.forget_leap();
        } else if !held {
            if charge.is_coiled() {
                takeoff.request(Launch::Leap(charge.ticks));
            }
            *charge = default();
        } else if !charge.cancelled && charge.ticks < FULL_CHARGE_TICKS {
            charge.ticks += 1;
            announcer.say(hero, What::Coiled(charge.ticks), position.0);
        }
    }
}
