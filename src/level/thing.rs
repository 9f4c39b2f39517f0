//! The list of entity kinds that a room can hold. Their rules are in `sim::things`.

use bevy::math::{IRect, IVec2};
use serde::{Deserialize, Serialize};

use super::{Side, TILE_PIXELS};

/// `(column, row)` from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Cell(pub i32, pub i32);

impl Cell {
    pub fn vec(self) -> IVec2 {
        IVec2::new(self.0, self.1)
    }
}

impl From<IVec2> for Cell {
    fn from(cell: IVec2) -> Self {
        Self(cell.x, cell.y)
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "({}, {})", self.0, self.1)
    }
}

/// `(x, y)` in pixels from the room's top left.
pub type Point = (i32, i32);

/// A field that is left out is `None`, and the kind's file in `sim::things` has its default.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename = "entities")]
#[rustfmt::skip]
pub enum Thing {
    Start { at: Cell },
    Goal { at: Cell },
    Checkpoint { at: Cell },
    Door { at: Cell, size: Option<Cell>, to: String, arrive_x: Option<i32>, arrive_y: Option<i32>, shift: Option<Cell>, carrots: Option<u32> },
    Edge { side: Side, to: Option<String> },

    Carrot { at: Cell },
    Heart { at: Cell },
    Inkwell { at: Cell },
    Life { at: Cell },
    Helmet { at: Cell },
    Key { at: Cell },
    Pen { at: Cell },

    Walker { at: Cell, facing: Option<Facing>, range: Option<u32> },
    Spiker { at: Cell, facing: Option<Facing>, range: Option<u32> },
    Hopper { at: Cell, height: Option<u32>, distance: Option<i32>, delay: Option<u32> },
    Flyer { at: Cell, path: Vec<Cell>, speed: Option<u32> },
    Turret { at: Cell, aim: Side, every: Option<u32>, delay: Option<u32> },

    Lift { at: Cell, path: Vec<Cell>, width: Option<u32>, speed: Option<u32>, solid: Option<bool> },
    Spring { at: Cell, height: Option<u32> },
    Switch { at: Cell },
    Ball { at: Cell },
    Eraser { at: Cell },
    Line { points: Vec<Point>, solid: Option<bool> },
    Hint { points: Vec<Point> },

    Sign { at: Cell, text: String },
    Owl { at: Cell, says: Vec<String> },
    Grass { at: Cell },
    Prop { at: Cell, look: Scenery },
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, bevy::prelude::Component,
)]
pub enum Facing {
    Left,
    #[default]
    Right,
}

impl Facing {
    pub fn sign(self) -> i32 {
        if self == Self::Left { -1 } else { 1 }
    }

    pub fn of(direction: i32) -> Self {
        if direction < 0 { Self::Left } else { Self::Right }
    }
}

