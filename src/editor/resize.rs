//! Resizing a room: at the right, or at the top, so that the ground stays where it is.

use bevy::prelude::*;

use super::Editor;
use crate::level::{Cell, Grid, MAX_ROOM_TILES, Room, TILE_PIXELS, Thing};

impl Editor {
    pub fn resize(&mut self, side: &'static str, tiles: Option<&str>) -> Result<(), String> {
        let tiles = tiles
            .and_then(|tiles| tiles.parse().ok())
            .filter(|tiles| (1..=MAX_ROOM_TILES as i32).contains(tiles));
        let tiles =
            tiles.ok_or(format!("The {side} has to be from 1 to {MAX_ROOM_TILES} tiles."))?;
        let old = self.room.grid.size();
        let size = if side == "width" { old.with_x(tiles) } else { old.with_y(tiles) };
        let (resized, rows) = (self.chapter.find(&self.room.key), size.y - old.y);
        let files = self.files_with(|room| {
            let is_resized = room.key == self.room.key;
            if is_resized {
                set_size(room, size);
            }
            // Each door goes on arriving at the same ground.
            for placed in &mut room.things {
                let Thing::Door { to, arrive_x, arrive_y, shift, .. } = &mut placed.thing else {
                    continue;
                };
                let leads_there = self.chapter.find(to) == resized;
                if leads_there {
                    *arrive_x = arrive_x.map(|x| x.min(size.x - 1));
                    *arrive_y = arrive_y.map(|y| y.saturating_add(rows).clamp(0, size.y - 1));
                }
                let down = rows * (i32::from(leads_there) - i32::from(is_resized));
                if arrive_y.is_none() && down != 0 {
                    let by = shift.map_or(IVec2::ZERO, Cell::vec).saturating_add(IVec2::Y * down);
                    *shift = (by != IVec2::ZERO).then(|| by.into());
                }
            }
        });
        self.change(files)
    }
}

/// What falls outside goes.
fn set_size(room: &mut Room, size: IVec2) {
    let old = room.grid.size();
    let shift = IVec2::Y * (size.y - old.y);
    room.grid =
        Grid::from_fn(size, |cell| room.grid.get((cell - shift).clamp(IVec2::ZERO, old - 1)));
    let is_inside = |cell: &Cell| room.grid.get(cell.vec()).is_some();
    let pixels = IRect { min: IVec2::ZERO, max: size * TILE_PIXELS };
    room.things.retain_mut(|placed| {
        placed.thing = placed.thing.clone().moved(shift);
        placed.thing.path_mut().into_iter().for_each(|path| path.retain(is_inside));
        match &mut placed.thing {
            Thing::Line { points, .. } | Thing::Hint { points } => {
                points.retain(|&point| pixels.contains(point.into()));
                points.len() > 1
            }
            thing => thing.at().iter().all(is_inside),
        }
    });
}
