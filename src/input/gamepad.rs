//! Pad buttons and the left stick.

use bevy::{
    input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent},
    prelude::*,
};

use super::{Bindings, Device, Latch, Source, Stylus, bindings::bound};
use crate::sim::intent::Buttons;

/// Well above where a worn stick rests.
const RUN_TILT: f32 = 0.3;
/// Far enough that running with a slightly lowered thumb does not duck.
const DUCK_TILT: f32 = 0.6;

pub(super) fn read_pads(
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    pads: Query<(Entity, &Gamepad)>,
    bindings: Res<Bindings>,
    mut latch: ResMut<Latch>,
    mut stylus: ResMut<Stylus>,
    mut device: ResMut<Device>,
) {
    for change in changes.read() {
        let mut buttons = Buttons::empty();
        if change.state.is_pressed() {
            device.set_if_neq(Device::Gamepad);
            buttons = bound(&bindings.pad, change.button);
        }
        latch.set(Source::PadButton(change.entity, change.button), buttons);
    }
    stylus.tilt = Vec2::ZERO;
    for (entity, pad) in &pads {
        let tilt = pad.left_stick();
        let mut buttons = Buttons::empty();
        buttons.set(Buttons::LEFT, tilt.x < -RUN_TILT);
        buttons.set(Buttons::RIGHT, tilt.x > RUN_TILT);
        buttons.set(Buttons::DUCK, tilt.y < -DUCK_TILT);
        // Up is not Charge on a pad, except where Charge only steers.
        let steers = latch.down().contains(Buttons::INK) || stylus.cursor.is_some();
        buttons.set(
            Buttons::CHARGE,
            steers && (tilt.y > DUCK_TILT || pad.pressed(GamepadButton::DPadUp)),
        );
        if tilt.length() > RUN_TILT {
            stylus.tilt = tilt.with_y(-tilt.y);
        }
        if !buttons.is_empty() {
            device.set_if_neq(Device::Gamepad);
        }
        latch.set(Source::Stick(entity), buttons);
    }
    for gone in connections.read().filter(|event| event.disconnected()) {
        latch.lose(|source| {
            matches!(source, Source::PadButton(pad, _) | Source::Stick(pad) if pad == gone.gamepad)
        });
    }
}
