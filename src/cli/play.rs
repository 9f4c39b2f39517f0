//! `inkhop` and `inkhop play`.

use std::path::{Path, PathBuf};

use bevy::{
    asset::{AssetPath, io::AssetSourceBuilder},
    prelude::*,
};

use super::{failure::Outcome, files::Entry, screenshot, watch, window};
use crate::{
    bundled::CAMPAIGN,
    input::Script,
    play::{Library, Screen, Scripted},
};

const MAKER_SOURCE: &str = "maker";

pub(super) fn campaign() -> Outcome {
    let mut app = App::new();
    window::open(&mut app);
    Library::open(&mut app, CAMPAIGN, Screen::Title);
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
    window::open(&mut app);
    Library::open(&mut app, AssetPath::from(entry.file).with_source(MAKER_SOURCE), Screen::Game);

    if script.is_some() || screenshot.is_some() {
        app.insert_resource(Scripted::new(script.unwrap_or_default(), screenshot.is_some()));
    }
    match screenshot {
        Some(file) => screenshot::take_at_script_end(&mut app, file),
        None => watch::reload_on_save(&mut app, &entry.folder),
    }
    window::run(app)
}
