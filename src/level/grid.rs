//! A room's tiles, and reading them from its picture.

use std::sync::Arc;

use bevy::math::IVec2;
use serde::Serialize;

use super::{Cell, MAX_ROOM_TILES, Placed, Problem, Thing, Tile, area::points_of, source::Source};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Grid {
    size: IVec2,
    /// Shared between clones until one is edited.
    tiles: Arc<[Tile]>,
}

impl Grid {
    /// Empty wherever `tile_at` gives nothing.
    pub fn from_fn(size: IVec2, tile_at: impl Fn(IVec2) -> Option<Tile>) -> Self {
        let tiles = points_of(size).map(|cell| tile_at(cell).unwrap_or(Tile::Empty));
        Self { size, tiles: tiles.collect() }
    }

    /// Gives the tile that was there, or nothing outside the room.
    pub fn set(&mut self, cell: IVec2, tile: Tile) -> Option<Tile> {
        let old = self.get(cell)?;
        Arc::make_mut(&mut self.tiles)[(cell.y * self.size.x + cell.x) as usize] = tile;
        Some(old)
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    #[inline]
    pub fn get(&self, cell: IVec2) -> Option<Tile> {
        let inside = (cell.x as u32) < self.size.x as u32 && (cell.y as u32) < self.size.y as u32;
        inside.then(|| self.tiles[(cell.y * self.size.x + cell.x) as usize])
    }

    pub fn cells(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        points_of(self.size).zip(self.tiles.iter().copied())
    }

    pub fn has(&self, is_it: impl Fn(Tile) -> bool) -> bool {
        self.tiles.iter().copied().any(is_it)
    }

    /// Whether `cell` is empty and has a floor under it.
    pub fn can_stand_in(&self, cell: IVec2) -> bool {
        matches!(self.get(cell), Some(Tile::Empty | Tile::Wax))
            && self.get(cell + IVec2::Y).is_some_and(Tile::is_floor)
    }

    /// Reads `picture`, the string that `literal` spells in `source`. The letters that are short
    /// for a thing are added to `things`.
    pub(super) fn parse(
        picture: &str,
        literal: &str,
        source: &Source,
        things: &mut Vec<Placed>,
    ) -> Result<Self, Vec<Problem>> {
        let rows: Vec<&str> = picture.trim().lines().map(str::trim).collect();
        // A string with escapes differs from its spelling, so faults in it point at its start.
        let spelled_at = literal.find(picture).map(|at| source.offset_of(literal) + at);
        let offset_of = |part: &str| match spelled_at {
            Some(start) => start + (part.as_ptr() as usize - picture.as_ptr() as usize),
            None => source.offset_of(literal),
        };
        let fail = |offset, cause: String| Err(vec![source.problem(offset, cause)]);

        let Some(width) = usual_length(&rows) else {
            return fail(source.offset_of(literal), "the picture has no tiles".into());
        };
        if width.max(rows.len()) > MAX_ROOM_TILES {
            let cause = format!(
                "the room is {width} x {} tiles; the limit is {MAX_ROOM_TILES} x {MAX_ROOM_TILES}",
                rows.len()
            );
            return fail(offset_of(rows[0]), cause);
        }

        let mut tiles = Vec::with_capacity(width * rows.len());
        let mut problems = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            let length = row.chars().count();
            if length != width {
                let cause = format!(
                    "rows of unequal length: row {y} is {length} tiles long, and others are {width}"
                );
                problems.push(source.problem(offset_of(row), cause));
            }
            let mut unknown = Vec::new();
            for (x, (byte, symbol)) in row.char_indices().take(MAX_ROOM_TILES).enumerate() {
                let offset = offset_of(&row[byte..]);
                if let Some(thing) = Thing::from_symbol(symbol, Cell(x as i32, y as i32)) {
                    things.push(Placed { thing, offset });
                    tiles.push(Tile::Empty);
                } else if let Some(tile) = Tile::from_symbol(symbol) {
                    tiles.push(tile);
                } else if !unknown.contains(&symbol) && unknown.len() < MAX_UNKNOWN_IN_A_ROW {
                    unknown.push(symbol);
                    let hint = if symbol.is_whitespace() { "; an empty tile is `.`" } else { "" };
                    let cause = format!("unknown tile {symbol:?} at ({x}, {y}){hint}");
                    problems.push(source.problem(offset, cause));
                }
            }
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        Ok(Self { size: IVec2::new(width as i32, rows.len() as i32), tiles: tiles.into() })
    }
}

/// A row with more kinds of unknown tile than this is no picture, and more errors would not help.
const MAX_UNKNOWN_IN_A_ROW: usize = 8;

/// The commonest length among the rows, so that the error names the odd row out even when it is
/// the first. A tie goes to the earlier row.
fn usual_length(rows: &[&str]) -> Option<usize> {
    let lengths: Vec<usize> =
        rows.iter().take(MAX_ROOM_TILES).map(|row| row.chars().count()).collect();
    let times_used = |length: &usize| lengths.iter().filter(|other| *other == length).count();
    lengths.iter().copied().filter(|&length| length > 0).rev().max_by_key(times_used)
}
