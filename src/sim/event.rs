//! What the simulation announces to the picture and the sound.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::level::Side;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Happened {
    pub hero: Entity,
    pub what: What,
    pub at: IVec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum What {
    Jumped,
    /// A coil has tightened to this many ticks of charge.
    Coiled(u8),
    /// A leap with this many ticks of charge.
    Leapt(u8),
    Dropped,
    /// A landing at this speed.
    Landed(i32),
    Knocked,
    TookCarrot,
    Died,
    Respawned,
    /// The hero left its room on this side and is now in another.
    Left(Side),
    Won,
}

#[derive(SystemParam)]
pub struct Announcer<'w>(MessageWriter<'w, Happened>);

impl Announcer<'_> {
    pub fn say(&mut self, hero: Entity, what: What, at: IVec2) {
        self.0.write(Happened { hero, what, at });
    }
}
