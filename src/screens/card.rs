//! What a page of a menu holds, and how that looks.

use std::sync::Arc;

use bevy::prelude::*;

use super::Menus;
use crate::{
    level::Room,
    view::{
        Animated, Layout, Thumbnail,
        style::{self, FADED_INK, INK, LARGE, PAPER, RED, SMALL, WHITE, YELLOW},
    },
};

#[derive(Clone)]
pub struct Item {
    pub(super) label: String,
    pub(super) value: Option<String>,
    /// Left and right work it too, with a step of -1 or 1. Choosing it gives 0.
    pub(super) adjusts: bool,
    pub(super) action: Arc<dyn Fn(&mut World, i32) + Send + Sync>,
    warning: Option<String>,
    icon: Option<(&'static str, &'static str)>,
    picture: Option<Option<Room>>,
}

impl Item {
    pub fn new(
        label: impl Into<String>,
        action: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self { adjusts: false, value: None, ..Self::dial(label, "", move |world, _| action(world)) }
    }

    pub fn dial(
        label: impl Into<String>,
        value: impl Into<String>,
        action: impl Fn(&mut World, i32) + Send + Sync + 'static,
    ) -> Self {
        let (label, value) = (label.into(), Some(value.into()));
        Self {
            label,
            value,
            adjusts: true,
            action: Arc::new(action),
            warning: None,
            icon: None,
            picture: None,
        }
    }

    /// Opens another page.
    pub fn link(
        label: impl Into<String>,
        name: &'static str,
        build: impl Fn(&World) -> Card + Clone + Send + Sync + 'static,
    ) -> Self {
        Self::new(label, move |world| Menus::open(world, name, build.clone()))
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: Some(value.into()), ..self }
    }

    pub fn warning(self, warning: Option<String>) -> Self {
        Self { warning, ..self }
    }

    pub fn icon(self, sheet: &'static str, animation: &'static str) -> Self {
        Self { icon: Some((sheet, animation)), ..self }
    }

    /// Makes it a little panel, which is blank with no room.
    pub fn panel(self, room: Option<Room>) -> Self {
        Self { picture: Some(room), ..self }
    }
}

type Body = Box<dyn FnOnce(&mut ChildSpawner)>;

pub struct Card {
    heading: String,
    body: Vec<Body>,
    pub(super) items: Vec<Item>,
    pub(super) columns: usize,
    /// What Escape and the pad's East do.
    pub(super) back: Option<Item>,
    pub(super) first_selected: usize,
    is_list: bool,
    is_cover: bool,
}

#[derive(Component)]
pub(super) struct CardRoot;

/// A press here works an item.
#[derive(Component, Clone, Copy)]
pub(super) struct Slot {
    pub index: usize,
    pub step: i32,
}

impl Card {
    /// With a few choices in large letters.
    pub fn new(heading: impl Into<String>) -> Self {
        let heading = heading.into();
        Self {
            heading,
            body: Vec::new(),
            items: Vec::new(),
            columns: 1,
            back: None,
            first_selected: 0,
            is_list: false,
            is_cover: false,
        }
    }

    /// With many rows in small letters.
    pub fn list(heading: impl Into<String>) -> Self {
        Self { is_list: true, ..Self::new(heading) }
    }

    /// With no paper behind it, and the rabbit beside the choices.
    pub fn cover() -> Self {
        Self { is_cover: true, ..Self::new("") }
    }

    pub fn with(mut self, part: impl Bundle) -> Self {
        self.body.push(Box::new(|card| _ = card.spawn(part)));
        self
    }

    pub fn words(self, words: impl Into<String>) -> Self {
        let node = Node { max_width: px(216), ..default() };
        self.with((
            node,
            style::text(words.into(), SMALL, INK),
            TextLayout::justify(Justify::Center),
        ))
    }

    pub fn items(mut self, items: impl IntoIterator<Item = Item>) -> Self {
        self.items.extend(items);
        self
    }

    pub fn columns(self, columns: usize) -> Self {
        Self { columns, ..self }
    }

    pub fn select(self, first_selected: usize) -> Self {
        Self { first_selected, ..self }
    }

    pub fn on_back(self, action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { back: Some(Item::new("", action)), ..self }
    }

    /// Ends the page with a way back, which a mouse or a finger needs.
    pub fn then_back(self) -> Self {
        self.items([Item::new("Back", Menus::back)]).on_back(Menus::back)
    }

