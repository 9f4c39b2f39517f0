//! Which key or pad button does what, and what to call it on a sign.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::sim::intent::Buttons;

/// The kind of device that the player used last.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

#[derive(Resource, Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bindings {
    version: u32,
    /// Keys by their place, whatever is printed on them.
    pub keys: Vec<(KeyCode, Buttons)>,
    pub pad: Vec<(GamepadButton, Buttons)>,
    /// What is printed on the keys that have been pressed so far. No platform tells sooner.
    pub(super) letters: Vec<(KeyCode, String)>,
}

impl Default for Bindings {
    fn default() -> Self {
        let keys = vec![
            (KeyCode::ArrowLeft, Buttons::LEFT),
            (KeyCode::KeyA, Buttons::LEFT),
            (KeyCode::ArrowRight, Buttons::RIGHT),
            (KeyCode::KeyD, Buttons::RIGHT),
            (KeyCode::ArrowUp, Buttons::CHARGE),
            (KeyCode::KeyW, Buttons::CHARGE),
            (KeyCode::ArrowDown, Buttons::DUCK),
            (KeyCode::KeyS, Buttons::DUCK),
            (KeyCode::Space, Buttons::JUMP),
            (KeyCode::KeyZ, Buttons::JUMP),
            (KeyCode::KeyX, Buttons::INK),
            (KeyCode::ShiftLeft, Buttons::INK),
            (KeyCode::ShiftRight, Buttons::INK),
            (KeyCode::Enter, Buttons::GO),
        ];
        let pad = vec![
            (GamepadButton::DPadLeft, Buttons::LEFT),
            (GamepadButton::DPadRight, Buttons::RIGHT),
            (GamepadButton::DPadDown, Buttons::DUCK),
            (GamepadButton::South, Buttons::JUMP),
            (GamepadButton::West, Buttons::CHARGE),
            (GamepadButton::East, Buttons::INK),
            (GamepadButton::RightTrigger2, Buttons::INK),
            (GamepadButton::North, Buttons::UNDO),
            (GamepadButton::South, Buttons::GO),
            (GamepadButton::LeftTrigger2, Buttons::FREEZE),
            (GamepadButton::Select, Buttons::RESTART),
        ];
        Self { version: 1, keys, pad, letters: Vec::new() }
    }
}

/// Shortcuts are remembered by their letter, so they follow it round the keyboard.
const SHORTCUTS: [(&str, KeyCode, Buttons); 3] = [
    ("R", KeyCode::KeyR, Buttons::RESTART),
    ("C", KeyCode::KeyC, Buttons::UNDO),
    ("V", KeyCode::KeyV, Buttons::FREEZE),
];

pub(super) fn bound<T: PartialEq>(table: &[(T, Buttons)], input: T) -> Buttons {
    table.iter().filter(|(other, _)| *other == input).map(|&(_, buttons)| buttons).collect()
}

impl Bindings {
    /// `text` with each `{button}` replaced by what the player presses for it on `device`.
    pub fn fill_in(&self, text: &str, device: Device) -> String {
        Buttons::all().iter_names().fold(text.to_owned(), |text, (name, button)| {
            let label =
                self.labels(button, device).into_iter().next().unwrap_or_else(|| name.to_owned());
            text.replace(
                &format!("{{{}}}", name.to_lowercase()),
                &format!("[{}]", label.to_uppercase()),
            )
        })
    }

    /// What the player presses for `button`, the usual way first.
    pub fn labels(&self, button: Buttons, device: Device) -> Vec<String> {
        match device {
            Device::Keyboard => {
                let keys = self
                    .keys
                    .iter()
                    .filter(|(_, bound)| *bound == button)
                    .map(|&(key, _)| self.key_label(key));
                keys.chain(
                    self.shortcuts()
                        .filter(|found| found.2 == button)
                        .map(|found| found.0.to_owned()),
                )
                .collect()
            }
            Device::Gamepad => self
                .pad
                .iter()
                .filter(|(_, bound)| *bound == button)
                .map(|&(pad, _)| pad_label(pad))
                .collect(),
            Device::Touch => {
                let names =
                    [(Buttons::CHARGE, "up"), (Buttons::DUCK, "down"), (Buttons::FREEZE, "pencil")];
                names
                    .iter()
                    .filter(|(other, _)| *other == button)
                    .map(|&(_, name)| name.to_owned())
                    .collect()
            }
        }
    }

    /// Those whose button has not been given a key of its own.
    pub(super) fn shortcuts(&self) -> impl Iterator<Item = (&'static str, KeyCode, Buttons)> {
        SHORTCUTS
            .into_iter()
            .filter(|(.., button)| self.keys.iter().all(|(_, bound)| bound != button))
    }

    /// The other buttons that share a key or pad button with `button`.
    pub fn conflicts(&self, button: Buttons, device: Device) -> Buttons {
        let own = self.labels(button, device);
        let shares =
            |other: &Buttons| self.labels(*other, device).iter().any(|label| own.contains(label));
        // Go only works while Jump does not, so those two can share.
        let is_harmless = |other: &Buttons| {
            *other == button || (*other | button) == (Buttons::JUMP | Buttons::GO)
        };
        Buttons::all().iter().filter(|other| !is_harmless(other) && shares(other)).collect()
    }

    /// Makes `key` the only one for `button`.
    pub fn bind_key(&mut self, button: Buttons, key: KeyCode) {
        self.keys.retain(|(_, bound)| *bound != button);
        self.keys.push((key, button));
    }

    pub fn bind_pad(&mut self, button: Buttons, pad: GamepadButton) {
        self.pad.retain(|(_, bound)| *bound != button);
        self.pad.push((pad, button));
    }

    pub fn reset(&mut self) {
        *self = Self { letters: std::mem::take(&mut self.letters), ..default() };
    }

    pub fn key_label(&self, key: KeyCode) -> String {
        let usual = |key: KeyCode| {
            let prefixes = ["Key", "Arrow", "Digit"];
            prefixes.iter().fold(format!("{key:?}"), |name, prefix| name.replace(prefix, ""))
        };
        let known = self.letters.iter().find(|(other, _)| *other == key);
        // AZERTY and QWERTZ swap their letters in pairs, so one key tells of its partner.
        let partner = self.letters.iter().find(|(_, letter)| *letter == usual(key));
        known.map_or_else(|| usual(partner.map_or(key, |found| found.0)), |found| found.1.clone())
    }
}

/// The names of an Xbox pad, which most pads for computers copy.
fn pad_label(button: GamepadButton) -> String {
    match button {
        GamepadButton::South => "A".into(),
        GamepadButton::East => "B".into(),
        GamepadButton::West => "X".into(),
        GamepadButton::North => "Y".into(),
        GamepadButton::LeftTrigger => "LB".into(),
        GamepadButton::RightTrigger => "RB".into(),
        GamepadButton::LeftTrigger2 => "LT".into(),
        GamepadButton::RightTrigger2 => "RT".into(),
        other => format!("{other:?}").replace("DPad", ""),
    }
}
