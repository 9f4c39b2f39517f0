//! The level state that a door triggers.

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{LevelState, Player};
use crate::{
    input::{Latch, Stylus},
    level::Side,
    sim::event::{Happened, What},
};

const TURN_SECONDS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    // After the drawing, all of which has to agree on how far the page has slid.
    app.add_systems(PostUpdate, slide_page.run_if(in_state(LevelState::Turning)))
        .add_systems(OnExit(LevelState::Turning), end_turn);
}

/// Present while the page turns.
#[derive(Resource)]
pub struct PageTurn {
    /// The side by which the hero left the old panel.
    pub side: Side,
    pub timer: Timer,
}

impl PageTurn {
    /// The share of the slide that is left.
    pub fn still_to_go(&self) -> f32 {
        1.0 - EaseFunction::CubicInOut.sample_clamped(self.timer.fraction())
    }
}

pub(super) fn turn_at_doors(world: &mut World, mut cursor: Local<MessageCursor<Happened>>) {
    let side = cursor.read(world.resource()).fold(None, |found, event| match event.what {
        What::Left(side) if world.get::<Player>(event.hero).is_some() => Some(side),
        _ => found,
    });
    if let Some(side) = side {
        let timer = Timer::from_seconds(TURN_SECONDS, TimerMode::Once);
        world.insert_resource(PageTurn { side, timer });
        world.insert_resource(NextState::Pending(LevelState::Turning));
        // At once, or a slow frame would run its remaining ticks in a room that is not shown yet.
        world.run_schedule(StateTransition);
    }
}

fn slide_page(
    time: Res<Time>,
    mut turn: ResMut<PageTurn>,
    mut next: ResMut<NextState<LevelState>>,
) {
    if turn.timer.tick(time.delta()).is_finished() {
        next.set(LevelState::Playing);
    }
}

fn end_turn(mut commands: Commands, mut latch: ResMut<Latch>, mut stylus: ResMut<Stylus>) {
    stylus.lift();
    commands.remove_resource::<PageTurn>();
    latch.forget_taps();
}
