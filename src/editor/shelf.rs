//! My rooms: what the player has made and been sent.

use bevy::prelude::*;

use super::{
    Editor, Home,
    home::store_draft,
    sharing::{code_file, open_code, play_kept},
};
use crate::{
    level::{CHAPTER_KEY, Files, Grid, Thing, Tile, write},
    play::Notice,
    save::Store,
    screens::{Card, Item, Menus, ask_for_any_file, prompt},
};

const FOLDER: &str = "rooms";
const A_PAGE: usize = 8;

pub(super) fn blank_grid() -> Grid {
    Grid::from_fn(IVec2::new(28, 15), |cell| (cell.y >= 12).then_some(Tile::Solid))
}

impl Files {
    /// A room that can be won already, so that the first proof is a happy one.
    pub fn first_room(key: &str) -> Self {
        let (empty, placed) = (".".repeat(28), format!("..S{}G..", ".".repeat(22)));
        let text = write::new_room("My room", &blank_grid()).replacen(
            &format!("{empty}\n        #"),
            &format!("{placed}\n        #"),
            1,
        );
        Self { entry: key.to_owned(), texts: [(key.to_owned(), text)].into() }
    }

    /// The same, as a chapter, which is how a folder says where it starts.
    pub fn into_chapter(mut self) -> Self {
        if self.entry != CHAPTER_KEY {
            self.write_start();
            let header = self
                .texts
                .entry(CHAPTER_KEY.into())
                .or_insert_with(|| "Chapter(\n    version: 1,\n)\n".into());
            *header = write::with_field(header, "start", Some(&write::inline(&self.entry)));
        }
        Self { entry: CHAPTER_KEY.into(), ..self }
    }

    /// A room can be played by itself from a door, but a chapter's first one needs a Start.
    fn write_start(&mut self) {
        let Ok(chapter) = self.load() else { return };
        let (old, text) = (&chapter.rooms[0], self.texts.get_mut(&self.entry));
        if let Some(text) = text.filter(|_| old.start().is_none()) {
            let mut room = old.clone();
            room.things.push(Thing::Start { at: chapter.start.into() }.into());
            *text = write::rewrite(text, old, &room);
        }
    }
}

pub(super) fn home_of(world: &World, id: &str) -> Option<Home> {
    let prefix = format!("{FOLDER}/{id}/");
    Some(Home {
        shelf: world.resource::<Store>().shelf()?.clone(),
        identity: prefix.clone(),
        prefix,
    })
}

pub(super) fn files_of(home: &Home) -> Files {
    let names = home.shelf.list(home.prefix.trim_end_matches('/')).unwrap_or_default();
    let read = |key: &str| Some((key.to_owned(), crate::level::plain_text(&home.read(key)?).0));
    Files {
        entry: CHAPTER_KEY.into(),
        texts: names.iter().filter_map(|name| read(name.strip_suffix(".ron")?)).collect(),
    }
}

fn ids(world: &World) -> Vec<String> {
    world.resource::<Store>().shelf().and_then(|shelf| shelf.list(FOLDER).ok()).unwrap_or_default()
}

/// Gives `files` a new folder of their own, so that they replace nothing, and opens the editor.
pub(super) fn make(world: &mut World, files: Files) {
    let (taken, files) = (ids(world), files.into_chapter());
    let is_untouched = |id: &&String| {
        home_of(world, id)
            .is_some_and(|home| files_of(&home) == files && home.draft(world.resource()).is_none())
    };
    let fresh = (1..).map(|number| format!("made-{number:03}")).find(|id| !taken.contains(id));
    let id =
        taken.iter().filter(|id| id.starts_with("made-")).find(is_untouched).cloned().or(fresh);
    let Some(home) = id.and_then(|id| home_of(world, &id)) else { return };
    if let Err(error) = home.write(&Files::default(), &files) {
        Notice::brief(world, format!("It cannot be kept here: {error}"));
    }
    edit(world, home, files);
}

