//! The rules of the game, as systems in one [`Tick`] schedule.
//!
//! The simulation is exact: integers, a fixed order, no clock. It needs no window, renderer or
//! audio, and a world may hold any number of heroes, each with its own view of the room.

pub mod blocks;
pub mod bookmark;
pub mod event;
pub mod hero;
pub mod ink;
pub mod intent;
pub mod physics;
pub mod rules;
pub mod stage;
pub mod things;
pub mod tuning;
pub mod units;

mod headless;
mod shared_set;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

pub use headless::Simulation;
pub use shared_set::SharedSet;

/// One step of the rules. Whoever runs it sets each hero's [`intent::Intent`] first.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// The steps of a [`Tick`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Turn the intent into presses and releases.
    Read,
    /// Count down a death, and respawn.
    Revive,
    /// Lifts move, and take the hero with them.
    Carry,
    /// Duck, coil, run and jump: everything that sets a velocity.
    Act,
    /// The pen, which has to be ahead of the feet.
    Draw,
    /// Sweep through the terrain.
    Move,
    /// Find the things that the hero touched on its way.
    Sense,
    /// Let those things act.
    React,
    /// Blocks crumble, break and open.
    Blocks,
    /// Spikes, pits, and what the ground underfoot settles.
    Survive,
    /// Doors and edges.
    Leave,
}

pub fn plugin(app: &mut App) {
    let mut tick = Schedule::new(Tick);
    // A tick is far shorter than the cost of handing systems to threads.
    tick.set_executor(SingleThreadedExecutor::new());
    // Systems that share data must be ordered, or a replay could depend on how Bevy sorts them.
    tick.set_build_settings(bevy::ecs::schedule::ScheduleBuildSettings {
        ambiguity_detection: bevy::ecs::schedule::LogLevel::Error,
        ..default()
    });
    use Step::*;
    tick.configure_sets(
        (Read, Revive, Carry, Act, Draw, Move, Sense, React, Blocks, Survive, Leave).chain(),
    );

    app.add_schedule(tick).add_message::<event::Happened>().add_plugins((
        intent::plugin,
        physics::plugin,
        hero::plugin,
        things::plugin,
        ink::plugin,
        blocks::plugin,
    ));
}
