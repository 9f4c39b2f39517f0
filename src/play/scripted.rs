//! Playing a script in the real game.

use bevy::{prelude::*, time::TimeUpdateStrategy};

use super::{Player, clock::limit_catching_up};
use crate::{
    input::Script,
    sim::{hero::HeroState, intent::Intent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        First,
        pace_script.run_if(resource_exists::<Scripted>).before(limit_catching_up),
    );
}

/// While this exists it steers the player's hero. Then the devices take over.
#[derive(Resource)]
pub struct Scripted {
    intents: Box<dyn Iterator<Item = Intent> + Send + Sync>,
    ticks_left: u32,
    hurried: bool,
}

/// Triggered after a script's last tick, or the one that wins.
#[derive(Event)]
pub struct ScriptEnded(pub HeroState);

impl Scripted {
    /// A hurried script is for its end alone, and gets there as fast as the rules run.
    pub fn new(script: Script, hurried: bool) -> Self {
        Self { ticks_left: script.ticks(), intents: Box::new(script.into_intents()), hurried }
    }

    pub(super) fn next_intent(&mut self) -> Option<Intent> {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.intents.next()
    }
}

/// A hurried script plays its last ticks one to a frame, so that the camera and the effects end
/// as a player would see them.
const UNHURRIED_TICKS: u32 = 45;

fn pace_script(
    script: Res<Scripted>,
    mut strategy: ResMut<TimeUpdateStrategy>,
    mut time: ResMut<Time<Virtual>>,
) {
    if script.hurried {
        *strategy = TimeUpdateStrategy::FixedTimesteps(1);
        let ticks_a_frame = script.ticks_left.saturating_sub(UNHURRIED_TICKS) / 3;
        time.set_relative_speed(ticks_a_frame.max(1) as f32);
    }
}

pub(super) fn end_script(world: &mut World, players: &mut QueryState<EntityRef, With<Player>>) {
    let Some(script) = world.get_resource::<Scripted>() else { return };
    let Ok(hero) = players.single(world).map(HeroState::of) else { return };
    if script.ticks_left == 0 || hero.life.has_won() {
        if script.hurried {
            world.insert_resource(TimeUpdateStrategy::Automatic);
            world.resource_mut::<Time<Virtual>>().set_relative_speed(1.0);
        }
        world.remove_resource::<Scripted>();
        world.trigger(ScriptEnded(hero));
    }
}
