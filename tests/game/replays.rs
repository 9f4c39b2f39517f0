//! Recording, checking, watching and racing runs.

use bevy::prelude::*;
use inkhop::{
    play::{self, Ghost, Watching},
    replay::{Replay, Rooms, rooms_hash},
    save::{Settings, Stored},
    sim::{physics::Position, rules::Rules},
};

use crate::support::{Game, flat, load, room};

fn text() -> String {
    room(&flat(20), "Carrot(at: (6, 9)), Walker(at: (12, 9)), Goal(at: (19, 9))")
}

/// A win by real keys, with a pause and a change of difficulty on the way.
fn recorded() -> Replay {
    let mut game = Game::open(&[("a", text())], play::Screen::Game);
    game.press(KeyCode::ArrowRight);
    game.press(KeyCode::ArrowUp);
    game.frames(20);
    game.tap(KeyCode::Escape);
    game.world_mut().resource_mut::<Settings>().rules = Rules::CLASSIC | Rules::INVINCIBLE;
    game.choose("Resume");
    game.wait_for(|game| game.hero().life.has_won());
    game.world().resource::<play::Run>().replay.clone()
}

#[test]
fn a_recorded_run_survives_its_file_and_plays_again_to_the_same_result() {
    let replay = recorded();
    assert_eq!(
        Replay::from_bytes(replay.to_text().replace('\n', "\r\n").as_bytes()),
        Ok(replay.clone())
    );
    assert!(replay.result.won && replay.input.to_string().contains("rules(classic,invincible)"));
    assert_eq!(replay.run(&load(&[("a", text())]).unwrap()), replay.result);
}

#[test]
fn comments_words_and_art_are_no_change_but_tiles_and_things_are() {
    let hash = |text: String| rooms_hash(&load(&[("a", text)]).unwrap());
    let dressed = text().replace(
        "Carrot",
        "// hi\nProp(at: (1, 1), look: Tree), Sign(at: (3, 9), text: \"Hi\"), Carrot",
    );
    assert_eq!(
        hash(dressed.replace("version: 1,", "version: 1, theme: Town, name: \"New\",")),
        hash(text())
    );
    assert_ne!(hash(text().replace("(12, 9)", "(13, 9)")), hash(text()));
    assert_ne!(hash(text().replacen("...", ".#.", 1)), hash(text()));
}

#[test]
fn on_changed_rooms_it_still_runs_and_says_when_the_result_differs() {
    let replay = recorded();
    let difference = |text: String| {
        let chapter = load(&[("a", text)]).unwrap();
        replay.difference(&replay.run(&chapter), &chapter)
    };
    assert_eq!(difference(text().replacen("...", ".#.", 1)), None);
    assert!(
        difference(text().replace("(19, 9)", "(15, 9)"))
            .unwrap()
            .contains("the rooms have changed")
    );
}

#[test]
fn a_damaged_or_newer_replay_is_refused_with_the_reason() {
    let text = recorded().to_text();
    for (bad, reason) in [
        (text[..text.len() / 2].to_owned(), "cut off"),
        (text.replace("right", "rihgt"), "unknown button \"rihgt\""),
        (text.replacen("version: 1", "version: 2", 1), "newer than this game"),
        (text.replace("input: [", "input: [\"wait:999999\","), "limit of 4 hours"),
        (String::new(), "empty"),
    ] {
        assert!(
            Replay::from_bytes(bad.as_bytes()).unwrap_err().to_string().contains(reason),
            "{reason}"
        );
    }
}

#[test]
fn a_replay_can_be_paused_and_stepped_and_has_the_same_result_at_any_speed() {
    let (replay, chapter) = (recorded(), load(&[("a", text())]).unwrap());
    for speed_key in [KeyCode::ArrowUp, KeyCode::ArrowDown] {
        let mut game = Game::new("S #");
        Watching::begin(game.world_mut(), replay.clone(), chapter.clone());
        game.frames(5);
        game.tap(KeyCode::Space);
        let clock = game.hero().place.clock;
        game.frames(9);
        game.tap(KeyCode::ArrowRight);
        game.frames(9);
        assert_eq!(game.hero().place.clock, clock + 1);
        [speed_key, speed_key, KeyCode::Space].into_iter().for_each(|key| game.tap(key));
        game.wait_for(|game| game.notice().is_some());
        assert!(game.notice().unwrap().contains("just as it was recorded"));
    }
}

#[test]
fn a_ghost_runs_beside_the_player_and_takes_nothing_from_it() {
    let (mut game, chapter) = (Game::new("S #"), load(&[("a", text())]).unwrap());
    play::Run {
        rival: Some(recorded()),
        ..play::Run::new(Rooms::Path(String::new()), chapter, None)
    }
    .begin(game.world_mut());
    game.frames(100);
    let ghost =
        game.world_mut().query_filtered::<&Position, With<Ghost>>().single(game.world()).unwrap().x;
    assert!(
        ghost > 8 * 4096 && game.hero().position.x < 3 * 4096 && game.hero().carrots.count() == 0
    );
}
