//! The page that ends a chapter.

use bevy::prelude::*;

use super::menu::{self, Action};
use crate::{
    play::{Overlay, Player},
    sim::{hero::Life, stage::Stage, things::Carrots},
    view::{
        Animated, clock,
        style::{self, INK},
    },
};

/// The hero cheers for this long first, which also keeps a last Jump from closing the page.
const CHEER_TICKS: u32 = 80;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_after_cheering.run_if(in_state(Overlay::None)))
        .add_systems(OnEnter(Overlay::Won), spawn_results);
}

fn open_after_cheering(player: Single<&Player>, mut next: ResMut<NextState<Overlay>>) {
    if player.cheering > CHEER_TICKS {
        next.set(Overlay::Won);
    }
}

fn spawn_results(
    mut commands: Commands,
    stage: Res<Stage>,
    hero: Single<(&Player, &Carrots, &Life)>,
) {
    let (player, carrots, life) = *hero;
    let card = menu::spawn_card(&mut commands, Overlay::Won, "THE END... FOR NOW!");
    let figure = |icon, value: String| {
        (
            style::row(4),
            children![Animated::icon("hud", icon), style::text(value, style::LARGE, INK)],
        )
    };
    commands.entity(card).with_children(|card| {
        card.spawn(style::text(&stage.chapter.name, style::SMALL, INK));
        card.spawn(Animated::icon("hero", "win"));
        card.spawn((
            style::row(14),
            children![
                figure("carrot", format!("{} / {}", carrots.count(), stage.chapter.carrots())),
                figure("skull", life.deaths.to_string()),
            ],
        ));
        card.spawn(style::text(clock(player.ticks), style::LARGE, INK));
    });
    menu::spawn_items(&mut commands, card, &[("Title", Action::ToTitle)]);
}
