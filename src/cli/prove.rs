//! `inkhop prove`: the solver as a play tester, room by room.

use std::{
    collections::VecDeque,
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    check::contents,
    failure::{Failure, Outcome},
    files::{Entry, write_file},
};
use crate::{
    input::Script,
    level::{Chapter, RoomId, Thing},
    replay::Replay,
    save::Stored,
    sim::{
        Simulation,
        bookmark::{Bookmark, spots},
        event::What,
        hero::HeroState,
        things::with_ids,
        units::{TICKS_PER_SECOND, feet_in},
    },
    solver::{Aim, Answer, Atlas, Options, Route, Solver, TIMINGS, Task},
};

/// These may be cleared by holding right and hopping.
const OPENING_ROOMS: usize = 1;
/// Gold has to leave a person this much more time than the solver took, in percent.
const GOLD_SLACK: u32 = 110;

pub(super) fn run(
    paths: &[PathBuf],
    routes: Option<&Path>,
    only: Option<&str>,
    seconds: u64,
) -> Outcome {
    let mut faults = 0;
    for path in paths.iter().flat_map(|path| contents(path)) {
        let entry = Entry::find(&path)?;
        let chapter = entry.load()?;
        let routes = routes.map(|routes| routes.join(entry.folder.file_name().unwrap_or_default()));
        let options = Options { time: Duration::from_secs(seconds), ..Options::default() };
        let mut prover = Prover {
            solo: Simulation::new(chapter.clone()),
            chapter,
            entry,
            routes,
            options,
            faults: 0,
        };
        prover.prove(only)?;
        faults += prover.faults;
    }
    if faults == 0 { Ok(()) } else { Err(Failure::Message(format!("{faults} checks failed"))) }
}

struct Prover {
    entry: Entry,
    chapter: Chapter,
    solo: Simulation,
    routes: Option<PathBuf>,
    options: Options,
    faults: usize,
}

impl Prover {
    fn prove(&mut self, only: Option<&str>) -> Outcome {
        if let Some(key) = only {
            let alone = Entry::find(&self.entry.folder.join(format!("{key}.ron")))?.load()?;
            let start = Bookmark {
                room: alone.rooms[0].key.clone(),
                feet: feet_in(alone.start).into(),
                ..Bookmark::default()
            };
            let room = self
                .chapter
                .find(key)
                .ok_or(Failure::Message(format!("there is no room {key:?}")))?;
            return self.prove_room(room, &self.with_carrots(start, room));
        }

        // Each entrance is found by really getting there, so it comes with its true speed and keys.
        let start = self.with_carrots(Bookmark::of(&self.solo.state(), &self.chapter), 0);
        let mut entrances = VecDeque::from([(0, None, start)]);
        let mut seen = vec![false; self.chapter.rooms.len()];
        while let Some((room, from, start)) = entrances.pop_front() {
            if std::mem::replace(&mut seen[room], true) {
                let label = format!(
                    "from {}",
                    from.map_or("the start", |from: RoomId| &self.chapter.rooms[from].key)
                );
                self.way_on(room, &label, &start)?;
                continue;
            }
            self.prove_room(room, &start)?;
            let mut neighbours: Vec<RoomId> = self.chapter.rooms[room]
                .things()
                .filter_map(|way| self.chapter.find(way.leads_to()?))
                .collect();
            neighbours.dedup();
            for next in neighbours {
                // A door that cannot be gone back through is no fault, and is not worth a long search.
                let time = if seen[next] { self.options.time / 20 } else { self.options.time };
                let task = Task::Reach(Aim::Enter { rooms: vec![next], or_win: false });
                if let (Answer::Solved(route), _) =
                    self.solve(&start, task, Options { time, ..self.options.clone() })
                {
                    entrances.push_back((
                        next,
                        Some(room),
                        self.with_carrots(Bookmark::of(&route.end, &self.chapter), next),
                    ));
                }
            }
        }
        for room in (0..seen.len()).filter(|&room| !seen[room]) {
            self.report(room, "entrance", Err("no route leads into it".into()))?;
        }
        self.prove_whole()
    }

