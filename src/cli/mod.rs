//! The command line. Each command has its own file.

mod bench;
mod check;
mod failure;
mod files;
mod film;
mod make;
mod play;
mod prove;
mod replay;
mod solve;
mod trace;
mod watch;
mod window;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

/// A comic-book platformer. With no command, plays the campaign.
#[derive(Parser)]
#[command(name = "inkhop", version)]
struct Call {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play your own rooms, and reload them when they are saved
    Play {
        /// A room file or a chapter folder
        path: PathBuf,
        /// Play these steps first, such as "right:30 right+jump:12 wait:20"
        #[arg(long, value_name = "SCRIPT")]
        input: Option<String>,
        /// Save the frame at the script's end, and exit
        #[arg(long, value_name = "PNG")]
        screenshot: Option<PathBuf>,
    },
    /// Report every problem in rooms and chapters
    Check {
        /// Room files, chapter folders, or folders of chapters
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Run a script without a window, and print one JSON line a tick
    Trace {
        /// A room file or a chapter folder
        path: PathBuf,
        /// Steps of buttons:ticks, such as "right:30 right+jump:12 wait:20"
        #[arg(long, value_name = "SCRIPT")]
        input: String,
    },
    /// Show, check or film a recorded run
    Replay {
        file: PathBuf,
        /// Run it without a window, and fail if the result is not the recorded one
        #[arg(long)]
        verify: bool,
        /// Film it
        #[arg(long)]
        gif: Option<PathBuf>,
        /// Where its rooms are, if they have moved
        #[arg(long, value_name = "PATH")]
        rooms: Option<PathBuf>,
    },
    /// Find a way to the goal (in a room with no goal, to a door), and write it as a replay
    Solve(solve::Call),
    /// Hold every entrance, checkpoint, carrot and taught move of a chapter to the solver
    Prove(prove::Call),
    /// Open the editor
    Edit {
        /// A room file, a chapter folder or a share code. One that is not there yet is begun
        path: Option<PathBuf>,
    },
    /// Print a share code, which `play` and `edit` take in place of a path
    Share {
        /// A room file or a chapter folder
        path: PathBuf,
        /// A winning replay to send along as a ghost
        #[arg(long, value_name = "FILE")]
        run: Option<PathBuf>,
    },
    /// Convert a Tiled map or an LDtk project to rooms
    Import(make::Import),
    /// Time loading and the simulation, and print JSON
    Bench(bench::Call),
    /// Add an exported save to this computer's own
    Load { file: PathBuf },
}

pub fn main() -> ExitCode {
    let outcome = match Call::parse().command {
        None => play::campaign(),
        Some(Command::Play { path, input, screenshot }) => {
            play::rooms(&path, input.as_deref(), screenshot)
        }
        Some(Command::Check { paths }) => check::run(&paths),
        Some(Command::Trace { path, input }) => trace::run(&path, &input),
        Some(Command::Replay { file, verify, gif, rooms }) => {
            replay::run(&file, rooms.as_deref(), verify, gif)
        }
        Some(Command::Solve(call)) => solve::run(call),
        Some(Command::Prove(call)) => prove::run(&call),
        Some(Command::Bench(call)) => bench::run(&call),
        Some(Command::Edit { path }) => make::edit(path),
        Some(Command::Share { path, run }) => make::share(&path, run.as_deref()),
        Some(Command::Import(call)) => make::convert(call),
        Some(Command::Load { file }) => play::load_save(&file),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
