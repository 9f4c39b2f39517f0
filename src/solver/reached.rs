//! Where a search has been, to show a maker where it stopped.

use bevy::{platform::collections::HashSet, prelude::*};

use crate::{
    level::{Chapter, RoomId, Thing, Tile},
    sim::{hero::HeroState, units::tile_of},
};

#[derive(Clone, Default)]
pub struct Reached(HashSet<(RoomId, IVec2)>);

impl Reached {
    pub(super) fn add(&mut self, hero: &HeroState) {
        let centre = hero.body().center();
        self.0.insert((hero.place.room, IVec2::new(tile_of(centre.x), tile_of(centre.y))));
    }

    pub fn has(&self, room: RoomId, cell: IVec2) -> bool {
        self.0.contains(&(room, cell))
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    /// The room as its file spells it, with `:` for each empty tile that a hero got to.
    pub fn picture(&self, chapter: &Chapter, id: RoomId) -> String {
        let room = &chapter.rooms[id];
        let mut rows: Vec<Vec<char>> =
            room.grid.picture().iter().map(|row| row.chars().collect()).collect();
        for (cell, _) in
            room.grid.cells().filter(|&(cell, tile)| tile == Tile::Empty && self.has(id, cell))
        {
            rows[cell.y as usize][cell.x as usize] = ':';
        }
        for thing in room.things() {
            let symbol = thing.symbol().or(matches!(thing, Thing::Door { .. }).then_some('>'));
            if let Some((symbol, at)) = symbol.zip(thing.at()) {
                rows[at.1 as usize][at.0 as usize] = symbol;
            }
        }
        rows.into_iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
    }
}
