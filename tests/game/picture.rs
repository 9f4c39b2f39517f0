//! The parts of the view that are plain logic: tiles, poses, the camera and the layout.

use bevy::prelude::*;
use inkhop::{
    level::{Sides, Slope},
    view::{
        Follow, Layout, animation_for, clock,
        tiles::{blocks, ground::*},
    },
};

use crate::support::{Run, flat, load, room};

#[test]
fn ground_takes_its_look_from_its_neighbours() {
    let picture = "S....... ../###.. .#####.. .#####.. .#####.. .####~.. ........";
    let chapter = load(&[("a", room(picture, ""))]).unwrap();
    let look = |x, y| {
        pick(&chapter.rooms[0].grid, IVec2::new(x, y))
            .map(|index| (index / COLUMNS, index % COLUMNS))
    };
    assert_eq!(look(4, 2), None);
    assert_eq!(look(5, 2), Some((SLOPES + Slope::SteepUp as u32, 1)));
    assert_eq!(look(5, 3), Some((UNDER_SLOPES + Slope::SteepUp as u32, 0)));
    assert_eq!((look(6, 2), look(11, 2)), (Some((TOP, 0)), Some((TOP + 1, 2))));
    assert_eq!((look(2, 7), look(11, 10)), (Some((RIM, 1)), Some((RIM, 6))));
    assert_eq!((look(3, 8), look(6, 7)), (Some((SHALLOW, 0)), Some((DEEP, 0))));
}

#[test]
fn wax_has_a_rim_only_where_it_meets_clear_paper() {
    let chapter = load(&[("a", room("S.www .www. ##w##", ""))]).unwrap();
    let rims = |x, y| {
        let index = blocks::pick(&chapter.rooms[0].grid, IVec2::new(x, y)).unwrap();
        Sides::from_bits_retain((index % blocks::COLUMNS) as u8)
    };
    assert_eq!((rims(1, 1), rims(3, 1)), (Sides::TOP | Sides::LEFT, Sides::RIGHT));
    assert_eq!((rims(2, 1), rims(4, 0)), (Sides::empty(), Sides::BOTTOM));
}

#[test]
fn the_pose_follows_the_state() {
    for (script, pose) in [
        ("wait:1", "idle"),
        ("right:9", "run"),
        ("jump:2", "rise"),
        ("jump:30", "fall"),
        ("charge:9", "coil"),
        ("charge:9 wait:2", "leap"),
        ("duck:1", "duck"),
        ("duck+left:9", "crawl"),
    ] {
        assert_eq!(animation_for(&Run::new(&flat(20)).end(script)), pose);
    }
    assert_eq!(animation_for(&Run::new("# . S #").end("jump:6")), "ouch");
    assert_eq!(animation_for(&Run::new("S^ ##").end("right:20")), "die");
}

const PANEL: Vec2 = Vec2::new(448.0, 240.0);

/// The camera's corner, and the hero's feet, on each tick of `script` in the middle of a vast room.
fn film(script: &str) -> Vec<(IVec2, Vec2)> {
    let air = format!("{} ", ".".repeat(200)).repeat(30);
    let mut run = Run::with(&format!("{air} {} {air}", "#".repeat(200)), "Start(at: (100, 29))");
    let mut follow = Follow::new(&run.state(), Vec2::new(1608.0, 480.0), PANEL);
    let shoot = |tick: &crate::support::Tick| {
        let feet = Vec2::new(tick.x(), tick.y()).round();
        (follow.advance(tick, feet, PANEL, Vec2::new(3200.0, 976.0), 1.0 / 60.0), feet)
    };
    run.play(script).iter().map(shoot).collect()
}

#[test]
fn the_camera_rests_through_a_jump_a_quick_duck_and_a_small_step() {
    let shots = film("jump:60 duck:9 wait:9 right:2 wait:9 left:2 wait:30");
    assert!(shots.iter().all(|(corner, _)| *corner == shots[0].0));
}

#[test]
fn the_camera_looks_ahead_without_shivering() {
    for (script, sign) in [("right:400", 1.0), ("left:400", -1.0)] {
        let on_screen: Vec<f32> =
            film(script).iter().map(|(corner, feet)| feet.x - corner.x as f32).collect();
        assert!((PANEL.x / 2.0 - on_screen[399]) * sign > 32.0);
        assert!(on_screen[250..].iter().all(|&x| x == on_screen[399]));
    }
}

#[test]
fn the_camera_looks_up_for_a_coil_and_down_for_a_duck() {
    let moved = |script| film(script).last().unwrap().0.y - film("wait:1")[0].0.y;
    assert!(moved("charge:90") < -48 && moved("duck:90") > 48);
}

#[test]
fn the_page_keeps_its_shape_and_the_controls_keep_off_it() {
    for (width, height) in
        [(1280, 720), (1001, 333), (360, 640), (640, 360), (390, 844), (844, 390), (1024, 768)]
    {
        for touch in [false, true] {
            let window = Rect::new(0.0, 0.0, width as f32, height as f32);
            let layout = Layout::new(window.size(), touch);
            let scale = layout.on_screen.size() / layout.page.as_vec2();
            assert!((scale.x - scale.y).abs() < 1e-4 && scale.x >= 1.0, "{width} x {height}");
            let areas = layout.controls.iter().map(|(_, area)| *area).chain([layout.on_screen]);
            let areas: Vec<Rect> = areas.map(|area| area.inflate(-0.01)).collect();
            for (i, area) in areas.iter().enumerate() {
                assert_eq!(window.union(*area), window);
                assert!(areas[..i].iter().all(|other| other.intersect(*area).is_empty()));
            }
        }
    }
    assert_eq!(Layout::new(Vec2::new(1920.0, 1080.0), false).page, IVec2::new(480, 270));
}

#[test]
fn the_clock_shows_minutes_seconds_and_hundredths() {
    assert_eq!((clock(0), clock(4045)), ("0:00.00".into(), "1:07.41".into()));
}
