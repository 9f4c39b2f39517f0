//! What makes a well-formed room wrong. Each check gives the cause in words.

use std::{fmt::Display, ops::RangeInclusive};

use bevy::math::IVec2;

use super::{Block, Cell, Grid, MAX_POINTS, MAX_STOPS, Room, TILE_PIXELS, Thing, Tile};

impl Room {
    /// What is wrong with its things, each with its place among them.
    pub fn faults(&self) -> impl Iterator<Item = (usize, String)> {
        let mut only_once = Vec::new();
        self.things().enumerate().filter_map(move |(index, thing)| {
            let checked = match thing.only_role() {
                Some(role) if only_once.contains(&role) => {
                    Err(format!("the room already has {role}"))
                }
                role => {
                    only_once.extend(role);
                    thing.check(&self.grid)
                }
            };
            checked.err().map(|cause| (index, cause))
        })
    }
}

impl Thing {
    pub fn check(&self, grid: &Grid) -> Result<(), String> {
        numbers(self)?;
        if let Some(at) = self.at() {
            area(at, self.size().into(), grid)?;
            spot(self, at, tile_at(at, grid)?)?;
        }
        let needs = |block, cause: &str| {
            if grid.has(|tile| tile == Tile::Block(block)) { Ok(()) } else { Err(cause.into()) }
        };
        match self {
            Thing::Flyer { path, .. } | Thing::Lift { path, .. } => {
                within("the number of stops on a path", path.len(), 0..=MAX_STOPS)?;
                path.iter().try_for_each(|&stop| area(stop, self.size().into(), grid))
            }
            Thing::Line { points, .. } | Thing::Hint { points } => {
                within("the number of points in a line", points.len(), 2..=MAX_POINTS)?;
                let size = grid.size() * TILE_PIXELS;
                points.iter().try_for_each(|&(x, y)| {
                    within("a point's x, in pixels,", x, 0..=size.x)?;
                    within("a point's y, in pixels,", y, 0..=size.y)
                })
            }
            Thing::Owl { says, .. } if says.is_empty() => {
                Err("the Owl needs something to say".into())
            }
            Thing::Ball { .. } => needs(Block::Brick, "a Ball needs bricks (`*`) to break"),
            _ => Ok(()),
        }
    }
}

fn numbers(thing: &Thing) -> Result<(), String> {
    let given =
        |name, value: Option<u32>, range| value.map_or(Ok(()), |value| within(name, value, range));
    match *thing {
        Thing::Walker { range, .. } | Thing::Spiker { range, .. } => given("range", range, 1..=32),
        Thing::Hopper { height, distance, delay, .. } => {
            given("height", height, 1..=8)?;
            given("delay", delay, 0..=600)?;
            within("distance", distance.unwrap_or(0), -8..=8)
        }
        Thing::Flyer { speed, .. } => given("speed", speed, 8..=240),
        Thing::Turret { every, delay, .. } => {
            given("every", every, 40..=600).and(given("delay", delay, 0..=600))
        }
        Thing::Lift { width, speed, .. } => {
            given("width", width, 1..=16).and(given("speed", speed, 8..=240))
        }
        Thing::Door { shift: Some(shift), .. } => {
            [shift.0, shift.1].into_iter().try_for_each(|by| within("shift", by, -512..=512))
        }
        Thing::Spring { height, .. } => given("height", height, 1..=24),
        _ => Ok(()),
    }
}

fn within<T: PartialOrd + Display>(
    name: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{name} is {value}, and has to be from {} to {}", range.start(), range.end()))
}

fn spot(thing: &Thing, at: Cell, tile: Tile) -> Result<(), String> {
    let stand = |name| match tile {
        Tile::Spikes(_) => Err(format!("the {name} at {at} is on spikes")),
        _ if !tile.is_open() => Err(format!("the {name} at {at} is inside a wall")),
        _ => Ok(()),
    };
    match thing {
        Thing::Start { .. } => stand("Start"),
        Thing::Checkpoint { .. } => stand("Checkpoint"),
        Thing::Door { .. }
        | Thing::Grass { .. }
        | Thing::Prop { .. }
        | Thing::Lift { .. }
        | Thing::Flyer { .. } => Ok(()),
        _ if matches!(tile, Tile::Solid | Tile::Ice) => Err(format!("{at} is inside a wall")),
        _ => Ok(()),
    }
}

fn tile_at(at: Cell, grid: &Grid) -> Result<Tile, String> {
    let last = grid.size() - 1;
    let outside =
        || format!("{at} is outside the room, whose last tile is {}", Cell(last.x, last.y));
    grid.get(at.vec()).ok_or_else(outside)
}

fn area(at: Cell, size: Cell, grid: &Grid) -> Result<(), String> {
    tile_at(at, grid)?;
    if size.vec().min_element() < 1 {
        Err(format!("the size {size} must be at least (1, 1)"))
    } else if size.vec().cmpgt(grid.size() - at.vec()).any() {
        Err(format!("the size {size} at {at} reaches outside the room"))
    } else {
        Ok(())
    }
}

/// Whether a door or edge can put the hero into `target`.
pub(super) fn arrival(way: &Thing, target: &Room) -> Result<(), String> {
    let key = &target.key;
    if let Thing::Door { arrive_x, arrive_y, .. } = *way {
        let size = target.grid.size();
        for (field, value, count) in
            [("arrive_x", arrive_x, size.x), ("arrive_y", arrive_y, size.y)]
        {
            if let Some(value) = value.filter(|value| !(0..count).contains(value)) {
                let last = count - 1;
                return Err(format!(
                    "{field} is {value}, outside \"{key}\", which has 0 to {last}"
                ));
            }
        }
        if let (Some(x), Some(y)) = (arrive_x, arrive_y)
            && target.grid.get(IVec2::new(x, y)).is_some_and(Tile::is_wall)
        {
            return Err(format!("the door arrives inside a wall, at {} of \"{key}\"", Cell(x, y)));
        }
    }
    Ok(())
}

/// Whether the hero fits anywhere in the room, which arriving relies on.
pub(super) fn has_space(grid: &Grid) -> bool {
    grid.has(Tile::is_open)
}
