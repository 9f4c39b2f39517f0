//! Freehand strokes, which follow the pen position in the tick's intent.

use bevy::prelude::*;

use super::{ArtistItem, Nib, takes_ink};
use crate::sim::{
    event::What,
    intent::Buttons,
    physics::{Line, LineKind},
    stage::Stage,
    tuning::PEN_REACH,
    units::{PIXEL, length, share},
};

/// A stroke grows in steps of this length, however fast the hand moves. So it stops at wax or
/// runs dry at the right spot, and unravels smoothly.
const STEP: i32 = 3 * PIXEL;

pub(super) fn draw(hero: &mut ArtistItem, stage: &Stage, say: &mut impl FnMut(What, IVec2)) {
    let Some(target) = hero.intent.pen.map(|pixel| pixel * PIXEL) else {
        let stays_blocked = hero.pen.nib == Nib::Blocked
            && hero.controls.holds(Buttons::INK)
            && !hero.grounded.is_real();
        if hero.pen.nib != Nib::Running && !stays_blocked {
            hero.pen.nib = Nib::Up;
        }
        return;
    };
    let grid = &stage.room(hero.place).grid;
    if hero.pen.nib == Nib::Up {
        let near = length(target - hero.collider.at(hero.position.0).center()) <= PEN_REACH;
        if (near || hero.pen.is_drafting()) && takes_ink(grid, target) {
            hero.pen.nib = Nib::Touching(target);
        }
        return;
    }

    let on_ground = hero.is_on_real_ground();
    let mut reached = None;
    while let Some(from) = tip(hero)
        && let distance @ STEP.. = length(target - from)
    {
        // The last step lands on the target, so that a straight stroke ends where it was aimed.
        let next =
            if distance < 2 * STEP { target } else { from + share(target - from, STEP, distance) };
        let pen = &mut hero.pen;
        let drawn = takes_ink(grid, next)
            && match pen.nib {
                Nib::Freehand => {
                    pen.extend(length(next - from), on_ground, |points| points.push(next))
                }
                _ if !on_ground && pen.started_in_air && !pen.endless => false,
                _ => {
                    let begun =
                        pen.begin(Line::new(LineKind::Freehand, vec![from, next]), on_ground);
                    pen.started_in_air |= begun && !on_ground;
                    begun
                }
            };
        pen.nib = if drawn { Nib::Freehand } else { Nib::Blocked };
        reached = Some((if drawn { What::Inked } else { What::PenFailed }, next));
    }
    if let Some((what, at)) = reached {
        say(what, at);
    }
}

fn tip(hero: &ArtistItem) -> Option<IVec2> {
    match hero.pen.nib {
        Nib::Touching(point) => Some(point),
        Nib::Freehand => hero.pen.strokes().last()?.points().last().copied(),
        _ => None,
    }
}
