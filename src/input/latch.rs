//! Holds what the devices did until a tick takes it, so that no press depends on the frame rate.

use bevy::prelude::*;

use crate::sim::intent::Buttons;

/// Something that can hold a button down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(KeyCode),
    PadButton(Entity, GamepadButton),
    Stick(Entity),
    Finger(u64),
    Mouse,
}

const SIDEWAYS: Buttons = Buttons::LEFT.union(Buttons::RIGHT);

#[derive(Resource, Default)]
pub struct Latch {
    /// Buttons that one press turns on and the next off, besides Freeze.
    pub toggles: Buttons,
    toggled_on: Buttons,
    /// One button each, oldest press first.
    held: Vec<(Source, Buttons)>,
    /// Presses that no tick has seen yet.
    unseen: Buttons,
    /// Held buttons that stay off until they are pressed again.
    muted: Buttons,
    /// The taps among them, which outlast a menu.
    ordered: Buttons,
    last_taken: Buttons,
}

impl Latch {
    /// Sets all that `source` holds.
    pub fn set(&mut self, source: Source, buttons: Buttons) {
        let fresh = buttons - self.down();
        let toggles = self.toggles | Buttons::FREEZE;
        self.toggled_on ^= fresh & toggles;
        self.unseen |= fresh - toggles;
        self.muted -= fresh;
        self.held.retain(|&(other, button)| other != source || buttons.contains(button));
        for button in buttons.iter() {
            if !self.held.contains(&(source, button)) {
                self.held.push((source, button));
            }
        }
    }

    /// Holds `buttons` for one tick.
    pub fn tap(&mut self, buttons: Buttons) {
        self.ordered |= buttons;
        self.unseen |= buttons;
    }

    /// Lets go of what the chosen sources hold. The player did not, so a charge must not fire.
    pub fn lose(&mut self, is_lost: impl Fn(Source) -> bool) {
        let before = self.down();
        self.held.retain(|&(source, _)| !is_lost(source));
        let lost = before - self.down();
        self.unseen -= lost;
        if lost.contains(Buttons::CHARGE) {
            self.tap(Buttons::CANCEL);
        }
    }

    /// Forgets presses made while no tick ran, apart from those that are still held.
    pub fn forget_taps(&mut self) {
        self.unseen &= self.down() | Buttons::RESTART | Buttons::CANCEL;
    }

    /// For coming back from a menu: the press that closed it must not also jump.
    pub fn resume(&mut self) {
        self.muted = self.down() - SIDEWAYS - Buttons::DUCK;
        self.unseen = (self.unseen & self.ordered) | Buttons::CANCEL;
        self.toggled_on = Buttons::empty();
    }

    /// Turns a toggled button off, for when the hero has dropped what it was for.
    pub fn untoggle(&mut self, buttons: Buttons) {
        if (self.toggled_on & buttons).contains(Buttons::CHARGE) {
            self.tap(Buttons::CANCEL);
        }
        self.toggled_on -= buttons;
    }

    /// What an on-screen button shows as held.
    pub fn lit(&self) -> Buttons {
        self.down() | self.toggled_on
    }

    pub fn down(&self) -> Buttons {
        self.held.iter().map(|&(_, button)| button).collect()
    }

    /// Whether the player has pressed anything that no tick has seen.
    pub fn has_new_press(&self) -> bool {
        self.has_new_press_of(!Buttons::CANCEL)
    }

    pub fn has_new_press_of(&self, buttons: Buttons) -> bool {
        self.unseen.intersects(buttons)
    }

    /// The buttons for one tick. While they move a cursor, only Freeze is a toggle.
    pub fn take(&mut self, moves_cursor: bool) -> Buttons {
        // A button let go and pressed again between two ticks needs a tick up to count twice.
        let pressed_again = (self.unseen & self.last_taken) - SIDEWAYS - Buttons::CANCEL;
        // Steering a line takes holding, too.
        if moves_cursor || self.down().contains(Buttons::INK) {
            self.toggled_on &= Buttons::FREEZE;
            self.toggles = Buttons::empty();
        }
        let down = (self.down() - self.toggles - Buttons::FREEZE) | self.toggled_on;
        let mut buttons = (down | self.unseen) - (self.muted - self.ordered) - pressed_again;
        if buttons.contains(SIDEWAYS) {
            let latest_held = self.held.iter().rev().find(|(_, button)| SIDEWAYS.contains(*button));
            let tapped = (self.unseen & SIDEWAYS) - self.down();
            let winner = match latest_held {
                Some(&(_, button)) if tapped.is_empty() => button,
                _ => tapped,
            };
            buttons = (buttons - SIDEWAYS) | winner;
        }
        self.unseen = pressed_again;
        self.ordered &= pressed_again;
        self.last_taken = buttons;
        buttons
    }
}
