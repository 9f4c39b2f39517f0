//! The editor, through pointer and key messages on the headless game.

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

#[test]
fn each_tool_draws_its_shape() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    bench.drag(Tool::Brush, Paint::Tile(Tile::Solid), &[(0, 2), (4, 2), (4, 0)]);
    bench.drag(Tool::Fill, Paint::Tile(Tile::Wax), &[(1, 1)]);
    bench.drag(Tool::Line, Paint::Tile(Tile::Platform), &[(6, 1), (0, 9), (9, 1)]);
    bench.drag(Tool::Eraser, Paint::Tile(Tile::Solid), &[(7, 1)]);
    assert_eq!(&bench.row(1)[..12], "wwww#.=.==..");
    bench.drag(Tool::Picker, Paint::Tile(Tile::Solid), &[(0, 0)]);
    assert_eq!(bench.editor().paint, Paint::Tile(Tile::Wax));
    bench.drag(Tool::Terrain, Paint::Tile(Tile::Solid), &[(10, 9), (13, 7), (16, 8)]);
    assert!(
        bench.files().texts["a"].contains("Line(points: [(168, 152), (216, 120), (264, 136)]),")
    );
}

#[test]
fn a_selection_moves_copies_and_pastes_with_its_things_and_a_path_is_dragged() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    bench.paint(Tile::Solid, (1, 3), (2, 3));
    bench.drag(Tool::Brush, Paint::Kind("Carrot"), &[(2, 2)]);
    bench.drag(Tool::Select, Paint::Kind("Carrot"), &[(1, 2), (2, 3)]);
    bench.drag(Tool::Select, Paint::Kind("Carrot"), &[(1, 3), (4, 3)]);
    bench.control("c");
    bench.drag(Tool::Hand, Paint::Kind("Carrot"), &[(8, 2)]);
    bench.control("v");
    assert!(
        bench.files().texts["a"].contains(".....o...o..")
            && bench.row(3).starts_with("....##..##..")
    );

    bench.drag(Tool::Brush, Paint::Kind("Lift"), &[(12, 6)]);
    bench.drag(Tool::Select, Paint::Kind("Lift"), &[(16, 6), (18, 2)]);
    bench.editor().set_thing_field("solid", Some("true")).unwrap();
    assert!(bench.files().texts["a"].contains("Lift(at: (12, 6), path: [(18, 2)], solid: true),"));
    assert!(bench.editor().set_thing_field("speed", Some("fast")).is_err());
    assert!(bench.editor().set_room_field("pen", Some("999")).is_err());
}

#[test]
fn a_click_that_changes_nothing_adds_no_undo_step() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    let before = bench.files();
    bench.paint(Tile::Solid, (1, 1), (1, 1));
    bench.paint(Tile::Solid, (1, 1), (1, 1));
    bench.drag(Tool::Select, Paint::Tile(Tile::Solid), &[(2, 11)]);
    bench.control("z");
    assert_eq!(bench.files(), before);
}

#[test]
fn a_shortcut_counts_however_it_falls_across_frames() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    let before = bench.files();
    for frame_ends_at in 0..4 {
        bench.paint(Tile::Solid, (1, 1), (1, 1));
        let keys = [(KeyCode::ControlLeft, ""), (KeyCode::KeyZ, "z")];
        let events = [ButtonState::Pressed, ButtonState::Released]
            .into_iter()
            .flat_map(|state| keys.map(|key| (key, state)));
        for (index, ((key, letter), state)) in events.enumerate() {
            if index == frame_ends_at {
                bench.update();
            }
            bench.key(key, letter, state, false);
        }
        bench.frames(2);
        assert_eq!(bench.files(), before, "{frame_ends_at}");
    }
}

