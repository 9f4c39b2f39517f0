//! How a thing asks to be shown. These are only names; the view has the art.

use bevy::prelude::*;

use super::ThingId;
use crate::{
    level::Cell,
    sim::{hero::HeroState, units::feet_in},
};

/// The animation that a hero sees for a thing whose feet are at a point, or none if it is gone.
type Poser = fn(&HeroState, ThingId, IVec2) -> Option<&'static str>;

/// A thing with a [`super::Track`] takes its place and animation from that instead.
#[derive(Component, Clone, Copy, Debug)]
pub struct Look {
    pub sheet: &'static str,
    pub feet: IVec2,
    pub bobs: bool,
    /// Art that faces right is turned to point up at -1, and down at 1.
    pub points: i32,
    pub animation: Poser,
}

impl Look {
    pub(super) fn idle(sheet: &'static str, at: Cell) -> Self {
        Self {
            sheet,
            feet: feet_in(at.vec()),
            bobs: false,
            points: 0,
            animation: |_, _, _| Some("idle"),
        }
    }

    pub(super) fn floating(sheet: &'static str, at: Cell) -> Self {
        Self { bobs: true, ..Self::idle(sheet, at) }
    }

    pub(super) fn posed(self, animation: Poser) -> Self {
        Self { animation, ..self }
    }
}
