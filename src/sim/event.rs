//! What the simulation announces to the picture and the sound.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::things::Pickup;
use crate::level::{Block, Side};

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
    Took(Pickup),
    Stomped,
    Hurt,
    Sprang,
    Checkpoint,
    Switched,
    /// A block was stood on, and has begun to give way.
    Creaked,
    /// A block fell, or was broken or unlocked.
    Broke(Block),
    ShotStopped,
    /// A stroke grew to here.
    Inked,
    /// A stroke could not start or go on.
    PenFailed,
    Erased,
    /// Time began to run in a draw-first room.
    Began,
    BallBounced,
    BallLost,
    /// The last brick broke, or the Eraser gave in.
    WonKey,
    Slammed,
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
