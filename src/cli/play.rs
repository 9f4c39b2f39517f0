//! `inkhop`, `inkhop play` and `inkhop load`.

use std::path::{Path, PathBuf};

use bevy::{
    asset::{AssetPath, io::AssetSourceBuilder},
    prelude::*,
};

use super::{
    failure::{Failure, Outcome},
    files::{Entry, read_stored},
    film, watch, window,
};
use crate::{
    input::Script,
    play::{Library, Loaded, Run, Scripted},
    save::{Progress, Shelf, Store},
};

const MAKER_SOURCE: &str = "maker";

pub(super) fn campaign() -> Outcome {
    let mut app = App::new();
    window::open(&mut app, true);
    Library::open(&mut app, None);
    window::run(app)
}

pub(super) fn rooms(path: &Path, script: Option<&str>, screenshot: Option<PathBuf>) -> Outcome {
    let script: Option<Script> = script.map(str::parse).transpose()?;
    let entry = Entry::find(path)?;
    // Faults belong in the terminal, before any window opens.
    entry.load()?;

    let mut app = App::new();
    let source = entry.clone();
    app.register_asset_source(
        MAKER_SOURCE,
        AssetSourceBuilder::new(move || Box::new(source.reader())),
    );
    window::open(&mut app, screenshot.is_none());
    Library::open(&mut app, Some(AssetPath::from(entry.file.clone()).with_source(MAKER_SOURCE)));

    let (rooms, hurried) = (entry.as_rooms(None), screenshot.is_some());
    let script = script.or(hurried.then(Script::default));
    app.add_observer(move |_: On<Loaded>, mut commands: Commands| {
        let (rooms, script) = (rooms.clone(), script.clone());
        commands.queue(move |world: &mut World| {
            let Some(chapter) = Library::own_chapter(world) else { return };
            Run { counts: script.is_none(), ..Run::new(rooms, chapter, None) }.begin(world);
            script
                .into_iter()
                .for_each(|script| world.insert_resource(Scripted::new(script, hurried)));
        });
    });
    match screenshot {
        Some(file) => film::screenshot(&mut app, file),
        None => watch::reload_on_save(&mut app, &entry.folder),
    }
    window::run(app)
}

/// Adds an exported save to this computer's own.
pub(super) fn load_save(file: &Path) -> Outcome {
    let store = Store::new(Shelf::usual());
    store.save(read_stored::<Progress>(file)?);
    store.flush();
    store.take_trouble().map_or(Ok(()), |trouble| Err(Failure::Message(trouble)))
}
