//! Menu controls. They are fixed, so that no binding can lock the player out.

use bevy::{
    input::keyboard::KeyboardInput,
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};

use super::{Bindings, Latch, bindings::bound, keyboard::types};

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuInput {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    /// Closes a menu.
    Back,
    /// Opens or closes the pause menu.
    Pause,
    /// The player has been called away: the window lost focus or was hidden.
    Interrupted,
}

pub(super) fn read_menu_keys(
    mut inputs: MessageReader<KeyboardInput>,
    bindings: Res<Bindings>,
    mut menu: MessageWriter<MenuInput>,
) {
    for input in inputs.read().filter(|input| input.state.is_pressed() && !input.repeat) {
        menu.write(match input.key_code {
            KeyCode::ArrowUp | KeyCode::KeyW => MenuInput::Up,
            KeyCode::ArrowDown | KeyCode::KeyS => MenuInput::Down,
            KeyCode::ArrowLeft | KeyCode::KeyA => MenuInput::Left,
            KeyCode::ArrowRight | KeyCode::KeyD => MenuInput::Right,
            KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space | KeyCode::KeyZ => {
                MenuInput::Confirm
            }
            KeyCode::Escape => MenuInput::Pause,
            key if types(input, "P", KeyCode::KeyP) && bound(&bindings.keys, key).is_empty() => {
                MenuInput::Pause
            }
            _ => continue,
        });
    }
}

const FLICK_TILT: f32 = 0.6;

pub(super) fn read_menu_pads(
    pads: Query<&Gamepad>,
    mut last_flick: Local<Option<MenuInput>>,
    mut menu: MessageWriter<MenuInput>,
) {
    for button in pads.iter().flat_map(Gamepad::get_just_pressed) {
        menu.write(match button {
            GamepadButton::DPadUp => MenuInput::Up,
            GamepadButton::DPadDown => MenuInput::Down,
            GamepadButton::DPadLeft => MenuInput::Left,
            GamepadButton::DPadRight => MenuInput::Right,
            GamepadButton::South => MenuInput::Confirm,
            GamepadButton::East => MenuInput::Back,
            GamepadButton::Start => MenuInput::Pause,
            _ => continue,
        });
    }
    let tilt = pads.iter().map(Gamepad::left_stick).find(|tilt| tilt.length() > FLICK_TILT);
    let flick = tilt.map(|tilt| match (tilt.x.abs() > tilt.y.abs(), tilt.x + tilt.y > 0.0) {
        (true, true) => MenuInput::Right,
        (true, false) => MenuInput::Left,
        (false, true) => MenuInput::Up,
        (false, false) => MenuInput::Down,
    });
    if flick != std::mem::replace(&mut last_flick, flick) {
        menu.write_batch(flick);
    }
}

pub(super) fn interrupt_on_lost_focus(
    mut focus: MessageReader<WindowFocused>,
    mut cover: MessageReader<WindowOccluded>,
    mut latch: ResMut<Latch>,
    mut menu: MessageWriter<MenuInput>,
) {
    let lost = focus.read().filter(|event| !event.focused).count();
    let hidden = cover.read().filter(|event| event.occluded).count();
    if lost + hidden > 0 {
        latch.lose(|_| true);
        menu.write(MenuInput::Interrupted);
    }
}
