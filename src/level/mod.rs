//! The room and chapter formats: parsing and validation. Knows nothing of the rules or the picture.

pub mod area;
mod asset;
mod chapter;
mod check;
mod digest;
mod files;
mod grid;
mod kinds;
mod load;
mod problem;
mod room;
mod source;
mod thing;
mod tile;
pub mod write;

pub use asset::plugin;
pub use chapter::{CHAPTER_FILE, Chapter, Move, RoomId, Settings, StoryPanel, Telling, Theme};
pub use digest::digest;
pub use files::{CHAPTER_KEY, Files, check_key};
pub use grid::Grid;
pub use kinds::FieldKind;
pub use load::{inspect, is_room_file, key_of, load};
pub use problem::{Problem, Problems};
pub use room::Room;
pub use source::{decode, plain_text};
pub use thing::{Cell, Facing, Placed, Point, Scenery, Thing};
pub use tile::{Block, Side, Sides, Slope, Tile};

/// The version of the room and chapter formats that this game reads.
pub const FORMAT_VERSION: u32 = 1;

pub const TILE_PIXELS: i32 = 16;

pub const MAX_ROOM_TILES: usize = 512;
pub const MAX_ENTITIES: usize = 4096;
pub const MAX_FILE_BYTES: usize = 4 << 20;
pub const MAX_ROOMS: usize = 256;
pub const MAX_POINTS: usize = 256;
pub const MAX_STOPS: usize = 64;
