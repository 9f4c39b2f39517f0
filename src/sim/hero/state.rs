//! A hero as a value: everything that decides what it does next.

use std::hash::Hasher;

use bevy::prelude::*;
use serde::Serialize;

use super::{
    Dazed, Drift, Ducking, Flight, Health, JumpCharge, Life, Origin, Pockets, Respawn, Score,
    Takeoff, duck, placement,
};
use crate::level::Facing;
use crate::sim::{
    blocks::Blocks,
    ink::Pen,
    intent::{Controls, Intent},
    physics::{Collider, Grounded, Position, Terrain, Velocity},
    rules::Rules,
    stage::{InRoom, Stage},
    things::{Ball, Carrots, Contacts, Gone},
    units::feet_in,
};

/// Requires the components that are filled in anew on every tick, and so are not state.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[require(Intent, Origin, Contacts)]
pub struct Hero;

macro_rules! hero_state {
    ($($field:ident: $component:ty,)*) => {
        /// Spawning a clone of this gives a hero that plays on exactly as the original would.
        #[derive(Bundle, Clone, Debug, Default, PartialEq, Serialize)]
        pub struct HeroState {
            $(pub $field: $component,)*
        }

        impl HeroState {
            pub fn of(hero: EntityRef) -> Self {
                Self { $($field: hero.get::<$component>().expect("a hero").clone(),)* }
            }
        }
    };
}

hero_state! {
    hero: Hero,
    controls: Controls,
    place: InRoom,
    position: Position,
    velocity: Velocity,
    collider: Collider,
    grounded: Grounded,
    facing: Facing,
    ducking: Ducking,
    charge: JumpCharge,
    takeoff: Takeoff,
    flight: Flight,
    dazed: Dazed,
    life: Life,
    respawn: Respawn,
    carrots: Carrots,
rules: Rules,
health: Health,
pockets: Pockets,
score: Score,
drift: Drift,
pen: Pen,
blocks: Blocks,
gone: Gone,
ball: Ball,
}

impl HeroState {
    pub fn at_start(stage: &Stage) -> Self {
        Self::at(stage, InRoom::default(), feet_in(stage.chapter.start))
    }

    /// A new hero at rest, as near to `feet` as it fits.
    pub fn at(stage: &Stage, place: InRoom, feet: IVec2) -> Self {
        let (blocks, pen) = (Blocks::default(), Pen::new(stage.room(&place)));
        let terrain = stage.terrain(&place, &blocks, &pen);
        let (feet, ducking) = placement::find_space(&terrain, feet, Ducking(false));
        let collider = duck::collider(ducking);
        let grounded = placement::footing(&terrain, collider.at(feet));
        Self {
            place,
            position: Position(feet),
            collider,
            grounded,
            ducking,
            respawn: Respawn {
                room: place.room,
                feet,
                provisional: grounded.is_none(),
                ..default()
            },
            pen,
            ..default()
        }
    }

    pub fn terrain<'a>(&'a self, stage: &'a Stage) -> Terrain<'a> {
        stage.terrain(&self.place, &self.blocks, &self.pen)
    }

    pub fn points(&self) -> u32 {
        self.score.points(&self.carrots)
    }

    pub fn body(&self) -> IRect {
        self.collider.at(self.position.0)
    }

    /// FNV-1a (64 bits) of the state written as RON, which is the same text on every platform.
    pub fn fingerprint(&self) -> String {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(ron::to_string(self).expect("the state is plain data").as_bytes());
        format!("{:016x}", hasher.finish())
    }
}
