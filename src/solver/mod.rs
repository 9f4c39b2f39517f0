//! Finds routes by playing the real rules with thousands of heroes at once.
//!
//! A [`Solver`] plans a route as legs, one room or carrot at a time. Each leg is a [`search`] at
//! the coarsest timing that clears it. The heroes live in the worlds of a [`crew`].

mod aim;
mod choices;
mod compass;
mod crew;
mod key;
mod pacing;
mod plan;
mod priority;
mod rating;
mod reached;
mod search;

use std::time::Duration;

use bevy::platform::time::Instant;

pub use aim::Aim;
pub use compass::Atlas;
pub use pacing::Pacing;
pub use plan::Task;
pub use rating::Rating;
pub use reached::Reached;

use crate::{
    input::Script,
    level::{Chapter, RoomId},
    sim::{hero::HeroState, intent::Buttons},
};
use crew::Crew;
use plan::Plan;
use search::{Progress, Search};

/// Ticks between changes of input, from easy to nearly frame-perfect.
pub const TIMINGS: [u32; 7] = [32, 24, 16, 12, 8, 4, 2];
/// A timing is given up for the next finer after this many states for each panel of the room.
const PATIENCE: usize = 30_000;
/// The finest timing is tried unasked only after a search this small: it is many times larger.
const SMALL_SEARCH: usize = 20_000;

#[derive(Clone, Debug)]
pub struct Options {
    pub without: Buttons,
    /// Heroes that go into another room without meeting the aim are dropped.
    pub stays_in_room: bool,
    /// The timing to begin with. Coarser ones tell easy rooms apart, and give clumsier routes.
    pub coarsest: u32,
    /// The finest timing to try. With none it is 4, or 2 where that is cheap.
    pub finest: Option<u32>,
    pub time: Duration,
    pub megabytes: usize,
    /// It does not change the route.
    pub threads: usize,
}

impl Default for Options {
    fn default() -> Self {
        let threads = bevy::tasks::available_parallelism();
        Self {
            without: Buttons::empty(),
            stays_in_room: false,
            coarsest: 12,
            finest: None,
            time: Duration::from_secs(60),
            megabytes: 900,
            threads,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub input: Script,
    pub end: HeroState,
    /// The room that each leg began in, and the timing that cleared it.
    pub legs: Vec<(RoomId, u32)>,
}

impl Route {
    /// The finest timing that any leg needed.
    pub fn timing(&self) -> u32 {
        self.legs.iter().map(|&(_, timing)| timing).min().unwrap_or(TIMINGS[0])
    }
}

/// None of these says that a room is impossible: the search merges heroes, takes no hits, and
/// draws only with the Ink button.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Solved(Box<Route>),
    /// Every state was tried, down to this timing.
    NoRoute(u32),
    OutOfBudget,
}

pub struct Solver {
    options: Options,
    crew: Crew,
    plan: Plan,
    search: Option<Search>,
    worked: Duration,
    /// In all the searches so far.
    pub states: usize,
    /// By the leg in hand.
    pub reached: Reached,
}

impl Solver {
    /// With no `start`, from the chapter's own.
    pub fn new(chapter: &Chapter, start: Option<HeroState>, task: Task, options: Options) -> Self {
        let crew = Crew::new(chapter, options.threads);
        let start = start.unwrap_or_else(|| HeroState::at_start(crew.stage()));
        let plan = Plan::new(chapter, start, task);
        Self {
            options,
            crew,
            plan,
            search: None,
            worked: Duration::ZERO,
            states: 0,
            reached: Reached::default(),
        }
    }

    /// The room that the leg in hand began in.
    pub fn room(&self) -> RoomId {
        self.plan.route.end.place.room
    }

    pub fn finish(&mut self) -> Answer {
        loop {
            if let Some(answer) = self.work_for(Duration::MAX) {
                return answer;
            }
        }
    }

    /// Works for about `slice`, and gives the answer once there is one. How the work is sliced
    /// does not change the route.
    pub fn work_for(&mut self, slice: Duration) -> Option<Answer> {
        let (began, worked_before) = (Instant::now(), self.worked);
        loop {
            if let Some(answer) = self.step() {
                return Some(answer);
            }
            self.worked = worked_before + began.elapsed();
            let bytes = self.search.as_ref().map_or(0, Search::bytes);
            if self.worked > self.options.time || bytes >> 20 >= self.options.megabytes {
                return Some(Answer::OutOfBudget);
            }
            if began.elapsed() >= slice {
                return None;
            }
        }
    }

    fn step(&mut self) -> Option<Answer> {
        let Some(search) = &mut self.search else {
            let Some(aim) = self.plan.next_aim(self.crew.solo()) else {
                return Some(self.plan.confirmed(self.crew.solo()));
            };
            self.reached = Reached::default();
            self.search =
                Some(Search::new(&mut self.crew, &self.plan.route.end, aim, &self.options));
            return None;
        };

        let before = search.states();
        let progress = search.advance(&mut self.crew, &mut self.reached);
        self.states += search.states() - before;
        let finer = TIMINGS.into_iter().find(|&timing| timing < search.timing).filter(|&timing| {
            let unasked = if search.states() < SMALL_SEARCH { 2 } else { 4 };
            timing >= self.options.finest.unwrap_or(unasked) && !search.is_walled_off()
        });
        let impatient = search.states() > PATIENCE * search.panels();
        match (progress, finer) {
            (Progress::Arrived(input, end), _) => {
                self.plan.add_leg(input, *end, search.timing);
                self.search = None;
            }
            (Progress::Exhausted, None) => {
                let timing = search.timing;
                self.search = None;
                if !self.plan.try_another_way(self.crew.solo()) {
                    return Some(Answer::NoRoute(timing));
                }
            }
            (Progress::Exhausted, Some(timing)) => search.start_again(timing),
            (Progress::Searching, Some(timing)) if impatient => search.start_again(timing),
            (Progress::Searching, _) => {}
        }
        None
    }
}
