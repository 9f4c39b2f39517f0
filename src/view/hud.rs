//! What is written in the page's margins.

use bevy::prelude::*;

use super::{
    Animated, Draw,
    hero::{HeroSprite, PlayerSprite},
    style::{self, BLUE, FADED_INK, INK, PAPER, SMALL, WHITE},
};
use crate::{
    input::{Bindings, Device},
    play::{Footnote, Run, Screen},
    save::Settings,
    sim::{hero::HeroState, stage::Stage, things::BALLS, tuning::HEARTS, units::TICKS_PER_SECOND},
};

const GAUGE_PIXELS: i32 = 44;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Game), spawn_margins).add_systems(
        Update,
        (write_figures, show_what_applies, fill_hearts, fill_gauge).in_set(Draw::Room),
    );
}

#[derive(Component)]
enum Figure {
    Lives,
    Carrots,
    Keys,
    Balls,
    Points,
    Time,
    Footer,
}

/// Takes up room only while this holds.
#[derive(Component)]
struct AppliesIf(fn(&HeroState) -> bool);

#[derive(Component)]
struct Heart(u8);

#[derive(Component)]
struct InkLevel;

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
    let figure = |figure: Figure| (figure, style::text("", SMALL, INK), TextLayout::no_wrap());
    let counter = |applies, sheet, icon, shown| {
        (AppliesIf(applies), style::row(3), children![Animated::icon(sheet, icon), figure(shown)])
    };
    let heart = |number| (Heart(number), Animated::icon("gauges", "heart"));
    let side = |justify_content| Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        justify_content,
        ..style::row(7)
    };
    let gauge = Node {
        width: px(GAUGE_PIXELS + 4),
        height: px(7),
        border: px(1).all(),
        padding: px(1).all(),
        ..default()
    };

    commands.spawn((
        margin(Node { height: px(16), padding: UiRect::horizontal(px(13)), ..style::row(4) }),
        children![
            (
                side(JustifyContent::Start),
                children![
                    (style::row(1), Children::spawn(SpawnIter((0..HEARTS).map(heart)))),
                    counter(|hero| hero.rules.counts_lives(), "gauges", "life", Figure::Lives),
                    counter(|_| true, "hud", "carrot", Figure::Carrots),
                    counter(|hero| hero.pockets.keys > 0, "gauges", "key", Figure::Keys),
                    counter(|hero| hero.ball.in_play, "gauges", "ball", Figure::Balls),
                ],
            ),
            (
                AppliesIf(|hero| hero.pen.capacity() > 0),
                style::row(2),
                children![
                    Animated::icon("gauges", "inkwell"),
                    (
                        gauge,
                        BackgroundColor(WHITE),
                        BorderColor::all(INK),
                        children![(InkLevel, Node::default(), BackgroundColor(BLUE))]
                    ),
                ],
            ),
            (
                side(JustifyContent::End),
                children![
                    (figure(Figure::Time), Node { min_width: px(26), ..default() }),
                    figure(Figure::Points)
                ]
            ),
        ],
    ));
    commands.spawn((
        margin(Node {
            bottom: px(0),
            height: px(10),
            justify_content: JustifyContent::Center,
            ..style::row(0)
        }),
        children![(Figure::Footer, style::text("", SMALL, FADED_INK), TextLayout::no_wrap())],
    ));
}

fn write_figures(
    stage: If<Res<Stage>>,
    (run, settings, footnote): (If<Res<Run>>, Res<Settings>, Res<Footnote>),
    sprite: Single<&HeroSprite, With<PlayerSprite>>,
    (bindings, device): (Res<Bindings>, Res<Device>),
    mut figures: Query<(&Figure, &mut Text)>,
    mut all_carrots: Local<usize>,
) {
    if stage.is_changed() {
        *all_carrots = stage.chapter.carrots();
    }
    let hero = &sprite.state;
    for (figure, mut text) in &mut figures {
        let words = match figure {
            Figure::Lives => hero.life.lives.to_string(),
            Figure::Carrots => format!("{} / {}", hero.carrots.count(), *all_carrots),
            Figure::Keys => hero.pockets.keys.to_string(),
            Figure::Balls => (BALLS - hero.ball.lost).to_string(),
            Figure::Points => format!("{:06}", hero.points()),
            Figure::Time if settings.timer => clock(run.ticks),
            Figure::Time => String::new(),
            Figure::Footer => match footnote.0.as_deref().or(drawing_help(hero, *device)) {
                Some(help) => bindings.fill_in(help, *device),
                None => {
                    format!("panel {}  -  {}", hero.place.room + 1, stage.room(&hero.place).name)
                }
            },
        };
        style::rewrite(&mut text, words);
    }
}

fn drawing_help(hero: &HeroState, device: Device) -> Option<&'static str> {
    hero.pen.holds_time(&hero.controls).then(|| match (hero.pen.is_drafting(), device) {
        (true, Device::Touch) => "Draw anywhere, then press {go}",
        (true, _) => "Mouse or {ink} draws, {undo} takes back, {go} starts",
        (false, Device::Touch) => "Draw near the rabbit, then press {freeze}",
        (false, _) => "{ink} draws, {undo} takes back, {freeze} goes on",
    })
}

fn set_display(node: &mut Mut<Node>, shown: bool) {
    node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(if shown {
        Display::Flex
    } else {
        Display::None
    });
}

fn show_what_applies(
    player: Single<&HeroSprite, With<PlayerSprite>>,
    mut parts: Query<(&AppliesIf, &mut Node)>,
) {
    for (applies, mut node) in &mut parts {
        set_display(&mut node, applies.0(&player.state));
    }
}

fn fill_hearts(
    player: Single<&HeroSprite, With<PlayerSprite>>,
    mut hearts: Query<(&Heart, &mut Node, &mut Animated)>,
) {
    let hero = &player.state;
    let left = if hero.life.is_dying() { 0 } else { hero.health.hearts(hero.rules) };
    for (&Heart(number), mut node, mut animated) in &mut hearts {
        set_display(&mut node, number < hero.rules.hearts());
        animated.play(if number < left { "heart" } else { "heart-empty" });
    }
}

fn fill_gauge(
    player: Single<&HeroSprite, With<PlayerSprite>>,
    level: Single<&mut Node, With<InkLevel>>,
) {
    let pen = &player.state.pen;
    let width = px(GAUGE_PIXELS * pen.left() / pen.capacity().max(1));
    level.into_inner().map_unchanged(|node| &mut node.width).set_if_neq(width);
}
