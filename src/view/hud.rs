//! What is written in the page's margins, and the notice of a bad save.

use bevy::prelude::*;

use super::{
    Animated, Draw,
    style::{self, FADED_INK, INK, PAPER, RED, SMALL, WHITE},
};
use crate::{
    play::{Notice, Player, Screen},
    sim::{
        hero::Life,
        stage::{InRoom, Stage},
        things::Carrots,
        units::TICKS_PER_SECOND,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Game), spawn_margins).add_systems(
        Update,
        (write_figures, show_notice.run_if(resource_changed::<Notice>)).in_set(Draw::Room),
    );
}

#[derive(Component)]
enum Figure {
    Carrots,
    Deaths,
    Time,
    Place,
}

/// Ticks as `minutes:seconds.hundredths`.
pub fn clock(ticks: u32) -> String {
    let (seconds, rest) = (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND);
    format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, rest * 100 / TICKS_PER_SECOND)
}

fn spawn_margins(mut commands: Commands) {
    // The margins are opaque, so that a panel sliding up or down passes under them.
    let margin = |node: Node| {
        let node = Node { position_type: PositionType::Absolute, width: percent(100), ..node };
        (DespawnOnExit(Screen::Game), node, BackgroundColor(PAPER))
    };
    let figure = |figure: Figure| (figure, style::text("", SMALL, INK));
    commands.spawn((
        margin(Node { height: px(16), padding: UiRect::horizontal(px(14)), ..style::row(2) }),
        children![
            Animated::icon("hud", "carrot"),
            (figure(Figure::Carrots), Node { min_width: px(34), ..default() }),
            Animated::icon("hud", "skull"),
            (figure(Figure::Deaths), Node { flex_grow: 1.0, ..default() }),
            (figure(Figure::Time), Node { width: px(30), ..default() }),
        ],
    ));
    commands.spawn((
        margin(Node {
            bottom: px(0),
            height: px(10),
            justify_content: JustifyContent::Center,
            ..style::row(0)
        }),
        children![(Figure::Place, style::text("", SMALL, FADED_INK), TextLayout::no_wrap())],
    ));
}

fn write_figures(
    stage: If<Res<Stage>>,
    hero: Single<(&Player, &InRoom, &Carrots, &Life)>,
    mut figures: Query<(&Figure, &mut Text)>,
    mut all_carrots: Local<usize>,
) {
    if stage.is_changed() {
        *all_carrots = stage.chapter.carrots();
    }
    let (player, place, carrots, life) = *hero;
    for (figure, mut text) in &mut figures {
        let words = match figure {
            Figure::Carrots => format!("{} / {}", carrots.count(), *all_carrots),
            Figure::Deaths => life.deaths.to_string(),
            Figure::Time => clock(player.ticks),
            Figure::Place => format!("panel {}  -  {}", place.room + 1, stage.room(place).name),
        };
        style::rewrite(&mut text, words);
    }
}

#[derive(Component)]
struct NoticeBox;

fn show_notice(notice: Res<Notice>, old: Query<Entity, With<NoticeBox>>, mut commands: Commands) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let Some(words) = &notice.0 else { return };
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(22),
        right: px(22),
        bottom: px(18),
        padding: UiRect::all(px(5)),
        align_items: AlignItems::Start,
        ..style::column(3)
    };
    commands.spawn((
        (NoticeBox, GlobalZIndex(2), style::boxed(node, WHITE)),
        children![
            style::text("THAT SAVE HAS A FAULT. THIS IS THE LAST GOOD ROOM.", SMALL, RED),
            style::text(words, SMALL, INK),
        ],
    ));
}
