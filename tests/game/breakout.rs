//! The ball and the paddle.

use bevy::prelude::*;
use inkhop::{
    level::{Block, Tile},
    sim::{
        bookmark::Bookmark,
        event::What,
        things::Ball,
        units::{PIXEL, standing},
    },
};
use proptest::prelude::*;

use crate::{
    properties::{any_input, is_inside_ground},
    support::{Run, load, part, room, seeded},
};

fn court() -> Run {
    Run::rooms(&[("a", part("breakout").replace("pen: 0", "pen: 8"))])
}

/// Drops the ball from this far right of the hero, and gives its velocity after the first bounce.
fn bounce(run: &mut Run, offset: i32) -> IVec2 {
    let mut ball: Ball = run.end("wait:1").ball;
    (ball.feet, ball.velocity) =
        (run.state().position.0 + IVec2::new(offset, -70) * PIXEL, IVec2::Y * 400);
    run.set(ball);
    run.until("wait", |tick| tick.did(What::BallBounced)).ball.velocity
}

#[test]
fn where_the_ball_meets_the_paddle_sets_its_angle() {
    let headings = [-16, -8, 2, 8, 16].map(|offset| bounce(&mut court(), offset));
    assert!(
        headings.iter().all(|heading| heading.y < 0)
            && headings.map(|heading| heading.x).is_sorted_by(|a, b| a < b)
    );
    assert!(headings[0].x < -250 && headings[2].x.abs() < 80);
}

#[test]
fn a_stroke_bounces_the_ball() {
    let mut run = court();
    run.play("draw(130,110):1 draw(190,110):1");
    assert!(bounce(&mut run, 50).y < 0);
}

#[test]
fn bricks_score_and_speed_the_ball_up_and_three_lost_balls_put_them_back() {
    let mut run = court();
    let served =
        run.until("wait", |tick| tick.ball.velocity != IVec2::ZERO).ball.velocity.length_squared();
    let hit = run.until("wait", |tick| tick.did(What::Broke(Block::Brick)));
    assert!(hit.points() == 10 && hit.ball.velocity.length_squared() > served);
    let mut lost = 0;
    while lost < 3 {
        let away =
            if run.state().ball.feet.x < run.state().position.x { "right:1" } else { "left:1" };
        lost += run.count(away, |what| *what == What::BallLost);
    }
    assert_eq!((run.state().points(), run.state().ball.broken, run.state().life.deaths), (0, 0, 0));
}

#[test]
fn bricks_that_a_restart_puts_back_take_their_points_with_them() {
    let mut run = court();
    assert_eq!(run.until("wait", |tick| tick.did(What::Broke(Block::Brick))).points(), 10);
    assert_eq!(run.end("restart:1").points(), 0);
}

#[test]
fn a_won_panel_stays_cleared_after_a_respawn_and_in_a_save() {
    let picture = "####### #*....# #.....# #.....# #..S..# #######";
    let mut run = Run::with(picture, "Ball(at: (3, 4)), Checkpoint(at: (3, 4))");
    let mut ball: Ball = run.end("wait:1").ball;
    (ball.feet, ball.velocity) = (IVec2::new(24, 44) * PIXEL, IVec2::NEG_Y * 400);
    run.set(ball);
    run.until("wait", |tick| tick.did(What::WonKey));

    let back = run.end("wait:1 restart:1").hero;
    let continued = Bookmark::of(&back, &run.stage().chapter).hero(run.stage()).unwrap();
    for hero in [back, continued] {
        let brick = hero.terrain(run.stage()).tile(IVec2::ONE);
        assert_eq!((brick, hero.points(), hero.pockets.keys), (Tile::Empty, 10, 1));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_ball_is_never_stuck_level_or_in_a_wall(input in any_input()) {
        let picture = r"############ #.*..##..*.# #..._......# #./#\...*..# #..........# #.~....=...# #..........# #....S.....# ############";
        let chapter = load(&[("a", room(picture, "Ball(at: (5, 7))"))]).unwrap();
        let mut run = Run::of(chapter.clone());
        let mut quiet = 0;
        for &intent in input.iter().cycle().take(1500) {
            let tick = run.step(intent);
            let flies = tick.ball.in_play && tick.ball.velocity != IVec2::ZERO;
            quiet = if !flies || tick.ball.velocity.y > 0 { 0 } else { quiet + 1 };
            prop_assert!(quiet <= 601);
            prop_assert!(!flies || tick.ball.velocity.y.abs() * 3 > tick.ball.velocity.x.abs());
            prop_assert!(!flies || !is_inside_ground(&chapter.rooms[0].grid, standing(tick.ball.feet, IVec2::splat(6 * PIXEL))));
        }
    }
}
