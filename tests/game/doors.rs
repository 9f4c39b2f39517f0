//! Doors and open edges.

use inkhop::{
    level::Side,
    sim::{event::What, tuning::RUN_SPEED},
};

use crate::support::{Run, Tick, room};

fn pair(a: (&str, &str), b: (&str, &str)) -> Run {
    Run::rooms(&[("a", room(a.0, a.1)), ("b", room(b.0, b.1))])
}

fn in_room(key: &str) -> impl Fn(&Tick) -> bool {
    move |tick| tick.room == key
}

const HALL: &str = "...... ...... ...... ...... ...... ######";
const HALL_WITH_START: &str = "...... ...... ...... ...... ...S.. ######";

fn side_by_side() -> [Run; 2] {
    let door = |x, to, arrive| {
        format!(r#"Door(at: ({x}, 0), size: (1, 5), to: "{to}", arrive_x: {arrive})"#)
    };
    [
        pair((HALL_WITH_START, &door(5, "b", 0)), (HALL, &door(0, "a", 5))),
        pair(
            (HALL_WITH_START, r#"Edge(side: Right, to: "b")"#),
            (HALL, r#"Edge(side: Left, to: "a")"#),
        ),
    ]
}

fn stacked() -> [Run; 2] {
    let (lower, upper) = ("... ... .S. ###", "... ... ... ... ... ... #.#");
    [
        pair(
            (lower, r#"Door(at: (0, 0), size: (3, 1), to: "b", arrive_y: 6)"#),
            (upper, r#"Door(at: (1, 6), to: "a", arrive_y: 0)"#),
        ),
        pair((lower, r#"Edge(side: Top, to: "b")"#), (upper, r#"Edge(side: Bottom, to: "a")"#)),
    ]
}

#[test]
fn going_sideways_keeps_speed_and_height() {
    for mut run in side_by_side() {
        let there = run.until("right", in_room("b"));
        assert!(there.did(What::Left(Side::Right)) && there.x() <= 8.0 && there.on_ground());
        assert_eq!((there.y(), there.velocity.x, there.place.clock), (80.0, RUN_SPEED, 0));
        run.play("right:20");
        let back = run.until("left", in_room("a"));
        assert!(back.did(What::Left(Side::Left)) && back.x() >= 88.0);
        assert_eq!((back.y(), back.velocity.x), (80.0, -RUN_SPEED));
    }
}

#[test]
fn a_jump_through_a_side_door_keeps_its_arc() {
    let heights =
        |mut run: Run| run.play("right:10 right+jump:50").iter().map(Tick::y).collect::<Vec<_>>();
    for run in side_by_side() {
        assert_eq!(heights(run), heights(Run::new(HALL_WITH_START)));
    }
}

#[test]
fn a_door_fires_when_the_centre_enters_it() {
    let mut run = pair(
        (HALL_WITH_START, r#"Door(at: (4, 4), to: "b", arrive_x: 1, arrive_y: 2)"#),
        (HALL, ""),
    );
    let ticks = run.play("right:12");
    let through = ticks.iter().position(in_room("b")).unwrap();
    assert!((62.0..64.0).contains(&ticks[through - 1].x()));
    assert_eq!((ticks[through].x(), ticks[through].y()), (24.0, 48.0));
}

#[test]
fn the_door_that_the_hero_arrived_in_stays_quiet_until_it_is_entered_again() {
    let door = |to| format!(r#"Door(at: (4, 4), to: "{to}")"#);
    let mut run = pair((HALL_WITH_START, &door("b")), (HALL, &door("a")));
    run.until("right", in_room("b"));
    assert!(run.play("wait:60 duck:9 wait:9 right:30").iter().all(in_room("b")));
    run.until("left", in_room("a"));
}

#[test]
fn turning_straight_round_returns_the_hero_alive() {
    for mut run in side_by_side() {
        run.until("right", in_room("b"));
        let back = run.end("left:25");
        assert_eq!((back.room.as_str(), back.life.deaths), ("a", 0));
    }
}

#[test]
fn going_up_gets_a_boost_and_falling_back_returns_the_hero_alive() {
    for mut run in stacked() {
        let there = run.until("jump", in_room("b"));
        assert!(there.did(What::Left(Side::Top)));
        assert_eq!((there.x(), there.y()), (24.0, 112.0));
        assert!(run.height("wait:30") > 48.0, "letting go of Jump does not cut the boost");
        let back = run.until("wait", in_room("a"));
        assert!(back.did(What::Left(Side::Bottom)) && back.velocity.y > 0 && back.x() == 24.0);
        let landed = run.end("wait:120");
        assert_eq!((landed.room.as_str(), landed.y(), landed.life.deaths), ("a", 48.0, 0));
    }
}

#[test]
fn a_door_in_the_floor_fires_for_a_hero_that_never_left_it() {
    let mut run = pair(
        (". . S #", r#"Door(at: (0, 0), to: "b", arrive_y: 1)"#),
        ("# .", r#"Door(at: (0, 1), to: "a", arrive_y: 1)"#),
    );
    run.until("jump", in_room("b"));
    assert_eq!(run.end("wait:120").life.deaths, 0);
    assert_eq!(run.end("wait:1").room, "a");
}

#[test]
fn a_charge_or_a_waiting_jump_is_not_carried_through() {
    for mut run in side_by_side() {
        run.until("right+charge", in_room("b"));
        assert_eq!(run.height("wait:30"), 0.0);
    }
    let mut run = pair(("S . . .", r#"Door(at: (0, 3), to: "b", arrive_y: 4)"#), (HALL, ""));
    run.until("wait", |tick| tick.y() > 48.0);
    run.until("jump", in_room("b"));
    assert_eq!(run.height("jump:30"), 0.0);
}

#[test]
fn arriving_where_the_rooms_do_not_line_up_finds_space() {
    let edge = r#"Edge(side: Right, to: "b")"#;
    for (target, feet) in [
        ("... ... ... ... ___ ###", 72.0),
        ("... ... ### ### ### ###", 32.0),
        ("### ### ### ### ~~. ###", 80.0),
        ("... ###", 16.0),
        ("#... #... #... #... #^.. ####", 80.0),
    ] {
        let mut run = pair((HALL_WITH_START, edge), (target, ""));
        run.until("right", in_room("b"));
        let tick = run.end("wait:30");
        assert_eq!((tick.y(), tick.life.deaths), (feet, 0), "{target}");
    }
}

#[test]
fn death_returns_to_the_first_ground_of_the_new_room() {
    let mut run = pair(
        (HALL_WITH_START, r#"Edge(side: Right, to: "b")"#),
        (".... .... .... .... ...^ ####", ""),
    );
    run.until("right", |tick| tick.did(What::Died));
    let back = run.until("wait", |tick| tick.did(What::Respawned));
    assert!(back.room == "b" && back.x() < 8.0);
}
