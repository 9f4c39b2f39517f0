//! Lines of ink as geometry.

use bevy::prelude::*;
use serde::Serialize;

use super::Footing;
use crate::{
    level::Thing,
    sim::{
        tuning::{KNEE_HEIGHT, KNEE_REACH},
        units::{BoxExt, PIXEL, length},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum LineKind {
    /// Laid under the feet with the Ink button.
    Running,
    Freehand,
    /// Came with the room, and is ground from above like the others.
    Drawn,
    /// Came with the room, and blocks from every side.
    Solid,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Line {
    pub kind: LineKind,
    points: Vec<IVec2>,
    #[serde(skip)]
    bounds: IRect,
    #[serde(skip)]
    length: i32,
}

impl Line {
    pub fn new(kind: LineKind, points: Vec<IVec2>) -> Self {
        let bounds = points.iter().fold(IRect::EMPTY, |bounds, &point| bounds.union_point(point));
        let length = lengths_along(&points).last().unwrap_or(0);
        Self { kind, points, bounds: bounds.inflate(1), length }
    }

    pub fn of_maker(thing: &Thing) -> Option<Self> {
        let Thing::Line { points, solid } = thing else { return None };
        let kind = if *solid == Some(true) { LineKind::Solid } else { LineKind::Drawn };
        Some(Self::new(kind, points.iter().map(|&point| IVec2::from(point) * PIXEL).collect()))
    }

    /// Changes the points, and keeps what follows from them right.
    pub fn edit(&mut self, change: impl FnOnce(&mut Vec<IVec2>)) {
        change(&mut self.points);
        *self = Self::new(self.kind, std::mem::take(&mut self.points));
    }

    pub fn points(&self) -> &[IVec2] {
        &self.points
    }

    pub fn bounds(&self) -> IRect {
        self.bounds
    }

    pub fn length(&self) -> i32 {
        self.length
    }

    /// The index of the first point that is at least `distance` along the line, after its start.
    pub fn point_past(&self, distance: i32) -> Option<usize> {
        lengths_along(&self.points).position(|sum| sum >= distance).map(|at| at + 1)
    }

    pub fn footing(&self) -> Footing {
        if matches!(self.kind, LineKind::Running | LineKind::Freehand) {
            Footing::Ink
        } else {
            Footing::Line
        }
    }

    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        self.points.array_windows().map(|&[from, to]| Segment::new(from, to))
    }

    /// The first segment that passes through `area`.
    pub fn crossing(&self, area: IRect) -> Option<Segment> {
        self.bounds.overlaps(area).then(|| self.segments().find(|segment| segment.crosses(area)))?
    }
}

/// From the first point to each of the others.
fn lengths_along(points: &[IVec2]) -> impl Iterator<Item = i32> {
    points.array_windows().scan(0, |sum: &mut i32, &[from, to]| {
        *sum = sum.saturating_add(length(to - from));
        Some(*sum)
    })
}

#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub left: IVec2,
    pub right: IVec2,
}

impl Segment {
    fn new(a: IVec2, b: IVec2) -> Self {
        if a.x <= b.x { Self { left: a, right: b } } else { Self { left: b, right: a } }
    }

    /// Its top and bottom over or under `body`, rounded outwards, if it passes there at all.
    #[inline]
    pub fn span(&self, body: IRect) -> Option<(i32, i32)> {
        let Self { left, right } = *self;
        if right.x <= body.min.x || left.x >= body.max.x {
            return None;
        }
        if left.x == right.x || left.y == right.y {
            return Some((left.y.min(right.y), left.y.max(right.y)));
        }
        let (rise, run) = (i64::from(right.y - left.y), i64::from(right.x - left.x));
        let ends =
            [body.min.x.max(left.x), body.max.x.min(right.x)].map(|x| rise * i64::from(x - left.x));
        let top = ends[0].min(ends[1]).div_euclid(run);
        let bottom = -(-ends[0].max(ends[1])).div_euclid(run);
        Some((left.y + top as i32, left.y + bottom as i32))
    }

    #[inline]
    pub fn crosses(&self, area: IRect) -> bool {
        self.span(area).is_some_and(|(top, bottom)| top < area.max.y && bottom > area.min.y)
    }

    pub fn is_steep(&self) -> bool {
        let step = (self.right - self.left).abs().as_i64vec2();
        step.y * i64::from(KNEE_REACH) > step.x * i64::from(KNEE_HEIGHT)
    }
}
