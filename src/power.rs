//! Draws only on input while nothing moves: paused, unfocused, or in an untouched editor.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    editor::Proof,
    play::{Halted, Run, Screen},
};

/// After any input, for layout, fades and sounds to run their course.
const LINGER_SECONDS: f32 = 0.8;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Last, rest_when_still);
}

fn rest_when_still(
    mut events: MessageReader<WindowEvent>,
    (pads, windows): (Query<&Gamepad>, Query<&Window>),
    (time, keys): (Res<Time<Real>>, Res<ButtonInput<KeyCode>>),
    (screen, halted, run, proof): (Res<State<Screen>>, Res<Halted>, Option<Res<Run>>, Res<Proof>),
    mut winit: ResMut<WinitSettings>,
    mut still_for: Local<f32>,
) {
    let is_moving = match screen.get() {
        Screen::Loading => true,
        Screen::Title => windows.iter().any(|window| window.focused),
        Screen::Game => {
            !halted.intersects(Halted::MENU | Halted::WATCHER)
                || run.is_some_and(|run| run.cheering > 0)
        }
        Screen::Editor => proof.is_busy,
    };
    let pad_is_used = pads
        .iter()
        .any(|pad| pad.get_pressed().next().is_some() || pad.left_stick().length() > 0.5);
    let is_touched = events.read().count() > 0 || keys.get_pressed().len() > 0 || pad_is_used;
    *still_for = if is_moving || is_touched { 0.0 } else { *still_for + time.delta_secs() };

    // A pad does not wake the window, so it has to be asked.
    let wait = Duration::from_millis(if pads.is_empty() { 1000 } else { 80 });
    let mode = if *still_for < LINGER_SECONDS {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(wait)
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}
