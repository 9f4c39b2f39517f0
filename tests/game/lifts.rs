//! Riding, being pushed and being crushed.

use bevy::prelude::*;
use inkhop::sim::{
    event::What,
    physics::{Footing, Position, Velocity},
    tuning::FALL_SPEED,
    units::{PIXEL, TILE},
};
use proptest::prelude::*;

use crate::{
    properties::{any_input, is_inside_ground},
    support::{Run, Tick, flat, load, room, seeded},
};

fn on_lift(tick: &Tick) -> bool {
    matches!(tick.grounded.0, Some(Footing::Lift(_)))
}

#[test]
fn a_hero_falling_at_top_speed_lands_on_a_rising_one_way_lift_and_rides_its_whole_cycle() {
    for offset in 0..12 {
        let mut run = Run::with(&flat(20), "Lift(at: (8, 9), path: [(8, 3), (14, 2)], speed: 240)");
        run.play("wait:38");
        run.set(Position(IVec2::new(152, 60 + offset) * PIXEL));
        run.set(Velocity(IVec2::Y * FALL_SPEED));
        run.until("wait", on_lift);
        let ride = run.play("wait:400");
        assert!(ride.iter().all(|tick| on_lift(tick) && tick.events.is_empty()));
        assert!(ride.iter().any(|tick| (tick.x(), tick.y()) == (248.0, 32.0)));
    }
}

#[test]
fn a_lift_passes_on_its_speed() {
    let mut run = Run::with(&flat(40), "Lift(at: (1, 8), path: [(30, 8)], speed: 120)");
    run.play("jump:45 wait:20");
    let before = run.end("wait:1");
    let landed =
        run.until("jump", |tick| tick.events.iter().any(|what| matches!(what, What::Landed(_))));
    assert!(on_lift(&before) && on_lift(&landed) && landed.x() - before.x() > 64.0);
}

#[test]
fn duck_and_jump_drops_through_a_one_way_lift_only() {
    for (solid, drops) in [(false, true), (true, false)] {
        let mut run = Run::with(&flat(20), &format!("Lift(at: (5, 6), path: [], solid: {solid})"));
        run.set(Position(IVec2::new(100, 90) * PIXEL));
        assert_eq!(run.end("wait:20 duck+jump:80").y() == 160.0, drops);
    }
}

#[test]
fn a_lift_hurts_only_by_crushing_and_only_when_even_ducking_leaves_no_room() {
    let press = |floor: &str| {
        let mut run = Run::with(
            &format!(".... .... .S.. .{floor}.. ####"),
            "Lift(at: (0, 0), path: [(0, 3)], solid: true)",
        );
        let ticks = run.play("wait:130");
        (ticks.iter().any(|tick| tick.ducking.0), ticks.iter().any(|tick| tick.did(What::Died)))
    };
    assert_eq!(press("."), (true, false));
    assert_eq!(press("_"), (true, true));

    let mut pushed =
        Run::with("......S... ##########", "Lift(at: (0, 0), path: [(5, 0)], solid: true)");
    assert_eq!((pushed.end("wait:150").x(), pushed.state().life.deaths), (132.0, 0));
    let mut scraped = Run::with("### ... ... .S. ###", "Lift(at: (0, 4), path: [(0, 0)])");
    assert_eq!(scraped.end("wait:400").life.deaths, 0);
}

#[test]
fn riding_through_a_door_carries_no_speed_of_the_lift() {
    let a = room(
        ".... S... ....",
        r#"Lift(at: (0, 2), path: [(3, 2)], width: 1), Door(at: (2, 1), to: "b", arrive_x: 1, arrive_y: 0)"#,
    );
    let mut run = Run::rooms(&[("a", a), ("b", room("... ... ... ###", ""))]);
    run.until("wait", |tick| tick.room == "b");
    assert_eq!(run.end("wait:60").x(), 24.0);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_lift_leaves_a_living_hero_inside_anything(
        lifts in prop::collection::vec(((0..7, 0..7), (0..7, 0..7), 8..240, any::<bool>()), 1..4),
        input in any_input(),
    ) {
        let lifts: String = lifts.iter().map(|(at, to, speed, solid)| format!("Lift(at: {at:?}, path: [{to:?}], width: 2, speed: {speed}, solid: {solid}),")).collect();
        let chapter = load(&[("a", room(r"######## ........ ..##.... ......=. .~...... .....S.. /#_.###\ ########", &lifts))]).unwrap();
        let mut run = Run::of(chapter.clone());
        for intent in input {
            let tick = run.step(intent);
            prop_assert!(!is_inside_ground(&chapter.rooms[0].grid, tick.body()) && tick.position.y <= 7 * TILE);
            prop_assert!(!tick.life.is_alive() || tick.terrain(run.stage()).is_free_of_lifts(tick.body()));
        }
    }
}
