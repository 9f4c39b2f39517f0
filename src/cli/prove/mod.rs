//! `inkhop prove`: the solver as a play tester, room by room.

mod entrances;
mod room;

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use clap::Args;

use super::{
    check::contents,
    failure::{Failure, Outcome},
    files::{Entry, write_replay},
};
use crate::{
    bundled::CAMPAIGN,
    input::Script,
    level::{Chapter, RoomId, Thing},
    replay::Replay,
    sim::{
        Simulation,
        bookmark::{Bookmark, spots},
        hero::HeroState,
        units::{TICKS_PER_SECOND, feet_in},
    },
    solver::{Answer, Atlas, Options, Pacing, Rating, Route, Solver, Task},
};

/// Gold has to leave a person this much more time than the solver took, in percent.
const GOLD_SLACK: u32 = 110;

#[derive(Args)]
#[command(args_override_self = true)]
pub(super) struct Call {
    /// Chapter folders, or folders of chapters
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Store a route for each room under this folder
    #[arg(long, value_name = "DIR")]
    routes: Option<PathBuf>,
    /// Only this room, from the ground nearest to its way in, and with no check of pacing
    #[arg(long)]
    room: Option<String>,
    /// The budget of each search
    #[arg(long, default_value_t = 60)]
    seconds: u32,
    /// Also require that the chapters, in the order given, get harder in waves
    #[arg(long)]
    pacing: bool,
}

pub(super) fn run(call: &Call) -> Outcome {
    let (mut faults, mut ran_out, mut pacing) = (0, false, Pacing::default());
    for path in call.paths.iter().flat_map(|path| in_campaign_order(contents(path))) {
        let entry = Entry::find(&path)?;
        let chapter = entry.load()?;
        let name = entry.folder.file_name().unwrap_or_default();
        let mut prover = Prover {
            solo: Simulation::new(chapter.clone()),
            routes: call.routes.as_ref().map(|routes| routes.join(name)),
            options: Options {
                time: Duration::from_secs(call.seconds.into()),
                ..Options::default()
            },
            ratings: vec![None; chapter.rooms.len()],
            open_rooms: Atlas::new(&chapter).open_rooms(&chapter),
            faults: 0,
            ran_out: false,
            chapter,
            entry,
        };
        prover.prove(call.room.as_deref())?;
        if call.pacing && call.room.is_none() {
            let verdict = prover.main_path().and_then(|ratings| pacing.judge_next(&ratings));
            prover.report(0, "pacing", verdict)?;
        }
        faults += prover.faults;
        ran_out |= prover.ran_out;
    }
    match faults {
        0 => Ok(()),
        _ if ran_out => Err(Failure::OutOfBudget(format!(
            "{faults} checks failed, and a search ran out of budget; raise --seconds"
        ))),
        _ => Err(Failure::Message(format!("{faults} checks failed"))),
    }
}

/// Any other chapters follow the campaign's, by name.
fn in_campaign_order(mut folders: Vec<PathBuf>) -> Vec<PathBuf> {
    folders.sort_by_key(|folder| {
        CAMPAIGN.iter().position(|name| folder.ends_with(name)).unwrap_or(usize::MAX)
    });
    folders
}

struct Prover {
    entry: Entry,
    chapter: Chapter,
    solo: Simulation,
    routes: Option<PathBuf>,
    options: Options,
    /// By room.
    ratings: Vec<Option<Rating>>,
    open_rooms: Vec<RoomId>,
    faults: usize,
    /// A check failed because its search ran out of budget.
    ran_out: bool,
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
            return self.prove_room(room, &self.with_carrots(start, room)).map(drop);
        }
        self.prove_from_each_entrance()?;
        self.prove_whole()
    }

    /// In the order of the doors.
    fn main_path(&self) -> Result<Vec<Rating>, String> {
        let atlas = Atlas::new(&self.chapter);
        let rooms = (0..self.ratings.len())
            .filter(|&room| !atlas.is_side_room(room) && !self.chapter.rooms[room].draw_first);
        let unrated = |room: RoomId| format!("{} has no rating", self.chapter.rooms[room].key);
        rooms.map(|room| self.ratings[room].ok_or_else(|| unrated(room))).collect()
    }

    fn way_on(
        &mut self,
        room: RoomId,
        label: &str,
        start: HeroState,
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
            failed => self.report_unsolved(room, label, &failed, &picture).map(|()| None),
        }
    }

    fn prove_whole(&mut self) -> Outcome {
        let mut solver = Solver::new(
            &self.chapter,
            None,
            Task::Win,
            Options { time: self.options.time * 4, ..self.options.clone() },
        );
        let route = match solver.finish() {
            Answer::Solved(route) => route,
            failed => return self.report_unsolved(solver.room(), "whole chapter", &failed, ""),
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

    /// With every carrot of the other open rooms where a door may ask for them, and with none otherwise.
    fn with_carrots(&self, start: Bookmark, room: RoomId) -> Bookmark {
        let here = &self.chapter.rooms[room];
        let are_counted = here.draw_first || here.things().any(|thing| thing.toll() > 0);
        let carrots = spots(&self.chapter, |id, thing| {
            let other = usize::from(id.room);
            are_counted
                && other != room
                && matches!(thing, Thing::Carrot { .. })
                && self.open_rooms.contains(&other)
        });
        Bookmark { carrots, ..start.for_a_new_run() }
    }

    fn hero_at(&self, start: &Bookmark) -> HeroState {
        start.hero(self.solo.stage()).expect("it was made for this chapter")
    }

    fn solve(&self, start: HeroState, task: Task, options: Options) -> (Answer, String) {
        let mut solver = Solver::new(&self.chapter, Some(start), task, options);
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
        write_replay(&file, &replay)
    }

    fn report_unsolved(
        &mut self,
        room: RoomId,
        check: &str,
        answer: &Answer,
        picture: &str,
    ) -> Outcome {
        let cause = match answer {
            Answer::NoRoute(timing) => format!("no route with a change every {timing} ticks"),
            _ => "out of budget".into(),
        };
        self.ran_out |= matches!(answer, Answer::OutOfBudget);
        self.report(room, check, Err(format!("{cause}\n{picture}").trim_end().into()))
    }

    fn report(&mut self, room: RoomId, check: &str, verdict: Result<String, String>) -> Outcome {
        self.faults += usize::from(verdict.is_err());
        let words = verdict.unwrap_or_else(|cause| format!("FAILED: {cause}"));
        Ok(writeln!(io::stdout(), "{:<24} {check:<24} {words}", self.chapter.rooms[room].key)?)
    }
}
