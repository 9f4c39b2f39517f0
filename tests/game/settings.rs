//! Settings, assists and rebinding, through the menus.

use bevy::{input::ButtonState, prelude::*, window::WindowFocused};
use inkhop::{
    input::{Bindings, Device},
    play,
    save::{Settings, Store},
    sim::{event::What, intent::Buttons},
};
use tempfile::TempDir;

use crate::support::{Game, flat};

fn open(game: &mut Game, labels: &[&str]) {
    game.tap(KeyCode::Escape);
    labels.iter().for_each(|label| game.choose(label));
}

fn close(game: &mut Game) {
    while game.menu().is_some() {
        game.tap(KeyCode::Escape);
        game.update();
    }
}

#[test]
fn settings_and_bindings_are_kept() {
    let home = TempDir::new().unwrap();
    let mut game = Game::title(home.path());
    game.choose("Settings");
    game.select("Music");
    game.tap(KeyCode::ArrowLeft);
    ["Controls", "Keyboard", "Jump"].into_iter().for_each(|label| game.choose(label));
    game.tap(KeyCode::KeyJ);
    game.frames(2);
    game.world().resource::<Store>().flush();
    let again = Game::title(home.path());
    assert_eq!(again.world().resource::<Settings>().music, 60);
    assert_eq!(again.world().resource::<Bindings>().labels(Buttons::JUMP, Device::Keyboard), ["J"]);
}

#[test]
fn a_second_window_does_not_undo_the_settings_or_bindings_of_the_first() {
    let home = TempDir::new().unwrap();
    let (mut first, mut second) = (Game::title(home.path()), Game::title(home.path()));
    first.world_mut().resource_mut::<Settings>().music = 20;
    first.world_mut().resource_mut::<Bindings>().bind_key(Buttons::JUMP, KeyCode::KeyJ);
    first.update();
    first.world().resource::<Store>().flush();

    second.send(WindowFocused { window: Entity::PLACEHOLDER, focused: true });
    second.key(KeyCode::Minus, "-", ButtonState::Pressed, false);
    ["New game", "Daring"].into_iter().for_each(|label| second.choose(label));
    let store = second.world().resource::<Store>();
    store.flush();
    assert_eq!(store.load::<Settings>().music, 20);
    assert_eq!(store.load::<Bindings>().labels(Buttons::JUMP, Device::Keyboard), ["J"]);
}

#[test]
fn no_rebinding_locks_the_player_out_and_conflicts_show_until_a_reset() {
    let mut game = Game::new(&flat(20));
    open(&mut game, &["Settings", "Controls", "Keyboard"]);
    for (action, key) in [
        ("Left", KeyCode::Enter),
        ("Right", KeyCode::ArrowDown),
        ("Jump", KeyCode::ArrowDown),
        ("Ink", KeyCode::Escape),
    ] {
        game.choose(action);
        game.tap(key);
        game.frames(2);
        assert_eq!(game.menu(), Some("bindings"));
    }
    let conflicts = |game: &Game| {
        game.world().resource::<Bindings>().conflicts(Buttons::JUMP, Device::Keyboard)
    };
    assert_eq!(conflicts(&game), Buttons::RIGHT | Buttons::DUCK);
    close(&mut game);
    open(&mut game, &["Settings", "Controls", "Reset"]);
    assert!(conflicts(&game).is_empty());
}

#[test]
fn slow_motion_lowers_the_tick_rate_never_changes_an_arc_and_is_marked() {
    let play = |speed| {
        let mut game = Game::new(&flat(20));
        game.world_mut().resource_mut::<Settings>().speed = speed;
        game.set_frame_rate(60);
        game.frames(4);
        game.press(KeyCode::Space);
        let mut heights: Vec<i32> =
            (0..120).map(|_| (game.update(), game.hero().position.y).1).collect();
        let frames_in_air = heights.iter().filter(|&&y| y < 160 * 256).count();
        heights.retain(|&y| y < 160 * 256);
        heights.dedup();
        (heights, frames_in_air, game.world().resource::<play::Run>().assisted)
    };
    let (full, half) = (play(100), play(50));
    assert!(full.0 == half.0 && half.1.abs_diff(2 * full.1) < 3);
    assert_eq!((full.2, half.2), (false, true));
}

#[test]
fn charge_and_duck_can_be_toggles() {
    let mut game = Game::new(&flat(20));
    open(&mut game, &["Settings", "Assists", "Charge", "Duck"]);
    close(&mut game);
    game.tap(KeyCode::ArrowDown);
    game.frames(20);
    assert!(game.hero().ducking.0);
    game.tap(KeyCode::ArrowDown);
    game.tap(KeyCode::ArrowUp);
    game.frames(60);
    game.tap(KeyCode::ArrowUp);
    assert_eq!(game.count(|what| *what == What::Leapt(36)), 1);
}
