//! What surrounds the room: the toolbar, the palette, the properties and the proof's findings.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Editor, Proof,
    buttons::{Button, Tip},
    is_editing,
    keys::{COMMANDS, Effect},
    palette::spawn_palette,
    selection::Selection,
};
use crate::{
    level::Theme,
    play::Screen,
    solver::Answer,
    view::{
        Animated, Drawing, Layout, Sheets, placed,
        style::{self, FADED_INK, INK, LARGE, PAPER, RED, SMALL},
        tiles::Tilesets,
    },
};

const FINDINGS_SHOWN: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn_frame).add_systems(
        Update,
        (show_palette, show_properties, show_findings, show_words)
            .run_if(is_editing)
            .after(super::bench::Staging)
            .before(Drawing),
    );
}

#[derive(Component)]
struct Palette(Option<Theme>);

/// With the commit and the selection that it shows.
#[derive(Component)]
struct Properties(Option<(u32, Selection)>);

#[derive(Component)]
struct Findings;

#[derive(Component)]
enum Words {
    Title,
    Tip,
}

fn spawn_frame(mut commands: Commands) {
    let layout = Layout::for_editor(Vec2::ONE);
    let (page, panel) = (layout.page.as_vec2(), layout.panel().as_rect().inflate(2.0));
    let mut strip = |area: Rect, node: Node| {
        let Node { position_type, left, top, width, height, .. } = placed(area);
        let node =
            Node { position_type, left, top, width, height, overflow: Overflow::clip(), ..node };
        commands.spawn((DespawnOnExit(Screen::Editor), node, BackgroundColor(PAPER))).id()
    };
    strip(Rect::new(0.0, 0.0, panel.min.x, page.y), default());
    let top = strip(Rect::new(panel.min.x, 0.0, page.x, panel.min.y), style::row(2));
    let stack = Node {
        align_items: AlignItems::Stretch,
        padding: UiRect::axes(px(6), px(0)),
        ..style::column(4)
    };
    let right = strip(Rect::new(panel.max.x, panel.min.y, page.x, page.y), stack.clone());
    let bottom = strip(
        Rect::new(panel.min.x, panel.max.y, panel.max.x, page.y),
        Node { padding: UiRect::axes(px(0), px(4)), ..stack },
    );

    for command in COMMANDS {
        let Some(icon) = command.icon else { continue };
        let effect = command.effect;
        let is_chosen = move |editor: &Editor| match effect {
            Effect::Choose(tool) => editor.tool == tool,
            Effect::Run(_) => icon == "arcs" && editor.shows_arcs,
        };
        let tip = format!("[{}] {}", command.shortcut, command.tip);
        let button = Button {
            tip,
            action: Arc::new(move |world| effect.apply(world)),
            is_chosen: Box::new(is_chosen),
        };
        commands.spawn((ChildOf(top), button.square(), children![Animated::icon("tools", icon)]));
    }
    commands.spawn((
        ChildOf(top),
        Words::Title,
        style::text("", SMALL, INK),
        TextLayout::no_wrap(),
        Node { margin: UiRect::left(px(8)), ..default() },
    ));
    commands.spawn((
        ChildOf(right),
        Palette(None),
        Node { flex_wrap: FlexWrap::Wrap, column_gap: px(1), row_gap: px(1), ..default() },
    ));
    let list = Node { align_items: AlignItems::Stretch, ..style::column(1) };
    commands.spawn((ChildOf(right), Properties(None), list.clone()));
    commands.spawn((ChildOf(bottom), Findings, Node { flex_grow: 1.0, row_gap: px(2), ..list }));
    commands.spawn((ChildOf(bottom), Words::Tip, style::text("", SMALL, FADED_INK)));
}

fn show_palette(
    editor: Res<Editor>,
    mut palette: Single<(Entity, &mut Palette)>,
    (sheets, tilesets): (Res<Sheets>, Res<Tilesets>),
    mut commands: Commands,
) {
    let theme = editor.room.settings.theme;
    if palette.1.0.replace(theme) != Some(theme) {
        commands
            .entity(palette.0)
            .despawn_children()
            .with_children(|parent| spawn_palette(parent, theme, &sheets, &tilesets));
    }
}

