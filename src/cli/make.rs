//! `inkhop edit`, `inkhop share` and `inkhop import`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use clap::Args;

use super::{
    failure::{Failure, Outcome},
    files::{Entry, code_in, read_stored},
    window,
};
use crate::{
    editor::{self, Editor, Home},
    import::{Overrides, import},
    level::{
        CHAPTER_FILE, CHAPTER_KEY, Files, Problem, Problems, Thing, Tile, is_room_file, key_of,
    },
    play::Notice,
    replay::Replay,
    save::Shelf,
    share::Shared,
};

pub(super) fn edit(path: Option<PathBuf>) -> Outcome {
    let Some(path) = path else { return window::run_with(true, |_| {}, editor::new_room) };
    if let Some(code) = code_in(&path) {
        Shared::from_code(&code).map_err(Failure::Message)?.files.load()?;
        return window::run_with(
            true,
            |_| {},
            move |world| {
                editor::open_code(world, &code, true)
                    .unwrap_or_else(|cause| Notice::brief(world, cause));
            },
        );
    }
    let (home, files, is_new) = find_or_start(&path)?;
    window::run_with(
        true,
        |_| {},
        move |world| match Editor::open(world, home.clone(), files.clone()) {
            // A new room is not on disk until it is saved.
            Ok(()) if is_new => world.resource_mut::<Editor>().document.saved = Files::default(),
            Ok(()) => {}
            Err(problems) => Notice::brief(world, problems.summary()),
        },
    )
}

/// Rooms with faults open too, as long as they can be drawn.
fn find_or_start(path: &Path) -> Result<(Home, Files, bool), Failure> {
    let file = if is_room_file(path) || path.is_file() {
        path.to_owned()
    } else {
        path.join(CHAPTER_FILE)
    };
    if file.exists() {
        let entry = Entry::find(path)?;
        let (chapter, problems) = entry.inspect()?;
        let is_unread = |problem: &Problem| chapter.find(&key_of(&problem.file)).is_none();
        if chapter.rooms.is_empty() || problems.iter().any(is_unread) {
            return Err(Problems(problems).into());
        }
        return Ok((entry.home(), entry.files(&chapter), false));
    }
    // Spelled as it will be once it is there, so that its draft is found again.
    let file = std::path::absolute(file)?;
    let resolved =
        |there: &Path| Some(there.canonicalize().ok()?.join(file.strip_prefix(there).ok()?));
    let file = file.ancestors().find_map(resolved).unwrap_or_else(|| file.clone());
    let home = Home {
        shelf: Shelf(file.with_file_name("")),
        prefix: String::new(),
        identity: file.to_string_lossy().into_owned(),
    };
    let key = file.file_stem().unwrap_or_default().to_string_lossy();
    Ok((
        home,
        if key == CHAPTER_KEY {
            Files::first_room("room-1").into_chapter()
        } else {
            Files::first_room(&key)
        },
        true,
    ))
}

pub(super) fn share(path: &Path, run: Option<&Path>) -> Outcome {
    let entry = Entry::find(path)?;
    let chapter = entry.load()?;
    let run = run.map(read_stored::<Replay>).transpose()?;
    let is_fair_win = |run: &Replay| {
        let changes = run.input.clone().into_intents().filter_map(|intent| intent.rules);
        let is_relaxed = changes.chain([run.rules]).all(|rules| rules.is_empty());
        run.start.is_none() && is_relaxed && run.run(&chapter).won
    };
    if !run.iter().all(is_fair_win) {
        return Err(Failure::Message(
            "that run does not win these rooms from their start, on Relaxed with no assist".into(),
        ));
    }
    let shared = Shared { files: entry.files(&chapter), run: run.map(|run| run.input) };
    // A room that is entered only by doors has no Start once it is on its own.
    shared.files.load()?;
    Ok(writeln!(io::stdout(), "{}", shared.to_code().map_err(Failure::Message)?)?)
}

#[derive(Args)]
pub(super) struct Import {
    /// A Tiled map (.tmx) or an LDtk project (.ldtk)
    file: PathBuf,
    /// The chapter folder to write
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The layer to take the ground from [default: by its name]
    #[arg(long)]
    layer: Option<String>,
    /// Map a tile's name or number, as in --tile lava=^
    #[arg(long, value_name = "NAME=TILE", value_parser = parse_tile)]
    tile: Vec<(String, Tile)>,
    /// Map an entity's name, as in --entity Bat=Flyer, or leave it out, as in --entity Bat=
    #[arg(long, value_name = "NAME=KIND", value_parser = parse_entity)]
    entity: Vec<(String, Option<&'static str>)>,
    /// Replace files that are in the way
    #[arg(long)]
    force: bool,
}

fn parse_tile(text: &str) -> Result<(String, Tile), String> {
    let (name, symbol) = text.split_once('=').ok_or("write NAME=TILE")?;
    Ok((
        name.to_owned(),
        symbol
            .parse()
            .ok()
            .and_then(Tile::from_symbol)
            .ok_or(format!("{symbol:?} is not a tile"))?,
    ))
}

fn parse_entity(text: &str) -> Result<(String, Option<&'static str>), String> {
    let (name, kind) = text.split_once('=').ok_or("write NAME=KIND")?;
    match Thing::kinds().iter().find(|other| other.eq_ignore_ascii_case(kind)) {
        None if !kind.is_empty() => Err(format!("the kinds are {}", Thing::kinds().join(", "))),
        found => Ok((name.to_owned(), found.copied())),
    }
}

pub(super) fn convert(call: Import) -> Outcome {
    let overrides = Overrides { layer: call.layer, tiles: call.tile, entities: call.entity };
    let (files, report) = import(&call.file, &overrides)
        .map_err(|cause| Failure::Message(format!("{}: {cause}", call.file.display())))?;
    let home =
        Home { shelf: Shelf(call.out.clone()), prefix: String::new(), identity: String::new() };
    let in_the_way = files
        .texts
        .iter()
        .find(|(key, text)| home.read(key).is_some_and(|old| old != text.as_bytes()));
    if let Some((key, _)) = in_the_way.filter(|_| !call.force) {
        return Err(Failure::Message(format!(
            "{} has another {key}.ron already; --force replaces it",
            call.out.display()
        )));
    }
    home.write(&Files::default(), &files).map_err(|error| {
        Failure::Message(format!("cannot write to {}: {error}", call.out.display()))
    })?;
    for (line, times) in report.0.iter().filter(|(_, times)| **times > 0) {
        writeln!(io::stdout(), "{line} ({times})")?;
    }
    Ok(writeln!(io::stdout(), "wrote {} rooms to {}", files.texts.len() - 1, call.out.display())?)
}
