//! One tick of a body's movement, for a box of any size at any speed.

use bevy::prelude::*;

use super::{Footing, Terrain};
use crate::sim::units::{BoxExt, TILE};

/// Each axis is swept exactly, one after the other. Legs this short keep that path close to the
/// straight line, and keep a clinging body from taking a half-tile ledge for a slope.
const LONGEST_LEG: i32 = TILE / 2 - 1;

/// How a body behaves at a slope or a corner.
#[derive(Clone, Copy, Default)]
pub struct Mover {
    /// Follow the ground downhill instead of sailing off it.
    pub clings: bool,
    /// How far the body may be shifted sideways to clear a ceiling's corner.
    pub nudge: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swept {
    pub body: IRect,
    pub hit_wall: bool,
    pub hit_ceiling: bool,
    pub floor: Option<Footing>,
}

impl Mover {
    #[inline]
    pub fn sweep(mut self, terrain: &Terrain, body: IRect, velocity: IVec2) -> Swept {
        let mut swept = Swept { body, hit_wall: false, hit_ceiling: false, floor: None };
        let mut remaining = velocity;
        for legs_left in (1..velocity.abs().max_element() / LONGEST_LEG + 2).rev() {
            let leg = if legs_left == 1 { remaining } else { remaining / legs_left };
            remaining -= leg;
            if !swept.hit_wall {
                swept.hit_wall = !terrain.slide(&mut swept.body, leg.x);
            }
            if velocity.y >= 0 {
                self.descend(terrain, &mut swept, leg);
            } else if !swept.hit_ceiling {
                swept.hit_ceiling = !self.ascend(terrain, &mut swept.body, -leg.y, velocity.x);
            }
        }
        swept
    }

    #[inline]
    fn descend(&mut self, terrain: &Terrain, swept: &mut Swept, leg: IVec2) {
        let reach = if self.clings { leg.y.max(leg.x.abs()) } else { leg.y };
        let floor = terrain.floor_below(swept.body, reach);
        swept.body = swept.body.shifted(IVec2::Y * floor.map_or(leg.y, |(gap, _)| gap));
        swept.floor = floor.map(|(_, footing)| footing);
        self.clings = floor.is_some();
    }

    /// False if a ceiling stopped the body.
    #[inline]
    fn ascend(&self, terrain: &Terrain, body: &mut IRect, distance: i32, heading: i32) -> bool {
        let mut ceiling = terrain.ceiling_above(*body, distance);
        if ceiling.is_some()
            && let Some(nudged) = self.round_corner(terrain, *body, distance, heading)
        {
            *body = nudged;
            ceiling = None;
        }
        *body = body.shifted(IVec2::NEG_Y * ceiling.unwrap_or(distance));
        ceiling.is_none()
    }

    /// The body shifted just clear of the tile overhead, never against the way that it is going.
    fn round_corner(
        &self,
        terrain: &Terrain,
        body: IRect,
        rise: i32,
        heading: i32,
    ) -> Option<IRect> {
        let shifts = [(-body.min.x).rem_euclid(TILE), -body.max.x.rem_euclid(TILE)];
        shifts.into_iter().find_map(|shift| {
            let mut nudged = body;
            (shift.abs() <= self.nudge
                && shift.signum() * heading.signum() >= 0
                && terrain.slide(&mut nudged, shift)
                && terrain.ceiling_above(nudged, rise).is_none())
            .then_some(nudged)
        })
    }
}
