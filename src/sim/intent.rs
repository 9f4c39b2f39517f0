//! Everything that can change a run from outside, one tick at a time.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    Step, Tick,
    rules::Rules,
    stage::{InRoom, Stage},
};
use crate::level::{Move, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, read_intent.in_set(Step::Read));
}

bitflags::bitflags! {
    /// The names, in lower case, are those that scripts use.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, serde::Deserialize)]
    #[serde(transparent)]
    pub struct Buttons: u16 {
        const LEFT = 1;
        const RIGHT = 1 << 1;
        const DUCK = 1 << 2;
        const JUMP = 1 << 3;
        const CHARGE = 1 << 4;
        const INK = 1 << 5;
        const UNDO = 1 << 6;
        const GO = 1 << 7;
        const RESTART = 1 << 8;
        /// Drops a charge without a leap, as a pause or lost focus must.
        const CANCEL = 1 << 9;
        /// Stops time, but not the pen.
        const FREEZE = 1 << 10;
    }
}

impl From<Move> for Buttons {
    fn from(made_with: Move) -> Self {
        match made_with {
            Move::Run => Self::LEFT | Self::RIGHT,
            Move::Jump => Self::JUMP,
            Move::Charge => Self::CHARGE,
            Move::Duck => Self::DUCK,
            Move::Ink => Self::INK,
        }
    }
}

/// What the hero's driver holds down for the next tick.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    pub buttons: Buttons,
    /// The pixel of the room that the pen is on.
    pub pen: Option<IVec2>,
    /// A change of difficulty or assists.
    pub rules: Option<Rules>,
}

impl From<Buttons> for Intent {
    fn from(buttons: Buttons) -> Self {
        Self { buttons, ..default() }
    }
}

/// The intent as the rules see it: only the room's moves, and with presses told from holds.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Controls {
    held: Buttons,
    pressed: Buttons,
    /// Which way a running line is steered: -1 up, 1 down.
    pub steer: i8,
}

impl Controls {
    /// Whether any of `buttons` is down.
    pub fn holds(&self, buttons: Buttons) -> bool {
        self.held.intersects(buttons)
    }

    /// Whether any of `buttons` went down on this tick.
    pub fn pressed(&self, buttons: Buttons) -> bool {
        self.pressed.intersects(buttons)
    }

    /// -1 for left, 1 for right, 0 for neither or both.
    pub fn direction(&self) -> i32 {
        i32::from(self.holds(Buttons::RIGHT)) - i32::from(self.holds(Buttons::LEFT))
    }
}

/// The buttons that do something in a room.
pub(super) fn allowed_buttons(settings: &Settings) -> Buttons {
    let mut allowed = Buttons::all();
    for wanted in Move::ALL {
        allowed.set(wanted.into(), settings.allows(wanted));
    }
    if settings.pen == 0 {
        allowed -= Buttons::INK;
    }
    allowed
}

fn read_intent(
    stage: Res<Stage>,
    mut heroes: Query<(&Intent, &InRoom, &mut Controls, &mut Rules)>,
) {
    for (intent, place, mut controls, mut rules) in &mut heroes {
        let mut held = intent.buttons & stage.set(place).buttons;
        let mut steer = 0;
        if held.contains(Buttons::INK) {
            let holds = |button| i8::from(intent.buttons.contains(button));
            steer = holds(Buttons::DUCK) - holds(Buttons::CHARGE);
            held = (held - Buttons::DUCK - Buttons::CHARGE) | Buttons::CANCEL;
        }
        *controls = Controls { held, pressed: held - controls.held, steer };
        if let Some(new) = intent.rules {
            *rules = new;
        }
    }
}
