//! The pen, running lines and freehand strokes.

use bevy::prelude::*;
use inkhop::sim::{
    event::What,
    physics::{Footing, Position, Velocity},
    things::Pickup,
    tuning::RUN_SPEED,
    units::{PIXEL, TILE},
};
use proptest::prelude::*;

use crate::{
    properties::{any_input, is_inside_ground},
    support::{Run, Tick, flat, load, room, seeded},
};

/// A ledge of three tiles, whose top is at 160 px, and then a long pit.
fn ledge() -> String {
    let air = format!("{} ", ".".repeat(40));
    format!("{}..S{} ###{} {}", air.repeat(9), ".".repeat(37), ".".repeat(37), air.repeat(4))
}

fn with_pen(picture: &str, entities: &str, settings: &str) -> Run {
    Run::rooms(&[(
        "a",
        room(picture, entities).replace("version: 1,", &format!("version: 1, {settings},")),
    )])
}

/// The script that draws through `points` and lifts the pen.
fn stroke(points: &[(i32, i32)]) -> String {
    points.iter().map(|(x, y)| format!("draw({x},{y}):1 ")).collect::<String>() + "wait:1"
}

fn on_ink(tick: &Tick) -> bool {
    tick.grounded.0 == Some(Footing::Ink)
}

#[test]
fn a_running_line_starts_at_the_ledge_keeps_full_speed_and_is_one_penful() {
    let mut run = Run::new(&ledge());
    let ticks = run.play("right+ink:90");
    let level: Vec<&Tick> = ticks[6..].iter().take_while(|tick| tick.on_ground()).collect();
    assert!(level.iter().all(|tick| tick.y() == 160.0 && tick.velocity.x == RUN_SPEED));
    assert!((172.0..184.0).contains(&level.last().unwrap().x()), "eight tiles past the ledge");
    assert_eq!(ticks.last().unwrap().pen.strokes().len(), 1);
    assert!(
        Run::new(&flat(30)).end("right+ink:60").pen.strokes().is_empty(),
        "none is spent on level ground"
    );
}

#[test]
fn charge_and_duck_only_steer_the_line() {
    for (steer, rises) in [("charge", true), ("duck", false)] {
        let mut run = Run::new(&ledge());
        run.until("right+ink", on_ink);
        let ticks = run.play(&format!("right+ink+{steer}:30"));
        assert!(ticks.iter().all(|tick| on_ink(tick)
            && tick.velocity.x == RUN_SPEED
            && !tick.ducking.0
            && tick.charge.ticks == 0));
        assert!((ticks[29].y() - 160.0).abs() > 32.0 && (ticks[29].y() < 160.0) == rises);
    }
    assert!(
        Run::new(&flat(30)).height("right+ink+charge:40") > 40.0,
        "it takes off from level ground too"
    );
}

#[test]
fn only_one_stroke_starts_in_mid_air_between_landings() {
    let mut run = with_pen(&flat(40), "", "pen: 30");
    assert!(on_ink(&run.end("jump:15 ink:2")));
    let second = run.play("jump:10 ink:2");
    assert!(second[10].did(What::PenFailed) && !second[11].on_ground());
    assert_eq!(run.end(&stroke(&[(60, 60), (90, 60)])).pen.strokes().len(), 1);
    run.until("right", |tick| tick.grounded.is_real());
    assert!(on_ink(&run.end("wait:2 jump:15 ink:2")));
}

#[test]
fn ink_pressed_with_jump_waits_for_the_top_of_it() {
    let tick = Run::new(&flat(40)).end("right+jump+ink:30");
    assert!(on_ink(&tick) && tick.y() < 112.0);
}

#[test]
fn a_stroke_costs_three_tiles_and_comes_back_only_on_real_ground() {
    let mut run = Run::new(&flat(40));
    assert_eq!(run.end("jump:15 ink:2 wait:60").pen.left(), 5 * TILE);
    let erased = run.end("undo:1");
    assert!(
        erased.did(What::Erased)
            && erased.pen.strokes().is_empty()
            && erased.pen.left() == 5 * TILE
    );
    assert_eq!(run.end("wait:40").pen.left(), 8 * TILE);
}

