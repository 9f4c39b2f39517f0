//! The pen's account of ink.
//!
//! Ink on the page is ink out of the pen, and comes back only on real ground. So the player is
//! never stuck dry, and reach is one penful.

use std::sync::Arc;

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    level::{Move, Room, Thing},
    sim::{
        hero::Pockets,
        intent::{Buttons, Controls},
        physics::{Line, LineKind},
        tuning::LEAST_STROKE_COST,
        units::TILE,
    },
};

/// What a pen without a limit keeps on the page, so that a run's state stays small.
const ENDLESS_PAGE: i32 = 255 * TILE;

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize)]
pub struct Pen {
    /// Oldest first. Clones of a hero share them until one draws.
    strokes: Option<Arc<Vec<Line>>>,
    capacity: i32,
    left: i32,
    /// A stroke has started in mid-air since the hero was last on real ground.
    pub started_in_air: bool,
    pub nib: Nib,
    puzzle: Puzzle,
    pub(super) endless: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub enum Nib {
    #[default]
    Up,
    /// Extending the last stroke under the feet.
    Running,
    /// On the page, where a freehand stroke will start if it moves.
    Touching(IVec2),
    /// Extending the last stroke by hand.
    Freehand,
    /// A stroke has been cut short. The pen or the button has to come up before the next.
    Blocked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
enum Puzzle {
    #[default]
    None,
    /// A draw-first room before Go.
    Drafting,
    /// After Go, when the drawing has to stand as it is.
    Running,
}

fn cost(length: i32) -> i32 {
    length.max(LEAST_STROKE_COST)
}

impl Pen {
    pub fn new(room: &Room, pockets: &Pockets) -> Self {
        let is_in_hand =
            pockets.has_pen || !room.things().any(|thing| matches!(thing, Thing::Pen { .. }));
        let tiles =
            if is_in_hand && room.settings.allows(Move::Ink) { room.settings.pen } else { 0 };
        let capacity = i32::from(tiles) * TILE;
        let puzzle = if room.draw_first { Puzzle::Drafting } else { Puzzle::None };
        Self { capacity, left: capacity, puzzle, ..default() }
    }

    /// For a respawn. A puzzle's drawing stays, to be improved.
    pub fn start_again(&mut self, room: &Room, pockets: &Pockets, same_room: bool) {
        let kept = self.strokes.take().filter(|_| room.draw_first && same_room);
        *self = Self { strokes: kept, ..Self::new(room, pockets) };
        self.rest_on_ground();
    }

    #[inline]
    pub fn strokes(&self) -> &[Line] {
        self.strokes.as_deref().map_or(&[], Vec::as_slice)
    }

    pub fn capacity(&self) -> i32 {
        self.capacity
    }

    pub fn left(&self) -> i32 {
        self.left
    }

    pub fn is_drafting(&self) -> bool {
        self.puzzle == Puzzle::Drafting
    }

    pub fn is_in_puzzle(&self) -> bool {
        self.puzzle != Puzzle::None
    }

    pub fn is_put_away(&self) -> bool {
        self.capacity == 0 || self.puzzle == Puzzle::Running
    }

    /// Whether time stands still for drawing.
    #[inline]
    pub fn holds_time(&self, controls: &Controls) -> bool {
        self.is_drafting() || controls.holds(Buttons::FREEZE)
    }

    #[inline]
    pub(super) fn is_at_rest(&self) -> bool {
        self.strokes.is_none()
            && self.left == self.capacity
            && self.nib == Nib::Up
            && !self.started_in_air
    }

    /// False if there was nothing to start.
    pub(super) fn go(&mut self) -> bool {
        let drafting = self.is_drafting();
        if drafting {
            (self.puzzle, self.nib) = (Puzzle::Running, Nib::Up);
        }
        drafting
    }

    /// An inkwell: a full pen and a new start in mid-air. Older strokes dry up and flake away.
    pub fn refill(&mut self) {
        if self.is_put_away() {
            return;
        }
        self.edit(|strokes| drop(strokes.drain(..strokes.len().saturating_sub(1))));
        (self.left, self.started_in_air) = (self.capacity, false);
        if self.nib == Nib::Blocked {
            self.nib = Nib::Up;
        }
    }

    /// Removes the strokes that pass through `area`. Their ink is back only on real ground.
    pub fn rub_out(&mut self, area: IRect) -> bool {
        let any = self.strokes().iter().any(|stroke| stroke.crossing(area).is_some());
        if any {
            self.edit(|strokes| strokes.retain(|stroke| stroke.crossing(area).is_none()));
            self.nib = Nib::Up;
        }
        any
    }

    /// Running lines dissolve, and all the ink that is not on the page is back in the pen.
    pub(super) fn rest_on_ground(&mut self) {
        if self.nib == Nib::Running {
            return;
        }
        if self.strokes().iter().any(|stroke| stroke.kind == LineKind::Running) {
            self.edit(|strokes| strokes.retain(|stroke| stroke.kind != LineKind::Running));
        }
        let on_page: i32 = self.strokes().iter().map(|stroke| cost(stroke.length())).sum();
        self.left = (self.capacity - if self.endless { 0 } else { on_page }).max(0);
        self.started_in_air = false;
    }

    pub(super) fn take_back(&mut self) -> Option<Line> {
        let last = self.strokes().last().cloned()?;
        self.edit(|strokes| drop(strokes.pop()));
        self.nib = if self.nib == Nib::Freehand { Nib::Blocked } else { Nib::Up };
        Some(last)
    }

    /// Starts a stroke, if the pen can pay for it. With `unravels`, older strokes may.
    pub(super) fn begin(&mut self, stroke: Line, unravels: bool) -> bool {
        let paid = self.pay(cost(stroke.length()), unravels, 0);
        if paid {
            self.edit(|strokes| strokes.push(stroke));
        }
        paid
    }

    /// Makes the last stroke `added` longer by `change`, if the pen can pay for it.
    pub(super) fn extend(
        &mut self,
        added: i32,
        unravels: bool,
        change: impl FnOnce(&mut Vec<IVec2>),
    ) -> bool {
        let Some(before) = self.strokes().last().map(Line::length) else { return false };
        let paid = self.pay(cost(before + added) - cost(before), unravels, 1);
        if paid {
            self.edit(|strokes| strokes.last_mut().expect("it was spared").edit(change));
        }
        paid
    }

    /// Takes `price` from the pen. The newest `spared` strokes are not unravelled for it.
    fn pay(&mut self, price: i32, unravels: bool, spared: usize) -> bool {
        if self.endless {
            let on_page: i32 = self.strokes().iter().map(|stroke| cost(stroke.length())).sum();
            let too_much = on_page + price - ENDLESS_PAGE;
            return too_much <= 0 || self.unravel(too_much, spared) > 0;
        }
        while unravels && self.left < price {
            match self.unravel(price - self.left, spared) {
                0 => break,
                returned => self.left += returned,
            }
        }
        let affordable = self.left >= price;
        if affordable {
            self.left -= price;
        }
        affordable
    }

    /// Takes about `wanted` off the start of the oldest stroke, and gives what that returns.
    fn unravel(&mut self, wanted: i32, spared: usize) -> i32 {
        if self.strokes().len() <= spared {
            return 0;
        }
        let before = self.strokes()[0].length();
        let points = self.strokes()[0].point_past(wanted).unwrap_or(usize::MAX);
        self.edit(|strokes| strokes[0].edit(|all| drop(all.drain(..points.min(all.len())))));
        match self.strokes()[0].length() {
            after @ LEAST_STROKE_COST.. => before - after,
            _ => {
                self.edit(|strokes| drop(strokes.remove(0)));
                cost(before)
            }
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Vec<Line>)) {
        change(Arc::make_mut(self.strokes.get_or_insert_default()));
        self.strokes.take_if(|strokes| strokes.is_empty());
    }
}
