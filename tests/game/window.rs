//! The real game under Xvfb, with real keys. There is no sound device there, and it plays on.

use std::{fs, process::Stdio, thread::sleep, time::Duration};

use image::{GenericImageView, RgbImage};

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

/// A menu's paper lies over the middle of the panel, and its heading is red.
fn has_menu(picture: &RgbImage) -> bool {
    pixels_of(picture, PAPER)
        .iter()
        .filter(|(x, y)| (150..330).contains(x) && (30..240).contains(y))
        .count()
        > 4000
        && picture.get_pixel(20, 120).0.iter().all(|&level| level < 170)
}

fn is_in_play(picture: &RgbImage) -> bool {
    !has_menu(picture) && pixels_of(picture, SCARF).iter().any(|&(_, y)| y < 14)
}

fn bare_room(entities: &str) -> String {
    // Platforms grow no flowers, which could be taken for the scarf.
    room(&flat(28).replace('#', "="), entities)
}

fn screenshot_of(room: &str) -> RgbImage {
    let folder = tempfile::TempDir::new().unwrap();
    fs::write(folder.path().join("a.ron"), room).unwrap();
    let arguments = ["play", "a.ron", "--input", "wait:2", "--screenshot", "a.png"];
    assert!(crate::support::inkhop(folder.path(), &arguments).status.success());
    image::open(folder.path().join("a.png")).unwrap().to_rgb8()
}

/// With where the hero stands.
fn playing_a_bare_room() -> (Desktop, (u32, u32)) {
    let mut desktop = Desktop::new();
    fs::write(desktop.path("a.ron"), bare_room("")).unwrap();
    desktop.start(&["play", "a.ron"]);
    desktop.see("the room", |picture| hero(picture).is_some());
    // Moving the focus to the window pauses a game that had already begun. Return resumes it.
    desktop.xdotool("sleep 1");
    let picture = desktop.see("the hero", |picture| {
        desktop.xdotool("key Return sleep 0.3");
        !has_menu(picture) && hero(picture).is_some()
    });
    (desktop, hero(&picture).unwrap())
}

#[test]
fn real_keys_go_from_the_title_into_play_and_pause() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.see("the title", |picture| {
        pixels_of(picture, HIGHLIGHT).len() > 3000 && !has_menu(picture)
    });
    desktop.xdotool("key Return");
    desktop.see("the difficulties", has_menu);
    desktop.xdotool("key Return");
    desktop.see("the story", |picture| pixels_of(picture, SCARF).iter().any(|&(_, y)| y < 14));
    desktop.xdotool("key Escape");
    desktop.see("the game", is_in_play);
    desktop.xdotool("key Escape");
    desktop.see("the pause menu", has_menu);
    desktop.xdotool("key Escape");
    desktop.see("the game again", is_in_play);
}

#[test]
fn a_real_mouse_draws_a_stroke_and_takes_it_back() {
    let (desktop, _) = playing_a_bare_room();
    let ink = |picture: &RgbImage| {
        pixels_of(picture, INK)
            .iter()
            .filter(|(x, y)| (80..170).contains(x) && (208..216).contains(y))
            .count()
    };
    // On a busy machine one frame can outlast a gesture, so each is repeated until it shows.
    desktop.see("the stroke", |picture| {
        let is_drawn = ink(picture) > 180;
        if !is_drawn {
            desktop.xdotool("mousemove 200 560 sleep 0.3 click 3 sleep 0.3 mousedown 1 sleep 0.5");
            desktop.xdotool("mousemove 460 560 sleep 0.5 mouseup 1 sleep 1");
        }
        is_drawn
    });
    desktop.see("it gone", |picture| {
        desktop.xdotool("click 3");
        ink(picture) == 0
    });
}

#[test]
fn random_keys_clicks_and_resizes_crash_neither_the_menus_nor_the_editor() {
    let keys = [
        "Up", "Down", "Left", "Right", "space", "Tab", "s", "b", "f", "j", "x", "v", "minus",
        "ctrl+z", "Delete", "Return", "Escape",
    ];
    for (arguments, mut seed) in [(&["play", "a.ron"][..], 1u32), (&["edit", "a.ron"], 2)] {
        let mut desktop = Desktop::new();
        fs::write(desktop.path("a.ron"), bare_room("")).unwrap();
        desktop.start(arguments);
        let mut roll = |sides: u32| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (seed >> 8) % sides
        };
        let step = |_| match roll(12) {
            0 => format!("getwindowfocus windowsize {} {}", 60 + roll(1200), 60 + roll(650)),
            1..6 => format!(
                "mousemove {} {} mousedown 1 mousemove_relative 30 20 mouseup 1",
                roll(1280),
                roll(720)
            ),
            _ => format!("key {} sleep 0", keys[roll(keys.len() as u32) as usize]),
        };
        for step in (0..crate::support::effort(80)).map(step) {
            desktop.try_xdotool(&format!("{step} sleep 0.04"));
        }
        assert!(desktop.game_has_not_failed(), "{arguments:?}");
    }
}

