//! The player's settings and assists.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Stored;
use crate::{input::Bindings, sim::rules::Rules};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    /// In percent.
    pub music: u8,
    pub effects: u8,
    pub fullscreen: bool,
    pub whole_pixels: bool,
    pub timer: bool,
    pub ghost: bool,
    /// The difficulty, invincibility and endless ink.
    pub rules: Rules,
    /// In percent.
    pub speed: u8,
    pub toggle_charge: bool,
    pub toggle_duck: bool,
    /// No shake or flashing.
    pub calm: bool,
    pub high_contrast: bool,
    pub large_text: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            music: 70,
            effects: 80,
            fullscreen: false,
            whole_pixels: false,
            timer: false,
            ghost: true,
            rules: Rules::empty(),
            speed: 100,
            toggle_charge: false,
            toggle_duck: false,
            calm: false,
            high_contrast: false,
            large_text: false,
        }
    }
}

impl Settings {
    /// In a browser that is left to the page, which knows whether it is allowed and when it ends.
    pub const HAS_FULLSCREEN: bool = cfg!(not(target_arch = "wasm32"));

    /// Within what the menu offers, whatever the file says.
    pub fn speed(&self) -> u8 {
        self.speed.clamp(50, 100)
    }

    /// Whether an assist that makes the game easier is on. Records say so.
    pub fn is_assisted(&self) -> bool {
        self.speed() < 100 || self.rules != self.rules.difficulty()
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
    const NOUN: &str = "settings";
}

impl Stored for Bindings {
    const VERSION: u32 = 1;
    const NOUN: &str = "bindings";
}
