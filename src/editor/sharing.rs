//! Sending rooms as codes and files, and receiving them.

use bevy::{clipboard::Clipboard, prelude::*};

use super::{
    Editor,
    rehearsal::MakersRun,
    shelf::{files_of, home_of, make},
};
use crate::{
    level::{Files, digest},
    play::{Notice, Run},
    replay::{Rooms, rooms_hash},
    save::{link_to, offer_file},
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
    let home = home_of(world, &format!("sent-{}", digest(&shared.to_code()?)));
    if let Some(home) = home.filter(|home| files_of(home).texts.is_empty()) {
        home.write(&Files::default(), &shared.files.into_chapter())
            .map_err(|error| format!("it plays, but cannot be kept: {error}"))?;
    }
    Notice::brief(world, "A shared room! Pause to remix it.");
    Ok(())
}

pub(super) fn play(world: &mut World, shared: &Shared) -> Result<(), String> {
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
        Err(cause) => format!("It cannot be shared yet: {cause}"),
        Ok(link) => match world
            .get_resource_mut::<Clipboard>()
            .map(|mut clipboard| clipboard.set_text(&link))
        {
            Some(Ok(())) => format!("Copied! Paste it to a friend, {ghost}."),
            _ => offer_file("inkhop-code.txt", &link),
        },
    };
    Notice::brief(world, words);
}

pub(super) fn export_room(world: &mut World) {
    let editor = world.resource::<Editor>();
    let words = offer_file(
        &format!("{}.ron", editor.room.key),
        &editor.document.files.texts[&editor.room.key],
    );
    Notice::brief(world, words);
}
