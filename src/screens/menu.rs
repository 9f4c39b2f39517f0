//! The stack of open pages, and working them by keyboard, pad, mouse and touch.

use std::sync::Arc;

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::card::{Card, CardRoot, Item, Slot};
use crate::{
    input::{self, MenuInput, ReadDevices},
    play::Halted,
    view::Layout,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menus>()
        .init_resource::<Layout>()
        .add_message::<MenuSound>()
        .add_systems(
            PreUpdate,
            (navigate, show_top_page)
                .chain()
                .after(ReadDevices)
                .after(bevy::picking::PickingSystems::Last)
                .in_set(Navigate),
        )
        .add_systems(
            Update,
            (show_top_page, super::card::highlight).chain().before(crate::view::Drawing),
        )
        .add_observer(select_under_pointer)
        .add_observer(choose_pressed);
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Navigate;

#[derive(Message, Clone, Copy)]
pub enum MenuSound {
    Moved,
    Chose,
}

struct Page {
    name: &'static str,
    build: Arc<dyn Fn(&World) -> Card + Send + Sync>,
    selected: Option<usize>,
}

#[derive(Resource, Default)]
pub struct Menus {
    stack: Vec<Page>,
    /// Of the page on show.
    items: Vec<Item>,
    columns: usize,
    back: Option<Item>,
    is_stale: bool,
    /// Another system wants the next press, such as a key to bind.
    pub(super) is_listening: bool,
}

impl Menus {
    /// Opens a page over those that are open.
    pub fn open(
        world: &mut World,
        name: &'static str,
        build: impl Fn(&World) -> Card + Send + Sync + 'static,
    ) {
        let mut menus = world.resource_mut::<Self>();
        menus.stack.push(Page { name, build: Arc::new(build), selected: None });
        menus.refresh();
    }

    pub fn back(world: &mut World) {
        let mut menus = world.resource_mut::<Self>();
        menus.stack.pop();
        menus.refresh();
    }

    pub fn close(world: &mut World) {
        let mut menus = world.resource_mut::<Self>();
        menus.stack.clear();
        menus.is_listening = false;
        menus.refresh();
    }

    /// Builds the page again, for when what it shows has changed.
    pub fn refresh(&mut self) {
        self.is_stale = true;
    }

    /// As if the item had been chosen.
    pub fn choose(world: &mut World, index: usize) {
        world
            .resource::<Self>()
            .items
            .get(index)
            .cloned()
            .into_iter()
            .for_each(|item| work(world, &item, 0));
    }

    pub fn top(&self) -> Option<&'static str> {
        self.stack.last().map(|page| page.name)
    }

    pub fn labels(&self) -> Vec<&str> {
        self.items.iter().map(|item| item.label.as_str()).collect()
    }

    pub fn selected(&self) -> usize {
        self.stack.last().and_then(|page| page.selected).unwrap_or(0)
    }

    fn select(&mut self, index: usize) -> bool {
        self.stack.last_mut().is_some_and(|page| page.selected.replace(index) != Some(index))
    }

    /// The item that `input` works, and which way. Moving the selection needs none.
    fn take(&mut self, input: MenuInput) -> Option<(Item, i32)> {
        let item = self.items.get(self.selected())?.clone();
        let sideways = if input == MenuInput::Left { -1 } else { 1 };
        let step = match input {
            MenuInput::Confirm => return Some((item, 0)),
            MenuInput::Back | MenuInput::Pause => return Some((self.back.clone()?, 0)),
            MenuInput::Left | MenuInput::Right if item.adjusts => return Some((item, sideways)),
            MenuInput::Left | MenuInput::Right if self.columns > 1 => sideways,
            MenuInput::Up => -(self.columns as i32),
            MenuInput::Down => self.columns as i32,
            _ => return None,
        };
        let (index, count) = (self.selected() as i32, self.items.len() as i32);
        let next = match index + step {
            next if (0..count).contains(&next) => next,
            ..0 if index > 0 => 0,
            ..0 => count - 1,
            _ if index < count - 1 => count - 1,
            _ => 0,
        };
        self.select(next as usize);
        None
    }
}

fn work(world: &mut World, item: &Item, step: i32) {
    world.write_message(MenuSound::Chose);
    world.resource_mut::<Menus>().refresh();
    (item.action)(world, step);
}

fn navigate(world: &mut World, mut cursor: Local<MessageCursor<MenuInput>>) {
    let inputs: Vec<MenuInput> = cursor.read(world.resource()).copied().collect();
    for input in inputs {
        let mut menus = world.resource_mut::<Menus>();
        // A page that has only just opened has not been seen, so this press was not meant for it.
        if menus.is_stale || menus.is_listening {
            return;
        }
        let before = menus.selected();
        match menus.take(input) {
            Some((item, step)) => work(world, &item, step),
            None if menus.selected() != before => _ = world.write_message(MenuSound::Moved),
            None => {}
        }
    }
}

fn select_under_pointer(
    moved: On<PointerMove>,
    slots: Query<&Slot>,
    mut menus: ResMut<Menus>,
    mut sounds: MessageWriter<MenuSound>,
) {
    if let Ok(slot) = slots.get(moved.entity)
        && !menus.is_listening
        && menus.select(slot.index)
    {
        sounds.write(MenuSound::Moved);
    }
}

fn choose_pressed(
    mut press: On<PointerPress>,
    slots: Query<&Slot>,
    mut menus: ResMut<Menus>,
    mut commands: Commands,
) {
    if let Ok(&Slot { index, step }) = slots.get(press.entity)
        && press.button == PointerButton::Primary
        && !menus.is_stale
        && let Some(item) = menus.items.get(index).cloned()
    {
        press.propagate(false);
        menus.select(index);
        commands.queue(move |world: &mut World| work(world, &item, step));
    }
}

fn show_top_page(
    world: &mut World,
    cards: &mut QueryState<Entity, With<CardRoot>>,
    mut page_width: Local<i32>,
) {
    let width = world.resource::<Layout>().page.x;
    if std::mem::replace(&mut *page_width, width) == width && !world.resource::<Menus>().is_stale {
        return;
    }
    cards.iter(world).collect::<Vec<_>>().into_iter().for_each(|card| _ = world.despawn(card));
    let build = world.resource::<Menus>().stack.last().map(|page| page.build.clone());
    if build.is_none() && world.resource::<Halted>().contains(Halted::MENU) {
        input::resume(world);
    }
    world.resource_mut::<Halted>().set(Halted::MENU, build.is_some());

    let mut card = build.map_or_else(|| Card::new(""), |build| build(world));
    if !card.items.is_empty() {
        card.spawn(world);
    }
    let mut menus = world.resource_mut::<Menus>();
    if let Some(page) = menus.stack.last_mut() {
        page.selected = Some(
            page.selected.unwrap_or(card.first_selected).min(card.items.len().saturating_sub(1)),
        );
    }
    (menus.items, menus.columns, menus.back, menus.is_stale) =
        (card.items, card.columns, card.back, false);
}
