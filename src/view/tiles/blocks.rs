//! Chooses from `assets/themes/blocks.png` for the tiles that are not earth.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use crate::{
    level::{Block, Grid, Side, Sides, Tile},
    sim::{stage::Stage, tuning::CRUMBLE_TICKS},
    view::hero::{HeroSprite, PlayerSprite},
};

pub const COLUMNS: u32 = 16;
/// A cell of the sheet with nothing in it.
const BLANK: u32 = COLUMNS;

/// A tile of this layer, and where it is in the room.
#[derive(Component)]
pub(super) struct BlockTile(pub IVec2);

pub fn pick(grid: &Grid, cell: IVec2) -> Option<u32> {
    let continues = |step| grid.get(cell + step).is_none_or(|tile| tile == Tile::Platform);
    match grid.get(cell)? {
        Tile::Platform => Some(match (continues(IVec2::NEG_X), continues(IVec2::X)) {
            (false, false) => 0,
            (false, true) => 1,
            (true, true) => 2,
            (true, false) => 3,
        }),
        Tile::Wax => {
            let is_clear = |step: &IVec2| {
                grid.get(cell + step).is_some_and(|tile| tile != Tile::Wax && tile != Tile::Solid)
            };
            let clockwise = [Side::Top, Side::Right, Side::Bottom, Side::Left].map(Side::outward);
            let edges = Sides::all().iter().zip(clockwise).filter(|(_, step)| is_clear(step));
            Some(wax_index(edges.map(|(side, _)| side).collect()))
        }
        tile => index_of(tile, cell.y),
    }
}

/// How a tile looks by itself, in a room that nobody has touched.
pub fn index_of(tile: Tile, row: i32) -> Option<u32> {
    Some(match tile {
        Tile::Platform => 0,
        Tile::Spikes(Side::Bottom) => 4,
        Tile::Spikes(Side::Top) => 5,
        Tile::Spikes(Side::Right) => 6,
        Tile::Spikes(Side::Left) => 7,
        Tile::Gate(sides) => COLUMNS + u32::from(sides.bits()),
        Tile::Block(block) => block_index(block, row, block == Block::Blue),
        Tile::Ice => 2 * COLUMNS + 10,
        Tile::Wax => wax_index(Sides::all()),
        _ => return None,
    })
}

/// A spill has a rim where it meets clear paper.
fn wax_index(rims: Sides) -> u32 {
    4 * COLUMNS + u32::from(rims.bits())
}

fn block_index(block: Block, row: i32, gone: bool) -> u32 {
    match (block, gone) {
        (Block::Crumbling, _) => 2 * COLUMNS + 3 * u32::from(gone),
        (Block::Red, _) => 2 * COLUMNS + 6 + u32::from(gone),
        (Block::Blue, _) => 2 * COLUMNS + 8 + u32::from(gone),
        (_, true) => BLANK,
        (Block::Cracked, _) => 2 * COLUMNS + 4,
        (Block::Lock, _) => 2 * COLUMNS + 5,
        (Block::Brick, _) => 3 * COLUMNS + row as u32 % 4,
    }
}

pub(super) fn show_changes(
    stage: If<Res<Stage>>,
    player: Single<&HeroSprite, With<PlayerSprite>>,
    mut tiles: Query<(&BlockTile, &mut TileTextureIndex)>,
) {
    let (place, blocks) = (&player.state.place, &player.state.blocks);
    for (&BlockTile(cell), mut index) in &mut tiles {
        let Some(Tile::Block(block)) = stage.room(place).grid.get(cell) else { continue };
        let gone = blocks.is_gone(block, cell, place.clock);
        let cracks = match blocks.falls_in(cell, place.clock) {
            Some(ticks) if !gone => 1 + u32::from(ticks < CRUMBLE_TICKS / 2),
            _ => 0,
        };
        index.set_if_neq(TileTextureIndex(block_index(block, cell.y, gone) + cracks));
    }
}
