//! Racing a recorded run. A ghost is one more hero in the same world.

use bevy::prelude::*;

use super::{Run, records::best_run_file};
use crate::{
    replay::Replay,
    save::{Settings, Store, Stored},
    sim::intent::Intent,
};

#[derive(Component)]
pub struct Ghost(Box<dyn Iterator<Item = Intent> + Send + Sync>);

pub(super) fn spawn_rival(world: &mut World, run: &Run) {
    let own_best = || {
        let bytes = world
            .resource::<Store>()
            .shelf()?
            .read(&best_run_file(run.campaign_chapter()?))
            .ok()??;
        Replay::from_bytes(&bytes).ok()
    };
    let races = run.counts && run.replay.start.is_none() && world.resource::<Settings>().ghost;
    // On changed rooms it would only run into walls.
    let rival = races.then(|| run.rival.clone().or_else(own_best)).flatten();
    if let Some(rival) = rival.filter(|rival| rival.changes(&run.chapter).is_none()) {
        world.spawn((
            rival.first_state(world.resource()),
            Ghost(Box::new(rival.input.into_intents())),
        ));
    }
}

pub(super) fn steer_ghosts(mut ghosts: Query<(&mut Ghost, &mut Intent)>) {
    for (mut ghost, mut intent) in &mut ghosts {
        *intent = ghost.0.next().unwrap_or_default();
    }
}
