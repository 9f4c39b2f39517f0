//! One tick of a body's movement, for a box of any size at any speed.

use bevy::prelude::*;

use super::{Footing, Terrain};
use crate::sim::{
    tuning::{KNEE_HEIGHT, KNEE_REACH},
    units::{BoxExt, PIXEL, TILE},
};

/// Each axis is swept exactly, one after the other. Legs this short keep that path close to the
/// straight line, and keep a clinging body from taking a half-tile ledge for a slope.
const LONGEST_LEG: i32 = 6 * PIXEL;

/// How a body behaves at a slope or a corner.
#[derive(Clone, Copy, Default)]
pub struct Mover {
    /// What the body stands on. It follows that downhill instead of sailing off it.
    pub footing: Option<Footing>,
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
    #[inline(always)]
    pub fn sweep(mut self, terrain: &Terrain, body: IRect, velocity: IVec2) -> Swept {
        let mut swept = Swept { body, hit_wall: false, hit_ceiling: false, floor: None };
        let mut remaining = velocity;
        for legs_left in (1..velocity.abs().max_element() / LONGEST_LEG + 2).rev() {
            let leg = if legs_left == 1 { remaining } else { remaining / legs_left };
            remaining -= leg;
            if !swept.hit_wall {
                swept.hit_wall = !self.advance(terrain, &mut swept.body, leg.x);
            }
            if velocity.y >= 0 {
                self.descend(terrain, &mut swept, leg);
            } else if !swept.hit_ceiling {
                swept.hit_ceiling = !self.ascend(terrain, &mut swept.body, -leg.y, velocity.x);
            }
        }
        swept
    }

    /// False if a wall stopped the body.
    #[inline(always)]
    fn advance(&self, terrain: &Terrain, body: &mut IRect, distance: i32) -> bool {
        let before = *body;
        let clear = terrain.slide(body, distance);
        // Only lines and lifts leave the feet a little below a ledge, and a platform is no wall.
        let may_step = self.footing.is_some_and(|footing| {
            !terrain.is_plain() && (!clear || matches!(footing, Footing::Ink | Footing::Line))
        });
        if may_step
            && let Some((stepped, footing)) = terrain.step_up(before, distance)
            && (!clear || footing == Footing::Platform || footing == Footing::Solid)
        {
            *body = body.shifted(stepped.min - body.min);
            return true;
        }
        clear
    }

    #[inline(always)]
    fn descend(&mut self, terrain: &Terrain, swept: &mut Swept, leg: IVec2) {
        let downhill = leg.x.abs() * KNEE_HEIGHT / KNEE_REACH + 1;
        let cling = match self.footing {
            // A hand-drawn line is full of small steps.
            Some(Footing::Ink | Footing::Line) => downhill + KNEE_HEIGHT,
            Some(_) => downhill,
            None => 0,
        };
        let mut floor = terrain.floor_below(swept.body, leg.y.max(cling));
        if let Some((gap, Footing::Steep(run))) = floor {
            if gap < leg.y {
                let (slid, floor) = skid(terrain, swept.body, leg.y, gap, run);
                (swept.body, swept.floor) = (swept.body.shifted(slid.min - swept.body.min), floor);
                self.footing = swept.floor;
                return;
            }
            floor = None;
        }
        swept.body = swept.body.shifted(IVec2::Y * floor.map_or(leg.y, |(gap, _)| gap));
        swept.floor = floor.map(|(_, footing)| footing);
        self.footing = swept.floor;
    }

    /// False if a ceiling stopped the body.
    #[inline(always)]
    fn ascend(&self, terrain: &Terrain, body: &mut IRect, distance: i32, heading: i32) -> bool {
        let mut ceiling = terrain.ceiling_above(*body, distance);
        if ceiling.is_some()
            && let Some(nudged) = self.round_corner(terrain, *body, distance, heading)
        {
            *body = body.shifted(nudged.min - body.min);
            ceiling = None;
        }
        *body = body.shifted(IVec2::NEG_Y * ceiling.unwrap_or(distance));
        ceiling.is_none()
    }

    /// The body shifted just clear of the tile overhead, never against the way that it is going.
    #[inline(never)]
    fn round_corner(
        self,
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

/// `body` after sliding down a steep line that is `gap` below it, and the floor that ends the slide.
#[inline(never)]
fn skid(terrain: &Terrain, body: IRect, fall: i32, gap: i32, run: i16) -> (IRect, Option<Footing>) {
    let (rest, before) = (fall - gap, body.shifted(IVec2::Y * gap));
    let mut body = before;
    terrain.slide(&mut body, rest * i32::from(run) / PIXEL + i32::from(run.signum()));
    let floor = terrain.floor_below(body, rest);
    let body = body.shifted(IVec2::Y * floor.map_or(rest, |(gap, _)| gap));
    let footing = floor.and_then(|(_, footing)| match footing {
        // Wedged in a notch, the body stands, so that it can jump out.
        Footing::Steep(next) if next.signum() != run.signum() || body == before => {
            Some(terrain.line_footing(body))
        }
        Footing::Steep(_) => None,
        _ => Some(footing),
    });
    (body, footing)
}