    pub(super) fn spawn(&mut self, world: &mut World) {
        let panel = world.resource::<Layout>().panel().as_rect();
        let shade = Node {
            left: px(panel.min.x),
            top: px(panel.min.y),
            width: px(panel.width()),
            height: px(panel.height()),
            ..style::fill()
        };
        let tint = INK.with_alpha(if self.is_cover { 0.0 } else { 0.7 });
        world.spawn((CardRoot, shade, BackgroundColor(tint), GlobalZIndex(5))).with_children(
            |shade| {
                let column = Node {
                    padding: UiRect::axes(px(6), px(5)),
                    flex_shrink: 0.0,
                    ..style::column(4)
                };
                let mut card = if self.is_cover {
                    shade.spawn(style::column(3))
                } else {
                    shade.spawn(style::boxed(column, PAPER))
                };
                card.with_children(|card| {
                    if !self.heading.is_empty() {
                        card.spawn((
                            style::text(self.heading.to_uppercase(), LARGE, RED),
                            Node { max_width: px(panel.width()), ..default() },
                        ));
                    }
                    self.body.drain(..).for_each(|part| part(card));
                    card.spawn(style::row(2)).with_children(|row| {
                        if self.is_cover {
                            row.spawn(Animated::icon("cover", "idle"));
                        }
                        let columns = RepeatedGridTrack::auto(self.columns as u16);
                        let grid = Node {
                            display: Display::Grid,
                            grid_template_columns: columns,
                            row_gap: px(if self.is_cover { 1 } else { 2 }),
                            column_gap: px(3),
                            ..default()
                        };
                        row.spawn(grid).with_children(|grid| {
                            self.items
                                .iter()
                                .enumerate()
                                .for_each(|(index, item)| self.spawn_item(grid, index, item));
                        });
                    });
                });
            },
        );
    }

    fn spawn_item(&self, grid: &mut ChildSpawner, index: usize, item: &Item) {
        let size = if self.is_list { SMALL } else { LARGE };
        let node = match item.picture {
            Some(_) => Node { padding: px(2).all(), ..style::column(1) },
            None => Node {
                min_width: px(if self.columns > 1 {
                    60
                } else if self.is_list {
                    216
                } else {
                    112
                }),
                min_height: px(if self.is_list { 16 } else { 19 }),
                padding: UiRect::horizontal(px(4)),
                ..style::row(4)
            },
        };
        let border = UiRect { right: px(2), bottom: px(2), ..px(1).all() };
        let slot = |step| Slot { index, step };
        let mut boxed = grid.spawn((
            slot(0),
            Node { border, ..node },
            BackgroundColor(WHITE),
            BorderColor::all(INK),
        ));
        boxed.with_children(|row| {
            let no_wrap = |words: &str, color| {
                (style::text(words.to_owned(), size, color), TextLayout::no_wrap())
            };
            if let Some(room) = &item.picture {
                row.spawn(Thumbnail::of(room.clone()));
                row.spawn(Node { height: px(10), ..style::row(2) }).with_children(|caption| {
                    item.icon
                        .into_iter()
                        .for_each(|(sheet, icon)| _ = caption.spawn(Animated::icon(sheet, icon)));
                    caption.spawn(no_wrap(item.value.as_ref().unwrap_or(&item.label), INK));
                });
                return;
            }
            item.icon
                .into_iter()
                .for_each(|(sheet, icon)| _ = row.spawn(Animated::icon(sheet, icon)));
            row.spawn((no_wrap(&item.label, INK), Node { flex_grow: 1.0, ..default() }));
            item.warning.iter().for_each(|warning| _ = row.spawn(no_wrap(warning, RED)));
            let arrow = |sign, step| {
                let node = Node {
                    width: px(16),
                    height: percent(100),
                    justify_content: JustifyContent::Center,
                    ..style::row(0)
                };
                (slot(step), node, children![no_wrap(sign, RED)])
            };
            match &item.value {
                Some(value) if item.adjusts => {
                    row.spawn(arrow("<", -1));
                    let middle = Node {
                        min_width: px(32),
                        justify_content: JustifyContent::Center,
                        ..default()
                    };
                    row.spawn((middle, children![no_wrap(value, INK)]));
                    row.spawn(arrow(">", 1));
                }
                Some(value) => _ = row.spawn(no_wrap(value, FADED_INK)),
                None => {}
            }
        });
    }
}

pub(super) fn highlight(
    menus: Res<Menus>,
    mut slots: Query<(&Slot, &mut BackgroundColor, &mut BorderColor)>,
) {
    for (slot, mut background, mut border) in slots.iter_mut().filter(|(slot, ..)| slot.step == 0) {
        let chosen = slot.index == menus.selected();
        background.set_if_neq(BackgroundColor(if chosen { YELLOW } else { WHITE }));
        border.set_if_neq(BorderColor::all(if chosen { INK } else { FADED_INK.lighter(0.25) }));
    }
}
