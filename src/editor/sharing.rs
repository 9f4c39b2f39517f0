//! Sending rooms as codes and files, and receiving them.

use bevy::prelude::*;

use super::{
    Editor, Home,
    rehearsal::MakersRun,
    shelf::{files_of, home_of, make},
};
use crate::{
    level::{Files, digest},
    play::{Notice, Run},
    replay::{Rooms, rooms_hash},
    save::{copy_text, link_to, offer_file},
    screens::Menus,
    share::Shared,
};

/// Keeps a shared room under My rooms, and starts it at once or opens it in the editor.
pub fn open_code(world: &mut World, code: &str, to_edit: bool) -> Result<(), String> {
    let shared = Shared::from_code(code)?;
    if to_edit {
        make(world, shared.files);
        return Ok(());
    }
    play(world, &shared)?;
    let code = shared.to_code()?;
    if let Some(home) = home_of(world, &format!("sent-{}", digest([code.clone()]))) {
        keep(&home, shared.files, &code)
            .map_err(|error| format!("it plays, but cannot be kept: {error}"))?;
    }
    Notice::brief(world, "A shared room! Pause to remix it.");
    Ok(())
}

/// Beside the rooms, for the sake of its ghost.
pub(super) fn code_file(home: &Home) -> String {
    format!("{}code.txt", home.prefix)
}

fn keep(home: &Home, files: Files, code: &str) -> std::io::Result<()> {
    if files_of(home).texts.is_empty() {
        home.write(&Files::default(), &files.into_chapter())?;
    }
    home.shelf.write(&code_file(home), code)
}

/// With the ghost that they came with, unless they have been changed since.
pub(super) fn play_kept(world: &mut World, home: &Home) -> Result<(), String> {
    let (files, code) = (files_of(home), home.shelf.read(&code_file(home)).ok().flatten());
    let sent = code.and_then(|code| Shared::from_code(&String::from_utf8_lossy(&code)).ok());
    let unchanged = sent.filter(|sent| sent.files.clone().into_chapter() == files);
    play(world, &unchanged.unwrap_or(Shared { files, run: None }))
}

fn play(world: &mut World, shared: &Shared) -> Result<(), String> {
    let chapter = shared.files.load().map_err(|problems| problems.summary())?;
    let mut run = Run::new(Rooms::Code(shared.to_code()?), chapter, None);
    run.rival = shared.run.clone().map(|input| {
        let mut rival = run.replay.clone();
        rival.input = input;
        rival
    });
    Menus::close(world);
    run.begin(world);
    Ok(())
}

pub(super) fn share(world: &mut World) {
    let editor = world.resource::<Editor>();
    let best =
        world.get_resource::<MakersRun>().filter(|best| best.0 == rooms_hash(&editor.chapter));
    let shared =
        Shared { files: editor.document.files.clone(), run: best.map(|best| best.1.clone()) };
    let link = shared
        .files
        .load()
        .map_err(|problems| problems.summary())
        .and_then(|_| shared.to_code())
        .map(|code| link_to(&code));
    let ghost = if shared.run.is_some() {
        "with your run as a ghost to beat"
    } else {
        "and if you win it first, your run goes along as a ghost"
    };
    let words = match link {
        Err(cause) => Some(format!("It cannot be shared yet: {cause}")),
        Ok(link) => copy_text(world, &link, format!("Copied! Paste it to a friend, {ghost}.")),
    };
    words.into_iter().for_each(|words| Notice::brief(world, words));
}

pub(super) fn export_room(world: &mut World) {
    let editor = world.resource::<Editor>();
    let words = offer_file(
        &format!("{}.ron", editor.room.key),
        &editor.document.files.texts[&editor.room.key],
    );
    Notice::brief(world, words);
}
