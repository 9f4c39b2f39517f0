//! Worlds full of heroes, one for each core, all running the game's own schedule.

use bevy::{
    prelude::*,
    tasks::{ComputeTaskPool, TaskPool},
};

use crate::{
    level::Chapter,
    sim::{
        Simulation, Tick,
        event::{Happened, What},
        hero::{HeroParts, HeroState},
        intent::{Buttons, Intent},
        stage::Stage,
    },
};

/// A hero, and what it is to hold down.
pub(super) type Job<'a> = (&'a HeroState, Buttons);

pub(super) struct Crew {
    workers: Vec<Worker>,
    solo: Simulation,
}

struct Worker {
    world: World,
    heroes: Vec<Entity>,
    parts: QueryState<(HeroParts, &'static mut Intent)>,
}

/// A hero's place in its worker's list.
#[derive(Component)]
struct Slot(usize);

impl Crew {
    pub fn new(chapter: &Chapter, threads: usize) -> Self {
        let worker = |_| {
            let Simulation { mut app, hero } = Simulation::new(chapter.clone());
            let mut world = std::mem::take(app.world_mut());
            world.despawn(hero);
            Worker { parts: world.query(), world, heroes: Vec::new() }
        };
        // More than this and each has too few heroes to be worth waking.
        let workers = (0..threads.clamp(1, 16)).map(worker).collect();
        Self { workers, solo: Simulation::new(chapter.clone()) }
    }

    pub fn solo(&mut self) -> &mut Simulation {
        &mut self.solo
    }

    pub fn stage(&self) -> &Stage {
        self.solo.stage()
    }

    /// Plays each job for `ticks`. `judge` gets the hero after that, and whether it went through
    /// a door. The results are in the order of the jobs, however they were shared out.
    pub fn play<T: Send + 'static>(
        &mut self,
        jobs: &[Job],
        ticks: u32,
        judge: impl Fn(HeroState, bool, &World) -> T + Sync,
    ) -> Vec<T> {
        let share = jobs.len().div_ceil(self.workers.len()).max(1);
        let judge = &judge;
        if let [only] = &mut self.workers[..] {
            return only.play(jobs, ticks, judge);
        }
        let results = ComputeTaskPool::get_or_init(TaskPool::default).scope(|scope| {
            for (worker, jobs) in self.workers.iter_mut().zip(jobs.chunks(share)) {
                scope.spawn(async move { worker.play(jobs, ticks, judge) });
            }
        });
        results.into_iter().flatten().collect()
    }
}

impl Worker {
    fn play<T>(
        &mut self,
        jobs: &[Job],
        ticks: u32,
        judge: impl Fn(HeroState, bool, &World) -> T,
    ) -> Vec<T> {
        let Self { world, heroes, parts } = self;
        for spare in heroes.drain(jobs.len().min(heroes.len())..) {
            world.despawn(spare);
        }
        heroes.extend(world.spawn_batch(
            (heroes.len()..jobs.len()).map(|slot| (HeroState::default(), Slot(slot))),
        ));
        for (&hero, (state, buttons)) in heroes.iter().zip(jobs) {
            let (mut parts, mut intent) = parts.get_mut(world, hero).expect("it is a hero");
            parts.load(state);
            *intent = (*buttons).into();
        }

        (0..ticks).for_each(|_| world.run_schedule(Tick));

        let mut through_door = vec![false; jobs.len()];
        let events: Vec<Happened> = world.resource_mut::<Messages<Happened>>().drain().collect();
        for event in events.iter().filter(|event| matches!(event.what, What::Left(_))) {
            through_door[world.get::<Slot>(event.hero).expect("it has a slot").0] = true;
        }
        parts.update_archetypes(world);
        let state = |&hero| parts.get_manual(world, hero).expect("it is a hero").0.state();
        heroes
            .iter()
            .map(state)
            .zip(through_door)
            .map(|(state, door)| judge(state, door, world))
            .collect()
    }
}
