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
    /// Solid and slippery.
    Ice,
    /// Empty, and takes no ink.
    Wax,
    /// Solid or gone, depending on what the hero has done.
    Block(Block),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Block {
    /// Gives way soon after it is stood on, and comes back.
    Crumbling,
    /// Broken from below by a helmet.
    Cracked,
    /// Opened by a key, with all the locks that it touches.
    Lock,
    /// Solid until a switch swaps it with blue.
    Red,
    Blue,
    /// Broken by a ball.
    Brick,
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
    /// Every tile but the gates, which are hexadecimal digits.
    pub const SYMBOLS: [(char, Self); 23] = [
        ('.', Self::Empty),
        ('#', Self::Solid),
        ('=', Self::Platform),
        ('/', Self::Slope(Slope::SteepUp)),
        ('\\', Self::Slope(Slope::SteepDown)),
        ('(', Self::Slope(Slope::LowUp)),
        ('[', Self::Slope(Slope::HighUp)),
        (']', Self::Slope(Slope::HighDown)),
        (')', Self::Slope(Slope::LowDown)),
        ('~', Self::UpperHalf),
        ('_', Self::LowerHalf),
        ('^', Self::Spikes(Side::Bottom)),
        ('v', Self::Spikes(Side::Top)),
        ('<', Self::Spikes(Side::Right)),
        ('>', Self::Spikes(Side::Left)),
        ('i', Self::Ice),
        ('w', Self::Wax),
        ('%', Self::Block(Block::Crumbling)),
        ('+', Self::Block(Block::Cracked)),
        ('l', Self::Block(Block::Lock)),
        ('r', Self::Block(Block::Red)),
        ('u', Self::Block(Block::Blue)),
        ('*', Self::Block(Block::Brick)),
    ];

    pub fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = symbol.to_ascii_lowercase();
        match symbol.to_digit(16) {
            Some(sides @ 1..) => Some(Self::Gate(Sides::from_bits_truncate(sides as u8))),
            _ => Self::SYMBOLS.iter().find(|(other, _)| *other == symbol).map(|&(_, tile)| tile),
        }
    }

    pub fn symbol(self) -> char {
        let symbol = match self {
            Self::Gate(sides) => char::from_digit(sides.bits().into(), 16),
            _ => Self::SYMBOLS.iter().find(|(_, tile)| *tile == self).map(|&(symbol, _)| symbol),
        };
        symbol.expect("every tile has a symbol")
    }

    /// Whether the whole tile is solid when the hero comes in.
    pub fn is_wall(self) -> bool {
        matches!(self, Self::Solid | Self::Ice | Self::Block(_)) && self != Self::Block(Block::Blue)
    }

    /// Whether the hero can stand up in the tile when it comes in.
    pub fn is_open(self) -> bool {
        !self.is_ground() && !self.is_wall() && self != Self::Gate(Sides::all())
    }

    /// Whether some of the tile is earth that nothing can be inside of.
    pub fn is_ground(self) -> bool {
        matches!(self, Self::Solid | Self::Slope(_) | Self::UpperHalf | Self::LowerHalf)
    }

    /// Whether the whole top of the tile can be stood on.
    pub fn is_floor(self) -> bool {
        match self {
            Self::Gate(sides) => sides.contains(Sides::TOP),
            _ => matches!(self, Self::Solid | Self::Ice | Self::Platform | Self::UpperHalf),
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
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Top, Self::Bottom];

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
