//! `inkhop`, `inkhop play` and `inkhop load`.

use std::path::{Path, PathBuf};

use bevy::{
    asset::{AssetPath, io::AssetSourceBuilder},
    prelude::*,
};

use super::{
    failure::{Failure, Outcome},
    files::{Entry, code_in, read_stored},
    film, watch, window,
};
use crate::{
    editor,
    input::Script,
    play::{Library, Loaded, Notice, Run, Scripted},
    save::{Progress, Shelf, Store},
    share::Shared,
};

const MAKER_SOURCE: &str = "maker";

pub(super) fn campaign() -> Outcome {
    window::run_with(true, |_| {}, |_| {})
}

pub(super) fn rooms(path: &Path, script: Option<&str>, screenshot: Option<PathBuf>) -> Outcome {
    let script: Option<Script> = script.map(str::parse).transpose()?;
    let hurried = screenshot.is_some();
    let script = script.or(hurried.then(Script::default));
    let follow_script = move |world: &mut World| {
        if let Some((script, mut run)) = script.clone().zip(world.get_resource_mut::<Run>()) {
            // A script plays by the plain rules, as it does in a trace.
            (run.counts, run.replay.rules) = (false, default());
            run.clone().begin(world);
            world.insert_resource(Scripted::new(script, hurried));
        }
    };
    // Faults belong in the terminal, before any window opens.
    if let Some(code) = code_in(path) {
        Shared::from_code(&code).map_err(Failure::Message)?.files.load()?;
        let set_up =
            |app: &mut App| screenshot.into_iter().for_each(|file| film::screenshot(app, file));
        return window::run_with(!hurried, set_up, move |world| {
            editor::open_code(world, &code, false)
                .unwrap_or_else(|cause| Notice::brief(world, cause));
            follow_script(world);
        });
    }
    let entry = Entry::find(path)?;
    entry.load()?;

    let mut app = App::new();
    let (source, rooms) = (entry.clone(), entry.as_rooms(None));
    app.register_asset_source(
        MAKER_SOURCE,
        AssetSourceBuilder::new(move || Box::new(source.reader())),
    );
    window::open(&mut app, !hurried);
    Library::open(&mut app, Some(AssetPath::from(entry.file.clone()).with_source(MAKER_SOURCE)));
    Loaded::then(&mut app, move |world| {
        Library::own_chapter(world)
            .into_iter()
            .for_each(|chapter| Run::new(rooms.clone(), chapter, None).begin(world));
        follow_script(world);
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
    let (imported, mut progress) = (read_stored(file)?, store.load::<Progress>());
    progress.import(imported);
    store.save(progress);
    store.flush();
    store.take_trouble().map_or(Ok(()), |trouble| Err(Failure::Message(trouble)))
}
