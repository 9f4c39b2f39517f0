//! Where a document lives: saving it, keeping its draft, and leaving it.

use std::{io, path::Path};

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{Document, Editor};
use crate::{
    level::{Files, digest, is_room_file, key_of, plain_text},
    play::{Notice, Screen},
    save::{Shelf, Store, Stored},
    screens::{Card, Item, Menus},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowCloseRequested>().add_systems(
        PostUpdate,
        (keep_draft.run_if(resource_exists_and_changed::<Editor>), close_window),
    );
}

#[derive(Clone)]
pub struct Home {
    pub shelf: Shelf,
    /// What comes before a file's name on the shelf.
    pub prefix: String,
    /// Tells this document's draft from others.
    pub identity: String,
}

impl Home {
    /// A key is not always its file's name, which may end in `.RON` or spell an accent apart.
    fn name_of(&self, key: &str) -> String {
        let names = self.shelf.list(self.prefix.trim_end_matches('/')).unwrap_or_default();
        let is_its_file = |name: &String| {
            key_of(Path::new(name)) == key
                && (is_room_file(Path::new(name)) || self.identity.ends_with(name))
        };
        format!(
            "{}{}",
            self.prefix,
            names.into_iter().find(is_its_file).unwrap_or_else(|| format!("{key}.ron"))
        )
    }

    pub fn read(&self, key: &str) -> Option<Vec<u8>> {
        self.shelf.read(&self.name_of(key)).ok()?
    }

    pub(super) fn draft_name(&self) -> String {
        format!("drafts/{}.ron", digest([self.identity.clone()]))
    }

    pub(super) fn draft(&self, store: &Store) -> Option<Document> {
        store.flush();
        let shelf = store.shelf()?;
        let draft = Document::from_bytes(&shelf.read(&self.draft_name()).ok()??);
        // One that cannot be read is still somebody's work.
        draft
            .inspect_err(|_| {
                _ = shelf.rename(&self.draft_name(), &format!("{}.unread", self.draft_name()))
            })
            .ok()
    }

    /// Writes what differs between `saved` and `files`, in each file's own line endings.
    pub fn write(&self, saved: &Files, files: &Files) -> io::Result<()> {
        let changed = Document::differences(saved, files);
        let mut gone: Vec<&String> = changed
            .iter()
            .filter(|&key| !files.texts.contains_key(key) && self.read(key).is_some())
            .collect();
        // Where names ignore case, the old and the new name are one file, which must not be removed.
        for new in files.texts.keys() {
            for old in gone.extract_if(.., |old| old.to_lowercase() == new.to_lowercase()) {
                self.shelf.rename(&self.name_of(old), &format!("{}{new}.ron", self.prefix))?;
            }
        }
        // New files first, so that a failure part-way loses no room.
        for (key, text) in
            files.texts.iter().filter(|(key, _)| changed.contains(*key) || self.read(key).is_none())
        {
            let has_crlf =
                self.read(key).is_some_and(|old| old.array_windows().any(|pair| pair == b"\r\n"));
            self.shelf.write(
                &self.name_of(key),
                &if has_crlf { text.replace('\n', "\r\n") } else { text.clone() },
            )?;
        }
        gone.into_iter().try_for_each(|key| self.shelf.remove(&self.name_of(key)))
    }
}

fn keep_draft(editor: Res<Editor>, store: Res<Store>, mut kept: Local<Option<(u32, bool)>>) {
    let state = (editor.commits, editor.document.is_unsaved());
    if kept.replace(state) != Some(state) || editor.is_added() {
        store_draft(&store, &editor.home, state.1.then(|| editor.document.as_draft()));
    }
}

pub(super) fn store_draft(store: &Store, home: &Home, draft: Option<Document>) {
    let name = home.draft_name();
    store.later(Document::NOUN, move |shelf| match draft {
        Some(draft) => shelf.write(&name, &draft.to_text()),
        None => shelf.read(&name)?.map_or(Ok(()), |_| shelf.remove(&name)),
    });
}

impl Editor {
    /// Saves and calls `then`, but asks first if a file has been changed by something else.
    pub fn save(world: &mut World, then: fn(&mut World)) {
        let Self { document, home, .. } = world.resource::<Self>();
        let on_disk = |key: &String| home.read(key).map(|bytes| plain_text(&bytes).0);
        let is_in_the_way = |key: &String| {
            let found = on_disk(key);
            found.is_some()
                && found.as_ref() != document.saved.texts.get(key)
                && found.as_ref() != document.files.texts.get(key)
        };
        let Some(key) =
            Document::differences(&document.saved, &document.files).into_iter().find(is_in_the_way)
        else {
            return Self::overwrite(world, then);
        };
        Menus::open(world, "conflict", move |_| {
            Card::list("Changed elsewhere")
                .words(format!("{key}.ron has changed since it was opened here."))
                .items([
                    Item::new("Leave it, and go on editing", Menus::close),
                    Item::new("Overwrite it", move |world| Self::overwrite(world, then)),
                ])
                .on_back(Menus::close)
        });
    }

    fn overwrite(world: &mut World, then: fn(&mut World)) {
        Menus::close(world);
        let mut editor = world.resource_mut::<Self>();
        match editor.home.write(&editor.document.saved, &editor.document.files) {
            Ok(()) => {
                editor.document.saved = editor.document.files.clone();
                then(world);
            }
            Err(error) => Notice::brief(world, format!("It could not be saved: {error}")),
        }
    }

    /// Closes the document and calls `then`, but asks first about unsaved work.
    pub fn leave(world: &mut World, quits: bool) {
        let close: fn(&mut World) = if quits {
            |world| Self::close(world, true)
        } else {
            |world| Self::close(world, false)
        };
        if !world.get_resource::<Self>().is_some_and(|editor| editor.document.is_unsaved()) {
            return close(world);
        }
        Menus::close(world);
        Menus::open(world, "unsaved", move |_| {
            Card::list("Unsaved work")
                .items([
                    Item::new("Save and leave", move |world| Self::save(world, close)),
                    Item::new("Leave without saving", close),
                    Item::new("Stay", Menus::close),
                ])
                .on_back(Menus::close)
        });
    }

    fn close(world: &mut World, quits: bool) {
        if let Some(editor) = world.remove_resource::<Self>() {
            store_draft(world.resource(), &editor.home, None);
        }
        match quits {
            true => _ = world.write_message(AppExit::Success),
            false => world.resource_mut::<NextState<Screen>>().set(Screen::Title),
        }
    }
}

fn close_window(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.queue(|world: &mut World| Editor::leave(world, true));
    }
}
