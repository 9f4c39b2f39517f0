//! Reloads a maker's chapter when any file of its folder is saved.
//!
//! Bevy's own watcher follows only the files of the last good load, so it would miss the new file
//! that mends a door to nowhere.

use std::{
    path::Path,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::prelude::*;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::{level::is_room_file, play::Library};

/// Editors save in several steps, such as emptying the file and then writing it.
const QUIET: Duration = Duration::from_millis(80);

#[derive(Resource)]
struct Watch {
    last_change: Arc<Mutex<Option<Instant>>>,
    _watcher: RecommendedWatcher,
}

pub(super) fn reload_on_save(app: &mut App, folder: &Path) {
    let last_change = Arc::new(Mutex::new(None));
    let noted = Arc::clone(&last_change);
    let note_change = move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| {
            !event.kind.is_access() && event.paths.iter().any(|path| is_room_file(path))
        }) && let Ok(mut noted) = noted.lock()
        {
            *noted = Some(Instant::now());
        }
    };
    let watcher = notify::recommended_watcher(note_change).and_then(|mut watcher| {
        watcher.watch(folder, RecursiveMode::NonRecursive).map(|()| watcher)
    });
    match watcher {
        Ok(_watcher) => {
            _ = app.insert_resource(Watch { last_change, _watcher }).add_systems(Update, reload)
        }
        Err(error) => warn!("saved rooms will not reload: {error}"),
    }
}

fn reload(watch: Res<Watch>, library: Res<Library>, server: Res<AssetServer>) {
    if let Ok(mut last_change) = watch.last_change.lock()
        && last_change.take_if(|at| at.elapsed() > QUIET).is_some()
        && let Some(path) = library.own.as_ref().and_then(Handle::path)
    {
        server.reload(path.clone());
    }
}
