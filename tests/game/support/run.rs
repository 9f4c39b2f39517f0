//! Playing the rules alone.

use bevy::{ecs::component::Mutable, prelude::*};
use inkhop::{
    input::Script,
    level::Chapter,
    sim::{Simulation, event::What, hero::HeroState, intent::Intent, units::PIXEL},
};

use super::{load, room};

#[derive(Deref, DerefMut)]
pub struct Run(Simulation);

/// The hero after a tick, and what happened in it.
#[derive(Clone, Debug, Deref, PartialEq)]
pub struct Tick {
    #[deref]
    pub hero: HeroState,
    pub room: String,
    pub events: Vec<What>,
}

impl Tick {
    /// The middle of the feet, in pixels.
    pub fn x(&self) -> f32 {
        self.position.x as f32 / PIXEL as f32
    }

    pub fn y(&self) -> f32 {
        self.position.y as f32 / PIXEL as f32
    }

    pub fn on_ground(&self) -> bool {
        self.grounded.is_some()
    }

    pub fn did(&self, what: What) -> bool {
        self.events.contains(&what)
    }
}

impl Run {
    pub fn new(picture: &str) -> Self {
        Self::with(picture, "")
    }

    pub fn with(picture: &str, entities: &str) -> Self {
        Self::rooms(&[("a", room(picture, entities))])
    }

    pub fn rooms(files: &[(&str, String)]) -> Self {
        Self::of(load(files).unwrap_or_else(|problems| panic!("{problems}")))
    }

    pub fn of(chapter: Chapter) -> Self {
        Self(Simulation::new(chapter))
    }

    pub fn step(&mut self, intent: Intent) -> Tick {
        let events = self.tick(intent).into_iter().map(|event| event.what).collect();
        let hero = self.state();
        Tick { room: self.stage().room(&hero.place).key.clone(), hero, events }
    }

    /// Every tick of `script`.
    pub fn play(&mut self, script: &str) -> Vec<Tick> {
        script.parse::<Script>().unwrap().into_intents().map(|intent| self.step(intent)).collect()
    }

    /// The last tick of `script`.
    pub fn end(&mut self, script: &str) -> Tick {
        self.play(script).pop().unwrap()
    }

    /// Holds `buttons` up to the first tick that `reached` accepts.
    #[track_caller]
    pub fn until(&mut self, buttons: &str, reached: impl Fn(&Tick) -> bool) -> Tick {
        let found = (0..2000).map(|_| self.end(&format!("{buttons}:1"))).find(reached);
        found.expect("it never happened")
    }

    /// How far above its present height the hero gets during `script`, in pixels.
    pub fn height(&mut self, script: &str) -> f32 {
        let start = self.state().position.y as f32 / PIXEL as f32;
        self.play(script).iter().map(|tick| start - tick.y()).fold(0.0, f32::max)
    }

    pub fn count(&mut self, script: &str, is_it: impl Fn(&What) -> bool) -> usize {
        self.play(script).iter().flat_map(|tick| &tick.events).filter(|what| is_it(what)).count()
    }

    pub fn set<C: Component<Mutability = Mutable>>(&mut self, component: C) {
        let hero = self.hero;
        self.app.world_mut().entity_mut(hero).insert(component);
    }
}
