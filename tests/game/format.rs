//! Reading rooms and chapters as people really write them, and explaining what is wrong.

use inkhop::level::{Move, Theme, Thing};

use crate::support::{load, room};

const EXAMPLE: &str = r#"Room(
    version: 1,
    name: "The gap",
    tiles: r"
        ..........
        ..=af..vo.
        .S./##\~_G
        ####..####
    ",
    entities: [
        Carrot(at: (2, 0)),
        Door(at: (9, 0), size: (1, 2), to: "a", arrive_x: 0),
    ],
)
"#;

fn problems(files: &[(&str, impl AsRef<[u8]>)]) -> String {
    load(files).unwrap_err().to_string()
}

#[test]
fn every_tolerated_spelling_gives_the_same_room() {
    let clean = load(&[("a", EXAMPLE)]).unwrap();
    let utf16 = format!("\u{feff}{EXAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        EXAMPLE.replace("    ", ""),
        EXAMPLE.replace("    ", "\t"),
        EXAMPLE.replace('\n', "  \t\n"),
        EXAMPLE.replace('\n', "\r\n"),
        format!("// old Mac\n{EXAMPLE}").replace('\n', "\r"),
        EXAMPLE.replace("r\"\n", "r\"\n\n \n").replace("####\n", "####\n\n\t\n"),
        format!("\u{feff}{EXAMPLE}"),
        format!("// one\n/* two */ {EXAMPLE} // end")
            .replace("Carrot", "// three\nCarrot")
            .replace("tiles:", "tiles: /* r\"#\" */"),
        EXAMPLE.replace("af..vo", "AF..VO").replace(".S.", ".s.").replace("_G", "_g"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(
            load(&[("a", &bytes)]).as_ref(),
            Ok(&clean),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn names_can_be_in_any_script() {
    for (file, door) in [("洞窟 №2", "洞窟 №2"), ("cafe\u{301}", "caf\u{e9}"), ("a.b#c", "a.b#c")]
    {
        let first = room("S", &format!(r#"Edge(side: Left, to: "{door}")"#));
        let second = room(".", "").replace("version: 1,", r#"version: 1, name: "Нора","#);
        let chapter = load(&[("a", first), (file, second)]).unwrap();
        assert_eq!(chapter.rooms[chapter.find(door).unwrap()].name, "Нора");
    }
}

#[test]
fn letters_are_short_for_things() {
    let spelled = room("...", "Start(at: (0, 0)), Carrot(at: (1, 0)), Goal(at: (2, 0))");
    assert_eq!(load(&[("a", room("SoG", ""))]), load(&[("a", spelled)]));
}

#[test]
fn each_fault_has_its_file_line_and_cause() {
    for (from, to, expected) in [
        ("####..####", "####..###", "a.ron:8:9: rows of unequal length: row 3 is 9 tiles long"),
        ("..........", "...", "a.ron:5:9: rows of unequal length: row 0"),
        ("..=af", "..?af", "a.ron:6:11: unknown tile '?' at (2, 1)"),
        ("..=af", ". =af", "a.ron:6:10: unknown tile ' '"),
        ("name:", "nome:", "a.ron:3:5: Unexpected field named `nome`"),
        ("size:", "sise:", "a.ron:12:26: Unexpected field named `sise`"),
        ("Carrot(", "Parrot(", "a.ron:11:9: Unexpected variant named `Parrot`"),
        ("to: \"a\"", "to: \"b\"", "a.ron:12:9: a door to nowhere: there is no room \"b\""),
        ("to: \"a\"", "to: \"A.ron\"", "did you mean \"a\"?"),
        ("to: \"a\"", "to: \"../a\"", "a door to nowhere"),
        ("Carrot(at: (2, 0))", "Start(at: (0, 0))", "a.ron:11:9: the room already has a Start"),
        (
            "Carrot(at: (2, 0))",
            "Turret(at: (2, 0), aim: Left, every: 1)",
            "every is 1, and has to be from 40 to 600",
        ),
        ("Carrot(at: (2, 0))", "Lift(at: (2, 0), path: [(8, 0)])", "reaches outside the room"),
        (
            "Carrot(at: (2, 0))",
            "Line(points: [(0, 0), (161, 0)])",
            "a point's x, in pixels, is 161",
        ),
        ("Carrot(at: (2, 0))", "Ball(at: (2, 0))", "a Ball needs bricks"),
        ("(2, 0)", "(2, 4)", "a.ron:11:9: (2, 4) is outside the room"),
        ("(2, 0)", "(-2147483648, 2147483647)", "is outside the room"),
        ("(2, 0)", "(0, 3)", "a.ron:11:9: (0, 3) is inside a wall"),
        (
            "(1, 2)",
            "(2147483647, 2)",
            "a.ron:12:9: the size (2147483647, 2) at (9, 0) reaches outside",
        ),
        ("(1, 2)", "(0, 2)", "must be at least (1, 1)"),
        ("arrive_x: 0", "arrive_x: 10", "a.ron:12:9: arrive_x is 10, outside \"a\""),
        ("arrive_x: 0", "arrive_x: 0, arrive_y: 3", "arrives inside a wall"),
        ("version: 1,", "version: 2,", "a.ron:2:14: version 2 is newer than this game"),
        ("version: 1,", "wind: [Gust(3)], version: 7,", "a.ron:2:31: version 7 is newer"),
        ("    version: 1,\n", "", "missing field named `version`"),
        ("\"The gap\",", "\"The gap\"", "a.ron:4:5: Expected comma"),
        (".S.", "...", "has no Start"),
    ] {
        let text = EXAMPLE.replace(from, to);
        let text = if from == ".S." { text.replace("Door", "//") } else { text };
        let found = problems(&[("a", text)]);
        assert!(found.contains(expected), "{to}: {found}");
    }
    let buried = problems(&[("a", room(".#", "\nStart(at: (1, 0))"))]);
    assert_eq!(buried, "a.ron:7:1: the Start at (1, 0) is inside a wall\n");
    let latin1 = problems(&[("a", b"Room(\nname: \"caf\xe9\")")]);
    assert!(latin1.starts_with("a.ron:2:11: this is not UTF-8"));
}

#[test]
fn every_problem_is_reported_in_one_run() {
    let first = room(
        "S",
        r#"Carrot(at: (5, 5)), Nonsense, Edge(side: Left, to: "b"), Edge(side: Top, to: "c")"#,
    );
    let found = problems(&[("a", first), ("b", room("?. .", ""))]);
    assert_eq!(found.lines().count(), 5, "{found}");
}

#[test]
fn no_cut_of_a_file_panics_or_loads() {
    for end in 0..EXAMPLE.trim_end().len() {
        assert!(load(&[("a", &EXAMPLE[..end])]).is_err());
    }
}

#[test]
fn limits_are_named_and_reachable() {
    let square =
        |side: usize| room(&format!("{} ", ".".repeat(side)).repeat(side), "Start(at: (0, 0))");
    assert!(load(&[("a", square(512))]).is_ok());
    assert!(problems(&[("a", square(513))]).contains("the limit is 512 x 512"));

    let crowd = |count| room("S", &"Carrot(at: (0, 0)),".repeat(count));
    assert!(load(&[("a", crowd(4095))]).is_ok());
    assert!(problems(&[("a", crowd(4096))]).contains("4097 entities; the limit is 4096"));

    let padded = format!("{EXAMPLE}{}", " ".repeat(4 << 20));
    assert!(problems(&[("a", padded)]).contains("the limit of 4 MiB"));

    let names: Vec<String> = (0..257).map(|number| number.to_string()).collect();
    let chain = |count: usize| {
        let link = |i: usize| room("S", &format!(r#"Edge(side: Left, to: "{}")"#, (i + 1) % count));
        (0..count).map(|i| (names[i].as_str(), link(i))).collect::<Vec<_>>()
    };
    assert_eq!(load(&chain(256)).unwrap().rooms.len(), 256);
    assert!(problems(&chain(257)).contains("the limit of 256 rooms"));
}

const CHAPTER: &str =
    r#"Chapter(version: 1, name: "One", start: "b", theme: Burrow, moves: [Run], pen: 3)"#;

#[test]
fn rooms_inherit_from_their_chapter_unless_they_say_otherwise() {
    let own = room("S", "").replace("version: 1,", "version: 1, theme: Sunset, pen: 0,");
    let mut files = [("chapter", CHAPTER.to_owned()), ("a", own), ("b", room("S", ""))];
    let chapter = load(&files).unwrap();
    let settings: Vec<_> = chapter.rooms.iter().map(|room| room.settings).collect();
    assert_eq!((chapter.name.as_str(), chapter.rooms[0].key.as_str()), ("One", "b"));
    assert_eq!(
        (settings[0].theme, settings[0].pen, settings[0].allows(Move::Jump)),
        (Theme::Burrow, 3, false)
    );
    assert_eq!(
        (settings[1].theme, settings[1].pen, settings[1].allows(Move::Jump)),
        (Theme::Sunset, 0, false)
    );

    files.reverse();
    assert_eq!(load(&files).unwrap().rooms[0].settings, settings[0], "also when named by itself");
}

#[test]
fn a_lone_room_has_every_move_and_a_pen_of_eight() {
    let settings = load(&[("a", room("S", ""))]).unwrap().rooms[0].settings;
    assert_eq!(
        (settings.theme, settings.pen, settings.allows(Move::Ink)),
        (Theme::Meadow, 8, true)
    );
}

#[test]
fn a_chapter_needs_its_start_room_and_a_start_in_it() {
    assert!(
        problems(&[("chapter", CHAPTER)])
            .starts_with("chapter.ron:1:41: the start room is missing")
    );
    let files = [("chapter", CHAPTER.to_owned()), ("b", room(".", ""))];
    assert!(problems(&files).contains("has no Start"));
    assert!(
        problems(&[("chapter", "Chapter(version: 2, pages: 3)")]).contains("version 2 is newer")
    );
}

#[test]
fn a_room_entered_only_by_doors_starts_where_one_arrives() {
    let way_in = room("S", r#"Edge(side: Left, to: "a")"#);
    let chapter =
        load(&[("a", room("... ... ###", "")), ("b", way_in), ("junk", "?".into())]).unwrap();
    assert_eq!(chapter.start, bevy::math::ivec2(2, 1));
    assert!(!chapter.rooms[0].things().any(|thing| matches!(thing, Thing::Start { .. })));
}
