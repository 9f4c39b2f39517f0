//! Share codes, which come from strangers.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use bevy::prelude::*;
use inkhop::{
    editor,
    level::Files,
    play::Ghost,
    replay::{Replay, Rooms},
    save::Stored,
    share::Shared,
};
use tempfile::TempDir;

use crate::support::{Game, inkhop, load, part, room};

fn shared() -> Shared {
    Shared {
        files: Files { entry: "a".into(), texts: [("a".into(), part("eraser"))].into() },
        run: Some("right:90".parse().unwrap()),
    }
}

fn code_of(text: &str) -> String {
    let data = BASE64_URL_SAFE_NO_PAD
        .encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 1));
    format!("ink1.{}.{data}", data.len())
}

#[test]
fn a_code_is_short_and_survives_links_and_mail() {
    let code = shared().to_code().unwrap();
    assert!(code.len() < 2000);
    for text in [
        code.clone(),
        format!("https://example.org/game/#{code}."),
        format!(" {}\r\n{}\n", &code[..70], &code[70..]),
    ] {
        assert_eq!(Shared::from_code(&text), Ok(shared()));
    }
}

#[test]
fn a_cut_off_code_says_so_wherever_it_was_cut() {
    let code = shared().to_code().unwrap();
    assert!(
        (3..code.len()).all(|end| Shared::from_code(&code[..end]).unwrap_err().contains("cut off"))
    );
}

#[test]
fn a_bomb_a_newer_code_and_names_that_reach_outside_are_refused() {
    assert!(
        Shared::from_code(&code_of(&" ".repeat(5 << 20))).unwrap_err().contains("limit of 4 MiB")
    );
    assert!(Shared::from_code("ink2.4.abcd").unwrap_err().contains("newer"));
    for name in ["../save", "a/b", "a\\\\b", "..", "C:x", "nul", ""] {
        let code =
            code_of(&format!(r#"(files: (entry: "a", texts: {{"{name}": ""}}), run: None)"#));
        assert!(
            Shared::from_code(&code).unwrap_err().contains("cannot be a file's name"),
            "{name}"
        );
    }
}

#[test]
fn opening_a_code_starts_it_with_its_ghost_keeps_it_and_offers_a_remix() {
    let home = TempDir::new().unwrap();
    let mut game = Game::title(home.path());
    editor::open_code(game.world_mut(), &shared().to_code().unwrap(), false).unwrap();
    game.frames(3);
    assert_eq!(
        (game.menu(), game.world_mut().query::<&Ghost>().iter(game.world()).count()),
        (None, 1)
    );
    game.tap(KeyCode::Escape);
    game.choose("Remix");
    assert_eq!(game.world().resource::<editor::Editor>().document.files.texts["a"], part("eraser"));
    assert_eq!(
        home.path().join("rooms").read_dir().unwrap().count(),
        2,
        "the one sent, and the remix beside it"
    );
}

#[test]
fn the_command_prints_a_code_of_the_room_and_those_it_leads_to() {
    let output = inkhop(&crate::support::project(""), &["share", "levels/meadow"]);
    let shared = Shared::from_code(&String::from_utf8(output.stdout).unwrap()).unwrap();
    assert_eq!(shared.files.load().ok(), inkhop::bundled::campaign_chapter("meadow"));
}

#[test]
fn a_room_with_no_start_plays_again_from_my_rooms_with_its_ghost() {
    let texts = [
        ("a".into(), room("S.. ###", r#"Edge(side: Right, to: "b")"#)),
        ("b".into(), room("........G #########", r#"Edge(side: Left, to: "a")"#)),
    ];
    let sent = Shared { files: Files { entry: "b".into(), texts: texts.into() }, ..shared() };
    assert_eq!(sent.files.clone().into_chapter().load().unwrap().start, IVec2::ZERO);

    let home = TempDir::new().unwrap();
    editor::open_code(Game::title(home.path()).world_mut(), &sent.to_code().unwrap(), false)
        .unwrap();
    let mut game = Game::title(home.path());
    ["My rooms", "b", "Play"].into_iter().for_each(|label| game.choose(label));
    assert_eq!(
        (game.menu(), game.world_mut().query::<&Ghost>().iter(game.world()).count()),
        (None, 1)
    );
}

#[test]
fn a_run_that_turns_on_an_assist_is_no_ghost() {
    let (folder, text) = (TempDir::new().unwrap(), room("S...G #####", ""));
    std::fs::write(folder.path().join("a.ron"), &text).unwrap();
    let chapter = load(&[("a", text)]).unwrap();
    for (script, status) in [("right:90", 0), ("wait:1 rules(endless_ink):1 right:90", 1)] {
        let mut run = Replay::blank(Rooms::Path("a.ron".into()), &chapter, None, default());
        run.input = script.parse().unwrap();
        run.result = run.run(&chapter);
        std::fs::write(folder.path().join("run.ron"), run.to_text()).unwrap();
        let output = inkhop(folder.path(), &["share", "a.ron", "--run", "run.ron"]);
        assert_eq!(output.status.code(), Some(status), "{script}");
    }
}
