//! `inkhop solve`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use clap::Args;
use indicatif::ProgressBar;

use super::{
    failure::{Failure, Outcome},
    files::{Entry, write_replay},
};
use crate::{
    level::Chapter,
    replay::{Outcome as RunOutcome, Replay},
    save::Stored,
    sim::intent::Buttons,
    solver::{Answer, Atlas, Options, Solver, TIMINGS, Task},
};

#[derive(Args)]
pub(super) struct Call {
    /// A room file or a chapter folder
    path: PathBuf,
    /// Write the replay here, and not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Leave a button alone, to see whether a room needs it; may be repeated
    #[arg(long, value_name = "BUTTON", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = ["left", "right", "duck", "jump", "charge", "ink", "undo", "go", "restart", "cancel"])]
    without: Vec<String>,
    /// Collect every carrot on the way
    #[arg(long)]
    all_carrots: bool,
    /// The finest timing to try, in ticks between changes of input [default: 4, or 2 if cheap]
    #[arg(long, value_name = "TICKS", value_parser = parse_timing)]
    timing: Option<u32>,
    /// Give up after this many seconds
    #[arg(long, default_value_t = 60.0, value_parser = parse_seconds)]
    seconds: f64,
    /// Give up when the search holds this many megabytes
    #[arg(long, default_value_t = 900)]
    megabytes: usize,
    /// How many cores to use [default: all]
    #[arg(long)]
    threads: Option<usize>,
}

fn parse_timing(text: &str) -> Result<u32, String> {
    text.parse()
        .ok()
        .filter(|timing| TIMINGS.contains(timing))
        .ok_or(format!("it has to be one of {TIMINGS:?}"))
}

fn parse_seconds(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|&seconds| Duration::try_from_secs_f64(seconds).is_ok())
        .ok_or("it has to be a number from 0 up".into())
}

pub(super) fn run(call: Call) -> Outcome {
    let entry = Entry::find(&call.path)?;
    let chapter = entry.load()?;
    let options = Options {
        without: call
            .without
            .iter()
            .filter_map(|name| Buttons::from_name(&name.to_uppercase()))
            .collect(),
        finest: call.timing,
        coarsest: call.timing.unwrap_or(0).max(Options::default().coarsest),
        stays_in_room: false,
        time: Duration::from_secs_f64(call.seconds),
        megabytes: call.megabytes,
        threads: call.threads.unwrap_or(Options::default().threads),
    };
    let task = task_for(&chapter, entry.is_chapter(), call.all_carrots, &call.path)?;
    let mut solver = Solver::new(&chapter, None, task, options);
    let progress = ProgressBar::new_spinner();
    let answer = loop {
        match solver.work_for(Duration::from_millis(100)) {
            Some(answer) => break answer,
            None => progress.set_message(format!(
                "{}: {} states",
                chapter.rooms[solver.room()].key,
                solver.states
            )),
        }
    };
    progress.finish_and_clear();

    let route = match answer {
        Answer::Solved(route) => route,
        failed => {
            let room = &chapter.rooms[solver.room()].key;
            writeln!(
                io::stdout(),
                "{room}, with `:` where the search got to:\n{}",
                solver.reached.picture(&chapter, solver.room())
            )?;
            return Err(match failed {
                Answer::NoRoute(timing) => Failure::Message(format!(
                    "no route from {room:?} at this search's resolution (a change of input every {timing} ticks, {} states); a player may still find one",
                    solver.states
                )),
                _ => Failure::OutOfBudget(format!(
                    "out of budget in {room:?} after {} states; raise --seconds or --megabytes",
                    solver.states
                )),
            });
        }
    };

    let mut replay =
        Replay::blank(entry.as_rooms(call.out.as_deref()), &chapter, None, Default::default());
    (replay.result, replay.input) =
        (RunOutcome::of(&route.end, &chapter, route.input.ticks()), route.input.clone());
    let summary =
        format!("solved with a change of input every {} ticks: {}", route.timing(), replay.result);
    match &call.out {
        Some(file) => {
            write_replay(file, &replay).and_then(|()| Ok(writeln!(io::stdout(), "{summary}")?))
        }
        None => Ok(write!(io::stdout(), "// {summary}\n{}", replay.to_text())?),
    }
}

fn task_for(
    chapter: &Chapter,
    is_chapter: bool,
    all_carrots: bool,
    path: &Path,
) -> Result<Task, Failure> {
    let has_goal = !Atlas::new(chapter).goals.is_empty();
    if !has_goal && chapter.rooms[0].things().all(|thing| thing.leads_to().is_none()) {
        return Err(Failure::Message(format!(
            "{}: no route, since there is neither a goal nor a door",
            path.display()
        )));
    }
    let task = if is_chapter && has_goal { Task::Win } else { Task::for_room(chapter, 0) };
    let rooms = if is_chapter { (0..chapter.rooms.len()).collect() } else { vec![0] };
    Ok(if all_carrots { Task::AllCarrots(rooms, Box::new(task)) } else { task })
}
