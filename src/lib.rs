//! Inkhop, a comic-book platformer.
//!
//! Data flows one way: devices ([`input`]) to intent, to the rules ([`sim`]), to messages, to the
//! picture ([`view`]) and the sound ([`audio`]). `docs/architecture.md` has the map.

pub mod audio;
pub mod bundled;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
mod engine;
pub mod input;
pub mod level;
pub mod play;
pub mod screens;
pub mod sim;
pub mod view;
#[cfg(target_arch = "wasm32")]
pub mod web;

use bevy::prelude::*;

/// The whole game in a window. Register any further asset source before adding this.
pub fn game(app: &mut App) {
    app.add_plugins((bundled::plugin, engine::plugin, logic, view::plugin, audio::plugin));
}

/// All of the game that runs without a window, a renderer or a sound device.
pub fn logic(app: &mut App) {
    app.add_plugins((level::plugin, sim::plugin, input::plugin, play::plugin, screens::plugin));
}
