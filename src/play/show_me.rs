//! Show me: the solver finds the way on from the last checkpoint, and a ghost plays it.
//!
//! The ghost borrows the player's hero, so that the view shows the room on the ghost's clock.
//! Every hero is put back afterwards, and the run's recording never knows.

use std::time::Duration;

use bevy::prelude::*;

use super::{Footnote, Halted, Notice, Player};
use crate::{
    input::{self, Latch},
    sim::{
        Simulation,
        hero::{Hero, HeroState},
        intent::{Buttons, Intent},
        stage::Stage,
    },
    solver::{Answer, Options, Solver, Task},
};

/// Of each frame, which leaves time to draw it.
const SLICE: Duration = Duration::from_millis(8);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (search.run_if(resource_exists::<ShowMe>), stop_on_a_press).chain());
}

#[derive(Resource)]
pub struct ShowMe {
    heroes: Vec<(Entity, HeroState)>,
    start: HeroState,
    /// Last first. Empty while the solver works.
    intents: Vec<Intent>,
}

struct Searching(Solver);

impl ShowMe {
    pub fn begin(world: &mut World) {
        let Some(player) = Player::state(world) else { return };
        let chapter = world.resource::<Stage>().chapter.clone();
        let mut restarted = Simulation::new(chapter.clone());
        restarted.set_state(HeroState { controls: default(), rules: default(), ..player });
        restarted.tick(Buttons::RESTART.into());
        let start = restarted.state();

        let options = Options { time: Duration::from_secs(20), megabytes: 200, ..default() };
        world.insert_non_send(Searching(Solver::new(
            &chapter,
            Some(start.clone()),
            Task::WayOn,
            options,
        )));
        let mut heroes = world.query_filtered::<EntityRef, With<Hero>>();
        let heroes = heroes.iter(world).map(|hero| (hero.id(), HeroState::of(hero))).collect();
        world.insert_resource(Self { heroes, start, intents: Vec::new() });
        world.resource_mut::<Halted>().insert(Halted::SOLVER);
        world.resource_mut::<Footnote>().0 = Some("Looking for a way...  Any move stops".into());
    }

    pub fn end(world: &mut World) {
        let Some(shown) = world.remove_resource::<Self>() else { return };
        world.insert_batch(shown.heroes);
        world.remove_non_send::<Searching>();
        world.resource_mut::<Halted>().remove(Halted::SOLVER);
        world.resource_mut::<Footnote>().0 = None;
        input::resume(world);
    }
}

fn search(world: &mut World, players: &mut QueryState<Entity, With<Player>>) {
    let answer =
        world.get_non_send_mut::<Searching>().and_then(|mut solver| solver.0.work_for(SLICE));
    let (Some(answer), Ok(player)) = (answer, players.single(world)) else { return };
    let Answer::Solved(route) = answer else {
        Notice::brief(
            world,
            "No way on was found from here. That does not mean that there is none.",
        );
        return ShowMe::end(world);
    };
    let mut shown = world.resource_mut::<ShowMe>();
    shown.intents = route.input.into_intents().collect();
    // It stops short of the door, which is the player's to go through.
    shown.intents.pop();
    shown.intents.reverse();
    let start = shown.start.clone();
    world.entity_mut(player).insert(start);
    world.remove_non_send::<Searching>();
    world.resource_mut::<Halted>().remove(Halted::SOLVER);
    world.resource_mut::<Footnote>().0 = Some("One way to do it.  Any move stops".into());
}

pub(super) fn steer(
    mut shown: ResMut<ShowMe>,
    mut heroes: Query<(&mut Intent, Has<Player>)>,
    mut commands: Commands,
) {
    let next = shown.intents.pop();
    for (mut intent, is_player) in &mut heroes {
        *intent = next.filter(|_| is_player).unwrap_or(Buttons::FREEZE.into());
    }
    if next.is_none() {
        commands.insert_resource(Finished);
    }
}

/// The last tick has been shown. The heroes are put back outside the tick.
#[derive(Resource)]
struct Finished;

fn stop_on_a_press(world: &mut World) {
    let finished = world.remove_resource::<Finished>().is_some();
    if finished
        || world.resource::<Latch>().has_new_press()
        || world.resource::<Halted>().contains(Halted::MENU)
    {
        ShowMe::end(world);
    }
}
