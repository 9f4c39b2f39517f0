//! A chapter: its rooms, where it starts, and the settings that its rooms inherit.

use std::sync::Arc;

use bevy::prelude::*;
use icu_normalizer::ComposingNormalizerBorrowed;
use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::Room;

pub const CHAPTER_FILE: &str = "chapter.ron";

/// A room's place in [`Chapter::rooms`].
pub type RoomId = usize;

/// Every room that a run can reach, parsed and checked. Cheap to clone.
#[derive(Asset, TypePath, Clone, Debug, PartialEq)]
pub struct Chapter {
    pub name: String,
    /// In the order in which doors reach them. The run starts in the first.
    pub rooms: Arc<[Room]>,
    /// The tile that the hero starts in.
    pub start: IVec2,
    pub telling: Telling,
}

/// What a chapter has round its rooms.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Telling {
    pub opening: Vec<StoryPanel>,
    pub closing: Vec<StoryPanel>,
    /// The seconds to beat for gold, silver and bronze.
    pub medals: Option<(u32, u32, u32)>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryPanel {
    /// An animation of the sheet `story`. With any other name, the words stand alone.
    pub picture: String,
    pub words: String,
}

impl Chapter {
    pub fn find(&self, key: &str) -> Option<RoomId> {
        let key = normalized(key);
        self.rooms.iter().position(|room| room.key == key)
    }

    pub fn carrots(&self) -> usize {
        self.rooms.iter().map(Room::carrots).sum()
    }

    /// Where a run of this room alone begins: its Start, or else by its first way in.
    pub fn start_in(&self, room: &Room) -> Option<IVec2> {
        let mut others: Vec<&Room> = self.rooms.iter().collect();
        others.sort_by_key(|other| reading_order(&other.key));
        room.start().or_else(|| others.into_iter().find_map(|other| room.footing_from(other)))
    }
}

/// Rooms are often numbered, and then an earlier one is the way in: 9 comes before 10.
pub(super) fn reading_order(key: &str) -> (usize, &str) {
    (key.bytes().take_while(u8::is_ascii_digit).count(), key)
}

/// macOS stores the `é` of a file name as two characters, where a keyboard types one.
pub(super) fn normalized(key: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(key).into_owned()
}

#[derive(Deserialize)]
#[serde(rename = "Chapter", deny_unknown_fields)]
pub(super) struct ChapterFile<'a> {
    #[serde(borrow)]
    pub version: &'a RawValue,
    pub name: Option<String>,
    pub start: &'a RawValue,
    pub theme: Option<Theme>,
    pub moves: Option<Vec<Move>>,
    pub pen: Option<u8>,
    #[serde(default)]
    pub opening: Vec<StoryPanel>,
    #[serde(default)]
    pub closing: Vec<StoryPanel>,
    pub medals: Option<(u32, u32, u32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Theme {
    #[default]
    Meadow,
    Burrow,
    Sunset,
    Sketches,
    Town,
    Torn,
    Blank,
}

impl Theme {
    pub fn names() -> &'static [&'static str] {
        super::kinds::expected::<Self>("Unknown")
    }

    pub const ALL: [Self; 7] = [
        Self::Meadow,
        Self::Burrow,
        Self::Sunset,
        Self::Sketches,
        Self::Town,
        Self::Torn,
        Self::Blank,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Move {
    Run,
    Jump,
    Charge,
    Duck,
    Ink,
}

impl Move {
    pub const ALL: [Self; 5] = [Self::Run, Self::Jump, Self::Charge, Self::Duck, Self::Ink];
}

/// What a room inherits from its chapter unless it sets its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// One bit for each [`Move`].
    moves: u8,
    /// How much ink the pen holds, in tiles.
    pub pen: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: default(), moves: u8::MAX, pen: 8 }
    }
}

impl Settings {
    pub fn allows(&self, wanted: Move) -> bool {
        self.moves & (1 << wanted as u8) != 0
    }

    pub(super) fn with(
        self,
        theme: Option<Theme>,
        moves: Option<Vec<Move>>,
        pen: Option<u8>,
    ) -> Self {
        let bits = |moves: Vec<Move>| moves.iter().fold(0, |bits, &one| bits | 1 << one as u8);
        Self {
            theme: theme.unwrap_or(self.theme),
            moves: moves.map_or(self.moves, bits),
            pen: pen.unwrap_or(self.pen),
        }
    }
}
