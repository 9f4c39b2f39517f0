//! Which key or pad button does what, and what to call it on a sign.

use bevy::prelude::*;

use crate::sim::intent::Buttons;

/// The kind of device that the player used last.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

#[derive(Resource)]
pub struct Bindings {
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
        Self { keys, pad, letters: Vec::new() }
    }
}

/// Shortcuts are remembered by their letter, so they follow it round the keyboard.
pub(super) const SHORTCUTS: [(&str, KeyCode, Buttons); 3] = [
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
            let label = self.label(button, device).unwrap_or_else(|| name.to_owned());
            text.replace(
                &format!("{{{}}}", name.to_lowercase()),
                &format!("[{}]", label.to_uppercase()),
            )
        })
    }

    fn label(&self, button: Buttons, device: Device) -> Option<String> {
        match device {
            Device::Keyboard => {
                let shortcut = SHORTCUTS.iter().find(|shortcut| shortcut.2 == button);
                let key = self.keys.iter().find(|(_, bound)| *bound == button);
                key.map(|&(key, _)| self.key_label(key))
                    .or(shortcut.map(|found| found.0.to_owned()))
            }
            Device::Gamepad => {
                self.pad.iter().find(|(_, bound)| *bound == button).map(|&(pad, _)| pad_label(pad))
            }
            Device::Touch if button == Buttons::CHARGE => Some("up".into()),
            Device::Touch if button == Buttons::DUCK => Some("down".into()),
            Device::Touch if button == Buttons::FREEZE => Some("pencil".into()),
            Device::Touch => None,
        }
    }

    pub fn key_label(&self, key: KeyCode) -> String {
        match self.letters.iter().find(|(other, _)| *other == key) {
            Some((_, letter)) => letter.clone(),
            None => {
                let name = format!("{key:?}");
                ["Key", "Arrow", "Digit"].iter().fold(name, |name, prefix| name.replace(prefix, ""))
            }
        }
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
