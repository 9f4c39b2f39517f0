//! The palette: every tile and every kind of thing, with its picture.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Editor, Paint, Tool, buttons::Button};
use crate::{
    level::{Grid, Sides, Theme, Thing, Tile, area::points},
    view::{
        Animated, Sheets,
        tiles::{Tilesets, blocks, ground},
    },
};

pub(super) fn spawn_palette(
    parent: &mut ChildSpawnerCommands,
    theme: Theme,
    sheets: &Sheets,
    tilesets: &Tilesets,
) {
    let gates = (1..16).map(|sides| Tile::Gate(Sides::from_bits_truncate(sides)));
    for tile in Tile::SYMBOLS.into_iter().map(|(_, tile)| tile).chain(gates) {
        let name = format!("{tile:?}").replace("Sides", "").replace("((", "(").replace("))", ")");
        let mut button = parent.spawn(button(
            Paint::Tile(tile),
            format!("{name}, which a file spells {}", tile.symbol()),
        ));
        button.with_children(|button| picture_of(button, tile, theme, tilesets));
    }
    for &kind in Thing::kinds() {
        let (sheet, animation) = art_of(kind, sheets);
        let (frame, origin) = sheets.measures(sheet);
        // Large art shows its middle, just above its feet.
        let focus = if origin.y * 2 > frame.y {
            origin.as_vec2() - Vec2::Y * 8.0
        } else {
            frame.as_vec2() / 2.0
        };
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(8.0 - focus.x),
            top: px(8.0 - focus.y),
            ..default()
        };
        let still = Animated { held_at: Some(0.0), ..Animated::new(sheet, animation) };
        parent.spawn((
            button(Paint::Kind(kind), kind.to_owned()),
            children![(node, still, ImageNode::default(), Pickable::IGNORE)],
        ));
    }
}

fn button(paint: Paint, tip: String) -> impl Bundle {
    let chosen = paint.clone();
    let choose = move |world: &mut World| {
        let mut editor = world.resource_mut::<Editor>();
        editor.paint = paint.clone();
        let draws_shapes = matches!(paint, Paint::Tile(_))
            && matches!(editor.tool, Tool::Line | Tool::Rectangle | Tool::Fill);
        if !draws_shapes {
            editor.tool = Tool::Brush;
        }
    };
    Button {
        tip,
        action: Arc::new(choose),
        is_chosen: Box::new(move |editor| editor.paint == chosen),
    }
    .square()
}

/// The sheet that is named after the kind, where there is one.
fn art_of(kind: &str, sheets: &Sheets) -> (&'static str, &'static str) {
    match kind {
        "Start" => ("tools", "start"),
        "Edge" => ("tools", "edge"),
        "Line" => ("tools", "wall"),
        "Hint" => ("tools", "hint"),
        "Prop" => ("props", "mushrooms"),
        "Pen" => ("dropped-pen", "idle"),
        _ => sheets.first_of(&kind.to_lowercase()).unwrap_or(("alert", "idle")),
    }
}

fn picture_of(button: &mut ChildSpawnerCommands, tile: Tile, theme: Theme, tilesets: &Tilesets) {
    let mut piece = |image: &Handle<Image>, index: u32, columns: u32, side: f32, at: Vec2| {
        let min = UVec2::new(index % columns, index / columns).as_vec2() * side;
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(at.x),
            top: px(at.y),
            width: px(side),
            height: px(side),
            ..default()
        };
        button.spawn((
            node,
            ImageNode::new(image.clone()).with_rect(Rect { min, max: min + side }),
            Pickable::IGNORE,
        ));
    };
    if let Some(index) = blocks::index_of(tile, 0) {
        return piece(&tilesets.blocks, index, blocks::COLUMNS, 16.0, Vec2::ZERO);
    }
    let alone = Grid::from_fn(IVec2::splat(3), |cell| (cell == IVec2::ONE).then_some(tile));
    for quarter in points(IRect::new(0, 0, 2, 2)) {
        if let Some(index) = ground::pick(&alone, quarter + 2) {
            piece(&tilesets.ground[&theme], index, ground::COLUMNS, 8.0, quarter.as_vec2() * 8.0);
        }
    }
}
