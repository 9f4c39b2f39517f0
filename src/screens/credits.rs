//! The credits.

use bevy::prelude::*;

use super::{Card, Item, title::go_to_title};
use crate::view::Animated;

const CREDITS: &str = "Code, pictures, rooms and music by the Inkhop project,\nfree to share and change under MIT or Apache-2.0.\n\n\
    Made with Rust, Bevy and bevy_ecs_tilemap.\n\n\
    Lettered in Tiny5, by the Tiny5 Project Authors,\nunder the SIL Open Font License.";

fn card(heading: &str) -> Card {
    Card::new(heading).with(Animated::icon("cover", "idle")).words(CREDITS)
}

pub(super) fn page(_: &World) -> Card {
    card("Credits").then_back()
}

pub(super) fn finale(_: &World) -> Card {
    card("Thanks for reading!").items([Item::new("Title", go_to_title)]).on_back(go_to_title)
}
