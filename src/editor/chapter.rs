//! The rooms of a document as a page: adding, renaming, deleting and linking them.

use bevy::prelude::*;

use super::{Editor, shelf::blank_grid, tools::covers};
use crate::{
    level::{CHAPTER_KEY, Files, MAX_ROOMS, Room, Side, Thing, check_key, write},
    screens::{Card, Item, Menus, prompt},
};

const ROOMS_A_PAGE: usize = 16;

/// The first of the two doors being linked: its room and itself.
#[derive(Resource, Default)]
pub(super) struct Linking(pub Option<(String, Thing)>);

impl Editor {
    /// The files with `change` made to every room.
    pub(super) fn files_with(&self, change: impl Fn(&mut Room)) -> Files {
        let mut files = self.document.files.clone();
        for old in self.chapter.rooms.iter() {
            let mut new = old.clone();
            change(&mut new);
            if let Some(text) = files.texts.get_mut(&old.key).filter(|_| new != *old) {
                *text = write::rewrite(text, old, &new);
            }
        }
        files
    }

    fn check_new_key(&self, key: &str) -> Result<(), String> {
        check_key(key)?;
        let is_taken = self
            .document
            .files
            .texts
            .keys()
            .map(String::as_str)
            .chain([CHAPTER_KEY])
            .any(|other| other.to_lowercase() == key.to_lowercase());
        if is_taken { Err(format!("There is a {key:?} already.")) } else { Ok(()) }
    }

    pub fn add_room(&mut self) -> Result<(), String> {
        let is_free =
            |key: &String| self.check_new_key(key).is_ok() && self.home.read(key).is_none();
        let key = (2..2 * MAX_ROOMS)
            .map(|number| format!("room-{number}"))
            .find(is_free)
            .ok_or("There are too many rooms.")?;
        let mut files = self.document.files.clone();
        files.texts.insert(key.clone(), write::new_room(&key, &blank_grid()));
        self.change(files)?;
        self.go_to(&key);
        Ok(())
    }

    pub fn rename_room(&mut self, new: &str) -> Result<(), String> {
        let old = self.room.key.clone();
        if new == old {
            return Ok(());
        }
        self.check_new_key(new)?;
        let mut files = self.files_with(|room| {
            let targets = room.things.iter_mut().filter_map(|placed| placed.thing.target_mut());
            targets.filter(|to| **to == old).for_each(|to| *to = new.to_owned());
        });
        let text = files.texts.remove(&old).unwrap_or_default();
        files.texts.insert(new.to_owned(), text);
        self.hand_over_start(&mut files, &old, new);
        self.change(files)?;
        self.go_to(new);
        Ok(())
    }

    /// The doors into it go too.
    pub fn delete_room(&mut self) -> Result<(), String> {
        let old = self.room.key.clone();
        let heir = self
            .chapter
            .rooms
            .iter()
            .find(|room| room.key != old)
            .ok_or("The only room cannot be deleted.")?
            .key
            .clone();
        let mut files = self
            .files_with(|room| room.things.retain(|placed| placed.thing.leads_to() != Some(&old)));
        files.texts.remove(&old);
        self.hand_over_start(&mut files, &old, &heir);
        self.change(files)
    }

    /// Only a chapter's file can say where it starts, so a lone room gets one.
    pub fn start_here(&mut self) -> Result<(), String> {
        let files = Files { entry: self.room.key.clone(), ..self.document.files.clone() };
        self.change(files.into_chapter())
    }

    fn hand_over_start(&self, files: &mut Files, from: &str, to: &str) {
        if files.entry == from {
            files.entry = to.to_owned();
        }
        if let Some(header) = files.texts.get_mut(CHAPTER_KEY) {
            let start = write::fields_of(header)
                .unwrap_or_default()
                .into_iter()
                .find(|(name, _)| name == "start");
            if start.is_some_and(|(_, span)| {
                ron::from_str::<String>(&header[span]).is_ok_and(|start| start == from)
            }) {
                *header = write::with_field(header, "start", Some(&write::inline(&to)));
            }
        }
    }

