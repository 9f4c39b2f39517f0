//! Run, Jump, Charge and Duck.

use inkhop::sim::{event::What, tuning::*, units::PIXEL};

use crate::support::{Run, flat, room};

fn is_jump(what: &What) -> bool {
    matches!(what, What::Jumped | What::Leapt(_))
}

#[test]
fn every_press_shows_on_the_next_tick() {
    let first = |script| Run::new(&flat(20)).end(script);
    assert!(first("right:1").x() > 40.0);
    assert!(first("left:1").x() < 40.0);
    assert!(first("jump:1").y() < 160.0 && !first("jump:1").on_ground());
    assert_eq!(first("duck:1").collider.y, 7 * PIXEL);
    assert!(first("charge:1").charge.is_coiled());
}

#[test]
fn running_reaches_seven_tiles_a_second_in_six_ticks_and_stops_by_friction() {
    let mut run = Run::new(&flat(40));
    assert!(run.end("right:5").velocity.x < RUN_SPEED);
    let at_speed = run.end("right:1");
    assert_eq!(((run.end("right:60").x() - at_speed.x()) / 16.0).round(), 7.0);
    assert!(run.end("wait:1").velocity.x > 0);
    assert_eq!(run.end("wait:4").velocity.x, 0);
}

#[test]
fn left_and_right_together_are_neutral_in_a_script() {
    assert_eq!(Run::new(&flat(20)).end("left+right:20").x(), 40.0);
}

#[test]
fn two_hundred_flat_tiles_never_change_height_or_speed() {
    for (buttons, speed) in [("right", RUN_SPEED), ("right+duck", CRAWL_SPEED)] {
        for floor in ["#", "=", "~", "1", "#=~f"] {
            let floor: String = floor.chars().cycle().take(210).collect();
            let mut run = Run::new(&format!("S{} {floor}", ".".repeat(209)));
            run.play(&format!("{buttons}:10"));
            let ticks = run.play(&format!("{buttons}:{}", 200 * 16 * PIXEL / speed));
            assert!(ticks.iter().all(|t| t.on_ground() && t.y() == 16.0 && t.velocity.x == speed));
        }
    }
}

#[test]
fn a_tap_clears_one_tile_a_held_jump_three_and_a_full_charge_six() {
    let tiles = |script| (Run::new(&flat(20)).height(script) / 16.0).floor();
    assert_eq!(tiles("jump:1 wait:60"), 1.0);
    assert_eq!(tiles("jump:60"), 3.0);
    assert_eq!(tiles("charge:1 wait:60"), 1.0);
    assert_eq!(tiles("charge:36 wait:60"), 6.0);
    assert_eq!(tiles("charge:500 wait:60"), 6.0);
}

#[test]
fn holding_longer_never_goes_lower() {
    for button in ["jump", "charge"] {
        let height = |ticks| Run::new(&flat(20)).height(&format!("{button}:{ticks} wait:60"));
        assert!((1..40).map(height).is_sorted());
    }
}

#[test]
fn a_leap_goes_as_high_as_its_marker() {
    for ticks in 1..=FULL_CHARGE_TICKS {
        let height = Run::new(&flat(20)).height(&format!("charge:{ticks} wait:60"));
        let marker = inkhop::sim::hero::leap_height(ticks) as f32 / PIXEL as f32;
        assert!((height - marker).abs() < 0.25, "{height} against {marker}");
    }
}

#[test]
fn a_jump_is_the_long_move_and_a_leap_the_narrow_one() {
    let length = |run_up, held| {
        let mut run = Run::new(&flat(40));
        let start = run.end(run_up).x();
        run.until(held, |tick| tick.on_ground()).x() - start
    };
    assert!(length("right:20", "right+jump") > 5.0 * 16.0);
    assert!(length("right+charge:40", "right") < 4.0 * 16.0);
}

#[test]
fn gravity_is_halved_near_the_apex_while_jump_is_held() {
    let ticks = Run::new(&flat(20)).play("jump:40");
    let apex = ticks.iter().position(|tick| tick.velocity.y >= 0).unwrap();
    assert_eq!(ticks[apex + 1].velocity.y - ticks[apex].velocity.y, GRAVITY / 2);
    assert_eq!(ticks[2].velocity.y - ticks[1].velocity.y, GRAVITY);
}

#[test]
fn falling_has_a_top_speed_and_exactly_one_landing() {
    let ticks = Run::new(&format!("S {} #", ". ".repeat(30))).play("wait:300");
    assert_eq!(ticks.iter().map(|tick| tick.velocity.y).max(), Some(FALL_SPEED));
    let events: Vec<_> = ticks.iter().flat_map(|tick| &tick.events).collect();
    assert_eq!(events, [&What::Landed(FALL_SPEED)]);
}

#[test]
fn a_held_button_does_not_jump_again_and_there_is_no_jump_in_mid_air() {
    assert_eq!(Run::new(&flat(20)).count("jump:300", is_jump), 1);
    assert_eq!(
        Run::new(&flat(20)).count("jump:8 wait:1 jump:3 wait:1 charge:2 wait:90", is_jump),
        1
    );
}

const LEDGE: &str = "S......... #......... .......... .......... .......... .......... ##########";

#[test]
fn a_jump_works_through_the_last_tick_of_grace_not_after_and_never_twice() {
    for late in 0..9 {
        let mut run = Run::new(LEDGE);
        run.until("right", |tick| !tick.on_ground());
        let jumps = run.count(&format!("wait:{late} jump:1 wait:1 jump:1 wait:2"), is_jump);
        assert_eq!(jumps, usize::from(late < 6), "{late} ticks late");
    }
}

