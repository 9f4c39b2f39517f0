//! Carrots, spikes, pits, respawning and winning.

use inkhop::sim::event::What;

use crate::support::{Run, room};

#[test]
fn a_carrot_counts_once_and_stays_taken() {
    let mut run = Run::rooms(&[
        ("a", room("Soo. ####", r#"Edge(side: Right, to: "b")"#)),
        ("b", room(".o.. ####", r#"Edge(side: Left, to: "a")"#)),
    ]);
    assert_eq!(run.end("right:90").carrots.count(), 3);
    let back = run.end("left:120 restart:1 left:30");
    assert_eq!((back.room.as_str(), back.carrots.count()), ("a", 3));
}

#[test]
fn dying_for_a_carrot_does_not_count() {
    let mut run = Run::new("Soo. ##.. ..o. ....");
    let carried = run.until("right", |tick| tick.carrots.count() == 2);
    assert!(carried.on_ground());
    run.play("right:5");
    assert_eq!(run.until("wait", |tick| tick.did(What::Died)).carrots.count(), 3);
    assert_eq!(run.until("wait", |tick| tick.did(What::Respawned)).carrots.count(), 2);
}

#[test]
fn spikes_kill_from_each_side() {
    for (picture, script) in [
        ("S.^ ###", "right:30"),
        ("S.< ###", "right:30"),
        (">.S ###", "left:30"),
        ("# v . S #", "jump:20"),
    ] {
        assert_eq!(Run::new(picture).end(script).life.deaths, 1, "{picture}");
    }
}

#[test]
fn the_hurt_box_is_smaller_than_the_collider_and_than_the_tile() {
    let mut run = Run::new("S.^ ###");
    let death = run.until("right+duck", |tick| tick.did(What::Died));
    assert!((35.0..36.0).contains(&(death.x() + 4.0)));
    assert_eq!(Run::new("### Sv. ###").end("right+duck:90").life.deaths, 0);
}

#[test]
fn control_is_back_within_a_second_at_rest_on_the_first_ground() {
    for picture in ["S... .... #... ....", "S... .... #^^^ ####"] {
        let mut run = Run::new(picture);
        run.play("wait:30");
        run.until("right", |tick| tick.did(What::Died));
        let ticks = run.play("wait:50");
        let back = ticks.iter().find(|tick| tick.did(What::Respawned)).unwrap();
        assert_eq!((back.x(), back.y(), back.velocity.x, back.life.deaths), (8.0, 32.0, 0, 1));
        assert!(run.end("jump:1").did(What::Jumped));
    }
}

#[test]
fn a_button_held_through_a_death_does_not_jump() {
    let mut run = Run::new("S.^ ###");
    run.until("right", |tick| tick.did(What::Died));
    assert_eq!(run.count("jump:90", |what| *what == What::Jumped), 0);
}

#[test]
fn without_ground_in_a_room_death_goes_back_to_the_previous_respawn_point() {
    let mut run = Run::rooms(&[
        ("a", room("S.. ###", r#"Edge(side: Right, to: "b")"#)),
        ("b", room("... ...", "")),
    ]);
    run.until("right", |tick| tick.room == "b");
    let back = run.until("wait", |tick| tick.did(What::Respawned));
    assert_eq!((back.room.as_str(), back.x()), ("a", 8.0));
}

#[test]
fn restart_is_at_once_and_no_death() {
    let tick = Run::new("S..... ######").end("right:30 restart:1");
    assert_eq!((tick.x(), tick.life.deaths, tick.place.clock), (8.0, 0, 1));
}

#[test]
fn the_sides_are_walls_and_the_top_is_open() {
    let mut run = Run::new("S. ##");
    let ticks = run.play("charge:36 right:60 left+jump:60");
    assert!(ticks.iter().all(|tick| (4.0..=28.0).contains(&tick.x()) && tick.life.deaths == 0));
    assert!(ticks.iter().any(|tick| tick.y() < -64.0));
}

#[test]
fn the_goal_or_an_edge_to_nowhere_wins_once_and_for_good() {
    for (picture, entities) in
        [("S.G ###", ""), ("S.. ###", "Edge(side: Right)"), ("S.. #..", "Edge(side: Bottom)")]
    {
        let mut run = Run::with(picture, entities);
        assert_eq!(run.count("right:90 restart:1 left:90", |what| *what == What::Won), 1);
        assert!(run.state().life.has_won() && run.state().life.deaths == 0);
    }
}

#[test]
fn a_checkpoint_does_not_reach_through_a_floor() {
    let mut run = Run::with("S...... ####### ###...# #######", "Checkpoint(at: (4, 2))");
    assert_eq!(run.end("right:70 restart:1").y(), 16.0);
}
