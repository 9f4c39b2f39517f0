//! Questions about a room's solids: how far a box can go down, up or sideways.
//!
//! Each answer looks at every tile, line and lift on the way, and is exact: a box that moves by
//! it rests flush.

use bevy::prelude::*;

use super::{Footing, Lift, Line};
use crate::{
    level::{Grid, Tile},
    sim::{
        blocks::Blocks,
        tuning::KNEE_HEIGHT,
        units::{BoxExt, TILE},
    },
};

/// A room as one hero finds it at one moment.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub grid: &'a Grid,
    pub blocks: &'a Blocks,
    /// The maker's.
    pub lines: &'a [Line],
    /// The hero's.
    pub ink: &'a [Line],
    pub lifts: &'a [Lift],
    pub clock: u32,
    /// Left out while it is the one that pushes.
    pub ignored_lift: Option<u16>,
}

impl<'a> Terrain<'a> {
    /// What never changes, for working out the paths of things.
    pub fn fixed(grid: &'a Grid, lines: &'a [Line]) -> Self {
        Self {
            grid,
            blocks: Blocks::untouched(),
            lines,
            ink: &[],
            lifts: &[],
            clock: 0,
            ignored_lift: None,
        }
    }

    pub fn size(&self) -> IVec2 {
        self.grid.size() * TILE
    }

    /// Above and below the room is open. Beside it are walls of any height.
    #[inline(always)]
    pub fn tile(&self, cell: IVec2) -> Tile {
        match self.grid.get(cell) {
            Some(Tile::Block(block)) if self.blocks.is_gone(block, cell, self.clock) => Tile::Empty,
            Some(tile) => tile,
            None if (0..self.grid.size().x).contains(&cell.x) => Tile::Empty,
            None => Tile::Solid,
        }
    }

    /// Whether there are only tiles, as there mostly are.
    #[inline]
    pub(super) fn is_plain(&self) -> bool {
        self.lines.is_empty() && self.ink.is_empty() && self.lifts.is_empty()
    }

    /// The distance down to the first floor, if it is within `reach`.
    #[inline(always)]
    pub fn floor_below(&self, body: IRect, reach: i32) -> Option<(i32, Footing)> {
        let tile = self.tile_floor(body, reach);
        if self.is_plain() { tile } else { self.floor_among_all(body, reach, tile) }
    }

    #[inline(never)]
    fn floor_among_all(
        &self,
        body: IRect,
        reach: i32,
        tile: Option<(i32, Footing)>,
    ) -> Option<(i32, Footing)> {
        [tile, self.line_floor(body, reach), self.lift_floor(body, reach)]
            .into_iter()
            .flatten()
            .min()
    }

    /// The distance up to the first ceiling, if that stops the body short of `reach`.
    #[inline(always)]
    pub fn ceiling_above(&self, body: IRect, reach: i32) -> Option<i32> {
        let tile = self.tile_ceiling(body, reach);
        if self.is_plain() { tile } else { self.ceiling_among_all(body, reach, tile) }
    }

    #[inline(never)]
    fn ceiling_among_all(&self, body: IRect, reach: i32, tile: Option<i32>) -> Option<i32> {
        [tile, self.line_ceiling(body, reach), self.lift_ceiling(body, reach)]
            .into_iter()
            .flatten()
            .min()
    }

    /// Moves `body` sideways by `distance`, up any slope on the way. False if it was stopped.
    #[inline(always)]
    pub fn slide(&self, body: &mut IRect, distance: i32) -> bool {
        if self.is_plain() {
            return self.slide_on_tiles(body, distance);
        }
        let (moved, clear) = self.slide_past_all(*body, distance);
        *body = body.shifted(moved.min - body.min);
        clear
    }

    #[inline(never)]
    fn slide_past_all(&self, start: IRect, distance: i32) -> (IRect, bool) {
        let attempt = |distance| {
            let mut moved = start;
            let clear = self.slide_on_tiles(&mut moved, distance);
            let moved =
                self.over_lines(start, moved).filter(|&moved| !self.lift_blocks(start, moved))?;
            Some((moved, clear))
        };
        if let Some(whole_way) = attempt(distance) {
            return whole_way;
        }
        // Halve the distance down to the last unit, to end flush against whatever it is.
        let (mut body, mut free, mut blocked) = (start, 0, distance);
        while (blocked - free).abs() > 1 {
            let middle = free.midpoint(blocked);
            match attempt(middle) {
                Some((moved, _)) => (free, body) = (middle, moved),
                None => blocked = middle,
            }
        }
        (body, false)
    }

    /// `body` moved by `distance` onto a ledge that is below its knee, if there is one.
    #[inline(never)]
    pub(super) fn step_up(&self, body: IRect, distance: i32) -> Option<(IRect, Footing)> {
        let rise = self.ceiling_above(body, KNEE_HEIGHT).unwrap_or(KNEE_HEIGHT);
        let mut raised = body.shifted(IVec2::NEG_Y * rise);
        let (gap, footing) =
            self.slide(&mut raised, distance).then(|| self.floor_below(raised, rise - 1))??;
        let is_ledge = !matches!(footing, Footing::Steep(_) | Footing::Ink | Footing::Line);
        is_ledge.then_some((raised.shifted(IVec2::Y * gap), footing))
    }

    /// Whether `body` overlaps nothing that is solid on every side.
    pub fn is_free(&self, body: IRect) -> bool {
        self.is_free_of_tiles(body) && !self.meets_solid_line(body) && self.is_free_of_lifts(body)
    }
}
