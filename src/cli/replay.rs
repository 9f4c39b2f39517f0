//! `inkhop replay`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{
    failure::{Failure, Outcome},
    files::{Entry, read_stored},
    film, window,
};
use crate::{
    bundled,
    level::Chapter,
    play::Watching,
    replay::{Replay, Rooms},
    share::Shared,
};

pub(super) fn run(
    file: &Path,
    rooms: Option<&Path>,
    verify: bool,
    gif: Option<PathBuf>,
) -> Outcome {
    let replay: Replay = read_stored(file)?;
    let chapter = match rooms {
        Some(path) => Entry::find(path)?.load()?,
        None => rooms_of(&replay, file)?,
    };
    let outcome = replay.run(&chapter);
    let difference = replay
        .difference(&outcome, &chapter)
        .map(|difference| format!("{}: {difference}", file.display()));
    match difference {
        Some(difference) if verify => return Err(Failure::Message(difference)),
        Some(difference) => eprintln!("note: {difference}"),
        None if verify => {
            let changes = replay.changes(&chapter).map(|changes| format!(", although {changes}"));
            writeln!(
                io::stdout(),
                "{}: ok{}: {outcome}",
                file.display(),
                changes.unwrap_or_default()
            )?;
        }
        None => {}
    }
    if verify && gif.is_none() {
        return Ok(());
    }

    let shown = gif.is_none();
    let set_up = |app: &mut App| gif.into_iter().for_each(|file| film::gif(app, file));
    window::run_with(shown, set_up, move |world| {
        Watching::begin(world, replay.clone(), chapter.clone())
    })
}

pub(super) fn rooms_of(replay: &Replay, file: &Path) -> Result<Chapter, Failure> {
    let missing = |what: String| {
        Failure::Message(format!(
            "{}: its rooms, {what}, are not there; name them with --rooms",
            file.display()
        ))
    };
    match &replay.rooms {
        Rooms::Campaign(name) => {
            bundled::campaign_chapter(name).ok_or_else(|| missing(format!("the chapter {name:?}")))
        }
        Rooms::Path(path) => {
            let path = file.parent().unwrap_or(Path::new("")).join(path);
            Ok(Entry::find(&path).map_err(|_| missing(path.display().to_string()))?.load()?)
        }
        Rooms::Code(code) => Ok(Shared::from_code(code).map_err(Failure::Message)?.files.load()?),
    }
}
