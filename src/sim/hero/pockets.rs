//! What the hero carries, and what it has earned.

use bevy::prelude::*;
use serde::Serialize;

use crate::sim::{
    SharedSet,
    things::{Carrots, ThingId},
    tuning::{BRICK_POINTS, CARROT_POINTS, TROPHY_POINTS},
};

/// A death puts these back as they were at the respawn point, so nothing needed is ever lost.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Pockets {
    pub keys: u16,
    /// The keys, and the pen, that are no longer where they lay.
    pub keys_taken: SharedSet<ThingId>,
    /// Until the next door.
    pub helmet: bool,
    pub has_pen: bool,
    pub eraser_hits: u8,
    /// Of the Breakout panels that are won.
    pub bricks: u32,
}

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize)]
pub struct Score {
    /// Enemies stomped and extra lives taken. Each counts once, however often it comes back.
    pub trophies: SharedSet<ThingId>,
    /// What a game over took.
    pub forfeited: u32,
}

impl Score {
    pub fn points(&self, carrots: &Carrots, bricks: u32) -> u32 {
        let carrots = carrots.count() as u32 * CARROT_POINTS;
        let earned = carrots + self.trophies.len() as u32 * TROPHY_POINTS + bricks * BRICK_POINTS;
        earned.saturating_sub(self.forfeited)
    }

    pub(super) fn forfeit(&mut self, carrots: &Carrots, bricks: u32) {
        self.forfeited += self.points(carrots, bricks);
    }
}
