//! A column of choices that works by keyboard, pad, mouse and touch.

use bevy::prelude::*;

use crate::{
    input::{Latch, MenuInput, ReadDevices},
    play::{Overlay, Screen},
    sim::intent::Buttons,
    view::{
        Animated,
        style::{self, INK, PAPER, WHITE, YELLOW},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selected>()
        .add_message::<MenuSound>()
        .add_systems(PreUpdate, navigate.after(ReadDevices))
        .add_systems(Update, highlight)
        .add_observer(select_under_pointer)
        .add_observer(choose_clicked)
        .add_observer(act);
}

/// What choosing an item does.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Play,
    Resume,
    RestartRoom,
    ToTitle,
    Quit,
}

#[derive(Message, Clone, Copy)]
pub enum MenuSound {
    Moved,
    Chose,
}

#[derive(Component)]
pub struct Item {
    index: usize,
    action: Action,
}

#[derive(Resource, Default, PartialEq)]
struct Selected(usize);

#[derive(Component)]
struct Marker;

/// Spawns the choices under `parent`, with the first one selected.
pub(super) fn spawn_items(commands: &mut Commands, parent: Entity, items: &[(&str, Action)]) {
    commands.insert_resource(Selected(0));
    for (index, &(label, action)) in items.iter().enumerate() {
        commands.spawn((
            ChildOf(parent),
            Item { index, action },
            style::boxed(
                Node {
                    width: px(124),
                    height: px(24),
                    align_items: AlignItems::Center,
                    padding: UiRect::left(px(20)),
                    ..default()
                },
                WHITE,
            ),
            children![
                (
                    Marker,
                    Node { position_type: PositionType::Absolute, left: px(4), ..default() },
                    Animated::icon("hud", "pointer"),
                ),
                style::text(label, style::LARGE, INK),
            ],
        ));
    }
}

/// A card in the middle of the page, over the dimmed game. Returns the card.
pub(super) fn spawn_card(commands: &mut Commands, during: Overlay, heading: &str) -> Entity {
    let shade = (
        DespawnOnExit(during),
        style::fill(),
        BackgroundColor(INK.with_alpha(0.6)),
        GlobalZIndex(1),
    );
    let shade = commands.spawn(shade).id();
    let column = Node { padding: UiRect::axes(px(16), px(10)), ..style::column(6) };
    let heading = style::text(heading, style::LARGE, style::RED);
    commands.spawn((ChildOf(shade), style::boxed(column, PAPER), children![heading])).id()
}

fn navigate(
    mut inputs: MessageReader<MenuInput>,
    items: Query<&Item>,
    mut selected: ResMut<Selected>,
    mut sounds: MessageWriter<MenuSound>,
    mut commands: Commands,
) {
    let count = items.iter().len();
    for input in inputs.read().filter(|_| count > 0) {
        match input {
            MenuInput::Up | MenuInput::Down => {
                let step = if *input == MenuInput::Up { count - 1 } else { 1 };
                selected.0 = (selected.0 + step) % count;
                sounds.write(MenuSound::Moved);
            }
            MenuInput::Confirm => {
                if let Some(item) = items.iter().find(|item| item.index == selected.0) {
                    commands.trigger(item.action);
                }
            }
            _ => {}
        }
    }
}

fn select_under_pointer(
    moved: On<Pointer<Move>>,
    items: Query<&Item>,
    mut selected: ResMut<Selected>,
    mut sounds: MessageWriter<MenuSound>,
) {
    if let Ok(item) = items.get(moved.entity)
        && selected.set_if_neq(Selected(item.index))
    {
        sounds.write(MenuSound::Moved);
    }
}

fn choose_clicked(press: On<Pointer<Press>>, items: Query<&Item>, mut commands: Commands) {
    if let Ok(item) = items.get(press.entity)
        && press.button == PointerButton::Primary
    {
        commands.trigger(item.action);
    }
}

fn highlight(
    selected: Res<Selected>,
    mut items: Query<(&Item, &mut BackgroundColor)>,
    mut markers: Query<(&ChildOf, &mut Visibility), With<Marker>>,
) {
    for (parent, mut visibility) in &mut markers {
        let Ok((item, mut background)) = items.get_mut(parent.parent()) else { continue };
        let chosen = item.index == selected.0;
        background.set_if_neq(BackgroundColor(if chosen { YELLOW } else { WHITE }));
        visibility.set_if_neq(style::shown_if(chosen));
    }
}

fn act(
    action: On<Action>,
    mut screen: ResMut<NextState<Screen>>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut latch: ResMut<Latch>,
    mut sounds: MessageWriter<MenuSound>,
    mut exit: MessageWriter<AppExit>,
) {
    sounds.write(MenuSound::Chose);
    latch.resume();
    match *action {
        Action::Play => screen.set(Screen::Game),
        Action::Resume => overlay.set(Overlay::None),
        Action::RestartRoom => {
            overlay.set(Overlay::None);
            latch.tap(Buttons::RESTART);
        }
        Action::ToTitle => screen.set(Screen::Title),
        Action::Quit => _ = exit.write(AppExit::Success),
    }
}