/// What a prop looks like. No prop matters to play. They are in the order of their sheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Deserialize, Serialize)]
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
    Shavings,
    Paperclip,
    Doodle,
    Crumple,
    Lamp,
    Chimney,
    Cat,
    Umbrella,
    Tape,
    Pin,
    Scrap,
    Crumbs,
    Cottage,
    Pine,
    Scarecrow,
    Sketch,
    Tree,
    Windmill,
    Pencil,
    Mannequin,
    Mug,
    Clock,
    Shop,
    Tower,
    Scissors,
    Poster,
    Ghost,
    Bottle,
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

    /// The letter that is short for this in the picture, if there is one.
    pub fn symbol(&self) -> Option<char> {
        ['S', 'G', 'o'].into_iter().find(|&symbol| {
            self.at().and_then(|at| Self::from_symbol(symbol, at)).as_ref() == Some(self)
        })
    }

    /// Whether a run could go differently without it.
    pub fn matters_to_play(&self) -> bool {
        !matches!(
            self,
            Self::Hint { .. }
                | Self::Sign { .. }
                | Self::Owl { .. }
                | Self::Grass { .. }
                | Self::Prop { .. }
        )
    }

    /// The carrots that a door asks for.
    pub fn toll(&self) -> usize {
        if let Self::Door { carrots: Some(carrots), .. } = self { *carrots as usize } else { 0 }
    }

    pub fn at(&self) -> Option<Cell> {
        use Thing::*;
        match *self {
            Edge { .. } | Line { .. } | Hint { .. } => None,
            Start { at }
            | Goal { at }
            | Checkpoint { at }
            | Door { at, .. }
            | Carrot { at }
            | Heart { at }
            | Inkwell { at }
            | Life { at }
            | Helmet { at }
            | Key { at }
            | Pen { at }
            | Walker { at, .. }
            | Spiker { at, .. }
            | Hopper { at, .. }
            | Flyer { at, .. }
            | Turret { at, .. }
            | Lift { at, .. }
            | Spring { at, .. }
            | Switch { at }
            | Ball { at }
            | Eraser { at }
            | Sign { at, .. }
            | Owl { at, .. }
            | Grass { at }
            | Prop { at, .. } => Some(at),
        }
    }

    /// The tiles that it takes up from `at`.
    pub fn size(&self) -> IVec2 {
        match *self {
            Self::Door { size: Some(size), .. } => size.vec(),
            Self::Lift { width, .. } => IVec2::new(width.unwrap_or(3) as i32, 1),
            _ => IVec2::ONE,
        }
    }

    /// The tiles that it lies on, in a room of `size`.
    pub fn area(&self, size: IVec2) -> IRect {
        let (min, max) = match self {
            Self::Edge { side, .. } => {
                let shift = side.outward() * (size - 1);
                (shift.max(IVec2::ZERO), (size + shift).min(size))
            }
            Self::Line { points, .. } | Self::Hint { points } => {
                let cells = points.iter().map(|&point| IVec2::from(point) / TILE_PIXELS);
                (cells.clone().fold(size, IVec2::min), cells.fold(IVec2::ZERO, IVec2::max) + 1)
            }
            _ => {
                let at = self.at().map_or(IVec2::ZERO, Cell::vec);
                (at, at.saturating_add(self.size()))
            }
        };
        // A faulty file can say anything.
        let within_reach = |corner: IVec2| corner.clamp(-size, 2 * size);
        IRect { min: within_reach(min), max: within_reach(max) }
    }

    /// Moved by whole tiles, with its path or its points.
    pub fn moved(mut self, by: IVec2) -> Self {
        let shifted = |cell: Cell| Cell::from(cell.vec().saturating_add(by));
        self.path_mut().into_iter().flatten().for_each(|stop| *stop = shifted(*stop));
        if let Self::Line { points, .. } | Self::Hint { points } = &mut self {
            points.iter_mut().for_each(|point| {
                *point = IVec2::from(*point).saturating_add(by * TILE_PIXELS).into()
            });
        }
        self.at()
            .and_then(|at| self.with_field("at", Some(&shifted(at).to_string())).ok())
            .unwrap_or(self)
    }

    pub fn path_mut(&mut self) -> Option<&mut Vec<Cell>> {
        if let Self::Flyer { path, .. } | Self::Lift { path, .. } = self {
            Some(path)
        } else {
            None
        }
    }

    /// What it is, if a room can have only one of that.
    pub fn only_role(&self) -> Option<String> {
        match self {
            Self::Start { .. } => Some("a Start".to_owned()),
            Self::Ball { .. } => Some("a Ball".to_owned()),
            Self::Eraser { .. } => Some("an Eraser".to_owned()),
            Self::Edge { side, .. } => Some(format!("an Edge on the {side:?} side")),
            _ => None,
        }
    }

    pub fn target_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Door { to, .. } => Some(to),
            Self::Edge { to, .. } => to.as_mut(),
            _ => None,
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
