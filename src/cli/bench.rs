//! `inkhop bench`: the cost of loading, of one hero's whole tick on one core, of frames and of edits.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::Instant,
};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use clap::{Args, value_parser};

use super::{
    failure::{Failure, Outcome},
    files::Entry,
    window,
};
use crate::{
    editor::{Document, Editor, Tool},
    input::Script,
    play::{Run, ScriptEnded, Scripted},
    sim::{
        Simulation, Tick,
        event::Happened,
        hero::HeroState,
        intent::{Buttons, Intent},
        physics::{Grounded, Velocity},
        stage::InRoom,
        units::feet_in,
    },
    stopwatch::{self, FrameTimes},
};

const TICKS: u32 = 600;
const ROUNDS: u32 = 3;

/// Runs until a wall turns it, and jumps now and then, as the bodies of the peers do.
#[derive(Component)]
struct Runner {
    number: u32,
    heading: Buttons,
}

#[derive(Args)]
pub(super) struct Call {
    /// A room file or a chapter folder
    path: PathBuf,
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    heroes: u32,
    /// Time the frames of the whole game as it plays this script, and not the simulation alone
    #[arg(long, value_name = "SCRIPT")]
    frames: Option<String>,
    /// More than one gets through a long script sooner
    #[arg(long, default_value_t = 1, requires = "frames", value_parser = value_parser!(u32).range(1..=6))]
    ticks_a_frame: u32,
    /// Time the editor as it fills the air round the start, and undoes that
    #[arg(long, conflicts_with = "frames")]
    fill: bool,
}

pub(super) fn run(call: &Call) -> Outcome {
    match &call.frames {
        Some(script) => frames(&call.path, script, call.ticks_a_frame),
        None if call.fill => fill(&call.path),
        None => crowd(&call.path, call.heroes),
    }
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1e3
}

fn fill(path: &Path) -> Outcome {
    let entry = Entry::find(path)?;
    let mut editor = Editor::new(entry.home(), Document::new(entry.files(&entry.load()?)))?;
    let (start, mut filled) = (editor.cursor, Ok(()));
    let fill_ms = milliseconds(|| {
        editor.draw(Tool::Fill, &[start]);
        filled = editor.commit();
    });
    filled.map_err(Failure::Message)?;
    let undo_ms = milliseconds(|| editor.undo(false));
    Ok(writeln!(io::stdout(), "{}", serde_json::json!({ "fill_ms": fill_ms, "undo_ms": undo_ms }))?)
}

fn crowd(path: &Path, heroes: u32) -> Outcome {
    let began = Instant::now();
    let mut simulation = Simulation::new(Entry::find(path)?.load()?);
    let load_ms = began.elapsed().as_secs_f64() * 1e3;

    let (stage, place) = (simulation.stage(), InRoom::default());
    let grid = &stage.room(&place).grid;
    let mut spots: Vec<IVec2> =
        grid.cells().map(|(cell, _)| cell).filter(|&cell| grid.can_stand_in(cell)).collect();
    spots.push(stage.chapter.start);
    let runner = |number: u32| {
        let spot = spots[number as usize * 37 % spots.len()];
        let heading = if number % 2 == 1 { Buttons::RIGHT } else { Buttons::LEFT };
        (HeroState::at(stage, place, feet_in(spot)), Runner { number, heading })
    };
    let crowd: Vec<_> = (0..heroes).map(runner).collect();
    let world = simulation.app.world_mut();
    world.despawn(simulation.hero);
    world.spawn_batch(crowd).count();

    let mut runners = world.query::<(&mut Runner, &Velocity, &Grounded, &mut Intent)>();
    let (mut best, mut grounded_ticks) = (f64::MAX, 0u64);
    for _ in 0..ROUNDS {
        let began = Instant::now();
        for tick in 0..TICKS {
            for (mut runner, velocity, grounded, mut intent) in runners.iter_mut(world) {
                if velocity.x == 0 {
                    runner.heading.toggle(Buttons::LEFT | Buttons::RIGHT);
                }
                grounded_ticks += u64::from(grounded.is_some());
                let jumps = (tick + runner.number) % 40 < 6;
                intent.buttons =
                    runner.heading | if jumps { Buttons::JUMP } else { Buttons::empty() };
            }
            world.run_schedule(Tick);
            world.resource_mut::<Messages<Happened>>().clear();
        }
        best = best.min(began.elapsed().as_secs_f64());
    }
    let hero_ticks = f64::from(heroes) * f64::from(TICKS);
    let report = serde_json::json!({
        "load_ms": load_ms,
        "ns_per_hero_tick": best * 1e9 / hero_ticks,
        "heroes": heroes,
        "ticks": TICKS,
        "grounded": grounded_ticks as f64 / hero_ticks / f64::from(ROUNDS),
    });
    Ok(writeln!(io::stdout(), "{report}")?)
}

/// Drawn without a window.
fn frames(path: &Path, script: &str, ticks_a_frame: u32) -> Outcome {
    let (script, entry) = (script.parse::<Script>()?, Entry::find(path)?);
    let run = Run { counts: false, ..Run::new(entry.as_rooms(None), entry.load()?, None) };
    let set_up = |app: &mut App| {
        app.add_plugins(stopwatch::plugin)
            .insert_resource(TimeUpdateStrategy::FixedTimesteps(ticks_a_frame))
            .add_observer(
                |_: On<ScriptEnded>, times: Res<FrameTimes>, mut exit: MessageWriter<AppExit>| {
                    println!("{}", times.to_json());
                    exit.write(AppExit::Success);
                },
            );
    };
    window::run_with(false, set_up, move |world| {
        run.clone().begin(world);
        world.insert_resource(Scripted::new(script.clone(), false));
    })
}
