//! Keys, read as messages so that their order and the briefest tap are kept.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Bindings, Device, Latch, Source, bindings::bound};
use crate::sim::intent::Buttons;

pub(super) fn read_keys(
    mut inputs: MessageReader<KeyboardInput>,
    mut bindings: ResMut<Bindings>,
    mut latch: ResMut<Latch>,
    mut device: ResMut<Device>,
) {
    for input in inputs.read().filter(|input| !input.repeat) {
        let source = Source::Key(input.key_code);
        if !input.state.is_pressed() {
            latch.set(source, Buttons::empty());
            continue;
        }
        device.set_if_neq(Device::Keyboard);
        if let Some(letter) = letter_of(input)
            && bindings.key_label(input.key_code) != letter
        {
            bindings.letters.retain(|(key, _)| *key != input.key_code);
            bindings.letters.push((input.key_code, letter));
        }
        let shortcut = bindings.shortcuts().find(|(letter, place, _)| types(input, letter, *place));
        let buttons = match bound(&bindings.keys, input.key_code) {
            unbound if unbound.is_empty() => shortcut.map_or(unbound, |found| found.2),
            buttons => buttons,
        };
        latch.set(source, buttons);
    }
}

/// The Latin letter or sign on the key, in upper case. The font has no other script.
pub fn letter_of(input: &KeyboardInput) -> Option<String> {
    match &input.logical_key {
        Key::Character(text) if text.is_ascii() => Some(text.to_uppercase()),
        _ => None,
    }
}

/// Whether the key types `letter`. On a layout without Latin letters, `place` stands in for it.
pub(super) fn types(input: &KeyboardInput, letter: &str, place: KeyCode) -> bool {
    letter_of(input).map_or(input.key_code == place, |typed| typed == letter)
}