#[cfg(unix)]
#[test]
fn the_draft_of_a_new_room_is_found_again_once_its_file_is_there() {
    let mut desktop = Desktop::new();
    std::os::unix::fs::symlink(".", desktop.path("link")).unwrap();
    desktop.start(&["edit", "link/a.ron"]);
    let has_draft = |mut drafts: fs::ReadDir| {
        drafts.any(|draft| draft.unwrap().path().extension().is_some_and(|end| end == "ron"))
    };
    desktop.see("a draft", |_| desktop.path("home/drafts").read_dir().is_ok_and(has_draft));
    desktop.crash_game();

    fs::write(desktop.path("a.ron"), bare_room("")).unwrap();
    desktop.start(&["edit", "link/a.ron"]);
    desktop.see("the draft saved over the file", |_| {
        desktop.xdotool("key ctrl+s sleep 0.5 key Down sleep 0.3 key Return sleep 0.5");
        fs::read_to_string(desktop.path("a.ron")).unwrap() != bare_room("")
    });
}

#[test]
fn a_replay_is_filmed_with_no_display() {
    let folder = tempfile::TempDir::new().unwrap();
    fs::write(folder.path().join("a.ron"), room("S...G #####", "")).unwrap();
    for arguments in
        [&["solve", "a.ron", "--out", "run.ron"], &["replay", "run.ron", "--gif", "run.gif"]]
    {
        assert!(crate::support::inkhop(folder.path(), arguments).status.success());
    }
    let film = gif::Decoder::new(fs::File::open(folder.path().join("run.gif")).unwrap()).unwrap();
    assert_eq!((film.width(), film.height()), (480, 270));
    assert!(
        (9..16).contains(&film.into_iter().count()),
        "a run of about 30 ticks, at 20 frames a second"
    );
}

#[test]
fn real_keys_move_the_hero_and_a_saved_room_reloads() {
    let (desktop, start) = playing_a_bare_room();
    assert!((50..62).contains(&start.0) && (228..242).contains(&start.1), "{start:?}");
    desktop.xdotool("keydown Right");
    desktop.see("the hero at the far wall", |picture| hero(picture).is_some_and(|(x, _)| x > 450));
    desktop.xdotool("keyup Right");

    let has_notice =
        |picture: &RgbImage| pixels_of(picture, SCARF).iter().any(|&(x, y)| x < 100 && y > 18);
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
    let output = desktop.inkhop(&arguments).output().unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !log.to_lowercase().contains("shader"), "{log}");
    let picture = image::open(desktop.path("end.png")).unwrap().to_rgb8();
    let (x, y) = hero(&picture).unwrap();
    assert_eq!(picture.dimensions(), (480, 270));
    assert!((262..278).contains(&x) && (174..188).contains(&y), "{x}, {y}");
}

#[test]
fn drawing_a_busy_room_does_not_eat_memory() {
    let desktop = Desktop::new();
    let town = crate::support::project("levels/town");
    let arguments = ["bench", town.to_str().unwrap(), "--frames", "wait:120"];
    let mut game =
        desktop.inkhop(&arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut most_pages = 0u32;
    while game.try_wait().unwrap().is_none() {
        let sizes = fs::read_to_string(format!("/proc/{}/statm", game.id())).unwrap();
        most_pages = most_pages.max(sizes.split(' ').nth(1).unwrap().parse().unwrap());
        sleep(Duration::from_millis(50));
    }
    assert!(game.wait().unwrap().success());
    assert!((1..200_000).contains(&most_pages), "{most_pages} pages of 4 KB");
}

#[test]
fn a_line_of_the_room_is_unbroken_from_chunk_to_chunk() {
    let line = "Line(points: [(20, 20), (420, 120)])";
    let ink = pixels_of(&screenshot_of(&bare_room(line)), INK);
    let is_inked = |column| ink.iter().any(|&(x, y)| x == column && (90..210).contains(&y));
    assert_eq!((40..430).find(|&column| !is_inked(column)), None);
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

#[test]
fn every_cell_of_the_ground_is_drawn_just_as_it_is_on_its_sheet() {
    let tiles = format!("S{} {}", ".".repeat(27), format!("{} ", "#".repeat(28)).repeat(14));
    let cells_of = |picture: RgbImage, (left, top): (u32, u32), (columns, rows): (u32, u32)| {
        let corners =
            (0..rows).flat_map(|y| (0..columns).map(move |x| (left + 8 * x, top + 8 * y)));
        corners.map(|(x, y)| picture.view(x, y, 8, 8).to_image()).collect::<Vec<_>>()
    };
    let sheet = image::open(crate::support::project("assets/themes/meadow/ground.png")).unwrap();
    let sheet = cells_of(sheet.to_rgb8(), (0, 0), (8, 24));
    // From under the grass, which lets the sky through.
    let drawn = cells_of(screenshot_of(&room(&tiles, "")), (16, 50), (56, 26));
    assert_eq!(drawn.iter().filter(|cell| !sheet.contains(cell)).count(), 0);
}
