//! The command line. Each command has its own file.

mod check;
mod failure;
mod files;
mod play;
mod screenshot;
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
}

pub fn main() -> ExitCode {
    let outcome = match Call::parse().command {
        None => play::campaign(),
        Some(Command::Play { path, input, screenshot }) => {
            play::rooms(&path, input.as_deref(), screenshot)
        }
        Some(Command::Check { paths }) => check::run(&paths),
        Some(Command::Trace { path, input }) => trace::run(&path, &input),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