#[test]
fn linking_renaming_and_deleting_keep_the_doors_right() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    bench.drag(Tool::Brush, Paint::Kind("Door"), &[(20, 11)]);
    bench.drag(Tool::Link, Paint::Kind("Door"), &[(20, 11)]);
    bench.editor().add_room().unwrap();
    bench.drag(Tool::Brush, Paint::Kind("Door"), &[(3, 11)]);
    bench.drag(Tool::Link, Paint::Kind("Door"), &[(3, 11)]);
    bench.editor().rename_room("cave").unwrap();
    assert!(
        bench.editor().rename_room("../up").is_err() && bench.editor().rename_room("A").is_err()
    );
    assert!(
        bench.files().texts["a"]
            .contains(r#"Door(at: (20, 11), to: "cave", arrive_x: 3, arrive_y: 11)"#)
    );
    assert!(
        bench.files().texts["cave"].contains(r#"to: "a", arrive_x: 20"#)
            && bench.files().load().is_ok()
    );
    bench.editor().delete_room().unwrap();
    assert!(
        bench.files().load().unwrap().rooms.len() == 1
            && !bench.files().texts["a"].contains("Door")
    );
}

#[test]
fn resizing_keeps_the_doors_on_their_ground_and_cuts_what_falls_outside() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    bench.drag(Tool::Brush, Paint::Kind("Door"), &[(20, 11)]);
    bench.drag(Tool::Link, Paint::Kind("Door"), &[(20, 11)]);
    bench.editor().add_room().unwrap();
    bench.drag(Tool::Brush, Paint::Kind("Door"), &[(3, 11)]);
    bench.drag(Tool::Link, Paint::Kind("Door"), &[(3, 11)]);
    bench.drag(Tool::Select, Paint::Kind("Door"), &[(3, 11)]);
    bench.editor().set_thing_field("arrive_y", None).unwrap();
    bench.drag(Tool::Terrain, Paint::Tile(Tile::Solid), &[(10, 9), (13, 7), (26, 8)]);
    bench.drag(Tool::Brush, Paint::Kind("Lift"), &[(16, 3)]);
    bench.editor().resize("height", Some("18")).unwrap();
    bench.editor().resize("width", Some("20")).unwrap();
    let texts = bench.files().texts;
    assert!(texts["a"].contains("arrive_x: 3, arrive_y: 14)"), "{}", texts["a"]);
    for kept in ["arrive_x: 20, shift: (0, -3))", "Line(points: [(168, 200), (216, 168)])"] {
        assert!(texts["room-2"].contains(kept), "{}", texts["room-2"]);
    }
    assert_eq!(bench.editor().problems, []);

    bench.editor().start_here().unwrap();
    bench.control("s");
    let header = fs::read_to_string(folder.path().join("chapter.ron")).unwrap();
    assert!(header.contains(r#"start: "room-2""#), "{header}");
}

#[test]
fn the_start_can_be_cut_and_pasted_but_not_doubled() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    bench.drag(Tool::Select, Paint::Kind("Key"), &[(2, 11)]);
    bench.control("x");
    for column in [7, 9] {
        bench.drag(Tool::Hand, Paint::Kind("Key"), &[(column, 11)]);
        bench.control("v");
    }
    assert_eq!(bench.files().load().unwrap().start, IVec2::new(7, 11));
}

#[test]
fn a_door_back_into_its_own_room_does_not_clear_it() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    bench.drag(Tool::Eraser, Paint::Kind("Door"), &[(25, 11)]);
    bench.drag(Tool::Brush, Paint::Kind("Door"), &[(6, 11)]);
    assert!(!matches!(bench.proof().answer, Some(Answer::Solved(_))));
}

#[test]
fn the_proof_follows_the_edits() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    bench.drag(Tool::Brush, Paint::Kind("Key"), &[(5, 11)]);
    bench.drag(Tool::Brush, Paint::Kind("Carrot"), &[(5, 0)]);
    let proof = bench.proof();
    std::assert_matches!(proof.answer, Some(Answer::Solved(_)));
    assert!(!proof.route.is_empty());
    assert_eq!(
        (&proof.missed_carrots[..], &proof.needless[..]),
        (&[Cell(5, 0)][..], &[("Key", Cell(5, 11))][..])
    );
    assert!(proof.reached.has(0, IVec2::new(9, 6)) && !proof.reached.has(0, IVec2::new(9, 2)));
    bench.paint(Tile::Solid, (8, 0), (8, 11));
    std::assert_matches!(bench.proof().answer, Some(Answer::NoRoute(_)));
    bench.paint(Tile::Solid, (2, 11), (2, 11));
    assert!(bench.editor().problems[0].cause.contains("inside a wall"));
}

#[test]
fn one_key_plays_from_the_pointer_and_comes_back() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    bench.drag(Tool::Hand, Paint::Kind("Key"), &[(10, 4)]);
    // Each takes one frame, and leaves one hero.
    bench.tap(KeyCode::Enter);
    assert_eq!((bench.state(), bench.hero().position.x), (Some(Screen::Game), 168 * 256));
    bench.frames(9);
    bench.tap(KeyCode::Enter);
    assert_eq!(
        (bench.state(), bench.menu(), bench.hero().position.x),
        (Some(Screen::Editor), None, 40 * 256)
    );
}