#[test]
fn on_real_ground_running_lines_dissolve_and_freehand_ones_unravel_oldest_first() {
    let mut run = Run::new(&flat(40));
    run.play(&stroke(&[(40, 100), (120, 100)]));
    run.play("right+ink+charge:14 right:40 left:54");
    assert_eq!((run.state().pen.strokes().len(), run.state().pen.left()), (1, 3 * TILE));
    let pen = run.end(&stroke(&[(40, 120), (104, 120)])).hero.pen;
    let [old, new] = pen.strokes() else { panic!() };
    assert!(new.length() == 4 * TILE && (old.length() - 4 * TILE).abs() < 4 * PIXEL);
    assert_eq!(old.points().last(), Some(&(IVec2::new(120, 100) * PIXEL)));
    let pen = run.end(&stroke(&[(40, 110), (400, 110)])).hero.pen;
    assert!(
        pen.strokes().len() == 1
            && (8 * TILE - 3 * PIXEL..=8 * TILE).contains(&pen.strokes()[0].length())
    );
}

#[test]
fn freehand_starts_within_four_tiles_and_keeps_off_wax_and_the_sky() {
    let strokes = |picture: &str, points: &[(i32, i32)]| {
        Run::new(picture).end(&stroke(points)).pen.strokes().to_vec()
    };
    assert!(strokes(&flat(30), &[(110, 150), (150, 150)]).is_empty());
    assert_eq!(strokes(&flat(30), &[(100, 150), (150, 150)]).len(), 1);
    assert!(
        (61 * PIXEL..=65 * PIXEL)
            .contains(&strokes("S...w... ########", &[(20, 4), (120, 4)])[0].bounds().max.x)
    );
    assert!(strokes("..... S.... #####", &[(20, 20), (20, -60)])[0].bounds().min.y >= -1);
    assert!(
        with_pen(&flat(30), "", "pen: 0")
            .end("jump:9 ink:5 draw(40,100):1 draw(90,100):1")
            .pen
            .strokes()
            .is_empty()
    );
}

#[test]
fn there_is_no_charge_on_ink_but_there_is_a_jump() {
    let mut run = Run::new(&flat(30));
    run.play("jump:15 ink:2 wait:2");
    assert_eq!(run.height("charge:40 wait:30"), 0.0);
    assert!(run.height("jump:40") > 48.0);
}

#[test]
fn the_knee_rule_walks_up_to_fifty_degrees_and_stops_at_more() {
    for (rise, climbs) in [(30, true), (57, true), (62, false), (100, false)] {
        let mut run = Run::new(&flat(30));
        run.play(&stroke(&[(60, 160), (110, 160 - rise)]));
        let ticks = run.play("right:36");
        assert_eq!(ticks[35].y() < 140.0, climbs, "{rise} in 50");
        assert!(ticks.iter().all(Tick::on_ground) && (climbs || ticks[35].x() < 62.0));
    }
}

#[test]
fn the_hero_slides_off_a_steep_line_and_stands_still_on_a_gentle_one() {
    let land_on = |points: &str| {
        let mut run = Run::with(&flat(30), &format!("Line(points: [{points}])"));
        run.set(Position(IVec2::new(130, 30) * PIXEL));
        run.play("wait:80");
        run.play("wait:600")
    };
    assert!(
        land_on("(110, 160), (140, 60)").iter().all(|tick| tick.y() == 160.0 && tick.x() < 110.0)
    );
    let still = land_on("(80, 131), (181, 60)");
    assert!(still.iter().all(|tick| tick.on_ground()
        && tick.position == still[0].position
        && tick.x() == 130.0
        && tick.y() < 100.0));
    assert!(
        land_on("(110, 60), (130, 120), (150, 60)").iter().all(Tick::on_ground),
        "a notch can be jumped out of"
    );
}

#[test]
fn a_stroke_is_open_from_below_and_a_solid_line_is_not() {
    let line = |solid| format!("Line(points: [(10, 126), (80, 120)], solid: {solid})");
    assert!(Run::with(&flat(30), &line(false)).end("jump:70").y() < 126.0);
    assert!(Run::with(&flat(30), &line(true)).height("jump:70") < 24.0);
    let mut run = Run::new(&flat(30));
    run.play(&stroke(&[(50, 120), (130, 160)]));
    assert!(
        run.play("right:70").iter().all(|tick| tick.y() == 160.0 && tick.velocity.x > 0),
        "under its own ramp"
    );
}

#[test]
fn nothing_falls_through_a_line_at_a_hundred_tiles_a_tick() {
    let mut run =
        Run::with(&format!("S. {} ##", ".. ".repeat(120)), "Line(points: [(0, 800), (32, 810)])");
    run.set(Velocity(IVec2::Y * 100 * TILE));
    assert!((800.0..810.0).contains(&run.end("wait:1").y()));
}

