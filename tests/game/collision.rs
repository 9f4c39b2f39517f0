//! Swept, flush collision with every tile.

use bevy::prelude::*;
use inkhop::sim::{
    event::What,
    physics::{Collider, Mover, Position, Terrain, Velocity},
    tuning::RUN_SPEED,
    units::{PIXEL, TILE},
};

use crate::support::{Run, load, room};

const HUNDRED_TILES: i32 = 100 * TILE;

#[test]
fn walls_floors_and_ceilings_are_met_flush() {
    let mut run = Run::new("##### #...# #.S.# #####");
    assert!(run.play("right:60")[30..].iter().all(|tick| tick.body().max.x == 4 * TILE));
    assert!(run.play("left:90")[50..].iter().all(|tick| tick.body().min.x == TILE));
    assert_eq!(run.play("jump:30").iter().map(|tick| tick.body().min.y).min(), Some(TILE));
    assert_eq!(run.state().position.y, 3 * TILE);
}

#[test]
fn sliding_along_a_wall_does_not_catch_on_its_seams() {
    let shaft = format!("S# {} ##", ".# ".repeat(12));
    let heights =
        |script| Run::new(&shaft).play(script).iter().map(|tick| tick.y()).collect::<Vec<_>>();
    assert_eq!(heights("right:90 right+jump:50"), heights("wait:90 jump:50"));
}

#[test]
fn standing_on_any_surface_never_drifts() {
    for (surface, top) in [
        ('#', 16.0),
        ('=', 16.0),
        ('~', 16.0),
        ('1', 16.0),
        ('_', 24.0),
        ('/', 20.0),
        ('\\', 20.0),
        ('(', 26.0),
        ('[', 18.0),
        (']', 18.0),
        (')', 26.0),
    ] {
        let mut run = Run::new(&format!(".S. .{surface}. ###"));
        run.play("wait:20");
        for tick in run.play("wait:600") {
            assert_eq!((tick.x(), tick.y(), tick.on_ground()), (24.0, top, true), "on {surface}");
        }
    }
}

/// Throws the hero at a tile in the middle of a room, and tells whether it was stopped flush.
fn is_stopped_by(tile: char, heading: IVec2, speed: i32) -> bool {
    let air = "....... ".repeat(3);
    let mut run = Run::new(&format!("S{} ...{tile}... {air}", &air[1..]));
    let centre = IVec2::splat(3 * TILE + TILE / 2);
    run.set(Position(centre + IVec2::Y * 7 * PIXEL - heading * TILE));
    run.set(Velocity(heading * speed));
    let body = run.end("wait:1").body();
    let gap = (centre - body.center()).dot(heading) - (body.size() + TILE).dot(heading.abs()) / 2;
    assert!(gap <= 0, "it did not get as far as the tile");
    gap == 0
}

#[test]
fn each_gate_blocks_entry_through_its_own_sides_at_any_speed() {
    for sides in 1..16 {
        let tile = char::from_digit(sides, 16).unwrap();
        for (side, heading) in [(1, IVec2::Y), (2, IVec2::NEG_X), (4, IVec2::NEG_Y), (8, IVec2::X)]
        {
            for speed in [6 * PIXEL, HUNDRED_TILES] {
                assert_eq!(
                    is_stopped_by(tile, heading, speed),
                    sides & side != 0,
                    "{tile} {heading}"
                );
            }
        }
    }
}

#[test]
fn a_gate_can_be_left_through_any_side() {
    assert_eq!(Run::new("S.a.. #####").end("right:60").x(), 28.0);
    assert_eq!(Run::new("S.2.. #####").end("right:60 left:60").x(), 52.0);
}

#[test]
fn nothing_is_passed_at_a_hundred_tiles_a_tick() {
    for floor in ['#', '=', '~', '_', '/', '\\', '(', '[', ']', ')'] {
        let mut run = Run::new(&format!("S {} {floor} {}", ". ".repeat(60), ". ".repeat(60)));
        run.set(Velocity(IVec2::Y * HUNDRED_TILES));
        let tick = run.end("wait:1");
        assert!(tick.on_ground() && (976.0..992.0).contains(&tick.y()), "on {floor}");
    }
    let mut run = Run::new(&format!("S{0}#{0} {1}", ".".repeat(60), "#".repeat(122)));
    run.set(Velocity(IVec2::X * HUNDRED_TILES));
    assert_eq!(run.end("wait:1").body().max.x, 61 * TILE);
}

