//! The states round a run: title, pause, page turns, the win, and reloading a saved room.

use bevy::{
    camera::NormalizedRenderTarget,
    picking::pointer::{Location, PointerAction, PointerId, PointerInput},
    prelude::*,
};
use inkhop::{
    input::Lens,
    play::{self, LevelState, PageTurn, Player, Screen, ScriptEnded, Scripted, ShowMe},
    save::Settings,
    sim::{event::What, hero::HeroState, rules::Rules, stage::Stage, units::TILE},
};

use crate::support::{Game, Run, begin_own_rooms, flat, part, room};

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

#[test]
fn title_play_pause_win_and_title_again() {
    let mut game = Game::open(&two_rooms(), Screen::Title);
    game.choose("New game");
    game.choose("Relaxed");
    assert_eq!((game.state(), game.menu()), (Some(Screen::Game), Some("story")));
    game.select("Skip");
    game.press(KeyCode::Space);
    game.frames(30);
    assert_eq!(
        (game.menu(), game.count(|what| *what == What::Jumped)),
        (None, 0),
        "the press that starts does not jump"
    );

    begin_own_rooms(game.world_mut());
    game.press(KeyCode::ArrowRight);
    game.frames(2);
    game.tap(KeyCode::Escape);
    let paused = game.hero();
    game.frames(30);
    assert_eq!((game.menu(), game.hero()), (Some("paused"), paused));
    game.choose("Resume");
    game.wait_for(|game| game.menu() == Some("won"));
    game.choose("Again");
    assert_eq!((game.hero().place.room, game.hero().carrots.count()), (0, 0));
    game.wait_for(|game| game.menu() == Some("won"));
    game.choose("Title");
    assert_eq!((game.state(), game.menu()), (Some(Screen::Title), Some("title")));
}

#[test]
fn a_pad_works_the_menus() {
    let mut game = Game::open(&two_rooms(), Screen::Game);
    let pad = game.new_pad();
    let mut tap = |button| {
        game.pad_button(pad, button, true);
        game.pad_button(pad, button, false);
        game.frames(3);
        game.menu()
    };
    assert_eq!(tap(GamepadButton::Start), Some("paused"));
    assert_eq!(tap(GamepadButton::East), None);
    tap(GamepadButton::Start);
    tap(GamepadButton::DPadUp);
    assert_eq!(tap(GamepadButton::South), Some("title"));
}

#[test]
fn game_over_leads_to_a_retry_or_the_title() {
    for (choice, menu) in [("Retry", None), ("Title", Some("title"))] {
        let mut game = Game::new("So^ ###");
        game.world_mut().resource_mut::<Settings>().rules = Rules::CLASSIC;
        game.press(KeyCode::ArrowRight);
        game.wait_for(|game| game.menu() == Some("game-over"));
        game.release(KeyCode::ArrowRight);
        assert_eq!(game.hero().life.deaths, 3);
        game.choose(choice);
        game.frames(9);
        assert_eq!(game.menu(), menu);
        if menu.is_none() {
            assert_eq!(
                (game.hero().life.lives, game.hero().points(), game.hero().life.is_alive()),
                (3, 0, true)
            );
        }
    }
}

#[test]
fn show_me_plays_the_way_on_and_then_gives_the_hero_back() {
    let mut game = Game::open(&[("a", part("spring"))], Screen::Game);
    game.tap(KeyCode::Escape);
    let (before, recorded) = (game.hero(), game.world().resource::<play::Run>().replay.clone());
    game.choose("Show me");
    game.wait_for(|game| game.hero().position.y < 3 * TILE);
    assert_eq!(game.world().resource::<play::Run>().replay, recorded);
    game.wait_for(|game| !game.world().contains_resource::<ShowMe>());
    assert_eq!(game.hero(), before);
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
        begin_own_rooms(game.world_mut());
        game.insert_resource(Scripted::new(script.parse().unwrap(), false)).add_observer(
            |ended: On<ScriptEnded>, mut commands: Commands| {
                commands.insert_resource(End(ended.0.clone()))
            },
        );
        game.wait_for(|game| game.world().contains_resource::<End>());
        assert_eq!(game.world().resource::<End>().0, expected);
    }
}

