//! The editor, through pointer and key messages on the headless game.

mod editing;
mod keeping;
mod trying;

use std::{fs, path::Path};

use bevy::{
    camera::NormalizedRenderTarget,
    input::ButtonState,
    picking::pointer::{Location, PointerAction, PointerId, PointerInput},
    prelude::*,
    window::WindowCloseRequested,
};
use inkhop::{
    editor::{self, Editor, Home, Paint, Proof, Tool},
    input::Lens,
    level::{Cell, Files, Thing, Tile},
    play::Screen,
    save::{Shelf, Store},
    solver::Answer,
};
use proptest::prelude::*;
use tempfile::TempDir;

use crate::support::{Game, seeded};

#[derive(Deref, DerefMut)]
struct Bench(Game);

impl Bench {
    /// Edits `a.ron` in `folder`, which is begun if it is not there.
    fn open(folder: &Path) -> Self {
        let file = folder.join("a.ron");
        if !file.exists() {
            fs::write(
                &file,
                format!(
                    "// Mine.\n{}",
                    Files::first_room("a").texts["a"]
                        .replace("    tiles", "    pen: 0,\n    tiles")
                ),
            )
            .unwrap();
        }
        let files = Files {
            entry: "a".into(),
            texts: [("a".into(), inkhop::level::plain_text(&fs::read(file).unwrap()).0)].into(),
        };
        let mut game = Game::title(&folder.join("home"));
        Editor::open(
            game.world_mut(),
            Home { shelf: Shelf(folder.into()), prefix: String::new(), identity: "a".into() },
            files,
        )
        .unwrap();
        game.insert_resource(Lens {
            panel: Rect::new(0.0, 0.0, 448.0, 240.0),
            corner: Vec2::ZERO,
            scale: 1.0,
        });
        game.frames(3);
        Self(game)
    }

    fn editor(&mut self) -> Mut<'_, Editor> {
        self.world_mut().resource_mut()
    }

    fn files(&mut self) -> Files {
        self.editor().document.files.clone()
    }

    fn drag(&mut self, tool: Tool, paint: Paint, cells: &[(i32, i32)]) {
        let mut editor = self.editor();
        (editor.tool, editor.paint) = (tool, paint);
        let actions = std::iter::once(PointerAction::Press(PointerButton::Primary))
            .chain(std::iter::repeat(PointerAction::Move { delta: Vec2::ZERO }));
        let release = (cells[cells.len() - 1], PointerAction::Release(PointerButton::Primary));
        for (cell, action) in cells.iter().copied().zip(actions).chain([release]) {
            let target = NormalizedRenderTarget::None { width: 1, height: 1 };
            self.send(PointerInput::new(
                PointerId::Mouse,
                Location { target, position: IVec2::from(cell).as_vec2() * 16.0 + 8.0 },
                action,
            ));
            self.update();
        }
    }

    fn paint(&mut self, tile: Tile, from: (i32, i32), to: (i32, i32)) {
        self.drag(Tool::Rectangle, Paint::Tile(tile), &[from, to]);
    }

    fn control(&mut self, letter: &str) {
        self.press(KeyCode::ControlLeft);
        // On another layout the letter is on another key, and the shortcut follows it.
        self.key(KeyCode::Semicolon, letter, ButtonState::Pressed, false);
        self.update();
        self.release(KeyCode::Semicolon);
        self.release(KeyCode::ControlLeft);
        self.frames(2);
    }

    fn row(&mut self, row: usize) -> String {
        self.editor().room.grid.picture()[row].clone()
    }

    fn proof(&mut self) -> &Proof {
        self.wait_for(|game| !game.world().resource::<Proof>().is_busy);
        self.world().resource()
    }
}
