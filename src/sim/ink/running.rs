//! The Ink button: a line laid just ahead of the feet, which the hero then walks on like any other.

use bevy::prelude::*;

use super::{ArtistItem, Nib, takes_ink};
use crate::sim::{
    event::What,
    hero::Flight,
    intent::Buttons,
    physics::{Footing, Line, LineKind, Mover},
    stage::Stage,
    tuning::{GRAVITY, INK_GRADIENT, JUMP_SPEED},
    units::length,
};

pub(super) fn lay(hero: &mut ArtistItem, stage: &Stage, say: &mut impl FnMut(What, IVec2)) {
    let held = hero.controls.holds(Buttons::INK);
    // A jump ends the line, and so does real ground, unless the hero is just leaving it.
    let goes_on = |hero: &ArtistItem| match hero.grounded.0 {
        Some(Footing::Ink) => true,
        Some(_) => wants_to_start(hero, stage),
        None => false,
    };
    if hero.pen.nib == Nib::Running && !(held && goes_on(hero)) {
        hero.pen.nib = Nib::Up;
    }
    // Jumping off the end of a line that wax has stopped asks for another.
    if held && hero.pen.nib == Nib::Blocked && hero.velocity.y < 0 {
        hero.pen.nib = Nib::Up;
    }
    if held && hero.pen.nib == Nib::Up && wants_to_start(hero, stage) {
        if start(hero, stage) {
            say(What::Inked, hero.position.0);
        } else if hero.controls.pressed(Buttons::INK) {
            say(What::PenFailed, hero.position.0);
        }
    }
    if hero.pen.nib == Nib::Running {
        match keep_ahead(hero, stage) {
            Ok(tip) => tip.into_iter().for_each(|tip| say(What::Inked, tip)),
            // Or a second stroke would start at once, and waste what ink is left.
            Err(()) => hero.pen.nib = Nib::Blocked,
        }
    }
}

fn wants_to_start(hero: &ArtistItem, stage: &Stage) -> bool {
    if hero.grounded.is_none() {
        // Held through a jump, or pressed along with Jump, it waits for the top of it.
        let has_just_jumped = matches!(*hero.flight, Flight::Jump | Flight::CutJump)
            && hero.velocity.y < 3 * GRAVITY - JUMP_SPEED;
        return (hero.controls.pressed(Buttons::INK) && !has_just_jumped) || hero.velocity.y >= 0;
    }

    let mut terrain = stage.terrain(hero.place, hero.blocks, &hero.pen);
    if hero.pen.nib == Nib::Running {
        terrain.ink = &[];
    }
    let mover = Mover { footing: hero.grounded.0, nudge: 0 };
    let next = mover.sweep(&terrain, hero.collider.at(hero.position.0), hero.velocity.0);
    let climbs_already = next.body.max.y < hero.position.y;
    let takes_off = hero.controls.steer < 0 && !climbs_already;
    hero.velocity.x != 0 && !next.hit_wall && (takes_off || next.floor.is_none())
}

/// Lays a level pad under the feet.
fn start(hero: &mut ArtistItem, stage: &Stage) -> bool {
    let in_air = hero.grounded.is_none() && !hero.takeoff.has_grace();
    let body = hero.collider.at(hero.position.0);
    let pad = vec![body.min.with_y(body.max.y), body.max];
    let grid = &stage.room(hero.place).grid;
    let allowed = takes_ink(grid, hero.position.0 - IVec2::Y)
        && !(in_air && hero.pen.started_in_air && !hero.pen.endless);
    let unravels = hero.grounded.is_real();
    if !allowed || !hero.pen.begin(Line::new(LineKind::Running, pad), unravels) {
        return false;
    }
    hero.pen.nib = Nib::Running;
    hero.pen.started_in_air |= in_air;
    hero.grounded.0 = hero.grounded.or(Some(Footing::Ink));
    hero.velocity.y = 0;
    *hero.flight = Flight::Free;
    true
}

/// Extends the end that the hero is about to reach, and gives its new tip. An error ends the line.
fn keep_ahead(hero: &mut ArtistItem, stage: &Stage) -> Result<Option<IVec2>, ()> {
    let points = hero.pen.strokes().last().ok_or(())?.points();
    let body = hero.collider.at(hero.position.0);
    let rightwards = hero.velocity.x > 0;
    let (end, toe) =
        if rightwards { (points[points.len() - 1], body.max.x) } else { (points[0], body.min.x) };
    let (rise, run) = INK_GRADIENT;
    let overshoot = (toe + hero.velocity.x - end.x) * hero.velocity.x.signum();
    if overshoot <= 0 {
        return Ok(None);
    }
    // In whole runs, so that the gradient is exact and a straight stretch stays one segment.
    let runs = (overshoot + run - 1) / run;
    let step =
        IVec2::new(run * hero.velocity.x.signum(), rise * i32::from(hero.controls.steer)) * runs;
    let tip = end + step;
    let terrain = stage.terrain(hero.place, hero.blocks, &hero.pen);
    let above_tip = IRect { min: tip - IVec2::new(1, 2), max: tip + IVec2::new(1, -1) };
    if !takes_ink(terrain.grid, tip - IVec2::Y) || !terrain.is_free(above_tip) {
        return Err(());
    }
    let paid = hero.pen.extend(length(step), false, |points| {
        if !rightwards {
            points.reverse();
        }
        if (end - points[points.len() - 2]).as_i64vec2().perp_dot(step.as_i64vec2()) == 0 {
            points.pop();
        }
        points.push(tip);
        if !rightwards {
            points.reverse();
        }
    });
    if paid { Ok(Some(tip)) } else { Err(()) }
}
