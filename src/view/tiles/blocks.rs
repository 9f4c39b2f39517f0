//! Chooses from `assets/themes/blocks.png` for the tiles that are not earth.

use bevy::math::IVec2;

use crate::level::{Grid, Side, Tile};

const COLUMNS: u32 = 16;

pub(super) fn pick(grid: &Grid, cell: IVec2) -> Option<u32> {
    let continues = |step| grid.get(cell + step).is_none_or(|tile| tile == Tile::Platform);
    let (row, column) = match grid.get(cell)? {
        Tile::Platform => match (continues(IVec2::NEG_X), continues(IVec2::X)) {
            (false, false) => (0, 0),
            (false, true) => (0, 1),
            (true, true) => (0, 2),
            (true, false) => (0, 3),
        },
        Tile::Spikes(Side::Bottom) => (0, 4),
        Tile::Spikes(Side::Top) => (0, 5),
        Tile::Spikes(Side::Right) => (0, 6),
        Tile::Spikes(Side::Left) => (0, 7),
        Tile::Gate(sides) => (1, sides.bits().into()),
        _ => return None,
    };
    Some(row * COLUMNS + column)
}
