//! A run in progress: the player's hero, the states round it, and when the rules tick.

mod clock;
mod ghost;
mod library;
mod notice;
mod records;
mod reload;
mod run;
mod scripted;
mod show_me;
mod steering;
mod turning;
mod watching;

use bevy::prelude::*;

pub use ghost::Ghost;
pub use library::{Library, Loaded};
pub use notice::{Footnote, Notice};
pub use records::recent_replays;
pub use reload::RunReplaced;
pub use run::{Player, Rehearsing, Run};
pub use scripted::{ScriptEnded, Scripted};
pub use show_me::ShowMe;
pub use turning::PageTurn;
pub use watching::Watching;

use crate::sim::Tick;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Loading,
    Title,
    Game,
    Editor,
}

/// A door takes no time in the rules. `Turning` is the page sliding while no tick runs.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Game)]
pub enum LevelState {
    #[default]
    Playing,
    Turning,
}

bitflags::bitflags! {
    /// What keeps the rules from ticking.
    #[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
    pub struct Halted: u8 {
        const MENU = 1;
        /// A replay is paused.
        const WATCHER = 1 << 1;
        /// Show me is looking for a way.
        const SOLVER = 1 << 2;
    }
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<LevelState>()
        .init_resource::<Halted>()
        .add_plugins((
            clock::plugin,
            library::plugin,
            notice::plugin,
            records::plugin,
            reload::plugin,
            run::plugin,
        ))
        .add_plugins((scripted::plugin, show_me::plugin, turning::plugin, watching::plugin))
        .add_systems(
            FixedUpdate,
            (
                (steering::steer_player, ghost::steer_ghosts)
                    .chain()
                    .run_if(not(resource_exists::<ShowMe>)),
                show_me::steer.run_if(resource_exists::<ShowMe>),
                run_tick,
                (
                    run::record_tick,
                    records::note_progress,
                    scripted::end_script,
                    watching::end_step,
                    turning::turn_at_doors,
                )
                    .chain()
                    .run_if(not(resource_exists::<ShowMe>)),
            )
                .chain()
                .run_if(is_ticking),
        );
}

pub fn is_ticking(
    level: Option<Res<State<LevelState>>>,
    halted: Res<Halted>,
    players: Query<(), With<Player>>,
) -> bool {
    level.is_some_and(|level| *level == LevelState::Playing)
        && halted.is_empty()
        && !players.is_empty()
}

fn run_tick(world: &mut World) {
    world.run_schedule(Tick);
}