    /// The Link tool: the first click chooses a door or edge, and the second joins another to it.
    pub(super) fn link(&mut self, linking: &mut Linking, cell: IVec2) -> Result<(), String> {
        let is_way = |thing: &&Thing| {
            matches!(thing, Thing::Door { .. } | Thing::Edge { .. })
                && covers(thing, self.room.grid.size(), cell)
        };
        let here = (
            self.room.key.clone(),
            self.room.things().find(is_way).ok_or("Click a Door or an Edge.")?.clone(),
        );
        let still_exists = |(key, way): &(String, Thing)| {
            self.chapter
                .find(key)
                .is_some_and(|room| self.chapter.rooms[room].things().any(|other| other == way))
        };
        let Some(there) = linking.0.take().filter(|there| *there != here && still_exists(there))
        else {
            linking.0 = Some(here);
            return Err("Now go to the other room, and click its door.".into());
        };
        let size_of = |key: &str| {
            self.chapter.find(key).map_or(IVec2::ONE, |room| self.chapter.rooms[room].grid.size())
        };
        let files = self.files_with(|room| {
            for (from, to) in [(&here, &there), (&there, &here)]
                .into_iter()
                .filter(|(from, _)| from.0 == room.key)
            {
                let way = room.things.iter_mut().find(|placed| placed.thing == from.1);
                way.into_iter().for_each(|way| aim(&mut way.thing, &to.0, &to.1, size_of(&to.0)));
            }
        });
        self.change(files)
    }
}

/// Makes `way` lead to `target`, in the room `key` of `size`.
fn aim(way: &mut Thing, key: &str, target: &Thing, size: IVec2) {
    let area = target.area(size);
    match way {
        Thing::Edge { to, .. } => *to = Some(key.to_owned()),
        Thing::Door { to, arrive_x, arrive_y, shift, .. } => {
            let is_upright_edge =
                matches!(target, Thing::Edge { side: Side::Left | Side::Right, .. });
            (*to, *shift) = (key.to_owned(), None);
            *arrive_x = Some((area.min.x + area.max.x - 1) / 2);
            *arrive_y = (!is_upright_edge).then_some(area.max.y - 1);
        }
        _ => {}
    }
}

pub(super) fn open_page(world: &mut World) {
    Menus::open(world, "rooms", page);
}

fn page(world: &World) -> Card {
    let Some(editor) = world.get_resource::<Editor>() else { return Card::new("") };
    let rooms = &editor.chapter.rooms;
    let current = editor.chapter.find(&editor.room.key).unwrap_or(0);
    let first = current / ROOMS_A_PAGE * ROOMS_A_PAGE;
    let go = |key: String, closes: bool| {
        move |world: &mut World| {
            world.resource_mut::<Editor>().go_to(&key);
            if closes {
                Menus::close(world);
            }
        }
    };
    let panel = |room: &Room| {
        Item::new(room.key.chars().take(14).collect::<String>(), go(room.key.clone(), true))
            .panel(Some(room.clone()))
    };
    let edit = |label, edit: fn(&mut Editor) -> Result<(), String>| {
        Item::new(label, move |world| Editor::apply(world, edit))
    };
    let rename = |world: &mut World| {
        let key = world.resource::<Editor>().room.key.clone();
        prompt(world, "File name", &key, |world, key| {
            Editor::apply(world, |editor| editor.rename_room(key.trim()))
        });
    };
    let next_page = rooms.get(first + ROOMS_A_PAGE).or(rooms.first().filter(|_| first > 0));
    Card::list(&editor.chapter.name)
        .words(format!("On the bench: {}. It starts in {}.", editor.room.key, rooms[0].key))
        .items(rooms.iter().skip(first).take(ROOMS_A_PAGE).map(panel))
        .items(next_page.map(|room| Item::new("More...", go(room.key.clone(), false))))
        .items([
            edit("Add a room", Editor::add_room),
            Item::new("Rename", rename),
            edit("Delete", Editor::delete_room),
            edit("Start here", Editor::start_here),
        ])
        .columns(6)
        .select(current - first)
        .then_back()
}
