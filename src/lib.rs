//! Inkhop, a comic-book platformer.
//!
//! Data flows one way: devices ([`input`]) to intent, to the rules ([`sim`]), to messages, to the
//! picture ([`view`]) and the sound ([`audio`]). `docs/architecture.md` has the map.

pub mod audio;
pub mod bundled;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod editor;
mod engine;
#[cfg(not(target_arch = "wasm32"))]
pub mod import;
pub mod input;
pub mod level;
pub mod play;
mod power;
pub mod replay;
pub mod save;
pub mod screens;
pub mod share;
pub mod sim;
pub mod solver;
pub mod stopwatch;
pub mod view;
#[cfg(target_arch = "wasm32")]
pub mod web;

use bevy::prelude::*;

/// The whole game. Register any further asset source, and insert a [`save::Store`], before this.
pub struct Game {
    /// Otherwise it has no window or sound, and only draws its page.
    pub shown: bool,
}

impl Plugin for Game {
    fn build(&self, app: &mut App) {
        bundled::plugin(app);
        engine::add(app, self.shown);
        app.add_plugins((logic, view::plugin, editor::view_plugin));
        if self.shown {
            app.add_plugins((audio::plugin, power::plugin));
        }
    }
}

/// All of the game that runs without a window, a renderer or a sound device.
pub fn logic(app: &mut App) {
    app.add_plugins((
        level::plugin,
        sim::plugin,
        input::plugin,
        save::plugin,
        play::plugin,
        screens::plugin,
        editor::plugin,
    ));
}
