//! The real game under Xvfb, with real keys. There is no sound device there, and it plays on.

use std::fs;

use image::RgbImage;

use crate::support::{desktop::Desktop, flat, room};

const SCARF: [u8; 3] = [0xe2, 0x47, 0x4b];
const PAPER: [u8; 3] = [0xf6, 0xec, 0xd4];
const HIGHLIGHT: [u8; 3] = [0xfb, 0xd4, 0x5c];
const INK: [u8; 3] = [0x22, 0x1d, 0x3a];

fn pixels_of(picture: &RgbImage, color: [u8; 3]) -> Vec<(u32, u32)> {
    let matches = |pixel: [u8; 3]| pixel.iter().zip(color).all(|(a, b)| a.abs_diff(b) < 4);
    picture
        .enumerate_pixels()
        .filter(|(_, _, pixel)| matches(pixel.0))
        .map(|(x, y, _)| (x, y))
        .collect()
}

/// Where the hero's scarf is, in a panel with nothing else that is red.
fn hero(picture: &RgbImage) -> Option<(u32, u32)> {
    let scarf: Vec<_> = pixels_of(picture, SCARF).into_iter().filter(|(_, y)| *y > 18).collect();
    scarf.get(scarf.len() / 2).copied()
}

fn is_dimmed(picture: &RgbImage) -> bool {
    picture.get_pixel(10, 4).0 != PAPER
}

fn has_hud(picture: &RgbImage) -> bool {
    !is_dimmed(picture) && pixels_of(picture, INK).iter().any(|&(_, y)| y < 14)
}

fn bare_room(entities: &str) -> String {
    // Platforms grow no flowers, which could be taken for the scarf.
    room(&flat(28).replace('#', "="), entities)
}

#[test]
fn real_keys_go_from_the_title_into_play_and_pause() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.see("the title", |picture| {
        pixels_of(picture, HIGHLIGHT).len() > 3000 && !has_hud(picture)
    });
    desktop.xdotool("key Return");
    desktop.see("the game", has_hud);
    desktop.xdotool("key Escape");
    desktop.see("the pause menu", is_dimmed);
    desktop.xdotool("key Escape");
    desktop.see("the game again", has_hud);
}

#[test]
fn real_keys_move_the_hero_and_a_saved_room_reloads() {
    let mut desktop = Desktop::new();
    fs::write(desktop.path("a.ron"), bare_room("")).unwrap();
    desktop.start(&["play", "a.ron"]);
    let start = hero(&desktop.see("the hero", |picture| hero(picture).is_some())).unwrap();
    assert!((50..62).contains(&start.0) && (228..242).contains(&start.1), "{start:?}");
    desktop.xdotool("keydown Right");
    desktop.see("the hero at the far wall", |picture| hero(picture).is_some_and(|(x, _)| x > 450));
    desktop.xdotool("keyup Right");

    let has_notice = |picture: &RgbImage| pixels_of(picture, SCARF).iter().any(|&(x, _)| x < 100);
    fs::write(desktop.path("a.ron"), bare_room(r#"Edge(side: Left, to: "b")"#)).unwrap();
    desktop.see("the error", has_notice);
    fs::write(desktop.path("b.ron"), bare_room("")).unwrap();
    desktop.see("the error gone", |picture| !has_notice(picture));
}

#[test]
fn a_screenshot_shows_the_end_of_the_script() {
    let desktop = Desktop::new();
    fs::write(desktop.path("a.ron"), bare_room("")).unwrap();
    let arguments =
        ["play", "a.ron", "--input", "wait:600 right:100 right+jump:20", "--screenshot", "end.png"];
    assert!(desktop.inkhop(&arguments).output().unwrap().status.success());
    let picture = image::open(desktop.path("end.png")).unwrap().to_rgb8();
    let (x, y) = hero(&picture).unwrap();
    assert_eq!(picture.dimensions(), (480, 270));
    assert!((262..278).contains(&x) && (174..188).contains(&y), "{x}, {y}");
}

#[test]
fn with_no_graphics_driver_the_game_says_so_in_a_sentence() {
    let desktop = Desktop::new();
    let mut command = desktop.inkhop(&[]);
    let output =
        command.env("VK_DRIVER_FILES", "none").env("VK_ICD_FILENAMES", "none").output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        errors.contains("no usable graphics driver") && !errors.contains("panicked"),
        "{errors}"
    );
}
