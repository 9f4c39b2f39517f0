//! Signs, which speak while the hero is near.

use bevy::prelude::*;

use super::{Look, Reach};
use crate::{
    level::Cell,
    sim::units::{TILE, tiles},
};

/// Words for a balloon. A button's name in braces, such as `{jump}`, stands for its binding.
#[derive(Component, Deref)]
pub struct Speech(String);

pub(super) fn sign(at: Cell, text: &str) -> impl Bundle {
    let earshot = tiles(at.vec(), IVec2::ONE).inflate(2 * TILE);
    (Speech(text.to_owned()), Look::idle("sign", at), Reach(earshot))
}
