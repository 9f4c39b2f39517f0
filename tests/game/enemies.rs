//! Enemies, health, difficulties and power-ups.

use bevy::prelude::*;
use inkhop::sim::{
    event::What,
    physics::Position,
    things::{Act, Harm, Pose, Track},
    units::{PIXEL, TILE},
};

use crate::support::{Run, flat, part};

/// The poses of the room's first enemy, tick by tick.
fn poses(run: &mut Run, ticks: u32) -> Vec<Pose> {
    let world = run.app.world_mut();
    let track = world.query_filtered::<&Track, With<Harm>>().iter(world).next().unwrap();
    (0..ticks).map(|clock| track.pose(clock)).collect()
}

#[test]
fn a_walker_turns_at_ledges_and_walls_and_shows_it_first() {
    let poses = poses(&mut Run::with("S......#. #.#######", "Walker(at: (4, 0))"), 1000);
    let (left, right) = (
        poses.iter().map(|pose| pose.feet.x).min().unwrap(),
        poses.iter().map(|pose| pose.feet.x).max().unwrap(),
    );
    assert!((2 * TILE..2 * TILE + 7 * PIXEL).contains(&left) && right == 7 * TILE - 6 * PIXEL);
    assert!(poses.iter().all(|pose| pose.feet.y == TILE));
    assert!(
        poses
            .array_windows()
            .filter(|[before, now]| before.facing != now.facing)
            .all(|[_, now]| now.animation == Some("turn"))
    );
}

#[test]
fn an_enemy_that_lands_on_a_slope_keeps_its_direction() {
    for (facing, sign) in [("Left", -1), ("Right", 1)] {
        let poses = poses(
            &mut Run::with(
                r"S........ ......... ..../#... .../##... #########",
                &format!("Walker(at: (4, 0), facing: {facing})"),
            ),
            45,
        );
        assert!(poses[44].feet.y > TILE && (poses[44].feet.x - poses[0].feet.x) * sign > 0);
    }
}

#[test]
fn only_walkers_and_hoppers_can_be_stomped() {
    for (enemy, stomps) in [
        ("Walker(at: (8, 9))", true),
        ("Hopper(at: (8, 9))", true),
        ("Spiker(at: (8, 9))", false),
        ("Flyer(at: (8, 9), path: [])", false),
    ] {
        let mut run = Run::with(&flat(20), enemy);
        run.play("wait:20");
        let below = poses(&mut run, 30)[29].feet;
        run.set(Position(below - IVec2::Y * 24 * PIXEL));
        let meeting = run.until("wait", |tick| tick.did(What::Stomped) || tick.did(What::Hurt));
        assert_eq!(
            (meeting.did(What::Stomped), meeting.points()),
            (stomps, if stomps { 50 } else { 0 }),
            "{enemy}"
        );
        assert!(meeting.velocity.y < 0);
    }
}

#[test]
fn a_hopper_crouches_before_each_hop_and_comes_back() {
    let poses = poses(&mut Run::with(&flat(20), "Hopper(at: (8, 9), height: 2, distance: 3)"), 600);
    let take_offs = poses
        .array_windows()
        .filter(|[before, now]| before.animation != Some("jump") && now.animation == Some("jump"));
    assert!(
        take_offs.clone().count() > 3
            && take_offs.clone().all(|[before, _]| before.animation == Some("crouch"))
    );
    assert!(
        poses
            .iter()
            .all(|pose| (8 * TILE..12 * TILE).contains(&pose.feet.x) && pose.feet.y > 7 * TILE)
    );
}

#[test]
fn flyers_and_level_shots_pass_over_a_ducked_hero() {
    for enemy in ["Flyer(at: (8, 9), path: [(0, 9)])", "Turret(at: (8, 9), aim: Left)"] {
        let hits = |script| Run::with(&flat(20), enemy).count(script, |what| *what == What::Hurt);
        assert!(hits("wait:200") > 0 && hits("duck:600") == 0, "{enemy}");
    }
}

#[test]
fn a_stroke_stops_shots() {
    let mut run = Run::with(&flat(20), "Turret(at: (2, 0), aim: Bottom, every: 40)");
    let ticks = run.play("draw(20,120):1 draw(70,120):1 wait:400");
    assert!(
        ticks.iter().filter(|tick| tick.did(What::ShotStopped)).count() > 5
            && ticks[401].health.wounds == 0
    );
    assert!(run.end("undo:1 wait:80").health.wounds > 0);
}

const AMBUSH: (&str, &str) = ("##### S.... #####", "Spiker(at: (3, 1))");

#[test]
fn a_hit_knocks_back_and_gives_a_moment_of_safety_and_three_kill() {
    let mut run = Run::with(AMBUSH.0, AMBUSH.1);
    let first = run.until("right", |tick| tick.did(What::Hurt));
    assert!(first.velocity.x < 0 && first.health.hearts(first.rules) == 2);
    let second = run.until("wait", |tick| tick.did(What::Hurt));
    assert!(second.place.clock - first.place.clock >= 90);
    assert!(run.until("wait", |tick| tick.did(What::Hurt) || tick.did(What::Died)).did(What::Died));
    assert_eq!(run.until("wait", |tick| tick.did(What::Respawned)).health.wounds, 0);
}

#[test]
fn the_difficulties_differ_in_lives_and_hits() {
    let play = |rules: &str| {
        let mut run = Run::with(AMBUSH.0, AMBUSH.1);
        let hurts = run.count(&format!("rules({rules}):1 wait:5000"), |what| *what == What::Hurt);
        (run.state().life.is_game_over(), run.state().life.deaths.min(4), hurts > 0)
    };
    assert_eq!(play("relaxed"), (false, 4, true));
    assert_eq!(play("classic"), (true, 3, true));
    assert_eq!(play("daring"), (true, 3, false));
    assert_eq!(play("daring,invincible"), (false, 0, false));
}

#[test]
fn a_heart_heals_an_extra_life_counts_once_and_a_checkpoint_is_come_back_to() {
    let mut run = Run::with(
        &flat(20),
        "Spiker(at: (4, 9), range: 1), Heart(at: (9, 9)), Life(at: (12, 9)), Checkpoint(at: (11, 9))",
    );
    run.until("right", |tick| tick.health.wounds == 1);
    assert_eq!(run.until("right", |tick| tick.x() > 210.0).health.wounds, 0);
    assert_eq!(run.end("restart:1").x(), 184.0);
    assert_eq!(run.end("right:60").life.lives, 4);
}

#[test]
fn the_eraser_is_harmed_only_through_ink() {
    let mut run = Run::rooms(&[("a", part("eraser"))]);
    let script = format!(
        "rules(invincible):1 right:60 {}",
        "right+jump:30 wait:9 left+jump:30 wait:9 ".repeat(20)
    );
    assert!(run.count(&script, |what| *what == What::Slammed) > 3);
    assert_eq!(run.state().pockets.eraser_hits, 0);
}

#[test]
fn in_the_erasers_room_a_switch_works_and_a_makers_steep_line_is_not_ink() {
    let entities = "Eraser(at: (8, 2)), Switch(at: (4, 9)), Line(points: [(60, 70), (80, 120)])";
    let mut run = Run::with(&flat(20), entities);
    run.until("right", |tick| tick.did(What::Switched));
    assert!(run.end("wait:5").blocks.swapped);
    let slam = run.until("wait", |tick| tick.did(What::Slammed));
    assert!(slam.eraser.feet.y < 120 * PIXEL && slam.eraser.act == Act::Rest);
}
