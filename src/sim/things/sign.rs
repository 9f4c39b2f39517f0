//! Signs and the owl, which speak while the hero is near.

use bevy::prelude::*;

use super::{Look, Reach};
use crate::{
    level::Cell,
    sim::units::{BoxExt, TILE, standing},
};

/// One balloon after another. A button's name in braces, such as `{jump}`, stands for its binding.
#[derive(Component, Deref)]
pub struct Speech(Vec<String>);

pub(super) fn sign(at: Cell, text: &str) -> impl Bundle {
    speaker(Look::idle("sign", at), vec![text.to_owned()])
}

pub(super) fn owl(at: Cell, says: &[String]) -> impl Bundle {
    let look = Look::idle("owl", at).posed(|hero, _, feet| {
        Some(if hero.body().overlaps(earshot(feet)) { "talk" } else { "idle" })
    });
    speaker(look, says.to_vec())
}

/// What a door that counts carrots says.
pub(super) fn toll(at: Cell, size: IVec2, carrots: usize) -> impl Bundle {
    let look = Look::idle("sign", Cell(at.0, at.1 + size.y - 1)).posed(|_, _, _| None);
    speaker(look, vec![format!("Opens for {carrots} carrots")])
}

fn speaker(look: Look, lines: Vec<String>) -> impl Bundle {
    (Speech(lines), Reach(earshot(look.feet)), look)
}

fn earshot(feet: IVec2) -> IRect {
    standing(feet, IVec2::splat(TILE)).inflate(2 * TILE)
}
