//! Tools, selections, shortcuts and changes to a chapter.

use super::*;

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
