//! Progress, settings and replays, on disk or in the browser.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "disk.rs")]
mod platform;
mod progress;
mod settings;
mod store;
mod stored;

use bevy::prelude::*;

pub use platform::{Shelf, ask_for_file, link_to, offer_file, take_given_file};
#[cfg(not(target_arch = "wasm32"))]
pub use platform::{read_file, write_atomically};
pub use progress::{ChapterRecord, Progress, Record, Resume};
pub use settings::Settings;
pub use store::Store;
pub use stored::{Stored, Unreadable};

use crate::input::Bindings;

/// Insert a [`Store`] first. Without one, nothing is kept.
pub fn plugin(app: &mut App) {
    app.init_resource::<Store>();
    let store = app.world().resource::<Store>();
    let loaded = (store.load::<Progress>(), store.load::<Settings>(), store.load::<Bindings>());
    app.insert_resource(loaded.0).insert_resource(loaded.1).insert_resource(loaded.2).add_systems(
        Last,
        (keep_saved::<Progress>, keep_saved::<Settings>, keep_saved::<Bindings>).in_set(Saving),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Saving;

fn keep_saved<T: Resource + Stored + Clone>(value: Res<T>, store: Res<Store>) {
    if value.is_changed() && !value.is_added() {
        store.save(value.clone());
    }
}