#[test]
fn a_press_up_to_five_ticks_before_landing_jumps() {
    let drop = "S . . . . #";
    let landing = Run::new(drop).play("wait:60").iter().position(|tick| tick.on_ground()).unwrap();
    for early in 0..8 {
        let jumps = Run::new(drop).count(&format!("wait:{} jump:40", landing - early), is_jump);
        assert_eq!(jumps, usize::from(early < 5), "{early} ticks before the tick that lands");
    }
}

#[test]
fn the_hero_shuffles_while_coiled_and_can_coil_before_it_lands() {
    assert_eq!(Run::new(&flat(20)).end("right+charge:20").velocity.x, SHUFFLE_SPEED);
    let mut run = Run::new(&flat(20));
    run.play("jump:1");
    assert_eq!(run.until("jump+charge", |tick| tick.on_ground()).charge.fraction(), 1.0);
    assert!(run.height("wait:60") > 96.0);
}

#[test]
fn duck_and_cancel_drop_a_charge_for_good() {
    for button in ["duck", "cancel"] {
        let mut run = Run::new(&flat(20));
        assert_eq!(run.height(&format!("charge:30 charge+{button}:1 charge:30 wait:30")), 0.0);
        assert_eq!(run.height(&format!("charge:30 {button}:1 wait:30")), 0.0);
        assert!(run.height("charge:36 wait:60") > 96.0);
    }
}

const CRAWL_SPACE: &str = "..####... S.~~~~... #########";

#[test]
fn only_a_ducked_hero_fits_a_crawl_space() {
    assert_eq!(Run::new(CRAWL_SPACE).end("right:60").x(), 28.0);
    let mut run = Run::new(CRAWL_SPACE);
    run.play("right+duck:50");
    let out = run.until("right", |tick| !tick.ducking.0);
    assert!((100.0..102.0).contains(&out.x()), "it stands up as soon as it is out");
}

#[test]
fn nothing_in_a_crawl_space_hurts_or_wedges() {
    for script in ["wait:30", "jump:30", "charge:40 wait:30", "duck+jump:5 jump:1 wait:1 jump:9"] {
        let mut run = Run::new(CRAWL_SPACE);
        run.play("right+duck:50");
        assert!(run.play(script).iter().all(|tick| tick.ducking.0 && tick.dazed.0 == 0));
        let out = run.end("right:120");
        assert_eq!((out.x(), out.ducking.0, out.life.deaths), (140.0, false, 0));
    }
}

#[test]
fn duck_and_jump_drops_through_one_platform_only() {
    let mut run = Run::new("S = = . #");
    assert_eq!(run.end("duck:30").y(), 16.0);
    assert_eq!(run.end("duck+jump:60").y(), 32.0);
    assert_eq!(run.end("duck:1 duck+jump:60").y(), 64.0);
    for solid in ["#", "i", "r"] {
        assert_eq!(
            Run::new(&format!("S. ={solid} .. ##")).end("right:6 wait:9 duck+jump:90").y(),
            16.0,
            "a toe on {solid}"
        );
    }
    assert_eq!(Run::new("S 1 . #").end("duck+jump:90").y(), 16.0);
}

#[test]
fn a_platform_is_jumped_through_and_landed_on() {
    assert_eq!(Run::new(". . = S #").end("jump:60").y(), 32.0);
}

#[test]
fn a_ceiling_corner_is_rounded_by_up_to_three_pixels() {
    for (side, sign) in [(48.0, 1.0), (32.0, -1.0)] {
        for (overlap, passes) in [(0.5, true), (3.0, true), (3.25, false)] {
            let mut run = Run::new("..... ..... ..#.. ..... S.... #####");
            let x = side + sign * (4.0 - overlap);
            run.set(inkhop::sim::physics::Position(bevy::math::ivec2(
                (x * 256.0) as i32,
                80 * PIXEL,
            )));
            assert_eq!(run.height("jump:40") > 48.0, passes, "{overlap} px under the corner");
        }
    }
}

#[test]
fn a_hard_knock_bounces_and_dazes_but_leaves_control() {
    let mut run = Run::new("###### ...... S..... ######");
    let knock = run.until("jump", |tick| tick.did(What::Knocked));
    assert_eq!((knock.body().min.y, knock.velocity.y), (16 * PIXEL, KNOCK_REBOUND));
    let after = run.end("right:3");
    assert!(after.dazed.0 > 0 && after.velocity.x > 0);
    assert_eq!(run.end("wait:40").dazed.0, 0);
}

#[test]
fn brushing_a_ceiling_at_the_top_of_a_jump_is_no_knock() {
    let ticks = Run::new("# . . . . S #").play("charge:22 wait:60");
    assert!(ticks.iter().any(|tick| tick.body().min.y == 16 * PIXEL));
    assert!(!ticks.iter().any(|tick| tick.did(What::Knocked)));
}

#[test]
fn a_room_can_withhold_moves() {
    let text = room(&flat(20), "").replace("version: 1,", "version: 1, moves: [Run, Duck],");
    let mut run = Run::rooms(&[("a", text)]);
    assert_eq!(run.height("jump:9 charge:9 right:30"), 0.0);
    assert!(run.end("duck:1").ducking.0);
}
