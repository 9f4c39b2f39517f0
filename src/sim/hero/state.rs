//! A hero as a value: everything that decides what it does next.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::Serialize;

use super::{
    Dazed, Drift, Ducking, Flight, Health, JumpCharge, Life, Origin, Pockets, Respawn, Score,
    Takeoff, duck, placement,
};
use crate::{
    level::{Facing, digest},
    sim::{
        blocks::Blocks,
        ink::Pen,
        intent::{Controls, Intent},
        physics::{Collider, Footing, Grounded, Position, Terrain, Velocity},
        rules::Rules,
        stage::{InRoom, Stage},
        things::{Ball, Carrots, Contacts, Eraser, Gone},
        units::feet_in,
    },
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

        /// The same as a query, for copying many heroes in and out quickly.
        #[derive(QueryData)]
        #[query_data(mutable)]
        pub struct HeroParts {
            $($field: &'static mut $component,)*
        }

        impl HeroPartsItem<'_, '_> {
            pub fn load(&mut self, state: &HeroState) {
                $((*self.$field).clone_from(&state.$field);)*
            }
        }

        impl HeroPartsReadOnlyItem<'_, '_> {
            pub fn state(&self) -> HeroState {
                HeroState { $($field: self.$field.clone(),)* }
            }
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
    eraser: Eraser,
}

impl HeroState {
    pub fn at_start(stage: &Stage) -> Self {
        Self::at(stage, InRoom::default(), feet_in(stage.chapter.start))
    }

    /// A new hero at rest, as near to `feet` as it fits.
    pub fn at(stage: &Stage, place: InRoom, feet: IVec2) -> Self {
        Self::among(stage, place, feet, Blocks::default())
    }

    /// The same, for a hero that has changed some blocks already.
    pub fn among(stage: &Stage, place: InRoom, feet: IVec2, blocks: Blocks) -> Self {
        let pen = Pen::new(stage.room(&place), &Pockets::default());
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
                provisional: !grounded.is_some_and(Footing::is_fixed),
                ..default()
            },
            blocks,
            pen,
            ..default()
        }
    }

    pub fn terrain<'a>(&'a self, stage: &'a Stage) -> Terrain<'a> {
        stage.terrain(&self.place, &self.blocks, &self.pen)
    }

    pub fn points(&self) -> u32 {
        self.score.points(&self.carrots, self.pockets.bricks + self.ball.bricks_at_stake())
    }

    pub fn body(&self) -> IRect {
        self.collider.at(self.position.0)
    }

    /// A hash of the state written as RON, which is the same text on every platform.
    pub fn fingerprint(&self) -> String {
        digest([ron::to_string(self).expect("the state is plain data")])
    }
}
