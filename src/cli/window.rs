//! Opening the game's window, or saying in a sentence why that cannot be done.

use std::{panic, process};

use bevy::prelude::*;

use super::failure::{Failure, Outcome};
use crate::{
    play::{Library, Loaded},
    save::{Shelf, Store},
};

/// Bevy reports a missing display or driver only by panicking. These are its words, and ours.
const KNOWN_FAILURES: [(&str, &str); 4] = [
    ("Failed to build event loop", NO_DISPLAY),
    (
        "could not be loaded",
        "Inkhop cannot open a window, because a system library is missing; docs/install.md lists them.",
    ),
    ("Unable to find a GPU", NO_DRIVER),
    ("Failed to create wgpu surface", NO_DRIVER),
];
const NO_DISPLAY: &str =
    "Inkhop found no display to open its window on; `check` and `trace` work without one.";
const NO_DRIVER: &str =
    "Inkhop found no usable graphics driver; it needs Vulkan, Metal or DirectX 12.";

/// A game that is not `shown` only takes pictures. It needs no display, and keeps nothing.
pub(super) fn open(app: &mut App, shown: bool) {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let message = info.payload_as_str().unwrap_or_default();
        match KNOWN_FAILURES.iter().find(|(sign, _)| message.contains(sign)) {
            Some((_, sentence)) => {
                eprintln!("error: {sentence}");
                process::exit(1);
            }
            None => usual(info),
        }
    }));
    if shown {
        app.insert_resource(Store::new(Shelf::usual()));
    }
    app.add_plugins(crate::Game { shown });
}

pub(super) fn run(mut app: App) -> Outcome {
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Failure::Message("the game stopped early".into())),
    }
}

/// Runs the game. `set_up` adds to it, and `begin` is called once it is ready.
pub(super) fn run_with(
    shown: bool,
    set_up: impl FnOnce(&mut App),
    begin: impl Fn(&mut World) + Clone + Send + Sync + 'static,
) -> Outcome {
    let mut app = App::new();
    open(&mut app, shown);
    Library::open(&mut app, None);
    Loaded::then(&mut app, begin);
    set_up(&mut app);
    run(app)
}
