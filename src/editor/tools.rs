//! What each tool does to a room. These are plain functions of the pointer's trail.

use bevy::prelude::*;

use crate::level::{
    Cell, MAX_ENTITIES, MAX_POINTS, Room, TILE_PIXELS, Thing, Tile,
    area::{BESIDE, holds, points},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Eraser,
    Picker,
    Select,
    Terrain,
    Link,
    Hand,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    Tile(Tile),
    Kind(&'static str),
    /// A picked thing, with its properties.
    Copy(Thing),
}

/// Points of a freehand line are at least this many pixels apart.
const LINE_SPACING: f32 = 7.0;

pub(super) fn cell_at(pixel: Vec2) -> IVec2 {
    (pixel / TILE_PIXELS as f32).floor().as_ivec2()
}

fn cells_between(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let steps = (to - from).abs().max_element().max(1);
    (0..=steps).map(move |step| {
        from.as_vec2().lerp(to.as_vec2(), step as f32 / steps as f32).round().as_ivec2()
    })
}

/// The tiles from one corner to the other, both included.
pub(super) fn area_between(a: IVec2, b: IVec2) -> IRect {
    IRect { min: a.min(b), max: a.max(b) + 1 }
}

/// Whether a click on `cell` means `thing`.
pub(super) fn covers(thing: &Thing, room: IVec2, cell: IVec2) -> bool {
    match thing {
        Thing::Line { points, .. } | Thing::Hint { points } => {
            points.array_windows::<2>().any(|pair| {
                let ends = pair
                    .map(|point| cell_at(IVec2::from(point).as_vec2()).clamp(IVec2::NEG_ONE, room));
                cells_between(ends[0], ends[1]).any(|on_line| on_line == cell)
            })
        }
        _ => holds(thing.area(room), cell),
    }
}

/// The topmost, with edges and scenery last since they lie under so much.
pub(super) fn thing_at(room: &Room, cell: IVec2) -> Option<usize> {
    let found =
        room.things().enumerate().filter(|(_, thing)| covers(thing, room.grid.size(), cell));
    found
        .max_by_key(|(_, thing)| {
            !matches!(thing, Thing::Edge { .. } | Thing::Prop { .. } | Thing::Grass { .. })
        })
        .map(|(index, _)| index)
}

/// Applies a drawing tool along `trail`, in pixels of the room.
pub(super) fn draw(room: &mut Room, tool: Tool, paint: &Paint, trail: &[Vec2]) {
    let (Some(&first), Some(&last)) = (trail.first(), trail.last()) else { return };
    let (from, to) = (cell_at(first), cell_at(last));
    let dragged = || {
        std::iter::once(from).chain(
            trail.array_windows().flat_map(|&[from, to]| cells_between(cell_at(from), cell_at(to))),
        )
    };
    match (tool, paint) {
        (Tool::Eraser, _) => erase(room, dragged().collect()),
        (Tool::Terrain, _) => freehand(room, "Line", trail),
        (_, Paint::Kind(kind @ ("Line" | "Hint"))) => freehand(
            room,
            kind,
            &if tool == Tool::Line { vec![first, last] } else { trail.to_vec() },
        ),
        (Tool::Line, _) => put(room, paint, cells_between(from, to)),
        (Tool::Rectangle, _) => put(
            room,
            paint,
            points(
                area_between(from, to).intersect(IRect { min: IVec2::ZERO, max: room.grid.size() }),
            ),
        ),
        (Tool::Fill, Paint::Tile(tile)) => fill(room, from, *tile),
        (_, Paint::Tile(_) | Paint::Kind("Carrot" | "Grass")) => put(room, paint, dragged()),
        // One of anything else is plenty, and it follows the pointer until it is let go.
        _ => put(room, paint, std::iter::once(to)),
    }
}

fn put(room: &mut Room, paint: &Paint, cells: impl Iterator<Item = IVec2>) {
    for cell in cells {
        let thing = match paint {
            _ if room.grid.get(cell).is_none() => continue,
            Paint::Tile(tile) => {
                room.grid.set(cell, *tile);
                continue;
            }
            _ if room.things.len() >= MAX_ENTITIES => return,
            Paint::Kind(kind) => Thing::sample(kind, cell.into(), &room.grid, &room.key),
            Paint::Copy(thing) => {
                Some(thing.clone().moved(cell - thing.at().map_or(cell, Cell::vec)))
            }
        };
        let Some(thing) = thing.filter(|thing| !room.things().any(|other| other == thing)) else {
            continue;
        };
        if let Some(role) = thing.only_role() {
            room.things.retain(|other| other.thing.only_role().as_ref() != Some(&role));
        }
        room.things.push(thing.into());
    }
}

/// Things go first: a tile is erased only where nothing stands in it.
fn erase(room: &mut Room, mut cells: Vec<IVec2>) {
    cells.dedup();
    let before = room.clone();
    let size = room.grid.size();
    // An edge lies along a whole side, so only a click on open air means it.
    let is_meant = |thing: &Thing, cell| {
        covers(thing, size, cell)
            && (thing.at().is_some() || before.grid.get(cell) == Some(Tile::Empty))
    };
    room.things.retain(|placed| !cells.iter().any(|&cell| is_meant(&placed.thing, cell)));
    for cell in
        cells.into_iter().filter(|&cell| !before.things().any(|thing| is_meant(thing, cell)))
    {
        room.grid.set(cell, Tile::Empty);
    }
}

fn fill(room: &mut Room, from: IVec2, tile: Tile) {
    let Some(old) = room.grid.get(from).filter(|&old| old != tile) else { return };
    let mut edge = vec![from];
    while let Some(cell) = edge.pop() {
        if room.grid.get(cell) == Some(old) {
            room.grid.set(cell, tile);
            edge.extend(BESIDE.map(|step| cell + step));
        }
    }
}

fn freehand(room: &mut Room, kind: &str, trail: &[Vec2]) {
    let size = (room.grid.size() * TILE_PIXELS).as_vec2();
    let mut points: Vec<Vec2> =
        trail.iter().map(|point| point.clamp(Vec2::ZERO, size).round()).collect();
    points.dedup_by(|next, kept| next.distance(*kept) < LINE_SPACING);
    let points: Vec<_> =
        points.into_iter().take(MAX_POINTS).map(|point| point.as_ivec2().into()).collect();
    if points.len() >= 2 {
        room.things.push(
            if kind == "Hint" {
                Thing::Hint { points }
            } else {
                Thing::Line { points, solid: None }
            }
            .into(),
        );
    }
}
