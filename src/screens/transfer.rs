//! Moving a save between the desktop and a browser, and opening any file that the player gives.

use std::io;

use bevy::prelude::*;

use super::{Card, Item, Menus, replays};
use crate::{
    editor::{self, Editor},
    level::plain_text,
    play::Notice,
    replay::Replay,
    save::{Progress, Stored, ask_for_file, offer_file, take_given_file},
    share::Shared,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<bevy::window::FileDragAndDrop>()
        .add_systems(Update, take_given_file.pipe(open_file));
}

pub(super) fn page(_: &World) -> Card {
    let export = |world: &mut World| {
        let text = world.resource::<Progress>().to_text();
        Notice::brief(world, offer_file("inkhop-save.ron", &text));
    };
    Card::list("Move your save")
        .words("Importing keeps the records of both saves.\nContinue goes to the one that is further along.")
        .items([Item::new("Export", export), Item::new("Import", ask_for_any_file)])
        .then_back()
}

pub fn ask_for_any_file(world: &mut World) {
    ask_for_file().into_iter().for_each(|how| Notice::brief(world, how));
}

fn open_file(In(file): In<Option<(String, io::Result<Vec<u8>>)>>, mut commands: Commands) {
    let Some((name, bytes)) = file else { return };
    commands.queue(move |world: &mut World| {
        let opened =
            bytes.map_err(|error| error.to_string()).and_then(|bytes| open(world, &name, &bytes));
        opened.unwrap_or_else(|cause| {
            Notice::brief(world, format!("{name} was not opened: {cause}"))
        });
    });
}

fn open(world: &mut World, name: &str, bytes: &[u8]) -> Result<(), String> {
    let text = plain_text(bytes).0;
    if world.contains_resource::<Editor>() {
        return Err("leave the editor first".into());
    } else if Shared::is_code(&text) {
        return editor::open_code(world, &text, false);
    } else if text.contains("tiles:") {
        return editor::open_room_file(world, name, text);
    } else if text.contains("rules_version:") {
        replays::watch(world, Replay::from_bytes(bytes).map_err(|error| error.to_string())?);
        return Ok(());
    }
    let imported = Progress::from_bytes(bytes).map_err(|error| error.to_string())?;
    world.resource_mut::<Progress>().import(imported);
    world.resource_mut::<Menus>().refresh();
    Notice::brief(world, "The save has been imported.");
    Ok(())
}
