//! Walks a chapter door by door. Each entrance is found by really getting there, so it comes with
//! its true speed and keys.

use std::collections::VecDeque;

use super::{Failure, Outcome, Prover};
use crate::{
    level::{Cell, Chapter, RoomId, Thing},
    sim::{bookmark::Bookmark, hero::HeroState},
    solver::{Aim, Answer, Options, Solver, Task},
};

impl Prover {
    pub(super) fn prove_from_each_entrance(&mut self) -> Outcome {
        let mut entrances = VecDeque::from([(0, self.solo.state())]);
        let mut seen = vec![false; self.chapter.rooms.len()];
        while let Some((from, hero)) = entrances.pop_front() {
            let room = hero.place.room;
            let start = self.with_carrots(Bookmark::of(&hero, &self.chapter), room);
            if std::mem::replace(&mut seen[room], true) {
                let label = format!("from {}", self.chapter.rooms[from].key);
                self.way_on(room, &label, self.hero_at(&start))?;
                continue;
            }
            let drawn_exit = self.prove_room(room, &start)?;
            let exits = self.exits(&self.hero_at(&start), &seen)?;
            entrances.extend(drawn_exit.into_iter().chain(exits).map(|hero| (room, hero)));
        }
        let mut unseen = (0..seen.len()).filter(|&room| !seen[room]);
        unseen.try_for_each(|room| {
            self.report(room, "entrance", Err("no route leads into it".into()))
        })
    }

    /// The hero as it comes out of each door of its room that it can get to.
    fn exits(&mut self, hero: &HeroState, seen: &[bool]) -> Result<Vec<HeroState>, Failure> {
        let (chapter, room) = (self.chapter.clone(), hero.place.room);
        let mut exits = Vec::new();
        for (index, way) in chapter.rooms[room].things().enumerate() {
            let Some(next) = way.leads_to().and_then(|to| chapter.find(to)) else { continue };
            // A door that cannot be gone back through is no fault, and is not worth a long search.
            let time = if seen[next] { self.options.time / 20 } else { self.options.time };
            let mut solver = Solver::new(
                &without_twins(&chapter, room, index),
                Some(hero.clone()),
                Task::Reach(Aim::Enter { rooms: vec![next], or_win: false }),
                Options { time, ..self.options.clone() },
            );
            let label = format!("to {}", chapter.rooms[next].key);
            match solver.finish() {
                Answer::Solved(route) => exits.push(route.end),
                Answer::NoRoute(_) => {}
                _ if seen[next] => {
                    self.report(room, &label, Ok("out of budget; skipped".into()))?
                }
                failed => self.report_unsolved(room, &label, &failed, "")?,
            }
        }
        Ok(exits)
    }
}

/// `chapter` without the other ways of `room` that lead where its thing at `kept` does.
fn without_twins(chapter: &Chapter, room: RoomId, kept: usize) -> Chapter {
    let mut rooms = chapter.rooms.to_vec();
    let to = chapter.rooms[room].things[kept].thing.leads_to();
    for (index, placed) in rooms[room].things.iter_mut().enumerate() {
        if index != kept && placed.thing.leads_to() == to {
            // Not removed, since a hero knows things by their place in the list.
            placed.thing = Thing::Grass { at: Cell(0, 0) };
        }
    }
    Chapter { rooms: rooms.into(), ..chapter.clone() }
}