#[test]
fn speed_is_not_clamped() {
    let mut run = Run::new(&format!("S {} #", ". ".repeat(200)));
    run.set(Velocity(IVec2::Y * HUNDRED_TILES));
    assert_eq!(run.end("wait:1").position.y, TILE + HUNDRED_TILES);
}

#[test]
fn spikes_carrots_and_doors_are_met_at_a_hundred_tiles_a_tick() {
    let fall = |middle: &str, entities| {
        let mut run = Run::with(&format!("S {0} {middle} {0} #", ". ".repeat(60)), entities);
        run.set(Velocity(IVec2::Y * HUNDRED_TILES));
        run.end("wait:1")
    };
    assert!(fall("^", "").did(What::Died));
    assert!(fall("o", "").did(What::TookCarrot));
    assert_eq!(fall(".", r#"Door(at: (0, 61), to: "a", arrive_y: 3)"#).y(), 64.0);
}

const HILLS: &str = r"
    ..........................
    ..../##\.......([#])......
    .../####\....([#####])./\.
    S./######\.([#########]##\
    ##########################";

#[test]
fn running_over_slopes_stays_grounded_at_top_speed() {
    let hills = HILLS.replace(r"./\.", "....").replace(r"]##\", "])..");
    let mut run = Run::new(&hills);
    for (buttons, speed) in [("right", RUN_SPEED), ("left", -RUN_SPEED)] {
        run.play(&format!("{buttons}:10"));
        for tick in run.play(&format!("{buttons}:195")) {
            assert!(tick.on_ground() && tick.velocity.x == speed, "at {}", tick.x());
        }
    }
}

#[test]
fn a_jump_works_on_any_tick_of_a_slope() {
    for ticks in 1..200 {
        let mut run = Run::new(HILLS);
        let before = run.end(&format!("right:{ticks}"));
        let after = run.end("right+jump:1");
        assert!(after.did(What::Jumped) && after.y() < before.y() - 4.0, "after {ticks} ticks");
    }
}

#[test]
fn a_slope_is_a_wall_from_behind_and_a_ceiling_from_below() {
    assert_eq!(Run::new(r"S.\. ####").end("right:60").x(), 28.0);
    assert_eq!(Run::new(". / . S #").height("jump:40"), 18.0);
}

#[test]
fn a_ceiling_over_a_slope_stops_the_climb_flush() {
    let mut run = Run::new("..## S./# ####");
    let wedged = run.end("right:60");
    assert_eq!((wedged.body().min.y, wedged.body().max.x), (TILE, 2 * TILE + 2 * PIXEL));
    assert_eq!(run.end("left:60").x(), 4.0);
}

#[test]
fn a_half_tile_is_a_step_that_needs_a_jump() {
    assert_eq!(Run::new("S._ ###").end("right:60").x(), 28.0);
}

#[test]
fn colliders_of_any_size_meet_the_same_terrain() {
    let chapter =
        load(&[("a", room("S....... ........ ........ ........ ...#...# ########", ""))]).unwrap();
    let terrain = Terrain::fixed(&chapter.rooms[0].grid, &[]);
    for size in [IVec2::ONE, IVec2::new(3 * PIXEL, 5), IVec2::new(3 * TILE, 2 * TILE)] {
        let over_the_block = Collider(size).at(IVec2::new(3 * TILE + TILE / 2, 2 * TILE));
        let swept = Mover::default().sweep(&terrain, over_the_block, IVec2::Y * HUNDRED_TILES);
        assert_eq!((swept.body.max.y, swept.body.size()), (4 * TILE, size));
        let in_the_gap = Collider(size).at(IVec2::new(5 * TILE + TILE / 2, 5 * TILE));
        let swept = Mover::default().sweep(&terrain, in_the_gap, IVec2::X * HUNDRED_TILES);
        assert_eq!((swept.body.max.x, swept.hit_wall), (7 * TILE, true));
    }
}
