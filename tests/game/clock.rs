//! How many ticks a frame runs.

use bevy::prelude::*;
use inkhop::play::{Run, Scripted, Watching};

use crate::support::{Game, flat};

fn ticks_in_frames(game: &mut Game, frames: usize) -> u32 {
    let before = game.world().resource::<Run>().ticks;
    game.frames(frames);
    game.world().resource::<Run>().ticks - before
}

#[test]
fn after_a_stall_the_game_catches_up_by_a_tenth_of_a_second_at_most() {
    let mut game = Game::new(&flat(20));
    game.set_frame_rate(1);
    assert!((59..=60).contains(&ticks_in_frames(&mut game, 10)));
}

#[test]
fn a_replay_at_four_times_the_speed_is_that_fast_on_a_slow_screen_too() {
    let mut game = Game::new(&flat(20));
    let Run { mut replay, chapter, .. } = game.world().resource::<Run>().clone();
    replay.input = "wait:1000".parse().unwrap();
    Watching::begin(game.world_mut(), replay, chapter);
    game.tap(KeyCode::ArrowUp);
    game.tap(KeyCode::ArrowUp);
    game.set_frame_rate(20);
    assert!((239..=241).contains(&ticks_in_frames(&mut game, 20)));
}

#[test]
fn a_hurried_script_of_a_minute_takes_under_a_hundred_frames() {
    let mut game = Game::new(&flat(20));
    game.insert_resource(Scripted::new("wait:3600".parse().unwrap(), true));
    assert!(ticks_in_frames(&mut game, 100) >= 3600);
    assert!(!game.world().contains_resource::<Scripted>());
}
