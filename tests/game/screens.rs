//! The states round a run: title, pause, page turns, the win, and reloading a saved room.

use bevy::prelude::*;
use inkhop::{
    play::{LevelState, Notice, Overlay, PageTurn, Player, Screen, ScriptEnded, Scripted},
    sim::{event::What, hero::HeroState, stage::Stage, units::TILE},
};

use crate::support::{Game, Run, flat, room};

fn two_rooms() -> [(&'static str, String); 2] {
    [("a", room("So. ###", r#"Edge(side: Right, to: "b")"#)), ("b", room(".....G ######", ""))]
}

fn at_the_door() -> Game {
    let mut game = Game::open(&two_rooms(), Screen::Game);
    game.press(KeyCode::ArrowRight);
    game.wait_for(|game| game.state() == Some(LevelState::Turning));
    game.release(KeyCode::ArrowRight);
    game
}

fn choose(game: &mut Game, item: usize) {
    (0..item).for_each(|_| game.tap(KeyCode::ArrowDown));
    game.tap(KeyCode::Enter);
}

#[test]
fn title_play_pause_win_and_title_again() {
    let mut game = Game::open(&two_rooms(), Screen::Title);
    game.press(KeyCode::Space);
    game.frames(30);
    assert_eq!(game.state(), Some(Screen::Game));
    assert_eq!(game.count(|what| *what == What::Jumped), 0, "the press that starts does not jump");

    game.press(KeyCode::ArrowRight);
    game.tap(KeyCode::Escape);
    let paused = game.hero();
    game.frames(30);
    assert_eq!((game.state(), game.hero()), (Some(Overlay::Paused), paused));
    choose(&mut game, 0);
    game.wait_for(|game| game.state() == Some(Overlay::Won));

    choose(&mut game, 0);
    assert_eq!(game.state(), Some(Screen::Title));
    choose(&mut game, 0);
    assert_eq!((game.hero().place.room, game.hero().carrots.count()), (0, 0));
}

#[test]
fn a_pad_works_the_menus() {
    let mut game = Game::open(&two_rooms(), Screen::Title);
    let pad = game.new_pad();
    let mut tap = |button| {
        game.pad_button(pad, button, true);
        game.pad_button(pad, button, false);
        game.update();
        (game.state::<Screen>().unwrap(), game.state::<Overlay>())
    };
    assert_eq!(tap(GamepadButton::South), (Screen::Game, Some(Overlay::None)));
    assert_eq!(tap(GamepadButton::Start).1, Some(Overlay::Paused));
    tap(GamepadButton::DPadUp);
    assert_eq!(tap(GamepadButton::South).0, Screen::Title);
}

#[test]
fn no_tick_runs_while_the_page_turns_even_in_a_slow_frame() {
    let mut game = Game::open(&two_rooms(), Screen::Game);
    game.set_frame_rate(10);
    game.press(KeyCode::ArrowRight);
    game.wait_for(|game| game.state() == Some(LevelState::Turning));
    let mut frames = 0;
    while game.state() == Some(LevelState::Turning) {
        assert_eq!((game.hero().place.room, game.hero().place.clock), (1, 0));
        game.update();
        frames += 1;
    }
    assert!((2..6).contains(&frames));
}

#[test]
fn a_script_ends_in_the_same_state_at_any_frame_rate() {
    #[derive(Resource)]
    struct End(HeroState);
    let script = "right:9 right+jump:30 charge:20 left:9 wait:30";
    let expected = Run::rooms(&two_rooms()).end(script).hero;
    for rate in [11, 30, 60, 144, 240] {
        let mut game = Game::open(&two_rooms(), Screen::Title);
        game.set_frame_rate(rate);
        game.insert_resource(Scripted::new(script.parse().unwrap(), false)).add_observer(
            |ended: On<ScriptEnded>, mut commands: Commands| {
                commands.insert_resource(End(ended.0.clone()))
            },
        );
        choose(&mut game, 0);
        game.wait_for(|game| game.world().contains_resource::<End>());
        assert_eq!(game.world().resource::<End>().0, expected);
    }
}

#[test]
fn restarting_or_quitting_on_any_frame_of_a_page_turn_leaves_a_clean_state() {
    for frame in 0..28 {
        for way in ["key", "menu", "quit"] {
            let mut game = at_the_door();
            game.frames(frame);
            game.tap(if way == "key" { KeyCode::KeyR } else { KeyCode::Escape });
            match way {
                "menu" => choose(&mut game, 1),
                "quit" => {
                    game.tap(KeyCode::ArrowUp);
                    choose(&mut game, 0);
                    choose(&mut game, 0);
                }
                _ => {}
            }
            game.frames(40);
            assert_eq!(
                (game.state(), game.state()),
                (Some(LevelState::Playing), Some(Overlay::None))
            );
            assert!(!game.world().contains_resource::<PageTurn>());
            assert_eq!(game.world_mut().query::<&Player>().iter(game.world()).count(), 1);
            assert_eq!(game.count(|what| *what == What::Respawned), usize::from(way != "quit"));
            let hero = game.hero();
            assert!(hero.life.is_alive() && hero.grounded.is_some() && hero.velocity.x == 0);
        }
    }
}

#[test]
fn a_tap_while_the_page_turns_does_not_jump_later() {
    let mut game = at_the_door();
    game.tap(KeyCode::Space);
    game.frames(60);
    assert_eq!(game.count(|what| *what == What::Jumped), 0);
}

#[test]
fn a_bad_save_shows_its_error_and_keeps_the_last_good_room() {
    let notice = |game: &Game| game.world().resource::<Notice>().0.clone();
    let width = |game: &Game| game.world().resource::<Stage>().chapter.rooms[0].grid.size().x;
    let mut game = Game::new(&flat(20));
    game.press(KeyCode::ArrowRight);
    game.frames(30);
    game.release(KeyCode::ArrowRight);
    game.frames(9);
    let place = game.hero().position;

    game.save("a", &room("S? ##", ""));
    game.wait_for(|game| notice(game).is_some());
    assert_eq!(notice(&game).unwrap(), "a.ron:4:2: unknown tile '?' at (1, 0)");
    assert_eq!(width(&game), 20);

    game.save("a", &room(&flat(30), ""));
    game.wait_for(|game| width(game) == 30);
    assert_eq!((notice(&game), game.hero().position), (None, place));

    game.save("a", &room("S. ##", ""));
    game.wait_for(|game| width(game) == 2);
    game.frames(30);
    assert_eq!((game.hero().position.y, game.hero().life.deaths), (TILE, 0));
}
