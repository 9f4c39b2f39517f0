//! The room editor. The text of the files is the document: every edit rewrites a part of it.

mod bench;
mod buttons;
mod chapter;
mod document;
mod home;
mod keys;
mod overlay;
mod palette;
mod pointer;
mod proof;
mod properties;
mod rehearsal;
mod remix;
mod resize;
mod selection;
mod sharing;
mod shelf;
mod sidebar;
mod tools;

use bevy::prelude::*;

pub use document::Document;
pub use home::Home;
pub use proof::Proof;
pub use remix::remix;
pub use sharing::open_code;
pub use shelf::{my_rooms, new_room, open_room_file};
pub use tools::{Paint, Tool};

use crate::{
    level::{Chapter, Files, Problem, Problems, Room, TILE_PIXELS, Tile, write},
    play::{Halted, Notice, Screen},
    screens::Menus,
};
use selection::Selection;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        bench::plugin,
        home::plugin,
        keys::plugin,
        pointer::plugin,
        proof::plugin,
        rehearsal::plugin,
    ));
}

/// The editor's own picture, which a headless game leaves out.
pub fn view_plugin(app: &mut App) {
    app.add_plugins((buttons::plugin, overlay::plugin, sidebar::plugin));
}

/// Present from opening a document to closing it, through any test play.
#[derive(Resource)]
pub struct Editor {
    pub document: Document,
    pub home: Home,
    /// All that the document spells, faults and all.
    pub chapter: Chapter,
    pub problems: Vec<Problem>,
    /// The room on the bench, with the drag in hand applied.
    pub room: Room,
    pub tool: Tool,
    pub paint: Paint,
    selection: Selection,
    /// The pixel of the room under the pointer, or where it last was.
    pub cursor: Vec2,
    shows_arcs: bool,
    /// Goes up whenever `room` changes, and `commits` whenever the document or the choice of room does.
    changes: u32,
    commits: u32,
}

fn is_editing(screen: Res<State<Screen>>, editor: Option<Res<Editor>>) -> bool {
    *screen == Screen::Editor && editor.is_some()
}

fn takes_input(
    screen: Res<State<Screen>>,
    editor: Option<Res<Editor>>,
    halted: Res<Halted>,
) -> bool {
    is_editing(screen, editor) && !halted.contains(Halted::MENU)
}

impl Editor {
    /// It fails if no room can be drawn.
    pub fn new(home: Home, document: Document) -> Result<Self, Problems> {
        let (chapter, problems) = document.files.inspect()?;
        let Some(room) = chapter.rooms.first().cloned() else { return Err(Problems(problems)) };
        Ok(Self {
            cursor: (chapter.start * TILE_PIXELS + TILE_PIXELS / 2).as_vec2(),
            document,
            home,
            chapter,
            problems,
            room,
            tool: Tool::Brush,
            paint: Paint::Tile(Tile::Solid),
            selection: Selection::None,
            shows_arcs: false,
            changes: 0,
            commits: 0,
        })
    }

    /// Opens `files`, or the draft that was left of them.
    pub fn open(world: &mut World, home: Home, files: Files) -> Result<(), Problems> {
        let document = home.draft(world.resource()).unwrap_or_else(|| Document::new(files));
        let editor = Self::new(home, document)?;
        if editor.document.is_unsaved() {
            Notice::brief(world, "Your unsaved work is back.");
        }
        world.insert_resource(editor);
        Menus::close(world);
        world.resource_mut::<NextState<Screen>>().set(Screen::Editor);
        Ok(())
    }

    /// Previews a drawing tool along `trail`, in pixels of the room.
    pub fn draw(&mut self, tool: Tool, trail: &[Vec2]) {
        let mut room = self.saved_room().clone();
        tools::draw(&mut room, tool, &self.paint, trail);
        // A new thing is selected, so that its properties are at hand.
        let newest = room
            .things
            .len()
            .checked_sub(1)
            .filter(|&last| room.things[last].offset == write::UNWRITTEN);
        self.selection = newest.map_or(Selection::None, Selection::Thing);
        self.preview(room);
    }

    /// The room as the document spells it.
    fn saved_room(&self) -> &Room {
        &self.chapter.rooms[self.chapter.find(&self.room.key).unwrap_or(0)]
    }

    /// Shows `room` without writing it, as during a drag.
    fn preview(&mut self, room: Room) {
        if room != self.room {
            self.changes += 1;
        }
        self.room = room;
    }

    /// Writes the room on the bench into the document, as one step to undo.
    pub fn commit(&mut self) -> Result<(), String> {
        let mut files = self.document.files.clone();
        if let Some(text) = files.texts.get_mut(&self.room.key) {
            *text = write::rewrite(text, self.saved_room(), &self.room);
        }
        self.change(files)
    }

    /// Replaces the files, as one step to undo, unless the room would no longer be readable.
    pub fn change(&mut self, files: Files) -> Result<(), String> {
        let inspected = files.inspect().and_then(|(chapter, problems)| {
            let is_lost = |room: &Room| {
                files.texts.contains_key(&room.key) && chapter.find(&room.key).is_none()
            };
            if chapter.rooms.is_empty() || self.chapter.rooms.iter().any(is_lost) {
                Err(Problems(problems))
            } else {
                Ok((chapter, problems))
            }
        });
        match inspected {
            Ok(inspected) => {
                let has_changed = self.document.change(files);
                self.show(inspected, has_changed);
                Ok(())
            }
            Err(problems) => {
                self.preview(self.saved_room().clone());
                Err(problems.summary())
            }
        }
    }

    /// Goes to the room that the step was in, so that the maker sees it happen.
    pub fn undo(&mut self, again: bool) {
        let Some(key) = self.document.step(again) else { return };
        (self.room.key, self.selection) = (key, Selection::None);
        self.document.files.inspect().into_iter().for_each(|inspected| self.show(inspected, true));
    }

    pub fn go_to(&mut self, key: &str) {
        self.room.key = key.to_owned();
        self.selection = Selection::None;
        self.show((self.chapter.clone(), self.problems.clone()), true);
    }

    fn show(&mut self, (chapter, problems): (Chapter, Vec<Problem>), has_changed: bool) {
        let chosen = self.selected_thing().cloned();
        (self.chapter, self.problems) = (chapter, problems);
        self.room = self.saved_room().clone();
        // Writing can change the order of the things.
        if let Some(chosen) = chosen {
            self.selection = self
                .room
                .things()
                .position(|thing| *thing == chosen)
                .map_or(Selection::None, Selection::Thing);
        }
        self.changes += 1;
        self.commits += u32::from(has_changed);
    }

    /// Applies `edit`, and tells the maker if it was refused.
    fn apply(world: &mut World, edit: impl FnOnce(&mut Self) -> Result<(), String>) {
        if let Some(Err(cause)) =
            world.get_resource_mut::<Self>().map(|mut editor| edit(&mut editor))
        {
            Notice::brief(world, cause);
        }
    }
}
