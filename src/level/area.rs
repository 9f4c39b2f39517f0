//! Rectangles of tiles or pixels, which hold their `min` edges and not their `max` ones.

use bevy::math::{IRect, IVec2};

/// The steps to a tile's four neighbours.
pub const BESIDE: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// Row by row.
#[inline]
pub fn points(area: IRect) -> impl Iterator<Item = IVec2> {
    (area.min.y..area.max.y)
        .flat_map(move |y| (area.min.x..area.max.x).map(move |x| IVec2::new(x, y)))
}

/// Those of an area that begins at zero.
pub fn points_of(size: IVec2) -> impl Iterator<Item = IVec2> {
    points(IRect { min: IVec2::ZERO, max: size })
}

#[inline]
pub fn holds(area: IRect, point: IVec2) -> bool {
    point.cmpge(area.min).all() && point.cmplt(area.max).all()
}
