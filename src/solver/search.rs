//! One best-first search, at one timing.
//!
//! Heroes near the aim go first, but each one in a neighbourhood makes the next there wait longer.
//! So the search heads for the aim, and spreads over the room when that leads nowhere.

use std::{cmp::Reverse, collections::BinaryHeap, iter::repeat_n};

use bevy::platform::collections::HashMap;

use super::{
    Aim, Options, Reached,
    choices::choices,
    compass::Compass,
    crew::{Crew, Job},
    key::{Key, key},
    priority::priority,
};
use crate::{
    input::Script,
    sim::{
        event::What,
        hero::HeroState,
        intent::{Buttons, Intent},
    },
};

/// Fixed, so that the route does not depend on the number of cores.
const HEROES_A_ROUND: usize = 48;
/// A hero that moves too slowly to leave its key in one step may carry on for this many.
const MOST_CREEPS: u8 = 6;

pub(super) enum Progress {
    Searching,
    Arrived(Script, Box<HeroState>),
    Exhausted,
}

/// A hero that waits for its turn.
struct Waiting {
    hero: HeroState,
    key: Option<Key>,
    ticks: u32,
    /// Above 0, it only goes on with what it holds.
    creeps: u8,
}

/// How a hero came about: from which, and holding what.
struct Step {
    parent: usize,
    buttons: Buttons,
    waiting: Option<Box<Waiting>>,
}

enum Verdict {
    Lost,
    Arrived,
    Alive(Box<HeroState>, Key),
}

/// Whether `hero` has died, been hit or lost a ball since it was `start`.
pub(super) fn is_harmed(hero: &HeroState, start: &HeroState) -> bool {
    hero.life.deaths > start.life.deaths
        || hero.health.safe_ticks > start.health.safe_ticks
        || hero.ball.lost > start.ball.lost
}

pub(super) struct Search {
    pub timing: u32,
    start: HeroState,
    aim: Aim,
    without: Buttons,
    stays_in_room: bool,
    compass: Compass,
    is_walled_off: bool,
    panels: usize,
    steps: Vec<Step>,
    queue: BinaryHeap<Reverse<(i64, usize)>>,
    /// The most ink seen for each key.
    seen: HashMap<u64, u8>,
    crowds: HashMap<u64, u32>,
}

impl Search {
    pub fn new(crew: &mut Crew, start: &HeroState, aim: Aim, options: &Options) -> Self {
        let &Options { coarsest: timing, without, stays_in_room, .. } = options;
        let chapter = &crew.stage().chapter;
        let mut compass = Compass::new(chapter, aim.clone(), start);
        let room = crew.stage().room(&start.place);
        let has_shortcut = room.things().any(|thing| thing.leads_to().is_some());
        let mut search = Self {
            timing,
            start: start.clone(),
            aim,
            without,
            stays_in_room,
            is_walled_off: compass.distance(chapter, start).is_none() && !has_shortcut,
            panels: (room.grid.size().element_product() as usize).div_ceil(28 * 15).min(8),
            compass,
            steps: Vec::new(),
            queue: BinaryHeap::new(),
            seen: HashMap::new(),
            crowds: HashMap::new(),
        };
        search.start_again(timing);
        search
    }

    pub fn start_again(&mut self, timing: u32) {
        self.timing = timing;
        let waiting = Waiting { hero: self.start.clone(), key: None, ticks: 0, creeps: 0 };
        self.steps =
            vec![Step { parent: 0, buttons: Buttons::empty(), waiting: Some(Box::new(waiting)) }];
        self.queue = [Reverse((0, 0))].into();
        self.seen.clear();
        self.crowds.clear();
    }

    pub fn states(&self) -> usize {
        self.steps.len()
    }

    pub fn panels(&self) -> usize {
        self.panels
    }

    /// Then no finer timing can help.
    pub fn is_walled_off(&self) -> bool {
        self.is_walled_off
    }

    /// With room for the strokes of each waiting hero, and for the tables' spare capacity.
    pub fn bytes(&self) -> usize {
        self.queue.len() * (size_of::<Waiting>() + 256) + self.steps.len() * 4 * size_of::<Step>()
    }

