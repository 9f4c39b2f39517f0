//! Writing rooms back: only what changed is touched.

use bevy::math::IVec2;
use inkhop::level::{Cell, Room, Thing, Tile, write};

use crate::support::{load, part, project};

const BY_HAND: &str = r#"// One idea.
Room(
	version: 1, // keep me
	tiles: r"
		.....
		.s.AO
		#####
	",
	entities: [
		// The first.
		Walker(at: (2, 1),   range: 2), // trailing
		/* second */ Sign(at: (0, 1), text: "Hi")
	],
)
"#;

fn edited(text: &str, edit: impl Fn(&mut Room)) -> String {
    let old = load(&[("a", text)]).unwrap().rooms[0].clone();
    let mut new = old.clone();
    edit(&mut new);
    write::rewrite(text, &old, &new)
}

#[test]
fn writing_an_unchanged_room_changes_nothing() {
    assert_eq!(edited(BY_HAND, |_| {}), BY_HAND);
    for file in project("tests/parts").read_dir().unwrap() {
        let text = part(file.unwrap().path().file_stem().unwrap().to_str().unwrap());
        assert_eq!(edited(&text, |_| {}), text);
    }
}

#[test]
fn an_edit_touches_only_its_own_text() {
    assert_eq!(
        edited(BY_HAND, |room| _ = room.grid.set(IVec2::ZERO, Tile::Platform)),
        BY_HAND.replace(".....", "=....")
    );
    assert_eq!(
        edited(BY_HAND, |room| _ = room.things.remove(2)),
        BY_HAND.replace("Walker(at: (2, 1),   range: 2), ", "")
    );
    let moved = edited(BY_HAND, |room| {
        room.things[3].thing = room.things[3].thing.clone().moved(IVec2::NEG_Y)
    });
    assert_eq!(moved, BY_HAND.replace("(0, 1)", "(0, 0)"));
    let added = edited(BY_HAND, |room| {
        room.things
            .extend([Thing::Key { at: Cell(1, 0) }.into(), Thing::Goal { at: Cell(4, 0) }.into()])
    });
    assert_eq!(
        added,
        BY_HAND.replace("\"Hi\")", "\"Hi\"),\n\t\tKey(at: (1, 0)),").replace(".....", "....G")
    );
}

#[test]
fn fields_are_added_changed_and_removed_tidily() {
    let named = write::with_field(BY_HAND, "name", Some("\"A\""));
    assert_eq!(named, BY_HAND.replace("\ttiles", "\tname: \"A\",\n\ttiles"));
    assert_eq!(write::with_field(&named, "name", None), BY_HAND);
    let with_key =
        edited(&part("ink"), |room| room.things.push(Thing::Key { at: Cell(1, 0) }.into()));
    assert!(
        with_key.ends_with("    \",\n    entities: [\n        Key(at: (1, 0)),\n    ],\n)\n"),
        "{with_key}"
    );
}

#[test]
fn every_kind_has_a_sound_sample_whose_fields_can_be_set() {
    let chapter = load(&[("a", part("breakout"))]).unwrap();
    let grid = &chapter.rooms[0].grid;
    for kind in Thing::kinds() {
        let thing = Thing::sample(kind, Cell(3, 5), grid, "a").unwrap();
        assert_eq!((thing.kind(), thing.check(grid)), (*kind, Ok(())));
        for (field, value) in thing.fields() {
            assert_eq!(thing.with_field(field, value.as_deref()).as_ref(), Ok(&thing));
        }
    }
    assert!(Thing::kinds().contains(&"Turret"));
}
