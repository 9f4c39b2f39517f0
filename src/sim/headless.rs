//! The rules with nothing round them, for commands and tests.

use bevy::prelude::*;

use super::{
    Tick,
    event::{Happened, What},
    hero::HeroState,
    intent::Intent,
    stage::Stage,
};
use crate::level::Chapter;

/// A headless `App` with one hero at a chapter's start.
pub struct Simulation {
    pub app: App,
    pub hero: Entity,
}

impl Simulation {
    pub fn new(chapter: Chapter) -> Self {
        let mut app = App::new();
        app.add_plugins(super::plugin);
        let world = app.world_mut();
        Stage::install(world, chapter);
        let hero = world.spawn(HeroState::at_start(world.resource())).id();
        Self { app, hero }
    }

    /// Runs one tick and returns what happened in it.
    pub fn tick(&mut self, intent: Intent) -> Vec<Happened> {
        let world = self.app.world_mut();
        world.entity_mut(self.hero).insert(intent);
        world.run_schedule(Tick);
        world.resource_mut::<Messages<Happened>>().drain().collect()
    }

    /// Plays up to the end of `intents` or the win, and gives the ticks that that took.
    pub fn play(&mut self, intents: impl Iterator<Item = Intent>) -> u32 {
        let mut ticks = 0;
        for intent in intents {
            ticks += 1;
            if self.tick(intent).iter().any(|event| event.what == What::Won) {
                break;
            }
        }
        ticks
    }

    /// Where the feet go, while the hero is alive in the room that it starts in.
    pub fn path(&mut self, start: HeroState, intents: impl Iterator<Item = Intent>) -> Vec<IVec2> {
        self.follow(start, intents, |what| matches!(what, What::Left(_) | What::Died))
    }

    /// The same, up to the first landing.
    pub fn flight(
        &mut self,
        start: HeroState,
        intents: impl Iterator<Item = Intent>,
    ) -> Vec<IVec2> {
        self.follow(start, intents, |what| {
            matches!(what, What::Left(_) | What::Died | What::Landed(_))
        })
    }

    fn follow(
        &mut self,
        start: HeroState,
        intents: impl IntoIterator<Item = Intent>,
        ends: fn(What) -> bool,
    ) -> Vec<IVec2> {
        self.set_state(start);
        let step = |intent| {
            (!self.tick(intent).iter().any(|event| ends(event.what)))
                .then(|| self.state().position.0)
        };
        intents.into_iter().map_while(step).collect()
    }

    pub fn set_state(&mut self, state: HeroState) {
        self.app.world_mut().entity_mut(self.hero).insert(state);
    }

    pub fn state(&self) -> HeroState {
        HeroState::of(self.app.world().entity(self.hero))
    }

    pub fn stage(&self) -> &Stage {
        self.app.world().resource()
    }
}
