//! The solid part of each tile.

use super::Footing;
use crate::{
    level::{Sides, Slope, Tile},
    sim::units::TILE,
};

const HALF: i32 = TILE / 2;

/// A block with upright sides, a flat bottom and a straight top. Heights are from the tile's top.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub top_left: i32,
    pub top_right: i32,
    pub bottom: i32,
    /// The sides that cannot be entered through.
    pub sides: Sides,
    pub footing: Footing,
}

impl Shape {
    const SOLID: Self = Self {
        top_left: 0,
        top_right: 0,
        bottom: TILE,
        sides: Sides::all(),
        footing: Footing::Solid,
    };

    #[inline(always)]
    pub fn of(tile: Tile) -> Option<Self> {
        let top = |top_left, top_right| Self { top_left, top_right, ..Self::SOLID };
        Some(match tile {
            Tile::Empty | Tile::Spikes(_) | Tile::Wax => return None,
            Tile::Ice => Self { footing: Footing::Ice, ..Self::SOLID },
            Tile::Block(_) => Self { footing: Footing::Block, ..Self::SOLID },
            Tile::Solid => Self::SOLID,
            Tile::Platform => Self { sides: Sides::TOP, footing: Footing::Platform, ..Self::SOLID },
            Tile::Gate(sides) => Self { sides, ..Self::SOLID },
            Tile::UpperHalf => Self { bottom: HALF, ..Self::SOLID },
            Tile::LowerHalf => top(HALF, HALF),
            Tile::Slope(Slope::SteepUp) => top(TILE, 0),
            Tile::Slope(Slope::SteepDown) => top(0, TILE),
            Tile::Slope(Slope::LowUp) => top(TILE, HALF),
            Tile::Slope(Slope::HighUp) => top(HALF, 0),
            Tile::Slope(Slope::HighDown) => top(0, HALF),
            Tile::Slope(Slope::LowDown) => top(HALF, TILE),
        })
    }

    /// The top at `x` from the tile's left, rounded up out of the ground.
    #[inline]
    pub fn top_at(&self, x: i32) -> i32 {
        self.top_left + ((self.top_right - self.top_left) * x.clamp(0, TILE)).div_euclid(TILE)
    }

    /// The highest point of the top between two distances from the tile's left.
    #[inline]
    pub fn top_between(&self, left: i32, right: i32) -> i32 {
        self.top_at(if self.top_right < self.top_left { right } else { left })
    }
}
