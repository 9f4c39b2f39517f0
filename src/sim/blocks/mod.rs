//! Tiles that come and go. The grid never changes: each hero keeps which are gone for it.

mod cracked;
mod crumbling;
mod lock;

use bevy::prelude::*;
use serde::Serialize;

use super::{
    SharedSet, Step, Tick,
    stage::has_blocks,
    units::{BoxExt, tiles},
};
use crate::level::Block;

pub(super) fn plugin(app: &mut App) {
    let systems = (crumbling::crumble, cracked::break_with_helmet, lock::unlock);
    app.add_systems(Tick, systems.chain().run_if(has_blocks).in_set(Step::Blocks));
}

/// A tile of the hero's room, in a form that can be sorted.
type Spot = [i32; 2];

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Blocks {
    /// Blue is solid and red is not.
    pub swapped: bool,
    broken: SharedSet<Spot>,
    /// The hero's room is a Breakout panel that it had won before it came in.
    bricks_are_cleared: bool,
    away: Vec<Absence>,
    /// In the whole chapter, since a key is spent for good.
    pub unlocked: SharedSet<(usize, Spot)>,
    /// The locks of `unlocked` that are in the hero's room.
    open: SharedSet<Spot>,
}

/// A block that is gone for a while. It never comes back round the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
struct Absence {
    cell: IVec2,
    from: u32,
    until: u32,
}

impl Blocks {
    pub fn untouched() -> &'static Self {
        static UNTOUCHED: std::sync::LazyLock<Blocks> = std::sync::LazyLock::new(Blocks::default);
        &UNTOUCHED
    }

    #[inline(never)]
    pub fn is_gone(&self, block: Block, cell: IVec2, clock: u32) -> bool {
        let is_away = || self.away.iter().any(|away| away.cell == cell && away.from <= clock);
        match block {
            Block::Crumbling => is_away(),
            Block::Red => self.swapped || is_away(),
            Block::Blue => !self.swapped || is_away(),
            Block::Brick if self.bricks_are_cleared => true,
            Block::Cracked | Block::Brick => self.broken.contains(&cell.into()) || is_away(),
            Block::Lock => self.open.contains(&cell.into()),
        }
    }

    /// The ticks until a crumbling block falls, if it has been stood on.
    pub fn falls_in(&self, cell: IVec2, clock: u32) -> Option<u32> {
        self.away.iter().find(|away| away.cell == cell)?.from.checked_sub(clock)
    }

    /// The changes that do not undo themselves.
    pub fn lasting(&self) -> (bool, usize, usize) {
        (self.swapped, self.broken.len(), self.unlocked.len())
    }

    pub fn break_at(&mut self, cell: IVec2) {
        self.broken.insert(cell.into());
    }

    /// Swaps red and blue. The blocks in `round_hero` wait until the hero has left them.
    pub fn swap(&mut self, round_hero: impl Iterator<Item = IVec2>, clock: u32) {
        self.swapped = !self.swapped;
        self.hold_open(round_hero, clock);
    }

    /// Brings back what was broken. The blocks in `round_hero` wait until the hero has left them.
    pub fn rebuild(&mut self, round_hero: impl Iterator<Item = IVec2>, clock: u32) {
        self.broken = default();
        self.hold_open(round_hero, clock);
    }

    fn hold_open(&mut self, cells: impl Iterator<Item = IVec2>, clock: u32) {
        self.away.extend(cells.map(|cell| Absence { cell, from: clock, until: clock }));
    }

    /// Brings back all that has broken or crumbled.
    pub fn mend(&mut self) {
        self.broken = default();
        self.away.clear();
    }

    /// For coming into `room`.
    pub fn enter(&mut self, room: usize, bricks_are_cleared: bool) {
        self.mend();
        self.bricks_are_cleared = bricks_are_cleared;
        self.open = self
            .unlocked
            .iter()
            .filter(|(other, _)| *other == room)
            .map(|(_, spot)| *spot)
            .collect();
    }

    fn bring_back(&mut self, body: IRect, clock: u32) {
        self.away.retain(|away| clock < away.until || tiles(away.cell, IVec2::ONE).overlaps(body));
    }
}
