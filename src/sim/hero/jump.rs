//! Leaving the ground: a jump, a charged leap, or a drop through a platform.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::Serialize;

use super::{Drift, JumpCharge, Stopped, gravity::speed_to_rise, leap_height};
use crate::sim::{
    blocks::Blocks,
    event::{Announcer, What},
    ink::Pen,
    intent::{Buttons, Controls},
    physics::{Collider, Footing, Grounded, Position, Velocity},
    stage::{InRoom, Stage},
    tuning::{BUFFER_TICKS, GRACE_TICKS, JUMP_SPEED},
};

/// How the hero came to be in the air, which sets its gravity and steering.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub enum Flight {
    #[default]
    Free,
    /// A jump whose button is still held.
    Jump,
    /// A jump whose button was let go.
    CutJump,
    Leap,
    /// Thrown by a spring.
    Sprung,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum Launch {
    Jump,
    /// With this many ticks of charge.
    Leap(u8),
}

/// Forgives a press that comes a little late or a little early.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Takeoff {
    /// Ticks left to take off in after the ground has gone.
    grace: u8,
    /// A launch that waits for ground, and the ticks that it will still wait.
    requested: Option<(Launch, u8)>,
}

impl Takeoff {
    pub(super) fn request(&mut self, launch: Launch) {
        self.requested = Some((launch, BUFFER_TICKS));
    }

    pub(super) fn forget_leap(&mut self) {
        self.requested.take_if(|(launch, _)| *launch != Launch::Jump);
    }

    /// Whether the hero left the ground only just now, and not by jumping.
    pub fn has_grace(&self) -> bool {
        self.grace > 0
    }

    /// Counts a tick, and gives the launch that happens on it.
    fn advance(&mut self, grounded: bool) -> Option<Launch> {
        let supported = grounded || self.grace > 0;
        self.grace = if grounded { GRACE_TICKS } else { self.grace.saturating_sub(1) };
        let (launch, ticks) = self.requested?;
        if supported {
            *self = default();
            return Some(launch);
        }
        self.requested = ticks.checked_sub(1).map(|ticks| (launch, ticks));
        None
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Jumper {
    entity: Entity,
    controls: &'static Controls,
    takeoff: &'static mut Takeoff,
    flight: &'static mut Flight,
    charge: &'static mut JumpCharge,
    grounded: &'static mut Grounded,
    position: &'static mut Position,
    velocity: &'static mut Velocity,
    drift: &'static Drift,
    collider: &'static Collider,
    place: &'static InRoom,
    blocks: &'static Blocks,
    pen: &'static Pen,
}

pub(super) fn take_off(
    stage: Res<Stage>,
    mut announcer: Announcer,
    mut heroes: Query<Jumper, Without<Stopped>>,
) {
    for mut hero in &mut heroes {
        if hero.controls.pressed(Buttons::JUMP) {
            hero.takeoff.request(Launch::Jump);
        }
        let Some(launch) = hero.takeoff.advance(hero.grounded.is_some()) else { continue };
        let on_platform = hero.grounded.0 == Some(Footing::Platform) || hero.drift.on_thin_lift;
        // A toe may be on something solid beside the platform.
        let has_room_below = || {
            stage
                .terrain(hero.place, hero.blocks, hero.pen)
                .is_free(hero.collider.at(hero.position.0 + IVec2::Y))
        };
        // A rising lift throws the hero higher. A sinking one does not spoil the jump.
        let lifted = hero.drift.velocity.y.min(0);
        let what = match launch {
            Launch::Jump
                if on_platform && hero.controls.holds(Buttons::DUCK) && has_room_below() =>
            {
                // A platform holds only what is above its top.
                hero.position.y += 1;
                What::Dropped
            }
            Launch::Jump => {
                hero.velocity.y = lifted - JUMP_SPEED;
                *hero.flight = Flight::Jump;
                What::Jumped
            }
            Launch::Leap(ticks) => {
                hero.velocity.y = lifted - speed_to_rise(leap_height(ticks));
                *hero.flight = Flight::Leap;
                What::Leapt(ticks)
            }
        };
        hero.charge.ticks = 0;
        hero.grounded.0 = None;
        announcer.say(hero.entity, what, hero.position.0);
    }
}
