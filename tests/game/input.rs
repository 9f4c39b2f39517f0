//! Keyboards, pads and fingers, through the whole headless game.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
    window::WindowFocused,
};
use inkhop::{
    input::{
        Bindings, Device, Lens, Script,
        touch::{Control, TouchLayout},
    },
    sim::{event::What, intent::Buttons, tuning::RUN_SPEED},
    view::Layout,
};

use crate::support::{Game, flat};

fn jumps(game: &Game) -> usize {
    game.count(|what| matches!(what, What::Jumped | What::Leapt(_)))
}

#[test]
fn each_bound_key_shows_on_the_next_tick() {
    use KeyCode::*;
    let after = |key| {
        let mut game = Game::new(&flat(20));
        game.press(key);
        game.update();
        game.hero()
    };
    assert!([ArrowLeft, KeyA].map(after).iter().all(|hero| hero.velocity.x < 0));
    assert!([ArrowRight, KeyD].map(after).iter().all(|hero| hero.velocity.x > 0));
    assert!([Space, KeyZ].map(after).iter().all(|hero| hero.velocity.y < 0));
    assert!([ArrowUp, KeyW].map(after).iter().all(|hero| hero.charge.is_coiled()));
    assert!([ArrowDown, KeyS].map(after).iter().all(|hero| hero.ducking.0));
}

#[test]
fn a_hundred_taps_give_a_hundred_jumps_at_any_frame_rate() {
    for rate in [30, 60, 144, 240] {
        let mut game = Game::new(&flat(20));
        game.set_frame_rate(rate);
        for tap in 0..100 {
            game.press(KeyCode::Space);
            // Every other tap is over before any frame, let alone a tick, has seen it.
            game.frames(tap % 2);
            game.release(KeyCode::Space);
            game.frames(rate as usize / 2 + tap % 3);
        }
        assert_eq!(jumps(&game), 100, "at {rate} frames a second");
    }
}

#[test]
fn letting_go_and_pressing_again_between_two_ticks_is_a_new_press() {
    let mut game = Game::new(&flat(20));
    game.press(KeyCode::Space);
    game.frames(90);
    game.release(KeyCode::Space);
    game.press(KeyCode::Space);
    game.frames(2);
    assert_eq!(jumps(&game), 2);
}

#[test]
fn with_both_directions_held_the_later_press_wins() {
    let mut game = Game::new(&flat(40));
    game.press(KeyCode::ArrowLeft);
    game.press(KeyCode::KeyD);
    game.frames(20);
    assert_eq!(game.hero().velocity.x, RUN_SPEED);
    game.release(KeyCode::KeyD);
    game.frames(12);
    assert_eq!(game.hero().velocity.x, -RUN_SPEED);
}

