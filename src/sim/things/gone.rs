//! The things of its room that are gone for a hero.

use bevy::prelude::*;
use serde::Serialize;

use super::ThingId;

/// Each with the room clock at which it is back. A door or a death brings them all back.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize)]
pub struct Gone(Vec<(ThingId, u32)>);

impl Gone {
    pub const FOR_GOOD: u32 = u32::MAX;

    #[inline]
    pub fn has(&self, id: ThingId, clock: u32) -> bool {
        self.0.iter().any(|&(other, until)| other == id && clock < until)
    }

    pub fn count(&self, clock: u32) -> usize {
        self.0.iter().filter(|&&(_, until)| clock < until).count()
    }

    pub fn add(&mut self, id: ThingId, clock: u32, ticks: u32) {
        self.0.retain(|&(_, until)| clock < until);
        self.0.push((id, clock.saturating_add(ticks)));
    }
}
