//! The tiles' part in each of [`Terrain`]'s answers.

use bevy::prelude::*;

use super::{Footing, Shape, Terrain};
use crate::{
    level::{Sides, Tile},
    sim::units::{BoxExt, TILE, tile_of},
};

impl Terrain<'_> {
    /// Calls `visit` with each shape in the tiles that `area` overlaps, and that tile's corner.
    #[inline(always)]
    fn each_shape(&self, area: IRect, mut visit: impl FnMut(Shape, IVec2)) {
        for y in tile_of(area.min.y)..tile_of(area.max.y - 1) + 1 {
            for x in tile_of(area.min.x)..tile_of(area.max.x - 1) + 1 {
                let cell = IVec2::new(x, y);
                let tile = self.tile(cell);
                // Air is most of what is met, and a test for it is cheaper than a match.
                if tile != Tile::Empty
                    && let Some(shape) = Shape::of(tile)
                {
                    visit(shape, cell * TILE);
                }
            }
        }
    }

    /// The distance down to the first floor, if it is within `reach`.
    #[inline(always)]
    pub(super) fn tile_floor(&self, body: IRect, reach: i32) -> Option<(i32, Footing)> {
        let feet = body.max.y;
        let path = IRect { min: body.min.with_y(feet), max: body.max.with_y(feet + reach + 1) };
        let mut nearest = None;
        self.each_shape(path, |shape, corner| {
            let top = corner.y + shape.top_between(body.min.x - corner.x, body.max.x - corner.x);
            let floor = (top - feet, shape.footing);
            if shape.sides.contains(Sides::TOP)
                && (0..=reach).contains(&floor.0)
                && nearest.is_none_or(|nearest| floor < nearest)
            {
                nearest = Some(floor);
            }
        });
        nearest
    }

    /// The distance up to the first ceiling, if that stops the body short of `reach`.
    #[inline(always)]
    pub(super) fn tile_ceiling(&self, body: IRect, reach: i32) -> Option<i32> {
        let head = body.min.y;
        let path = IRect { min: body.min.with_y(head - reach), max: body.max.with_y(head) };
        let mut nearest = reach;
        self.each_shape(path, |shape, corner| {
            let gap = head - (corner.y + shape.bottom);
            if shape.sides.contains(Sides::BOTTOM) && gap >= 0 {
                nearest = nearest.min(gap);
            }
        });
        (nearest < reach).then_some(nearest)
    }

    /// Moves `body` sideways by `distance`, up any slope on the way. False if it was stopped.
    #[inline(always)]
    pub(super) fn slide_on_tiles(&self, body: &mut IRect, distance: i32) -> bool {
        let direction = distance.signum();
        let mut remaining = distance.abs();
        // One column of tiles at a time: a wall can only begin at a column's edge.
        while remaining > 0 {
            let front = if direction > 0 { body.max.x } else { body.min.x };
            let column = tile_of(if direction > 0 { front } else { front - 1 });
            let depth = front - column * TILE;
            let ahead = if direction > 0 { TILE - depth } else { depth };
            if ahead == TILE && self.has_wall(*body, column, direction) {
                return false;
            }
            let step = remaining.min(ahead);
            let underfoot = IVec2::new(column, tile_of(body.max.y - 1));
            let moved = match self.tile(underfoot) {
                tile @ Tile::Slope(_) => self.climb(*body, tile, underfoot, step * direction),
                _ => IVec2::new(step * direction, 0),
            };
            *body = body.shifted(moved);
            if moved.x != step * direction {
                return false;
            }
            remaining -= step;
        }
        true
    }

    #[inline(always)]
    fn has_wall(&self, body: IRect, column: i32, direction: i32) -> bool {
        let x = column * TILE;
        let mut found = false;
        self.each_shape(
            IRect { min: body.min.with_x(x), max: body.max.with_x(x + 1) },
            |shape, corner| {
                let (side, top) = match direction {
                    1 => (Sides::LEFT, shape.top_left),
                    _ => (Sides::RIGHT, shape.top_right),
                };
                found |= shape.sides.contains(side)
                    && body.max.y > corner.y + top
                    && body.min.y < corner.y + shape.bottom;
            },
        );
        found
    }

    /// The step that takes `body` `distance` over the slope in `cell`, or until a ceiling stops it.
    #[inline(never)]
    fn climb(&self, body: IRect, slope: Tile, cell: IVec2, distance: i32) -> IVec2 {
        let Some(shape) = Shape::of(slope) else { return IVec2::X * distance };
        let local = body.shifted(-cell * TILE);
        let rise =
            |x: i32| (local.max.y - shape.top_between(local.min.x + x, local.max.x + x)).max(0);
        let path = body.union(body.shifted(IVec2::X * distance));
        let headroom = self.ceiling_above(path, rise(distance));
        let mut x = distance;
        while x != 0 && headroom.is_some_and(|headroom| rise(x) > headroom) {
            x -= distance.signum();
        }
        IVec2::new(x, -rise(x))
    }

    /// Whether `body` overlaps nothing that is solid on every side.
    pub(super) fn is_free_of_tiles(&self, body: IRect) -> bool {
        let mut free = true;
        self.each_shape(body, |shape, corner| {
            let local = body.shifted(-corner);
            free &= !shape.sides.is_all()
                || local.max.y <= shape.top_between(local.min.x, local.max.x)
                || local.min.y >= shape.bottom;
        });
        free
    }
}