fn edit(world: &mut World, home: Home, files: Files) {
    if let Err(problems) = Editor::open(world, home, files) {
        Notice::brief(world, problems.summary());
    }
}

pub fn open_room_file(world: &mut World, name: &str, text: String) -> Result<(), String> {
    let key = name
        .strip_suffix(".ron")
        .filter(|key| crate::level::check_key(key).is_ok() && *key != CHAPTER_KEY)
        .unwrap_or("room");
    let files = Files { entry: key.to_owned(), texts: [(key.to_owned(), text)].into() };
    match files.inspect() {
        Ok((chapter, _)) if !chapter.rooms.is_empty() => make(world, files),
        Ok((_, problems)) | Err(crate::level::Problems(problems)) => {
            return Err(crate::level::Problems(problems).summary());
        }
    }
    Ok(())
}

pub fn new_room(world: &mut World) {
    make(world, Files::first_room("room-1"));
}

pub fn my_rooms(world: &World, page: usize) -> Card {
    let all: Vec<String> = ids(world)
        .into_iter()
        .rev()
        .filter(|id| home_of(world, id).is_some_and(|home| home.read(CHAPTER_KEY).is_some()))
        .collect();
    let entry = |id: &String| {
        let home = home_of(world, id)?;
        let (files, has_draft) = (files_of(&home), home.draft(world.resource()).is_some());
        let name = files
            .inspect()
            .ok()
            .and_then(|(chapter, _)| chapter.rooms.first().map(|_| chapter.name.clone()));
        let name: String = name.as_ref().unwrap_or(id).chars().take(32).collect();
        let note = if has_draft {
            "unsaved work"
        } else if id.starts_with("sent-") {
            "sent to you"
        } else {
            "yours"
        };
        (!files.texts.is_empty()).then(|| {
            Item::link(name.clone(), "my-room", move |_| choices(&name, &home)).value(note)
        })
    };
    let paste = |world: &mut World| {
        prompt(world, "Paste a code or link", "", |world, code| {
            open_code(world, code, false).unwrap_or_else(|cause| Notice::brief(world, cause))
        });
    };
    let older = (all.len() > (page + 1) * A_PAGE)
        .then(|| Item::link("More...", "my-rooms", move |world| my_rooms(world, page + 1)));
    Card::list("My rooms")
        .items(
            [
                Item::new("Make a new room", new_room),
                Item::new("Open a code", paste),
                Item::new("Open a file", ask_for_any_file),
            ]
            .into_iter()
            .filter(|_| page == 0),
        )
        .items(all.iter().skip(page * A_PAGE).take(A_PAGE).filter_map(entry))
        .items(older)
        .then_back()
}

fn choices(name: &str, home: &Home) -> Card {
    let with_home = |label, action: fn(&mut World, Home)| {
        let home = home.clone();
        Item::new(label, move |world| action(world, home.clone()))
    };
    let confirm = |world: &mut World, home: Home| {
        Menus::open(world, "delete", move |_| {
            let home = home.clone();
            let delete = move |world: &mut World| {
                if let Err(error) = home.write(&files_of(&home), &Files::default()) {
                    Notice::brief(world, format!("It could not be deleted: {error}"));
                }
                // Only what was sent has one.
                _ = home.shelf.remove(&code_file(&home));
                store_draft(world.resource(), &home, None);
                (0..2).for_each(|_| Menus::back(world));
            };
            Card::list("Delete it for good?")
                .items([Item::new("Keep it", Menus::back), Item::new("Delete it", delete)])
                .on_back(Menus::back)
        });
    };
    Card::list(name)
        .items([
            with_home("Play", |world, home| {
                play_kept(world, &home).unwrap_or_else(|cause| Notice::brief(world, cause))
            }),
            with_home("Edit", |world, home| edit(world, home.clone(), files_of(&home))),
            with_home("Delete", confirm),
        ])
        .then_back()
}