#[test]
fn a_killed_editor_loses_no_work_and_a_save_keeps_comments_and_line_endings() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    let file = folder.path().join("a.ron");
    let original = fs::read_to_string(&file).unwrap().replace('\n', "\r\n");
    fs::write(&file, &original).unwrap();
    bench.paint(Tile::Ice, (0, 0), (1, 0));
    bench.world().resource::<Store>().flush();

    let mut bench = Bench::open(folder.path());
    bench.control("s");
    assert_eq!(fs::read_to_string(file).unwrap(), original.replacen("  ..", "  ii", 1));
}

#[test]
fn a_file_changed_on_disk_is_not_overwritten_without_asking() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    bench.paint(Tile::Ice, (0, 0), (1, 0));
    let theirs = || fs::read_to_string(folder.path().join("a.ron")).unwrap() == "theirs";
    fs::write(folder.path().join("a.ron"), "theirs").unwrap();
    bench.control("s");
    bench.choose("Leave it");
    assert!(theirs());
    bench.control("s");
    bench.choose("Overwrite");
    assert!(!theirs());
}

#[test]
fn every_way_out_warns_of_unsaved_work_and_only_then() {
    for (closes_window, is_unsaved) in [(true, true), (true, false), (false, true), (false, false)]
    {
        let folder = TempDir::new().unwrap();
        let mut bench = Bench::open(folder.path());
        bench.paint(Tile::Ice, (0, 0), (1, 0));
        if !is_unsaved {
            bench.control("z");
        }
        if closes_window {
            bench.send(WindowCloseRequested { window: Entity::PLACEHOLDER });
            bench.update();
        } else {
            bench.tap(KeyCode::Escape);
            bench.choose("Leave");
        }
        assert_eq!(
            (bench.menu() == Some("unsaved"), bench.world().contains_resource::<Editor>()),
            (is_unsaved, is_unsaved)
        );
    }
}

#[test]
fn a_campaign_room_can_be_remixed_into_a_sound_room_of_its_own() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::title(folder.path());
    for name in inkhop::bundled::CAMPAIGN {
        let start = crate::campaign::stored_route(
            name,
            &inkhop::bundled::campaign_chapter(name).unwrap().rooms[1].key,
        )
        .start;
        let resume = inkhop::save::Resume { chapter: (*name).into(), bookmark: start, ..default() };
        inkhop::play::Library::campaign_run(&resume).unwrap().begin(game.world_mut());
        game.update();
        editor::remix(game.world_mut());
        game.frames(2);
        assert_eq!(game.world().resource::<Editor>().problems, []);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_edits_then_undo_all_and_redo_all_give_the_same_files_at_both_ends(
        edits in prop::collection::vec((0..12usize, any::<prop::sample::Index>(), prop::collection::vec((0..28, 0..15), 1..4)), 30),
    ) {
        let folder = TempDir::new().unwrap();
        let mut bench = Bench::open(folder.path());
        let first = bench.files();
        for (what, choice, cells) in &edits {
            let tile = Paint::Tile(choice.get(&Tile::SYMBOLS).1);
            match what {
                0..6 => bench.drag([Tool::Brush, Tool::Line, Tool::Rectangle, Tool::Fill, Tool::Eraser, Tool::Select][*what], tile, cells),
                6..9 => bench.drag(Tool::Brush, Paint::Kind(Thing::kinds()[choice.index(Thing::kinds().len())]), cells),
                9 => _ = bench.editor().add_room(),
                10 => _ = bench.editor().resize(["width", "height"][choice.index(2)], Some(&(5 + cells[0].0).to_string())),
                _ => _ = if choice.index(2) == 0 { bench.editor().delete_room() } else { bench.editor().rename_room(&format!("r{}", cells[0].0)) },
            }
            prop_assert_eq!(bench.files().inspect().unwrap().0.rooms.len(), bench.files().texts.len());
        }
        let last = bench.files();
        edits.iter().for_each(|_| bench.editor().undo(false));
        prop_assert_eq!(bench.files(), first);
        edits.iter().for_each(|_| bench.editor().undo(true));
        prop_assert_eq!(bench.files(), last);
    }
}