#[test]
fn a_shaky_line_of_tiny_segments_is_walked_both_ways_between_tiles_and_slopes() {
    let points: Vec<String> = (0..=128)
        .map(|i| format!("({}, {})", 46 + i, 33 + [0, 2, -1, 1, 2, 0, -1][i % 7]))
        .collect();
    let mut run = Run::with(
        r"................ S............/#\ ###........#####",
        &format!("Line(points: [{}])", points.join(",")),
    );
    for buttons in ["right", "left"] {
        assert!(run.play(&format!("{buttons}:140")).iter().all(Tick::on_ground));
        assert_eq!(run.end("wait:1").x(), if buttons == "right" { 252.0 } else { 4.0 });
    }
}

#[test]
fn an_inkwell_refills_the_pen_in_mid_air() {
    let mut run = Run::with(&ledge(), "Inkwell(at: (9, 9))");
    run.until("right+ink", on_ink);
    assert!(run.until("right+ink", |tick| !tick.on_ground()).x() > 260.0);
}

#[test]
fn a_draw_first_room_waits_for_go_and_keeps_the_drawing() {
    let mut run = with_pen(&ledge(), "", "draw_first: true");
    let drawn = run.end(&format!("right:30 {}", stroke(&[(170, 160), (48, 160)])));
    assert_eq!((drawn.x(), drawn.place.clock, drawn.pen.strokes().len()), (40.0, 0, 1));
    assert!(on_ink(&run.end("go:1 right:40 undo:1 right:2")), "after Go the drawing stands");
    let again = run.until("right", |tick| tick.did(What::Respawned));
    assert!(
        again.pen.is_drafting() && again.pen.strokes().len() == 1 && run.end("right:9").x() == 40.0
    );
}

#[test]
fn an_inkwell_leaves_a_draw_first_drawing_whole() {
    let mut run = with_pen(&flat(20), "Inkwell(at: (4, 9))", "draw_first: true");
    run.play(&(stroke(&[(20, 40), (70, 40)]) + " " + &stroke(&[(20, 60), (70, 60)]) + " go:1"));
    let took = run.until("right", |tick| tick.did(What::Took(Pickup::Inkwell)));
    assert_eq!(took.pen.strokes().len(), 2);
}

#[test]
fn the_pencil_takes_over_from_a_running_line() {
    let mut run = Run::new(&ledge());
    run.play("rules(endless_ink):1");
    run.until("right+ink", on_ink);
    let drawn = run.end("freeze+draw(60,130):3 freeze+draw(110,130):2");
    assert_eq!(drawn.pen.strokes().len(), 2);
}

#[test]
fn endless_ink_never_runs_dry() {
    assert!(on_ink(&Run::new(&ledge()).end("rules(endless_ink):1 right+ink:280")));
}

fn any_stroke() -> impl Strategy<Value = Vec<(i32, i32)>> {
    prop::collection::vec((10..110, 110..175), 2..8)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn drawing_through_the_hero_never_traps_it(strokes in prop::collection::vec(any_stroke(), 1..3)) {
        let mut run = Run::new(&flat(30));
        strokes.iter().for_each(|points| _ = run.play(&stroke(points)));
        prop_assert!(run.end(&"right+jump:30 right:10 ".repeat(12)).x() > 200.0);
    }

    #[test]
    fn strokes_open_no_tunnel_and_no_endless_climb(strokes in prop::collection::vec(any_stroke(), 0..3), input in any_input()) {
        let shaft = format!("{} ..S..... ###/#=## ########", "........ ".repeat(40));
        let chapter = load(&[("a", room(&shaft, ""))]).unwrap();
        let mut run = Run::of(chapter.clone());
        for points in &strokes {
            run.play(&stroke(&points.iter().map(|&(x, y)| (x, y + 496)).collect::<Vec<_>>()));
        }
        for intent in input {
            let before = run.state();
            let tick = run.step(intent);
            prop_assert!(!is_inside_ground(&chapter.rooms[0].grid, tick.body()));
            // A leap, a penful steered up, and a jump off each of two strokes.
            prop_assert!(656.0 - tick.y() < 103.0 + 128.0 + 2.0 * 54.0);
            let straight_down = before.position.x == tick.position.x && before.pen.strokes() == tick.pen.strokes();
            let floor = before.terrain(run.stage()).floor_below(before.body(), TILE);
            if let Some((gap, Footing::Ink)) = floor.filter(|_| straight_down) {
                prop_assert!(tick.position.y <= before.position.y + gap);
            }
        }
    }
}

#[test]
fn a_jump_that_waits_for_the_ground_still_refills_the_pen() {
    let tick = Run::new(&flat(40)).end("jump:18 ink:3 right:12 wait:12 jump:22 ink:3");
    assert!(on_ink(&tick) && tick.pen.strokes().len() == 1);
}