    pub fn advance(&mut self, crew: &mut Crew, reached: &mut Reached) -> Progress {
        let turns = std::iter::from_fn(|| self.queue.pop()).take(HEROES_A_ROUND);
        let round: Vec<(usize, Box<Waiting>)> = turns
            .filter_map(|Reverse((_, index))| Some((index, self.steps[index].waiting.take()?)))
            .collect();
        if round.is_empty() {
            return Progress::Exhausted;
        }
        let (mut jobs, mut parents): (Vec<Job>, Vec<_>) = (Vec::new(), Vec::new());
        for (index, waiting) in &round {
            let options = match waiting.creeps {
                0 => choices(&waiting.hero, crew.stage(), self.without),
                _ => vec![self.steps[*index].buttons],
            };
            parents.extend(repeat_n((*index, &**waiting), options.len()));
            jobs.extend(options.into_iter().map(|buttons| (&waiting.hero, buttons)));
        }

        let (start, aim, timing) = (&self.start, &self.aim, self.timing);
        let (stays_in_room, toll) = (self.stays_in_room, self.compass.toll);
        let verdicts = crew.play(&jobs, timing, |hero, through_door, world| {
            if is_harmed(&hero, start) || aim.is_missed(&hero) {
                Verdict::Lost
            } else if aim.is_met(&hero, through_door) {
                Verdict::Arrived
            } else if hero.life.has_won() || (stays_in_room && hero.place.room != start.place.room)
            {
                Verdict::Lost
            } else {
                let key = key(&hero, world, aim, toll, timing);
                Verdict::Alive(Box::new(hero), key)
            }
        });

        for ((verdict, &(_, buttons)), (parent, from)) in
            verdicts.into_iter().zip(&jobs).zip(parents)
        {
            match verdict {
                Verdict::Lost => {}
                Verdict::Arrived => return self.arrive(crew, parent, &from.hero, buttons),
                Verdict::Alive(hero, key) => {
                    let is_new = self.seen.get(&key.state).is_none_or(|&ink| key.ink > ink);
                    let is_creeping = || {
                        let moved = hero.position != from.hero.position
                            && buttons.intersects(Buttons::LEFT | Buttons::RIGHT);
                        from.key.is_some_and(|old| old.state == key.state)
                            && moved
                            && from.creeps < MOST_CREEPS
                    };
                    if is_new || is_creeping() {
                        reached.add(&hero);
                        let creeps = if is_new { 0 } else { from.creeps + 1 };
                        let waiting = Waiting {
                            hero: *hero,
                            key: Some(key),
                            ticks: from.ticks + timing,
                            creeps,
                        };
                        self.enqueue(crew, parent, buttons, waiting, key);
                    }
                }
            }
        }
        Progress::Searching
    }

    fn enqueue(
        &mut self,
        crew: &Crew,
        parent: usize,
        buttons: Buttons,
        waiting: Waiting,
        key: Key,
    ) {
        self.seen.entry(key.state).and_modify(|ink| *ink = key.ink.max(*ink)).or_insert(key.ink);
        let crowd = self.crowds.entry(key.neighbourhood).or_default();
        *crowd += 1;
        let distance = Compass::or_far(self.compass.distance(&crew.stage().chapter, &waiting.hero));
        let priority = priority(&waiting.hero, waiting.ticks, distance, *crowd);
        self.queue.push(Reverse((priority, self.steps.len())));
        self.steps.push(Step { parent, buttons, waiting: Some(Box::new(waiting)) });
    }

    /// Spells out the route. Its last step is played again, to end on the very tick of a win or a door.
    fn arrive(&self, crew: &mut Crew, parent: usize, from: &HeroState, last: Buttons) -> Progress {
        let ancestors =
            std::iter::successors(Some(parent), |&index| Some(self.steps[index].parent));
        let held: Vec<Buttons> = ancestors
            .take_while(|&index| index > 0)
            .map(|index| self.steps[index].buttons)
            .collect();
        let mut input = Script::default();
        held.into_iter()
            .rev()
            .flat_map(|buttons| repeat_n(buttons, self.timing as usize))
            .for_each(|buttons| input.push(buttons.into()));

        let solo = crew.solo();
        solo.set_state(from.clone());
        for _ in 0..self.timing {
            input.push(Intent::from(last));
            let events = solo.tick(last.into());
            let at_door = self.aim.ends_at_door()
                && events.iter().any(|event| matches!(event.what, What::Left(_)));
            if solo.state().life.has_won() || (at_door && self.aim.is_met(&solo.state(), true)) {
                break;
            }
        }
        Progress::Arrived(input, Box::new(solo.state()))
    }
}
