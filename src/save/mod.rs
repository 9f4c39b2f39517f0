//! Progress, settings and replays, on disk or in the browser.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "disk.rs")]
mod platform;
mod progress;
mod settings;
mod store;
mod stored;

use bevy::{ecs::component::Mutable, prelude::*, window::WindowFocused};

pub use platform::{Shelf, ask_for_file, copy_text, link_to, offer_file, take_given_file};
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
    app.add_systems(First, (follow_other_copies::<Settings>, follow_other_copies::<Bindings>));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Saving;

fn keep_saved<T: Resource + Stored + Clone>(value: Res<T>, store: Res<Store>) {
    if value.is_changed() && !value.is_added() {
        store.save(value.clone());
    }
}

/// Takes up what was changed in another window or tab, which the next save would otherwise undo.
fn follow_other_copies<T: Resource<Mutability = Mutable> + Stored>(
    mut focus: MessageReader<WindowFocused>,
    store: Res<Store>,
    mut value: ResMut<T>,
    mut last_seen: Local<String>,
) {
    if focus.read().filter(|event| event.focused).count() > 0
        && let Some(stored) = store.peek::<T>()
    {
        let text = stored.to_text();
        if text != *last_seen && text != value.to_text() {
            *value = stored;
        }
        *last_seen = text;
    }
}
