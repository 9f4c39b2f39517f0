//! One room file.

use bevy::math::IVec2;
use ron::value::RawValue;
use serde::Deserialize;

use super::{
    Grid, MAX_ENTITIES, Move, Placed, Problem, Settings, Theme, Thing, chapter::normalized,
    source::Source,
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
    pub fn new(key: &str, name: &str, grid: Grid) -> Self {
        let (key, name, settings) = (key.to_owned(), name.to_owned(), Settings::default());
        Self {
            key,
            name,
            caption: None,
            settings,
            draw_first: false,
            teaches: Vec::new(),
            grid,
            things: Vec::new(),
        }
    }

    pub fn carrots(&self) -> usize {
        self.things().filter(|thing| matches!(thing, Thing::Carrot { .. })).count()
    }

    /// The footing nearest to where the first door or edge from `other` arrives in this room.
    pub(super) fn footing_from(&self, other: &Self) -> Option<IVec2> {
        let leads_here = |way: &&Thing| way.leads_to().is_some_and(|to| normalized(to) == self.key);
        let way = other.things().find(leads_here)?;
        let size = self.grid.size();
        let (arrival, is_sideways) = match *way {
            Thing::Door { at, arrive_x, arrive_y, .. } => {
                (IVec2::new(arrive_x.unwrap_or(at.0), arrive_y.unwrap_or(at.1)), arrive_y.is_none())
            }
            Thing::Edge { side, .. } => (size / 2 - side.outward() * size, side.outward().y == 0),
            _ => return None,
        };
        let arrival = arrival.clamp(IVec2::ZERO, size - 1);
        // The axis that the way does not fix counts for less.
        let weights = if is_sideways { IVec2::new(4, 1) } else { IVec2::new(1, 2) };
        let footings =
            self.grid.cells().map(|(cell, _)| cell).filter(|&cell| self.grid.can_stand_in(cell));
        Some(
            footings
                .min_by_key(|&cell| ((cell - arrival) * weights).length_squared())
                .unwrap_or(arrival),
        )
    }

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
        problems.extend(
            room.faults().map(|(index, cause)| source.problem(room.things[index].offset, cause)),
        );
        Some(room)
    }
}

/// Notes an error and carries on.
pub(super) fn keep<T>(result: Result<T, Problem>, problems: &mut Vec<Problem>) -> Option<T> {
    result.map_err(|problem| problems.push(problem)).ok()
}
