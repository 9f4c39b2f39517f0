//! The title: the comic's cover.

use bevy::prelude::*;

use super::menu::{self, Action};
use crate::{
    play::Screen,
    view::{
        Animated,
        style::{self, INK, YELLOW},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn_cover);
}

fn spawn_cover(mut commands: Commands) {
    let page = Node { row_gap: px(6), ..style::fill() };
    let strap = Node { padding: UiRect::axes(px(6), px(3)), ..default() };
    let cover = commands
        .spawn((
            DespawnOnExit(Screen::Title),
            page,
            children![
                Animated::icon("logo", "idle"),
                (
                    style::boxed(strap, YELLOW),
                    children![style::text(
                        "THE ARTIST GAVE UP. THE RABBIT DID NOT.",
                        style::SMALL,
                        INK
                    )],
                ),
            ],
        ))
        .id();
    let lower = (ChildOf(cover), style::row(2), children![Animated::icon("cover", "idle")]);
    let lower = commands.spawn(lower).id();
    let choices = commands.spawn((ChildOf(lower), style::column(6))).id();

    let mut items = vec![("Play", Action::Play)];
    // A page cannot close its own tab.
    if cfg!(not(target_arch = "wasm32")) {
        items.push(("Quit", Action::Quit));
    }
    menu::spawn_items(&mut commands, choices, &items);
}
