//! Tiles that a map mirrors or turns.

use bevy::math::{IVec2, Vec2Swizzles};

use crate::level::{Side, Slope, Tile};

/// As Tiled applies them: in this order.
#[derive(Clone, Copy, Default)]
pub(super) struct Flips {
    pub swaps_axes: bool,
    pub mirrors_x: bool,
    pub mirrors_y: bool,
}

impl Flips {
    pub fn apply(self, tile: Tile) -> Tile {
        match tile {
            Tile::Spikes(base) => {
                let is_new_base = |side: &Side| side.outward() == self.turn(base.outward());
                Side::ALL.into_iter().find(is_new_base).map_or(tile, Tile::Spikes)
            }
            Tile::Slope(slope) => {
                let (high_end, mirrored) = match slope {
                    Slope::SteepUp => (1, Slope::SteepDown),
                    Slope::LowUp => (1, Slope::LowDown),
                    Slope::HighUp => (1, Slope::HighDown),
                    Slope::SteepDown => (-1, Slope::SteepUp),
                    Slope::LowDown => (-1, Slope::LowUp),
                    Slope::HighDown => (-1, Slope::HighUp),
                };
                match self.turn(IVec2::new(high_end, 1)) {
                    // A ceiling cannot slope.
                    corner if corner.y < 0 => Tile::Solid,
                    corner if corner.x == high_end => tile,
                    _ => Tile::Slope(mirrored),
                }
            }
            Tile::UpperHalf if self.turn(IVec2::Y).y < 0 => Tile::LowerHalf,
            Tile::LowerHalf if self.turn(IVec2::Y).y < 0 => Tile::UpperHalf,
            _ => tile,
        }
    }

    fn turn(self, direction: IVec2) -> IVec2 {
        let sign = |is_mirrored| if is_mirrored { -1 } else { 1 };
        let swapped = if self.swaps_axes { direction.yx() } else { direction };
        swapped * IVec2::new(sign(self.mirrors_x), sign(self.mirrors_y))
    }
}
