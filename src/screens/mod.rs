//! The title and the menus over the game.

mod menu;
mod pause;
mod title;
mod won;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, title::plugin, pause::plugin, won::plugin));
}

pub use menu::{Item, MenuSound};