fn show_properties(
    editor: Res<Editor>,
    drag: Res<super::pointer::Drag>,
    mut list: Single<(Entity, &mut Properties)>,
    mut commands: Commands,
) {
    let subject = (editor.commits, editor.selection);
    if drag.0.is_some() || list.1.0.replace(subject) == Some(subject) {
        return;
    }
    let (heading, properties) = editor.properties();
    commands.entity(list.0).despawn_children().with_children(|list| {
        list.spawn(style::text(heading, LARGE, RED));
        for property in properties {
            let button = Button {
                tip: format!("Change {}", property.name),
                action: property.edit,
                is_chosen: Box::new(|_| false),
            };
            let value = if property.value.is_empty() {
                "-".into()
            } else {
                property.value.chars().take(32).collect::<String>()
            };
            list.spawn((
                button.boxed(Node {
                    height: px(15),
                    padding: UiRect::horizontal(px(3)),
                    overflow: Overflow::clip(),
                    ..style::row(4)
                }),
                children![
                    (
                        style::text(property.name, SMALL, FADED_INK),
                        Node { min_width: px(38), ..default() }
                    ),
                    (style::text(value, SMALL, INK), TextLayout::no_wrap()),
                ],
            ));
        }
    });
}

fn show_findings(
    editor: Res<Editor>,
    proof: Res<Proof>,
    findings: Single<(Entity, Ref<Findings>)>,
    mut commands: Commands,
) {
    if !proof.is_changed() && !findings.1.is_added() {
        return;
    }
    let (icon, verdict) = match &proof.answer {
        None => ("busy", "Looking for a way...".to_owned()),
        Some(Answer::Solved(route)) => {
            let rating = match route.timing() {
                12.. => "Gentle",
                8.. => "Fair",
                4.. => "Tight",
                _ => "Nearly frame-perfect",
            };
            ("good", format!("Beatable! {rating}: a move every {} ticks", route.timing()))
        }
        Some(Answer::NoRoute(_)) => ("bad", "No way found to a goal or a door".to_owned()),
        Some(Answer::OutOfBudget) => ("busy", "Too much to search: no answer".to_owned()),
    };
    let problems = editor.problems.iter().map(|problem| (problem.to_string(), RED));
    let carrots = proof
        .missed_carrots
        .iter()
        .map(|at| (format!("No way was found to the carrot at {at}."), RED));
    let needless = proof
        .needless
        .iter()
        .map(|(kind, at)| (format!("Shortcut: the {kind} at {at} is not needed."), INK));
    let progress = match proof.is_busy {
        true => "Still looking at carrots and shortcuts...",
        false => "Dashes are the route. Dots are all that can be reached.",
    };
    commands.entity(findings.0).despawn_children().with_children(|list| {
        list.spawn((
            style::row(4),
            children![Animated::icon("tools", icon), style::text(verdict, LARGE, INK)],
        ));
        for (line, color) in problems
            .chain(carrots)
            .chain(needless)
            .chain([(progress.to_owned(), FADED_INK)])
            .take(FINDINGS_SHOWN)
        {
            list.spawn((
                style::text(line.chars().take(200).collect::<String>(), SMALL, color),
                TextLayout::no_wrap(),
            ));
        }
    });
}

fn show_words(editor: Res<Editor>, tip: Res<Tip>, mut words: Query<(&Words, &mut Text)>) {
    for (kind, mut text) in &mut words {
        let cell = crate::level::Cell::from(super::tools::cell_at(editor.cursor));
        let new = match kind {
            Words::Title => format!(
                "{}{}   {cell}",
                editor.room.key,
                if editor.document.is_unsaved() { " (unsaved)" } else { "" }
            ),
            Words::Tip if tip.0.is_empty() => {
                "Pick from the palette and paint. Enter plays from the pointer.".into()
            }
            Words::Tip => tip.0.clone(),
        };
        style::rewrite(&mut text, new);
    }
}
