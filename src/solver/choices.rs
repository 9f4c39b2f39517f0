//! The inputs worth trying next. Leaving out those that do nothing is what keeps a search small.

use crate::{
    level::Tile,
    sim::{
        hero::{Flight, HeroState},
        ink::Nib,
        intent::Buttons,
        physics::Footing,
        stage::Stage,
        tuning::LEAST_STROKE_COST,
        units::{BoxExt, TILE},
    },
};

/// In a fixed order, which breaks ties between routes.
pub(super) fn choices(hero: &HeroState, stage: &Stage, without: Buttons) -> Vec<Buttons> {
    if hero.pen.is_drafting() {
        return vec![Buttons::GO];
    }
    let grounded = hero.grounded.is_some();
    let can_take_off = grounded || hero.takeoff.has_grace();
    let holds_jump = hero.controls.holds(Buttons::JUMP);
    let has_ink = hero.grounded.is_real()
        || (hero.pen.left() >= LEAST_STROKE_COST && (can_take_off || !hero.pen.started_in_air));
    let can_draw = !hero.pen.is_put_away()
        && ((has_ink && hero.pen.nib != Nib::Blocked) || hero.pen.nib == Nib::Running);
    let on_platform = matches!(hero.grounded.0, Some(Footing::Platform | Footing::Lift(_)));
    let mut around = hero.body().inflate(TILE).cells();
    let near_gap = || {
        around.any(|cell| {
            matches!(
                stage.room(&hero.place).grid.get(cell),
                Some(Tile::UpperHalf | Tile::LowerHalf)
            )
        })
    };

    // With whether each is of any use standing still.
    let moves = [
        (Buttons::empty(), true, true),
        // Falling, it is the press that waits for the ground, or a high bounce off an enemy.
        (
            Buttons::JUMP,
            if holds_jump {
                hero.flight == Flight::Jump
            } else {
                can_take_off || hero.velocity.y > 0
            },
            true,
        ),
        (Buttons::CHARGE, hero.grounded.is_real() || hero.charge.is_coiled(), true),
        (Buttons::DUCK, grounded || { near_gap }(), true),
        (Buttons::DUCK | Buttons::JUMP, on_platform && !holds_jump, true),
        (Buttons::INK, can_draw, !grounded),
        (Buttons::INK | Buttons::CHARGE, can_draw, false),
        (Buttons::INK | Buttons::DUCK, can_draw && !hero.grounded.is_real(), false),
    ];
    let allowed = stage.set(&hero.place).buttons - without;
    let mut choices = Vec::with_capacity(16);
    for (buttons, _, useful_still) in moves.into_iter().filter(|(_, useful, _)| *useful) {
        // With Ink, Charge and Duck only steer.
        let needed = if buttons.contains(Buttons::INK) { Buttons::INK } else { buttons };
        let directions = [Buttons::RIGHT, Buttons::LEFT, Buttons::empty()];
        let directions = directions
            .into_iter()
            .filter(|way| allowed.contains(*way | needed) && (useful_still || !way.is_empty()));
        choices.extend(directions.map(|way| buttons | way));
    }
    choices
}