#[test]
fn key_repeat_changes_nothing() {
    let play = |repeats: bool| {
        let mut game = Game::new(&flat(60));
        [KeyCode::ArrowLeft, KeyCode::ArrowRight, KeyCode::Space]
            .into_iter()
            .for_each(|key| game.press(key));
        for _ in 0..120 {
            for key in [KeyCode::ArrowLeft, KeyCode::Space, KeyCode::Escape]
                .into_iter()
                .filter(|_| repeats)
            {
                game.key(key, "", ButtonState::Pressed, true);
            }
            game.update();
        }
        (game.hero().position, jumps(&game))
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn losing_focus_while_running_and_charging_pauses_with_nothing_stuck_and_no_leap() {
    for keys_are_released in [true, false] {
        let mut game = Game::new(&flat(40));
        game.press(KeyCode::ArrowRight);
        game.press(KeyCode::ArrowUp);
        game.frames(30);
        game.send(WindowFocused { window: Entity::PLACEHOLDER, focused: false });
        if keys_are_released {
            game.release(KeyCode::ArrowRight);
            game.release(KeyCode::ArrowUp);
        }
        let before = game.hero();
        game.frames(30);
        assert_eq!((game.menu(), game.hero()), (Some("paused"), before));
        game.tap(KeyCode::Escape);
        game.frames(30);
        let hero = game.hero();
        assert_eq!((jumps(&game), hero.velocity.x, hero.charge.ticks), (0, 0, 0));
    }
}

#[test]
fn on_azerty_movement_follows_places_and_shortcuts_and_labels_follow_letters() {
    let mut game = Game::new(&flat(20));
    game.key(KeyCode::KeyA, "q", ButtonState::Pressed, false);
    game.update();
    assert!(game.hero().velocity.x < 0);
    assert_eq!(game.world().resource::<Bindings>().key_label(KeyCode::KeyA), "Q");
    game.key(KeyCode::KeyW, "z", ButtonState::Pressed, false);
    game.update();
    let conflicts = game.world().resource::<Bindings>().conflicts(Buttons::JUMP, Device::Keyboard);
    assert!(conflicts.is_empty(), "the key in the place of Z is taken to type W");

    let restarts = |game: &Game| game.count(|what| *what == What::Respawned);
    // Dvorak has R where QWERTY has O, and Russian has no R at all.
    for (place, letter, total) in
        [(KeyCode::KeyR, "y", 0), (KeyCode::KeyO, "r", 1), (KeyCode::KeyR, "к", 2)]
    {
        game.key(place, letter, ButtonState::Pressed, false);
        game.release(place);
        game.frames(2);
        assert_eq!(restarts(&game), total);
    }
}

#[test]
fn signs_name_the_buttons_of_the_device_in_use() {
    let fill = |device| Bindings::default().fill_in("{jump} {charge} {nothing}", device);
    assert_eq!(fill(Device::Keyboard), "[SPACE] [UP] {nothing}");
    assert_eq!(fill(Device::Gamepad), "[A] [X] {nothing}");
    assert_eq!(fill(Device::Touch), "[JUMP] [UP] {nothing}");
}

#[test]
fn a_pad_runs_jumps_charges_and_ducks() {
    let after = |button| {
        let mut game = Game::new(&flat(20));
        let pad = game.new_pad();
        game.pad_button(pad, button, true);
        game.update();
        game.hero()
    };
    assert!(after(GamepadButton::DPadRight).velocity.x > 0);
    assert!(after(GamepadButton::South).velocity.y < 0);
    assert!(after(GamepadButton::West).charge.is_coiled());
    assert!(after(GamepadButton::DPadDown).ducking.0);
}

#[test]
fn a_pad_unplugged_while_held_clears_its_input_and_works_again() {
    let mut game = Game::new(&flat(40));
    let pad = game.new_pad();
    game.stick(pad, Vec2::X);
    game.pad_button(pad, GamepadButton::West, true);
    game.frames(30);
    game.plug_in(pad, false);
    game.frames(30);
    assert_eq!((game.hero().velocity.x, game.hero().charge.ticks, jumps(&game)), (0, 0, 0));
    game.plug_in(pad, true);
    game.pad_button(pad, GamepadButton::South, true);
    game.update();
    assert_eq!(jumps(&game), 1);
}

#[test]
fn a_resting_stick_does_nothing_and_a_lowered_one_does_not_duck() {
    for (tilt, speed, ducks) in [
        (Vec2::new(0.15, -0.15), 0, false),
        (Vec2::new(0.95, -0.3), RUN_SPEED, false),
        (Vec2::NEG_Y, 0, true),
    ] {
        let mut game = Game::new(&flat(40));
        let pad = game.new_pad();
        game.stick(pad, tilt);
        game.frames(20);
        assert_eq!((game.hero().velocity.x, game.hero().ducking.0), (speed, ducks));
    }
}

#[test]
fn two_thumbs_run_jump_charge_duck_and_pause() {
    let mut game = Game::new(&flat(60));
    let controls = Layout::new(Vec2::new(844.0, 390.0), true).controls;
    game.insert_resource(TouchLayout(controls.clone()));
    let mut touch = |id, phase, control, offset: Vec2, frames| {
        let area = controls.iter().find(|(other, _)| *other == control).unwrap().1;
        let position = area.center() + offset * area.half_size();
        game.send(TouchInput { phase, position, window: Entity::PLACEHOLDER, force: None, id });
        game.frames(frames);
        (game.hero(), game.menu())
    };
    assert_eq!(
        touch(0, TouchPhase::Started, Control::Pad, Vec2::new(0.7, 0.2), 9).0.velocity.x,
        RUN_SPEED
    );
    let jump = Control::Button(Buttons::JUMP | Buttons::GO);
    let (hero, _) = touch(1, TouchPhase::Started, jump, Vec2::ZERO, 1);
    assert!(hero.velocity.y < 0 && hero.velocity.x == RUN_SPEED);
    touch(1, TouchPhase::Ended, jump, Vec2::ZERO, 60);
    assert!(touch(0, TouchPhase::Moved, Control::Pad, Vec2::Y * 3.0, 9).0.ducking.0);
    assert!(touch(0, TouchPhase::Moved, Control::Pad, Vec2::NEG_Y, 9).0.charge.is_coiled());
    assert!(touch(0, TouchPhase::Canceled, Control::Pad, Vec2::NEG_Y, 2).0.grounded.is_some());
    assert_eq!(touch(2, TouchPhase::Started, Control::Pause, Vec2::ZERO, 1).1, Some("paused"));

    assert_eq!(*game.world().resource::<Device>(), Device::Touch);
    game.tap(KeyCode::KeyQ);
    assert_eq!(*game.world().resource::<Device>(), Device::Keyboard);
}

#[test]
fn scripts_are_read_as_people_type_them() {
    let read =
        |text: &str| text.parse::<Script>().map(|script| script.into_intents().collect::<Vec<_>>());
    assert_eq!(
        read("\n Right+JUMP:2\twait:0 draw(3, -4):1 "),
        read("jump+right:1 right+jump:1 draw(3,-4):1")
    );
    assert_eq!(read("draw(3,-4):1").unwrap()[0].pen, Some(IVec2::new(3, -4)));
    assert_eq!(read("wait:864000").unwrap().len(), 864_000);
    for (text, cause) in [
        ("right", "write `buttons:ticks`"),
        ("right:1 hop:2", "step 2 of the script, \"hop:2\": unknown button \"hop\""),
        ("right:-1", "not a number of ticks"),
        ("draw(1):1", "draw(x,y)"),
        ("wait:864000 wait:1", "limit of 4 hours"),
        ("wait:1 wait:18446744073709551615", "limit of 4 hours"),
    ] {
        assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn the_pencil_stops_time_and_the_cursor_draws() {
    let mut game = Game::new(&flat(28));
    game.insert_resource(Lens {
        panel: Rect::new(0.0, 0.0, 448.0, 240.0),
        corner: Vec2::ZERO,
        scale: 1.0,
    });
    game.press(KeyCode::Space);
    game.frames(8);
    game.tap(KeyCode::KeyV);
    let frozen = game.hero();
    game.press(KeyCode::KeyX);
    game.press(KeyCode::ArrowRight);
    game.frames(40);
    let hero = game.hero();
    assert_eq!((hero.position, hero.place.clock), (frozen.position, frozen.place.clock));
    assert!(hero.pen.strokes()[0].length() > 50 * 256);
    game.release(KeyCode::KeyX);
    game.tap(KeyCode::KeyC);
    game.tap(KeyCode::KeyV);
    game.frames(3);
    assert!(game.hero().pen.strokes().is_empty() && game.hero().position != frozen.position);
}
