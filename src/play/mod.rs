//! A run in progress: the player's hero, the states round it, and when the rules tick.

mod library;
mod scripted;
mod turning;

use bevy::prelude::*;

pub use library::{Library, Notice};
pub use scripted::{ScriptEnded, Scripted};
pub use turning::PageTurn;

use crate::{
    input::{Latch, Lens, Stylus},
    sim::{
        Tick,
        hero::{HeroState, Life},
        ink::Pen,
        intent::{Buttons, Controls, Intent},
        physics::Position,
        stage::Stage,
        units::{TICKS_PER_SECOND, to_pixels},
    },
};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Loading,
    Title,
    Game,
}

/// A door takes no time in the rules. `Turning` is the page sliding while no tick runs.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Game)]
pub enum LevelState {
    #[default]
    Playing,
    Turning,
}

/// What covers the game. The rules tick only under none.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Game)]
pub enum Overlay {
    #[default]
    None,
    Paused,
    Won,
}

/// The hero that the devices steer and the view follows.
#[derive(Component, Default)]
pub struct Player {
    /// Ticks played up to the win.
    pub ticks: u32,
    /// Ticks since the win.
    pub cheering: u32,
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<LevelState>()
        .add_sub_state::<Overlay>()
        .insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        // After a stall, a long burst of ticks would run the hero off a ledge unseen.
        .insert_resource(Time::<Virtual>::from_max_delta(std::time::Duration::from_millis(100)))
        .add_plugins((library::plugin, scripted::plugin, turning::plugin))
        .add_systems(OnEnter(Screen::Game), begin_run)
        .add_systems(
            FixedUpdate,
            (steer_player, run_tick, count_tick, scripted::end_script, turning::turn_at_doors)
                .chain()
                .run_if(is_ticking),
        );
}

pub fn is_ticking(
    level: Option<Res<State<LevelState>>>,
    overlay: Option<Res<State<Overlay>>>,
) -> bool {
    level.is_some_and(|level| *level == LevelState::Playing)
        && overlay.is_some_and(|overlay| *overlay == Overlay::None)
}

fn begin_run(world: &mut World) {
    let Some(chapter) = Library::chapter(world) else { return };
    Stage::install(world, chapter);
    let hero = HeroState::at_start(world.resource());
    world.spawn((hero, Player::default(), DespawnOnExit(Screen::Game)));
}

fn steer_player(
    hero: Single<(&mut Intent, &Pen, &Controls, &Position), With<Player>>,
    script: Option<ResMut<Scripted>>,
    lens: Res<Lens>,
    mut latch: ResMut<Latch>,
    mut stylus: ResMut<Stylus>,
) {
    let (mut intent, pen, controls, position) = hero.into_inner();
    if pen.is_put_away() || pen.is_drafting() {
        latch.untoggle(Buttons::FREEZE);
    }
    let cursor_home = pen.holds_time(controls).then(|| to_pixels(position.0));
    let from_devices = stylus.intent(latch.take(), &lens, cursor_home);
    *intent = script.and_then(|mut script| script.next_intent()).unwrap_or(from_devices);
}

fn run_tick(world: &mut World) {
    world.run_schedule(Tick);
}

fn count_tick(hero: Single<(&mut Player, &Life)>) {
    let (mut player, life) = hero.into_inner();
    if player.cheering == 0 {
        player.ticks += 1;
    }
    if life.has_won() {
        player.cheering += 1;
    }
}
