//! Hearts, and the moment of safety after losing one.

use bevy::prelude::*;
use serde::Serialize;

use crate::sim::rules::Rules;

/// Counts wounds, not hearts, so that the difficulty can change at any time.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Health {
    pub wounds: u8,
    pub safe_ticks: u8,
}

impl Health {
    pub fn hearts(&self, rules: Rules) -> u8 {
        rules.hearts().saturating_sub(self.wounds).max(1)
    }
}
