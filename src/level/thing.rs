//! The list of entity kinds that a room can hold. Their rules are in `sim::things`.

use bevy::math::IVec2;
use serde::{Deserialize, Serialize};

use super::Side;

/// `(column, row)` from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Cell(pub i32, pub i32);

impl Cell {
    pub fn vec(self) -> IVec2 {
        IVec2::new(self.0, self.1)
    }

    fn one() -> Self {
        Self(1, 1)
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "({}, {})", self.0, self.1)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename = "entities")]
pub enum Thing {
    Start {
        at: Cell,
    },
    Goal {
        at: Cell,
    },
    Carrot {
        at: Cell,
    },
    Door {
        at: Cell,
        #[serde(default = "Cell::one")]
        size: Cell,
        to: String,
        arrive_x: Option<i32>,
        arrive_y: Option<i32>,
    },
    Edge {
        side: Side,
        to: Option<String>,
    },
    Sign {
        at: Cell,
        text: String,
    },
    Grass {
        at: Cell,
    },
    Prop {
        at: Cell,
        look: Scenery,
    },
}

/// What a prop looks like. No prop matters to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Scenery {
    Bush,
    Butterfly,
    Crate,
    Fence,
    Lantern,
    Mushrooms,
    Rock,
    Roots,
    Stump,
    Sunflower,
    Cottage,
    Pine,
    Scarecrow,
    Sketch,
    Tree,
    Windmill,
}

impl Thing {
    /// The thing that a letter in the picture is short for.
    pub(super) fn from_symbol(symbol: char, at: Cell) -> Option<Self> {
        match symbol.to_ascii_lowercase() {
            's' => Some(Self::Start { at }),
            'g' => Some(Self::Goal { at }),
            'o' => Some(Self::Carrot { at }),
            _ => None,
        }
    }

    pub fn at(&self) -> Option<Cell> {
        match *self {
            Self::Edge { .. } => None,
            Self::Start { at }
            | Self::Goal { at }
            | Self::Carrot { at }
            | Self::Door { at, .. }
            | Self::Sign { at, .. }
            | Self::Grass { at }
            | Self::Prop { at, .. } => Some(at),
        }
    }

    /// The name of the room that this leads to.
    pub fn leads_to(&self) -> Option<&str> {
        match self {
            Self::Door { to, .. } => Some(to),
            Self::Edge { to, .. } => to.as_deref(),
            _ => None,
        }
    }
}

/// A thing, and where its file spells it.
#[derive(Clone, Debug)]
pub struct Placed {
    pub thing: Thing,
    pub offset: usize,
}

/// Layout and comments do not make another room.
impl PartialEq for Placed {
    fn eq(&self, other: &Self) -> bool {
        self.thing == other.thing
    }
}
