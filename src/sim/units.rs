//! Lengths are whole 256ths of a pixel, from the room's top left with y down. Speeds are such
//! lengths a tick. A box holds its `min` edges and not its `max` ones.

use bevy::math::{I64Vec2, IRect, IVec2, Vec2};

pub use crate::level::TILE_PIXELS;
use crate::level::area::points;

pub const TICKS_PER_SECOND: u32 = 60;
pub const PIXEL: i32 = 256;

pub const TILE: i32 = TILE_PIXELS * PIXEL;

/// The column or row that holds a coordinate.
#[inline]
pub fn tile_of(length: i32) -> i32 {
    length.div_euclid(TILE)
}

/// The bottom centre of a tile, where whatever is placed in it has its feet.
pub fn feet_in(cell: IVec2) -> IVec2 {
    cell * TILE + IVec2::new(TILE / 2, TILE)
}

pub fn tiles(cell: IVec2, size: IVec2) -> IRect {
    IRect { min: cell * TILE, max: (cell + size) * TILE }
}

/// The box of `size` that stands at `feet`.
#[inline]
pub fn standing(feet: IVec2, size: IVec2) -> IRect {
    let min = feet - IVec2::new(size.x / 2, size.y);
    IRect { min, max: min + size }
}

/// The length of `step`, rounded down.
pub fn length(step: IVec2) -> i32 {
    step.as_i64vec2().length_squared().isqrt() as i32
}

/// `step` times `part / whole`, without overflow.
#[inline]
pub fn share(step: IVec2, part: i32, whole: i32) -> IVec2 {
    (step.as_i64vec2() * i64::from(part) / i64::from(whole)).as_ivec2()
}

pub fn to_pixels(point: IVec2) -> Vec2 {
    point.as_vec2() / PIXEL as f32
}

/// Moves `value` towards `target` by at most `step`.
#[inline]
pub fn approach(value: i32, target: i32, step: i32) -> i32 {
    value + (target - value).clamp(-step, step)
}

pub trait BoxExt: Copy {
    fn shifted(self, by: IVec2) -> Self;
    fn overlaps(self, other: Self) -> bool;
    /// Whether this box overlaps `other` at any point of a straight move by `travel`.
    fn meets_along(self, travel: IVec2, other: Self) -> bool;
    /// The tiles that this box overlaps.
    fn cells(self) -> impl Iterator<Item = IVec2>;
}

impl BoxExt for IRect {
    #[inline]
    fn shifted(self, by: IVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    #[inline]
    fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    #[inline]
    fn meets_along(self, travel: IVec2, other: Self) -> bool {
        if !self.union(self.shifted(travel)).overlaps(other) {
            return false;
        }
        // The only other axis that can part them lies across the move.
        let across = travel.perp().as_i64vec2();
        let apart: I64Vec2 = (other.min + other.max - self.min - self.max).as_i64vec2();
        let reach = (self.size() + other.size()).as_i64vec2().dot(across.abs());
        travel == IVec2::ZERO || apart.dot(across).abs() < reach
    }

    #[inline]
    fn cells(self) -> impl Iterator<Item = IVec2> {
        points(IRect { min: self.min.map(tile_of), max: (self.max - 1).map(tile_of) + 1 })
    }
}
