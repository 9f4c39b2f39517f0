//! The title and the menus. Each page is a function from the world to a [`Card`].

mod card;
mod chapters;
mod controls;
mod credits;
mod endings;
mod menu;
mod pause;
#[cfg_attr(target_arch = "wasm32", path = "prompt_in_page.rs")]
mod prompt;
mod replays;
mod settings;
mod story;
mod title;
mod transfer;

use bevy::prelude::*;

pub use card::{Card, Item};
pub use menu::{MenuSound, Menus};
pub use prompt::prompt;
pub use transfer::ask_for_any_file;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        controls::plugin,
        endings::plugin,
        pause::plugin,
        prompt::plugin,
        title::plugin,
        transfer::plugin,
    ));
}
