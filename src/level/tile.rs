//! What each character of a room's picture stands for.

use bevy::math::IVec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Tile {
    Empty,
    Solid,
    /// Ground from above only, which the hero can drop through.
    Platform,
    Slope(Slope),
    UpperHalf,
    LowerHalf,
    /// Spikes that stand on the given side of the tile.
    Spikes(Side),
    /// Blocks entry through the given sides only.
    Gate(Sides),
}

/// A floor that rises (`Up`) or falls (`Down`) to the right. A gentle one takes two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Slope {
    SteepUp,
    SteepDown,
    LowUp,
    HighUp,
    HighDown,
    LowDown,
}

impl Tile {
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol.to_ascii_lowercase() {
            '.' => Self::Empty,
            '#' => Self::Solid,
            '=' => Self::Platform,
            '/' => Self::Slope(Slope::SteepUp),
            '\\' => Self::Slope(Slope::SteepDown),
            '(' => Self::Slope(Slope::LowUp),
            '[' => Self::Slope(Slope::HighUp),
            ']' => Self::Slope(Slope::HighDown),
            ')' => Self::Slope(Slope::LowDown),
            '~' => Self::UpperHalf,
            '_' => Self::LowerHalf,
            '^' => Self::Spikes(Side::Bottom),
            'v' => Self::Spikes(Side::Top),
            '<' => Self::Spikes(Side::Right),
            '>' => Self::Spikes(Side::Left),
            other => {
                let sides = other.to_digit(16).filter(|&sides| sides > 0)?;
                Self::Gate(Sides::from_bits_truncate(sides as u8))
            }
        })
    }

    /// Whether some of the tile is earth that nothing can be inside of.
    pub fn is_ground(self) -> bool {
        matches!(self, Self::Solid | Self::Slope(_) | Self::UpperHalf | Self::LowerHalf)
    }

    /// Whether the whole top of the tile can be stood on.
    pub fn is_floor(self) -> bool {
        match self {
            Self::Gate(sides) => sides.contains(Sides::TOP),
            _ => matches!(self, Self::Solid | Self::Platform | Self::UpperHalf),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Side {
    /// One step out through this side, with y down.
    pub fn outward(self) -> IVec2 {
        match self {
            Self::Left => IVec2::NEG_X,
            Self::Right => IVec2::X,
            Self::Top => IVec2::NEG_Y,
            Self::Bottom => IVec2::Y,
        }
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
    pub struct Sides: u8 {
        const TOP = 1;
        const RIGHT = 2;
        const BOTTOM = 4;
        const LEFT = 8;
    }
}
