//! How hard a room is: the timing that it needs, and how dearly a slip of the thumb is paid for.
//!
//! Timing alone hardly ranks rooms, since among thousands of slow routes one is nearly always lucky.

use std::time::Duration;

use super::{
    Aim, Answer, Options, Reached, Solver, Task,
    crew::Crew,
    search::{Progress, Search, is_harmed},
};
use crate::{
    input::Script,
    level::Chapter,
    sim::{
        hero::HeroState,
        intent::Intent,
        units::{TICKS_PER_SECOND, TILE},
    },
};

/// One route is found at each, so that no single route's luck decides the risk.
const TIMINGS: [u32; 8] = [32, 24, 20, 16, 14, 12, 10, 8];
/// For a room that none of those clears.
const FINE_TIMINGS: [u32; 2] = [6, 4];
/// For each route. Unlike a limit on time, it gives the same rating on every machine.
const MEGABYTES: usize = 48;
/// How many ticks early or late a change of input comes.
const SLIPS: [isize; 4] = [-6, -3, 3, 6];
/// A player notices a slip this many ticks after the change was due.
const REACTION: usize = 15;
/// A drop this far below the next two seconds of the route is a fall, even if it does no harm.
const FALL: i32 = 3 * TILE;
const RESCUE_TIMING: u32 = 8;
/// A rescue that is still open after this many states is given the benefit of the doubt.
const RESCUE_STATES: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The coarsest that cleared the room.
    pub timing: u32,
    /// The hits, deaths and falls to expect from a player who mistimes every change of input.
    pub risk: f32,
}

impl Rating {
    /// `None` if no route was found within a rating's budget.
    pub fn of(
        chapter: &Chapter,
        start: &HeroState,
        task: &Task,
        options: &Options,
    ) -> Option<Self> {
        let route_at = |timing| {
            let options = Options {
                coarsest: timing,
                finest: Some(timing),
                stays_in_room: true,
                megabytes: MEGABYTES,
                time: Duration::MAX,
                ..options.clone()
            };
            match Solver::new(chapter, Some(start.clone()), task.clone(), options).finish() {
                Answer::Solved(route) => Some((timing, route.input)),
                _ => None,
            }
        };
        let mut routes: Vec<(u32, Script)> = TIMINGS.into_iter().filter_map(route_at).collect();
        if routes.is_empty() {
            routes.extend(FINE_TIMINGS.into_iter().filter_map(route_at));
        }
        let mut crew = Crew::new(chapter, 1);
        let costly: usize =
            routes.iter().map(|(_, input)| costly_slips(&mut crew, start, input)).sum();
        let &(timing, _) = routes.first()?;
        Some(Self { timing, risk: costly as f32 / (routes.len() * SLIPS.len()) as f32 })
    }
}

/// Tries each slip on each change of input, one at a time.
fn costly_slips(crew: &mut Crew, start: &HeroState, input: &Script) -> usize {
    let intents: Vec<Intent> = input.clone().into_intents().collect();
    crew.solo().set_state(start.clone());
    let mut before = Vec::new();
    for &intent in &intents {
        before.push(crew.solo().state());
        crew.solo().tick(intent);
    }

    let changes = (1..intents.len()).filter(|&tick| intents[tick] != intents[tick - 1]);
    let is_costly = |&(due, slip): &(usize, isize)| {
        let came = due.saturating_add_signed(slip);
        let (from, until) = (came.min(due), (due + REACTION).min(intents.len()));
        let slipped =
            (from..until).map(|tick| intents[if tick < came { due - 1 } else { tick.max(due) }]);
        crew.solo().set_state(before[from].clone());
        crew.solo().play(slipped);
        let hero = crew.solo().state();
        let ahead = before[from..].iter().take(2 * TICKS_PER_SECOND as usize);
        let lowest = ahead.map(|hero| hero.position.y).fold(0, i32::max) + FALL;
        is_harmed(&hero, &before[from])
            || !can_be_saved(crew, &hero, Aim::Recover(start.place.room, lowest))
    };
    changes.flat_map(|due| SLIPS.map(|slip| (due, slip))).filter(is_costly).count()
}

fn can_be_saved(crew: &mut Crew, hero: &HeroState, aim: Aim) -> bool {
    let options = Options { coarsest: RESCUE_TIMING, ..Options::default() };
    let mut search = Search::new(crew, hero, aim, &options);
    while search.states() < RESCUE_STATES {
        match search.advance(crew, &mut Reached::default()) {
            Progress::Searching => {}
            Progress::Arrived(..) => break,
            Progress::Exhausted => return false,
        }
    }
    true
}
