//! The lines' part in each of [`Terrain`]'s answers, and the knee rule.
//!
//! A box rests on the highest point of a line under it, as it does on a slope. That also bridges
//! the wobbles of a shaky hand.

use bevy::prelude::*;

use super::{Footing, Line, LineKind, Segment, Terrain};
use crate::sim::{
    tuning::{KNEE_HEIGHT, KNEE_REACH},
    units::{BoxExt, PIXEL},
};

impl Terrain<'_> {
    pub fn lines_in(&self, area: IRect) -> impl Iterator<Item = &Line> {
        self.lines.iter().chain(self.ink).filter(move |line| line.bounds().overlaps(area))
    }

    pub(super) fn line_floor(&self, body: IRect, reach: i32) -> Option<(i32, Footing)> {
        let path =
            IRect { min: body.min.with_y(body.max.y), max: body.max + IVec2::Y * (reach + 1) };
        let floors = self.lines_in(path).flat_map(|line| {
            line.segments().filter_map(move |segment| {
                let gap = segment.span(body)?.0 - body.max.y;
                let resting = body.shifted(IVec2::Y * gap);
                (0..=reach).contains(&gap).then(|| (gap, footing_on(line, segment, resting)))
            })
        });
        floors.min()
    }

    /// What a body that is wedged among steep lines stands on.
    pub(super) fn line_footing(&self, body: IRect) -> Footing {
        self.lines_in(body.inflate(1)).map(Line::footing).max().unwrap_or(Footing::Ink)
    }

    pub(super) fn line_ceiling(&self, body: IRect, reach: i32) -> Option<i32> {
        let path = body.shifted(IVec2::NEG_Y * reach).union(body);
        let solids = self.lines_in(path).filter(|line| line.kind == LineKind::Solid);
        let gaps = solids
            .flat_map(Line::segments)
            .filter_map(|segment| Some(body.min.y - segment.span(body)?.1));
        gaps.filter(|gap| (0..reach).contains(gap)).min()
    }

    pub(super) fn meets_solid_line(&self, body: IRect) -> bool {
        self.lines.iter().any(|line| line.kind == LineKind::Solid && line.crossing(body).is_some())
    }

    /// Where a short move sideways ends, once the lines have lifted the feet. `None` if they stop it.
    pub(super) fn over_lines(&self, from: IRect, to: IRect) -> Option<IRect> {
        let direction = (to.min.x - from.min.x).signum();
        let mut feet = to.max.y;
        for line in self.lines_in(from.union(to)) {
            let passing_through = line.crossing(from).is_some();
            for segment in line.segments() {
                let Some((top, _)) = segment.span(to).filter(|(top, _)| *top < to.max.y) else {
                    continue;
                };
                let raised = to.shifted(IVec2::Y * (top - to.max.y));
                let walkable = || {
                    let most =
                        KNEE_HEIGHT + (to.min.x - from.min.x).abs() * KNEE_HEIGHT / KNEE_REACH;
                    to.max.y - top <= most
                        && !(segment.is_steep() && reaches_knee(line, to, direction))
                };
                if meets_from_above(segment, from, direction) {
                    feet = feet.min(walkable().then_some(top)?);
                } else if segment.span(from).is_none()
                    && !passing_through
                    && to.max.y - top <= KNEE_HEIGHT
                    && line.crossing(raised).is_none()
                {
                    // The loose end of a line, low enough to step onto.
                    feet = feet.min(top);
                }
            }
        }
        let rise = to.max.y - feet;
        let raised = to.shifted(IVec2::NEG_Y * rise);
        let squeezed = rise > 0 && self.ceiling_above(to, rise).is_some();
        let enters_solid = self.meets_solid_line(raised) && !self.meets_solid_line(from);
        (!squeezed && !enters_solid).then_some(raised)
    }
}

/// Whether a body that moves in `direction` comes at the segment's upper side.
fn meets_from_above(segment: Segment, from: IRect, direction: i32) -> bool {
    let near_end = match segment.span(from) {
        Some((top, _)) => top,
        None if segment.left.x == segment.right.x => segment.left.y.max(segment.right.y),
        None if direction > 0 => segment.left.y,
        None => segment.right.y,
    };
    near_end >= from.max.y
}

/// The knee rule. It looks at the line as a whole, so that one of tiny steps is no ladder.
fn reaches_knee(line: &Line, body: IRect, direction: i32) -> bool {
    let ahead = body.union(body.shifted(IVec2::X * direction * KNEE_REACH));
    let knee = body.max.y - KNEE_HEIGHT;
    line.crossing(IRect { min: ahead.min.with_y(knee - 1), max: ahead.max.with_y(knee) }).is_some()
}

fn footing_on(line: &Line, segment: Segment, resting: IRect) -> Footing {
    let step = (segment.right - segment.left).as_i64vec2();
    let downhill = step.y.signum() as i32;
    if segment.is_steep() && reaches_knee(line, resting, -downhill) {
        let run = (step.x * i64::from(PIXEL) / step.y.abs()) as i32 + 1;
        return Footing::Steep((run * downhill) as i16);
    }
    line.footing()
}
