//! Chooses the look of earth from its neighbours, so that a maker writes only shapes.
//!
//! Each tile is drawn as four cells, which makes a half tile no special case. In a theme's
//! `ground.png` the row is the kind of cell, and the column is the sum of its sides that are open
//! to the air: left 1, right 2, bottom 4.

use bevy::math::{IRect, IVec2};

use super::scatter;
use crate::level::{Grid, Slope, Tile, area::points};

pub const COLUMNS: u32 = 8;
/// Two rows, used in turn.
pub const TOP: u32 = 0;
pub const RIM: u32 = 2;
pub const SHALLOW: u32 = 3;
pub const DEEP: u32 = 4;
const BURIED_THINGS: std::ops::Range<u32> = 5..12;
/// Six rows each, in the order of [`Slope`].
pub const SLOPES: u32 = 12;
pub const UNDER_SLOPES: u32 = 18;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Air,
    Earth,
    Slope(Slope),
}

impl Cell {
    /// The room is taken to go on past its edges, so that they get no outline.
    fn at(grid: &Grid, at: IVec2) -> Self {
        let at = at.clamp(IVec2::ZERO, grid.size() * 2 - 1);
        let (air, earth, slope) = (Self::Air, Self::Earth, Self::Slope);
        let rising = [slope(Slope::LowUp), slope(Slope::HighUp)];
        let falling = [slope(Slope::HighDown), slope(Slope::LowDown)];
        let rows = match grid.get(at / 2) {
            Some(Tile::Solid) => return earth,
            Some(Tile::UpperHalf) => [[earth; 2], [air; 2]],
            Some(Tile::LowerHalf) => [[air; 2], [earth; 2]],
            Some(Tile::Slope(up @ Slope::SteepUp)) => [[air, slope(up)], [slope(up), earth]],
            Some(Tile::Slope(down @ Slope::SteepDown)) => {
                [[slope(down), air], [earth, slope(down)]]
            }
            Some(Tile::Slope(Slope::LowUp)) => [[air; 2], rising],
            Some(Tile::Slope(Slope::HighUp)) => [rising, [earth; 2]],
            Some(Tile::Slope(Slope::HighDown)) => [falling, [earth; 2]],
            Some(Tile::Slope(Slope::LowDown)) => [[air; 2], falling],
            _ => return air,
        };
        rows[(at.y % 2) as usize][(at.x % 2) as usize]
    }
}

/// The index in `ground.png` for a cell, which is half a tile each way.
pub fn pick(grid: &Grid, at: IVec2) -> Option<u32> {
    let beside = |step| Cell::at(grid, at + step);
    let air_within = |reach: i32| {
        let around = IRect { min: IVec2::splat(-reach), max: IVec2::splat(reach + 1) };
        points(around).any(|step| beside(step) == Cell::Air)
    };
    let row = match (beside(IVec2::ZERO), beside(IVec2::NEG_Y)) {
        (Cell::Air, _) => return None,
        (Cell::Slope(slope), _) => SLOPES + slope as u32,
        (_, Cell::Slope(slope)) => UNDER_SLOPES + slope as u32,
        (_, Cell::Air) => TOP + at.x as u32 % 2,
        _ if air_within(1) || beside(IVec2::NEG_Y * 2) == Cell::Air => RIM,
        _ if air_within(2) || beside(IVec2::NEG_Y * 3) == Cell::Air => SHALLOW,
        _ => BURIED_THINGS.clone().nth(scatter(at) as usize % 230).unwrap_or(DEEP),
    };
    let open = |step, bit| if beside(step) == Cell::Air { bit } else { 0 };
    Some(row * COLUMNS + open(IVec2::NEG_X, 1) + open(IVec2::X, 2) + open(IVec2::Y, 4))
}
