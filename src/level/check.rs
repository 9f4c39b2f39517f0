//! What makes a well-formed room wrong. Each check gives the cause in words.

use bevy::math::IVec2;

use super::{Cell, Grid, Room, Thing, Tile};

/// The faults of the room's things, each with its offset in the file.
pub(super) fn things(room: &Room) -> impl Iterator<Item = (usize, String)> {
    let mut only_once = Vec::new();
    room.things.iter().filter_map(move |placed| {
        let role = match placed.thing {
            Thing::Start { .. } => Some("a Start".to_owned()),
            Thing::Edge { side, .. } => Some(format!("an Edge on the {side:?} side")),
            _ => None,
        };
        let checked = match role {
            Some(role) if only_once.contains(&role) => Err(format!("the room already has {role}")),
            _ => {
                only_once.extend(role);
                thing(&placed.thing, &room.grid)
            }
        };
        checked.err().map(|cause| (placed.offset, cause))
    })
}

fn thing(thing: &Thing, grid: &Grid) -> Result<(), String> {
    let Some(at) = thing.at() else { return Ok(()) };
    let tile = tile_at(at, grid)?;
    match *thing {
        Thing::Start { .. } if tile.is_ground() => {
            Err(format!("the Start at {at} is inside a wall"))
        }
        Thing::Start { .. } if matches!(tile, Tile::Spikes(_)) => {
            Err(format!("the Start at {at} is on spikes"))
        }
        Thing::Door { size, .. } => area(at, size, grid),
        Thing::Start { .. } | Thing::Grass { .. } | Thing::Prop { .. } => Ok(()),
        _ if tile == Tile::Solid => Err(format!("{at} is inside a wall")),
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
            && target.grid.get(IVec2::new(x, y)) == Some(Tile::Solid)
        {
            return Err(format!("the door arrives inside a wall, at {} of \"{key}\"", Cell(x, y)));
        }
    }
    Ok(())
}

/// Whether the hero fits anywhere in the room, which arriving relies on.
pub(super) fn has_space(grid: &Grid) -> bool {
    grid.cells().any(|(_, tile)| !tile.is_ground())
}
