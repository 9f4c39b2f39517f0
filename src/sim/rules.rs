//! The difficulty, and the assists that change the rules.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::tuning::HEARTS;

bitflags::bitflags! {
    /// With neither difficulty set it is Relaxed: endless lives. Scripts use these names.
    #[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(transparent)]
    pub struct Rules: u8 {
        /// Three lives, then game over.
        const CLASSIC = 1;
        /// Three lives, and one hit ends each.
        const DARING = 1 << 1;
        /// Enemies and spikes do no harm.
        const INVINCIBLE = 1 << 2;
        const ENDLESS_INK = 1 << 3;
    }
}

impl Rules {
    pub const DIFFICULTIES: [(Self, &str); 3] =
        [(Self::empty(), "Relaxed"), (Self::CLASSIC, "Classic"), (Self::DARING, "Daring")];

    pub fn difficulty(self) -> Self {
        self & (Self::CLASSIC | Self::DARING)
    }

    /// Keeps the assists.
    pub fn set_difficulty(&mut self, difficulty: Self) {
        *self = (*self - self.difficulty()) | difficulty;
    }

    /// Its place in [`Self::DIFFICULTIES`].
    pub fn difficulty_index(self) -> usize {
        Self::DIFFICULTIES.iter().position(|&(other, _)| other == self.difficulty()).unwrap_or(0)
    }

    pub fn counts_lives(self) -> bool {
        !self.difficulty().is_empty()
    }

    pub fn hearts(self) -> u8 {
        if self.contains(Self::DARING) { 1 } else { HEARTS }
    }
}
