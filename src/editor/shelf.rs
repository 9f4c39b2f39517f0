//! My rooms: what the player has made and been sent, and sharing it.

use bevy::{clipboard::Clipboard, prelude::*};

use super::{
    Editor, Home,
    home::{short_hash, store_draft},
    rehearsal::MakersRun,
};
use crate::{
    level::{CHAPTER_KEY, Chapter, Files, Grid, Tile, write},
    play::{Notice, Player, Run},
    replay::{Rooms, rooms_hash},
    save::{Store, link_to, offer_file},
    screens::{Card, Item, Menus, ask_for_any_file, prompt},
    share::Shared,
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
            let header = self
                .texts
                .entry(CHAPTER_KEY.into())
                .or_insert_with(|| "Chapter(\n    version: 1,\n)\n".into());
            *header = write::with_field(header, "start", Some(&write::inline(&self.entry)));
        }
        Self { entry: CHAPTER_KEY.into(), ..self }
    }
}

fn home_of(world: &World, id: &str) -> Option<Home> {
    let prefix = format!("{FOLDER}/{id}/");
    Some(Home {
        shelf: world.resource::<Store>().shelf()?.clone(),
        identity: prefix.clone(),
        prefix,
    })
}

fn files_of(home: &Home) -> Files {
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
fn make(world: &mut World, files: Files) {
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

/// Opens the room that the player is in as a new room of their own.
pub fn remix(world: &mut World) {
    let (Some(run), Some(hero)) = (world.get_resource::<Run>(), Player::state(world)) else {
        return;
    };
    let files = match &run.replay.rooms {
        Rooms::Code(code) => Shared::from_code(code).ok().map(|shared| shared.files),
        Rooms::Campaign(name) => Some(lone_room(&run.chapter, name, &hero)),
        Rooms::Path(_) => None,
    };
    files.into_iter().for_each(|files| make(world, files));
}

/// A campaign room by itself. The way that the hero came in becomes a Start, and the ways on, goals.
fn lone_room(chapter: &Chapter, name: &str, hero: &crate::sim::hero::HeroState) -> Files {
    use crate::level::Thing;
    let old = &chapter.rooms[hero.place.room];
    let mut files = Files::of(chapter, &old.key, |key| {
        Some(crate::bundled::LEVELS.get_file(format!("{name}/{key}.ron"))?.contents().to_vec())
    });
    files.texts.retain(|key, _| *key == old.key);
    let leads_on = |way: &Thing| {
        way.leads_to().and_then(|to| chapter.find(to)).is_some_and(|to| to > hero.place.room)
    };
    let mut room = old.clone();
    room.things.retain_mut(|placed| {
        match placed.thing {
            Thing::Edge { side, .. } if leads_on(&placed.thing) => {
                placed.thing = Thing::Edge { side, to: None }
            }
            Thing::Door { at, .. } if leads_on(&placed.thing) => placed.thing = Thing::Goal { at },
            _ => {}
        }
        placed.thing.leads_to().is_none()
    });
    let way_in = chapter
        .rooms
        .iter()
        .flat_map(|other| other.things())
        .find(|way| way.leads_to() == Some(&old.key));
    let start = way_in.filter(|_| old.start().is_none()).and_then(|way| old.footing_after(way));
    room.things.extend(start.map(|at| Thing::Start { at: at.into() }.into()));
    for text in files.texts.values_mut() {
        let moves: Vec<_> =
            crate::level::Move::ALL.into_iter().filter(|&one| old.settings.allows(one)).collect();
        let settings = [
            ("theme", write::inline(&old.settings.theme)),
            ("pen", old.settings.pen.to_string()),
            ("moves", write::inline(&moves)),
        ];
        *text = settings.iter().fold(write::rewrite(text, old, &room), |text, (field, value)| {
            write::with_field(&text, field, Some(value))
        });
    }
    files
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

/// Keeps a shared room under My rooms, and starts it at once or opens it in the editor.
pub fn open_code(world: &mut World, code: &str, to_edit: bool) -> Result<(), String> {
    let shared = Shared::from_code(code)?;
    if to_edit {
        make(world, shared.files);
        return Ok(());
    }
    play(world, &shared)?;
    let home = home_of(world, &format!("sent-{}", short_hash(&shared.to_code()?)));
    if let Some(home) = home.filter(|home| files_of(home).texts.is_empty()) {
        home.write(&Files::default(), &shared.files.into_chapter())
            .map_err(|error| format!("it plays, but cannot be kept: {error}"))?;
    }
    Notice::brief(world, "A shared room! Pause to remix it.");
    Ok(())
}

fn play(world: &mut World, shared: &Shared) -> Result<(), String> {
    let chapter = shared.files.load().map_err(|problems| problems.summary())?;
    let mut run = Run::new(Rooms::Code(shared.to_code()?), chapter, None);
    run.rival = shared.run.clone().map(|input| {
        let mut rival = run.replay.clone();
        rival.input = input;
        rival
    });
    Menus::close(world);
    run.begin(world);
    Ok(())
}

pub(super) fn share(world: &mut World) {
    let editor = world.resource::<Editor>();
    let best =
        world.get_resource::<MakersRun>().filter(|best| best.0 == rooms_hash(&editor.chapter));
    let shared =
        Shared { files: editor.document.files.clone(), run: best.map(|best| best.1.clone()) };
    let link = shared
        .files
        .load()
        .map_err(|problems| problems.summary())
        .and_then(|_| shared.to_code())
        .map(|code| link_to(&code));
    let ghost = if shared.run.is_some() {
        "with your run as a ghost to beat"
    } else {
        "and if you win it first, your run goes along as a ghost"
    };
    let words = match link {
        Err(cause) => format!("It cannot be shared yet: {cause}"),
        Ok(link) => match world
            .get_resource_mut::<Clipboard>()
            .map(|mut clipboard| clipboard.set_text(&link))
        {
            Some(Ok(())) => format!("Copied! Paste it to a friend, {ghost}."),
            _ => offer_file("inkhop-code.txt", &link),
        },
    };
    Notice::brief(world, words);
}

pub(super) fn export_room(world: &mut World) {
    let editor = world.resource::<Editor>();
    let words = offer_file(
        &format!("{}.ron", editor.room.key),
        &editor.document.files.texts[&editor.room.key],
    );
    Notice::brief(world, words);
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
                play(world, &Shared { files: files_of(&home), run: None })
                    .unwrap_or_else(|cause| Notice::brief(world, cause))
            }),
            with_home("Edit", |world, home| edit(world, home.clone(), files_of(&home))),
            with_home("Delete", confirm),
        ])
        .then_back()
}
