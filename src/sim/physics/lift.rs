//! Boxes that move on a track, and their part in each of [`Terrain`]'s answers.

use bevy::prelude::*;

use super::{Footing, Terrain};
use crate::sim::{
    things::Track,
    units::{BoxExt, standing},
};

pub struct Lift {
    pub track: Track,
    pub size: IVec2,
    /// Otherwise it is ground from above only.
    pub solid: bool,
    /// All that it ever covers.
    pub bounds: IRect,
}

impl Lift {
    pub fn new(track: Track, size: IVec2, solid: bool) -> Self {
        Self { bounds: track.bounds(size), track, size, solid }
    }

    pub fn at(&self, clock: u32) -> IRect {
        standing(self.track.pose(clock).feet, self.size)
    }
}

impl Terrain<'_> {
    /// The lifts that overlap `area`: each one's index, its box, and whether it is solid.
    fn lifts_in(&self, area: IRect) -> impl Iterator<Item = (u16, IRect, bool)> {
        (0..)
            .zip(self.lifts)
            .filter(move |(index, lift)| {
                lift.bounds.overlaps(area) && Some(*index) != self.ignored_lift
            })
            .map(|(index, lift)| (index, lift.at(self.clock), lift.solid))
            .filter(move |(_, lift, _)| lift.overlaps(area))
    }

    pub(super) fn lift_floor(&self, body: IRect, reach: i32) -> Option<(i32, Footing)> {
        let path = body.union(body.shifted(IVec2::Y * (reach + 1)));
        let floors = self
            .lifts_in(path)
            .map(|(index, lift, _)| (lift.min.y - body.max.y, Footing::Lift(index)));
        floors.filter(|(gap, _)| *gap >= 0).min()
    }

    pub(super) fn lift_ceiling(&self, body: IRect, reach: i32) -> Option<i32> {
        let solids =
            self.lifts_in(body.union(body.shifted(IVec2::NEG_Y * reach))).filter(|lift| lift.2);
        solids.map(|(_, lift, _)| body.min.y - lift.max.y).filter(|gap| *gap >= 0).min()
    }

    /// Whether a solid lift is in the way of a short move sideways.
    pub(super) fn lift_blocks(&self, from: IRect, to: IRect) -> bool {
        let path = IRect {
            min: from.min.min(to.min).with_y(to.min.y),
            max: from.max.max(to.max).with_y(to.max.y),
        };
        self.lifts_in(path).any(|(_, lift, solid)| solid && !lift.overlaps(from))
    }

    pub fn is_free_of_lifts(&self, body: IRect) -> bool {
        !self.lifts_in(body).any(|(_, _, solid)| solid)
    }
}
