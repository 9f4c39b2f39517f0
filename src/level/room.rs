//! One room file.

use bevy::math::IVec2;
use ron::value::RawValue;
use serde::Deserialize;

use super::{
    Grid, MAX_ENTITIES, Move, Placed, Problem, Settings, Theme, Thing, check, source::Source,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    /// The file's name without `.ron`, by which doors name the room.
    pub key: String,
    pub name: String,
    /// A line of narration in the panel's corner.
    pub caption: Option<String>,
    pub settings: Settings,
    /// Time stands still, and the pen reaches anywhere, until the player presses Go.
    pub draw_first: bool,
    /// The moves that the room is meant to need, which `inkhop prove` holds it to.
    pub teaches: Vec<Move>,
    pub grid: Grid,
    pub things: Vec<Placed>,
}

#[derive(Deserialize)]
#[serde(rename = "Room", deny_unknown_fields)]
struct RoomFile<'a> {
    #[serde(borrow)]
    version: &'a RawValue,
    name: Option<String>,
    caption: Option<String>,
    theme: Option<Theme>,
    moves: Option<Vec<Move>>,
    pen: Option<u8>,
    #[serde(default)]
    draw_first: bool,
    #[serde(default)]
    teaches: Vec<Move>,
    tiles: &'a RawValue,
    #[serde(default)]
    entities: Vec<&'a RawValue>,
}

impl Room {
    pub fn things(&self) -> impl Iterator<Item = &Thing> {
        self.things.iter().map(|placed| &placed.thing)
    }

    pub fn start(&self) -> Option<IVec2> {
        self.things().find_map(|thing| match thing {
            Thing::Start { at } => Some(at.vec()),
            _ => None,
        })
    }

    /// Adds every fault that the file has by itself to `problems`. A room comes back whenever its
    /// picture could be read, so that its doors are checked in the same run.
    pub(super) fn parse(
        key: &str,
        source: &Source,
        inherited: Settings,
        problems: &mut Vec<Problem>,
    ) -> Option<Self> {
        let file: RoomFile = keep(source.parse(|file: &RoomFile| file.version), problems)?;

        let mut things = Vec::new();
        let grid = keep(source.parse_part::<String>(file.tiles), problems).and_then(|picture| {
            Grid::parse(&picture, file.tiles.trim().get_ron(), source, &mut things)
                .map_err(|found| problems.extend(found))
                .ok()
        });
        let count = things.len() + file.entities.len();
        if count > MAX_ENTITIES {
            let offset = match things.get(MAX_ENTITIES) {
                Some(first_over) => first_over.offset,
                None => source.offset_of_value(file.entities[MAX_ENTITIES - things.len()]),
            };
            let cause = format!("the room has {count} entities; the limit is {MAX_ENTITIES}");
            problems.push(source.problem(offset, cause));
            return None;
        }
        for raw in file.entities {
            if let Some(thing) = keep(source.parse_part(raw), problems) {
                things.push(Placed { thing, offset: source.offset_of_value(raw) });
            }
        }

        let room = Self {
            key: key.to_owned(),
            name: file.name.unwrap_or_else(|| key.to_owned()),
            caption: file.caption,
            settings: inherited.with(file.theme, file.moves, file.pen),
            draw_first: file.draw_first,
            teaches: file.teaches,
            grid: grid?,
            things,
        };
        let faults = check::things(&room);
        problems.extend(faults.map(|(offset, cause)| source.problem(offset, cause)));
        Some(room)
    }
}

/// Notes an error and carries on.
pub(super) fn keep<T>(result: Result<T, Problem>, problems: &mut Vec<Problem>) -> Option<T> {
    result.map_err(|problem| problems.push(problem)).ok()
}
