//! The checks of one room.

use super::{Failure, Outcome, Prover};
use crate::{
    input::Script,
    level::{Cell, RoomId, Thing},
    sim::{
        bookmark::Bookmark, event::What, hero::HeroState, intent::Buttons, things::with_ids,
        units::feet_in,
    },
    solver::{Aim, Answer, Atlas, Options, Rating, Task},
};

/// These may be cleared by holding right and hopping.
const OPENING_ROOMS: usize = 1;

impl Prover {
    /// For a draw-first room, gives the hero that its recorded run takes into another.
    pub(super) fn prove_room(
        &mut self,
        id: RoomId,
        start: &Bookmark,
    ) -> Result<Option<HeroState>, Failure> {
        match self.chapter.rooms[id].draw_first {
            true => self.recorded_run(id, start),
            false => self.searched_runs(id, start).map(|()| None),
        }
    }

    fn searched_runs(&mut self, id: RoomId, start: &Bookmark) -> Outcome {
        let room = self.chapter.rooms[id].clone();
        let hero = self.hero_at(start);
        let Some(route) = self.way_on(id, "way on", hero.clone())? else { return Ok(()) };
        self.store(&room.key, Some(start.clone()), route.input)?;
        // A side room is left by the way in, so to clear it is to fetch its carrots.
        let is_side_room = Atlas::new(&self.chapter).is_side_room(id);
        let clearing = match is_side_room {
            true => Task::AllCarrots(vec![id], Box::new(Task::WayOn)),
            false => Task::WayOn,
        };
        self.rate(&hero, &clearing)?;

        for (thing_id, thing) in with_ids(id, &room) {
            let claim = |at: Cell| Aim::Claim(thing_id, feet_in(at.vec()));
            match *thing {
                Thing::Checkpoint { at } => {
                    // Getting there first gives it the keys, helmet and switch that a player has.
                    let label = format!("checkpoint {at}");
                    if let Some(there) = self.reach(&hero, &label, claim(at))? {
                        self.solo.set_state(there);
                        self.solo.tick(Buttons::RESTART.into());
                        self.way_on(id, &label, self.solo.state())?;
                    }
                }
                Thing::Life { at } => _ = self.reach(&hero, &format!("life {at}"), claim(at))?,
                Thing::Carrot { at } => {
                    let aim = Aim::one_carrot(thing_id, &self.chapter);
                    self.reach(&hero, &format!("carrot {at}"), aim)?;
                }
                _ => {}
            }
        }
        for &taught in &room.teaches {
            let options = Options {
                without: taught.into(),
                stays_in_room: true,
                finest: Some(4),
                ..self.options.clone()
            };
            let label = format!("without {taught:?}");
            match self.solve(hero.clone(), clearing.clone(), options).0 {
                Answer::NoRoute(_) => self.report(id, &label, Ok("no route".into())),
                Answer::Solved(route) => {
                    self.report(id, &label, Err(format!("it is not needed: {}", route.input)))
                }
                failed => self.report_unsolved(id, &label, &failed, ""),
            }?;
        }
        if id >= OPENING_ROOMS
            && !is_side_room
            && let Some(script) = self.hopping_that_wins(id, start)
        {
            self.report(id, "hopping", Err(format!("repeating \"{script}\" clears it")))?;
        }
        Ok(())
    }

    fn rate(&mut self, hero: &HeroState, task: &Task) -> Outcome {
        let id = hero.place.room;
        self.ratings[id] = Rating::of(&self.chapter, hero, task, &self.options);
        let words = self.ratings[id].map_or("too large or too hard to rate".into(), |rating| {
            format!("every {} ticks, risk {:.1}", rating.timing, rating.risk)
        });
        self.report(id, "rating", Ok(words))
    }

    /// The hero that has met `aim` without leaving its room. Only a failure is reported.
    fn reach(
        &mut self,
        hero: &HeroState,
        label: &str,
        aim: Aim,
    ) -> Result<Option<HeroState>, Failure> {
        let options = Options { stays_in_room: true, ..self.options.clone() };
        match self.solve(hero.clone(), Task::Reach(aim), options).0 {
            Answer::Solved(route) => Ok(Some(route.end)),
            failed => self.report_unsolved(hero.place.room, label, &failed, "").map(|()| None),
        }
    }

    /// The solver does not draw freehand, so a draw-first room has a script beside its route.
    fn recorded_run(
        &mut self,
        room: RoomId,
        start: &Bookmark,
    ) -> Result<Option<HeroState>, Failure> {
        let key = self.chapter.rooms[room].key.clone();
        let file = self.routes.clone().unwrap_or_default().join(format!("{key}.txt"));
        let Ok(text) = std::fs::read_to_string(&file) else {
            return self
                .report(room, "recorded run", Err(format!("{} is missing", file.display())))
                .map(|()| None);
        };
        let script: Script = text.parse()?;
        self.solo.set_state(self.hero_at(start));
        self.solo.play(script.clone().into_intents());
        let end = self.solo.state();
        let all_carrots = end.carrots.count() == self.chapter.carrots();
        let is_clear =
            end.life.deaths == 0 && (end.life.has_won() || end.place.room != room) && all_carrots;
        self.report(
            room,
            "recorded run",
            if is_clear {
                Ok("clears it".into())
            } else {
                Err("it does not leave with every carrot".into())
            },
        )?;
        self.store(&key, Some(start.clone()), script)?;
        Ok(Some(end).filter(|end| end.place.room != room))
    }

    /// A rhythm of holding one way and hopping that gets nearer to the goal, if any does.
    fn hopping_that_wins(&mut self, room: RoomId, start: &Bookmark) -> Option<String> {
        let hero = self.hero_at(start);
        let nearer = Atlas::new(&self.chapter).nearer_to_goal(room, hero.carrots.count())?;
        let rhythms = [(1, 9), (8, 16), (20, 10), (30, 15), (45, 1)];
        rhythms.into_iter().map(|(held, free)| format!("right+jump:{held} right:{free}")).find(
            |rhythm| {
                self.solo.set_state(hero.clone());
                let intents = format!("{rhythm} ")
                    .repeat(120)
                    .parse::<Script>()
                    .expect("it is well formed")
                    .into_intents();
                let mut events = intents.flat_map(|intent| self.solo.tick(intent));
                let ending = events
                    .find(|event| matches!(event.what, What::Died | What::Won | What::Left(_)));
                ending.is_some_and(|event| {
                    event.what == What::Won
                        || (event.what != What::Died
                            && nearer.contains(&self.solo.state().place.room))
                })
            },
        )
    }
}