#[test]
fn restarting_or_quitting_on_any_frame_of_a_page_turn_leaves_a_clean_state() {
    for frame in (0..28).step_by(3) {
        for way in ["key", "menu", "quit"] {
            let mut game = at_the_door();
            game.frames(frame);
            game.tap(if way == "key" { KeyCode::KeyR } else { KeyCode::Escape });
            match way {
                "menu" => game.choose("Restart room"),
                "quit" => {
                    game.choose("Quit");
                    begin_own_rooms(game.world_mut());
                }
                _ => {}
            }
            game.frames(40);
            assert_eq!((game.state(), game.menu()), (Some(LevelState::Playing), None));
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
    let notice = Game::notice;
    let width = |game: &Game| game.world().resource::<Stage>().chapter.rooms[0].grid.size().x;
    let mut game = Game::new(&flat(20));
    game.press(KeyCode::ArrowRight);
    game.frames(30);
    game.release(KeyCode::ArrowRight);
    game.frames(9);
    let place = game.hero().position;

    game.save("a", &room("S? ##", ""));
    game.wait_for(|game| notice(game).is_some());
    assert_eq!(
        notice(&game).unwrap(),
        "a.ron:4:2: unknown tile '?' at (1, 0)\nThis is the last good room."
    );
    assert_eq!(width(&game), 20);

    game.save("a", &room(&flat(30), ""));
    game.wait_for(|game| width(game) == 30);
    assert_eq!((notice(&game), game.hero().position), (None, place));

    game.save("a", &room("S. ##", ""));
    game.wait_for(|game| width(game) == 2);
    game.frames(30);
    assert_eq!((game.hero().position.y, game.hero().life.deaths), (TILE, 0));
}

/// Runs right along `picture`, saves `saved` over it, and restarts.
fn restarted_after_saving(picture: &str, entities: &str, saved: String) -> (HeroState, Game) {
    let mut game = Game::open(&[("a", room(picture, entities))], Screen::Game);
    game.press(KeyCode::ArrowRight);
    game.frames(90);
    game.release(KeyCode::ArrowRight);
    game.save("a", &saved);
    game.wait_for(|game| game.world().resource::<play::Run>().replay.start.is_some());
    let reloaded = game.hero();
    game.tap(KeyCode::KeyR);
    game.frames(9);
    (reloaded, game)
}

#[test]
fn after_a_save_a_restart_goes_to_the_checkpoint_or_to_a_moved_start_and_replays_so() {
    let (picture, checkpoint) = ("S..l..... #########", "Key(at: (1, 0)), Checkpoint(at: (5, 0))");
    for (saved, column, locks_open) in [
        ("S..l..... #######i#", 5, 1),
        ("..Sl..... #########", 2, 0),
        ("S..l..... #####.###", 0, 0),
    ] {
        let (reloaded, mut game) =
            restarted_after_saving(picture, checkpoint, room(saved, checkpoint));
        assert_eq!(reloaded.blocks.unlocked.len(), 1);
        let hero = game.hero();
        assert_eq!((hero.position.x / TILE, hero.blocks.unlocked.len()), (column, locks_open));
        let run = game.world().resource::<play::Run>();
        assert_eq!(run.replay.run(&run.chapter), run.replay.result);
    }
}

#[test]
fn what_is_drawn_during_show_me_is_dropped() {
    let mut game = Game::open(&[("a", room(&flat(20), "Goal(at: (19, 9))"))], Screen::Game);
    game.insert_resource(Lens {
        panel: Rect::new(0.0, 0.0, 320.0, 176.0),
        scale: 1.0,
        ..default()
    });
    ShowMe::begin(game.world_mut());
    let target = NormalizedRenderTarget::None { width: 320, height: 176 };
    let press = PointerAction::Press(PointerButton::Primary);
    for (x, action) in [(30.0, press), (90.0, PointerAction::Move { delta: Vec2::X })] {
        let place = Location { target: target.clone(), position: Vec2::new(x, 130.0) };
        game.send(PointerInput::new(PointerId::Mouse, place, action));
        game.update();
    }
    game.wait_for(|game| !game.world().contains_resource::<ShowMe>());
    game.frames(9);
    assert!(game.hero().pen.strokes().is_empty());
}