    fn prove_room(&mut self, id: RoomId, start: &Bookmark) -> Outcome {
        let room = self.chapter.rooms[id].clone();
        if room.draw_first {
            return self.recorded_run(id, start);
        }
        let Some(route) = self.way_on(id, "way on", start)? else { return Ok(()) };
        self.store(&room.key, Some(start.clone()), route.input.clone())?;
        let leisurely = Options {
            coarsest: TIMINGS[0],
            finest: Some(16),
            stays_in_room: true,
            time: self.options.time / 20,
            ..self.options.clone()
        };
        let rating = match self.solve(start, Task::WayOn, leisurely).0 {
            Answer::Solved(slow) => slow.timing(),
            _ => route.timing(),
        };
        self.report(id, "rating", Ok(format!("every {rating} ticks")))?;

        for (thing_id, thing) in with_ids(id, &room) {
            match *thing {
                Thing::Checkpoint { at } => {
                    let here = Bookmark {
                        feet: feet_in(at.vec()).into(),
                        velocity: (0, 0),
                        ..start.clone()
                    };
                    self.way_on(id, &format!("checkpoint {at}"), &here)?;
                }
                Thing::Carrot { at } => {
                    let aim = Aim::Carrot {
                        any_of: vec![thing_id],
                        are_last: true,
                        then_in: (0..self.chapter.rooms.len()).collect(),
                    };
                    let options = Options { stays_in_room: true, ..self.options.clone() };
                    if let (answer @ (Answer::NoRoute(_) | Answer::OutOfBudget), _) =
                        self.solve(start, Task::Reach(aim), options)
                    {
                        self.report(id, &format!("carrot {at}"), Err(format!("{answer:?}")))?;
                    }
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
            let verdict = match self.solve(start, Task::WayOn, options).0 {
                Answer::NoRoute(_) => Ok("no route".into()),
                Answer::Solved(route) => Err(format!("it is not needed: {}", route.input)),
                Answer::OutOfBudget => Err("out of budget".into()),
            };
            self.report(id, &format!("without {taught:?}"), verdict)?;
        }
        if id >= OPENING_ROOMS
            && let Some(script) = self.hopping_that_wins(id, start)
        {
            self.report(id, "hopping", Err(format!("repeating \"{script}\" clears it")))?;
        }
        Ok(())
    }

    fn way_on(
        &mut self,
        room: RoomId,
        label: &str,
        start: &Bookmark,
    ) -> Result<Option<Route>, Failure> {
        let (answer, picture) = self.solve(start, Task::WayOn, self.options.clone());
        match answer {
            Answer::Solved(route) => {
                self.report(
                    room,
                    label,
                    Ok(format!(
                        "every {} ticks, {} ticks long",
                        route.timing(),
                        route.input.ticks()
                    )),
                )?;
                Ok(Some(*route))
            }
            failed => {
                self.report(room, label, Err(format!("{failed:?}\n{picture}"))).map(|()| None)
            }
        }
    }

    fn prove_whole(&mut self) -> Outcome {
        let mut solver = Solver::new(
            &self.chapter,
            None,
            Task::Win,
            Options { time: self.options.time * 4, ..self.options.clone() },
        );
        let Answer::Solved(route) = solver.finish() else {
            return self.report(solver.room(), "whole chapter", Err("no route".into()));
        };
        let seconds = route.input.ticks().div_ceil(TICKS_PER_SECOND);
        let words = format!("every {} ticks, {seconds} s", route.timing());
        let verdict = match self.chapter.telling.medals {
            Some((gold, ..)) if gold.saturating_mul(100) < seconds * GOLD_SLACK => {
                Err(format!("{words}, too near to gold at {gold} s"))
            }
            _ => Ok(words),
        };
        self.report(0, "whole chapter", verdict)?;
        self.store("chapter", None, route.input)
    }

    /// The solver does not draw freehand, so a draw-first room has a script beside its route.
    fn recorded_run(&mut self, room: RoomId, start: &Bookmark) -> Outcome {
        let key = self.chapter.rooms[room].key.clone();
        let file = self.routes.clone().unwrap_or_default().join(format!("{key}.txt"));
        let Ok(text) = std::fs::read_to_string(&file) else {
            return self.report(
                room,
                "recorded run",
                Err(format!("{} is missing", file.display())),
            );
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
        self.store(&key, Some(start.clone()), script)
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

    /// With every carrot of the other rooms where a door may ask for them, and with none otherwise.
    fn with_carrots(&self, start: Bookmark, room: RoomId) -> Bookmark {
        let here = &self.chapter.rooms[room];
        let are_counted = here.draw_first || here.things().any(|thing| thing.toll() > 0);
        let carrots = spots(&self.chapter, |id, thing| {
            are_counted && usize::from(id.room) != room && matches!(thing, Thing::Carrot { .. })
        });
        Bookmark {
            carrots,
            trophies: Default::default(),
            tally: start.tally.for_a_new_run(),
            ..start
        }
    }

    fn hero_at(&self, start: &Bookmark) -> HeroState {
        start.hero(self.solo.stage()).expect("it was made for this chapter")
    }

    fn solve(&self, start: &Bookmark, task: Task, options: Options) -> (Answer, String) {
        let mut solver = Solver::new(&self.chapter, Some(self.hero_at(start)), task, options);
        (solver.finish(), solver.reached.picture(&self.chapter, solver.room()))
    }

    fn store(&self, name: &str, start: Option<Bookmark>, input: Script) -> Outcome {
        let Some(file) = self.routes.as_ref().map(|routes| routes.join(format!("{name}.ron")))
        else {
            return Ok(());
        };
        let mut replay = Replay::blank(
            self.entry.as_rooms(Some(&file)),
            &self.chapter,
            start,
            Default::default(),
        );
        replay.input = input;
        replay.result = replay.run(&self.chapter);
        write_file(&file, &replay.to_text())
    }

    fn report(&mut self, room: RoomId, check: &str, verdict: Result<String, String>) -> Outcome {
        self.faults += usize::from(verdict.is_err());
        let words = verdict.unwrap_or_else(|cause| format!("FAILED: {cause}"));
        Ok(writeln!(io::stdout(), "{:<24} {check:<24} {words}", self.chapter.rooms[room].key)?)
    }
}
