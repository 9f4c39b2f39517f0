//! What a room shows that takes no part in the rules: grass, props, and the marks of its ways out.

use bevy::prelude::*;

use super::{
    Animated, Depth, Sheets,
    tiles::{Chunk, scatter},
};
use crate::{
    level::{
        Grid, Scenery, Side, Theme, Thing, Tile,
        area::{holds, points},
    },
    save::Settings,
    sim::{
        stage::Stage,
        units::{TILE_PIXELS, feet_in, to_pixels},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_scenery);
}

const GRASSES: [&str; 6] = ["tuft-a", "tuft-b", "tuft-a", "tuft-b", "flower-a", "flower-b"];

fn spawn_scenery(
    added: On<Add<Chunk>>,
    chunks: Query<&Chunk>,
    stage: Res<Stage>,
    sheets: Res<Sheets>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let Ok(chunk) = chunks.get(added.entity) else { return };
    let room = &stage.chapter.rooms[chunk.room];
    let mut place = |cell: IVec2, piece: Piece| {
        if !holds(chunk.area, cell) {
            return;
        }
        let mut animated = Animated::new(piece.sheet, piece.animation);
        // Later to the right, so that the wind runs through the grass.
        animated.seconds = 100.0 - cell.x as f32 * 0.13;
        let at = piece.depth.at(to_pixels(feet_in(cell)) + piece.offset);
        let transform =
            Transform::from_translation(at).with_rotation(Quat::from_rotation_z(piece.turn));
        commands.spawn((ChildOf(added.entity), animated, Sprite::default(), transform));
    };

    let grassy =
        !settings.high_contrast && matches!(room.settings.theme, Theme::Meadow | Theme::Sunset);
    for cell in points(chunk.area).filter(|&cell| grassy && scatter(cell) % 5 < 2) {
        let has_light =
            (1..3).all(|up| room.grid.get(cell - IVec2::Y * up).is_none_or(Tile::is_open));
        if has_light
            && room.grid.can_stand_in(cell)
            && room.grid.get(cell + IVec2::Y).is_some_and(Tile::is_ground)
        {
            place(cell, grass(cell));
        }
    }
    let whole_room = IRect { min: IVec2::ZERO, max: room.grid.size() };
    for thing in room.things() {
        match *thing {
            Thing::Grass { .. } | Thing::Prop { .. } if settings.high_contrast => {}
            Thing::Grass { at } => place(at.vec(), grass(at.vec())),
            Thing::Prop { at, look } => {
                prop(look, &sheets).into_iter().for_each(|piece| place(at.vec(), piece))
            }
            Thing::Edge { side, .. } => {
                openings(&room.grid, whole_room, side).for_each(|cell| place(cell, arrow(side)));
            }
            Thing::Door { at, .. } => {
                let size = thing.size();
                let area = IRect { min: at.vec(), max: at.vec() + size };
                match side_touched(area, whole_room).filter(|_| thing.toll() == 0) {
                    Some(side) => {
                        openings(&room.grid, area, side).for_each(|cell| place(cell, arrow(side)))
                    }
                    None => {
                        let inwards =
                            i32::from(area.min.x == 0) - i32::from(area.max.x == whole_room.max.x);
                        let offset =
                            Vec2::X * ((size.x - 1) * TILE_PIXELS / 2 + 3 * inwards) as f32;
                        place(
                            area.min.with_y(area.max.y - 1),
                            Piece { offset, ..Piece::new("door", "idle") },
                        );
                    }
                }
            }
            _ => {}
        }
    }
}

struct Piece {
    sheet: &'static str,
    animation: &'static str,
    depth: Depth,
    /// From the bottom centre of its tile.
    offset: Vec2,
    turn: f32,
}

impl Piece {
    fn new(sheet: &'static str, animation: &'static str) -> Self {
        Self { sheet, animation, depth: Depth::Scenery, offset: Vec2::ZERO, turn: 0.0 }
    }
}

fn grass(cell: IVec2) -> Piece {
    let luck = scatter(cell.yx()) as usize;
    let offset = Vec2::X * ((luck / 8 % 7) as f32 - 3.0);
    Piece { offset, depth: Depth::Blocks, ..Piece::new("grass", GRASSES[luck % GRASSES.len()]) }
}

fn arrow(side: Side) -> Piece {
    let offset = Vec2::NEG_Y * (TILE_PIXELS / 2) as f32;
    Piece { offset, turn: -side.outward().as_vec2().to_angle(), ..Piece::new("arrow", "idle") }
}

pub(crate) fn prop_art(look: Scenery) -> (&'static str, String) {
    let sheet = match look {
        _ if look >= Scenery::Pencil => "sights",
        _ if look >= Scenery::Cottage => "landmarks",
        _ if look >= Scenery::Shavings => "scenery",
        _ => "props",
    };
    (sheet, format!("{look:?}").to_lowercase())
}

fn prop(look: Scenery, sheets: &Sheets) -> Option<Piece> {
    let (sheet, name) = prop_art(look);
    let depth = if look >= Scenery::Cottage { Depth::Landmarks } else { Depth::Scenery };
    Some(Piece { depth, ..Piece::new(sheet, sheets.name_in(sheet, &name)?) })
}

/// The edge of the room that a door lies along, if any.
fn side_touched(door: IRect, room: IRect) -> Option<Side> {
    let mut sides = [
        (door.min.x == 0, Side::Left),
        (door.max.x == room.max.x, Side::Right),
        (door.min.y == 0, Side::Top),
        (door.max.y == room.max.y, Side::Bottom),
    ];
    if door.width() > door.height() {
        sides.reverse();
    }
    sides.into_iter().find_map(|(touches, side)| touches.then_some(side))
}

/// Where to mark a way out along one side of `area`: once in each gap, just above the ground for
/// a gap in a wall.
fn openings(grid: &Grid, area: IRect, side: Side) -> impl Iterator<Item = IVec2> {
    let line = area.intersect(IRect {
        min: area.min + side.outward() * (area.size() - 1),
        max: area.max + side.outward() * (area.size() - 1),
    });
    let cells: Vec<IVec2> = points(line).collect();
    let gaps = cells.split(|&cell| {
        grid.get(cell).is_some_and(|tile| tile.is_ground() || matches!(tile, Tile::Spikes(_)))
    });
    let marks = gaps.filter(|gap| !gap.is_empty()).map(|gap| match side {
        Side::Left | Side::Right => gap[gap.len().saturating_sub(2)],
        Side::Top | Side::Bottom => gap[gap.len() / 2],
    });
    marks.collect::<Vec<_>>().into_iter()
}
