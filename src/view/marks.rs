//! What is drawn round the player's hero: the leap marker, stars, and what it wears or carries.

use bevy::prelude::*;

use super::{
    Animated, Depth, Draw,
    camera::Sight,
    hero::{HeroSprite, PlayerSprite},
    scene::Shown,
    style::shown_if,
};
use crate::{
    save::Settings,
    sim::{
        hero::leap_height,
        physics::feet_of,
        things::{Act, paddle},
        tuning::RUN_SPEED,
        units::{PIXEL, to_pixels},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_marks.run_if(resource_changed::<Shown>), place_marks).chain().in_set(Draw::Room),
    );
}

#[derive(Component)]
enum Mark {
    /// The height that a leap would reach.
    Leap,
    Stars,
    SpeedLines,
    /// Points at a hero that is above the panel.
    OutOfSight,
    Helmet,
    Paddle,
    Ball,
    Eraser,
}

fn spawn_marks(mut commands: Commands) {
    for (mark, sheet, animation) in [
        (Mark::Leap, "marker", "charging"),
        (Mark::Stars, "effects", "stars"),
        (Mark::SpeedLines, "speed", "run"),
        (Mark::OutOfSight, "arrow", "idle"),
        (Mark::Helmet, "helmet", "worn"),
        (Mark::Paddle, "paddle", "idle"),
        (Mark::Ball, "ball", "idle"),
        (Mark::Eraser, "eraser", "hover"),
    ] {
        commands.spawn((
            mark,
            Visibility::Hidden,
            Animated::new(sheet, animation).in_room(Vec3::ZERO),
        ));
    }
}

fn place_marks(
    sight: Res<Sight>,
    settings: Res<Settings>,
    player: Single<&HeroSprite, With<PlayerSprite>>,
    mut marks: Query<(&Mark, &mut Animated, &mut Transform, &mut Visibility, &mut Sprite)>,
) {
    let (hero, feet) = (&player.state, player.feet);
    let head = feet - to_pixels(hero.collider.with_x(0));
    let coil = if hero.grounded.is_some() { hero.charge.fraction() } else { 0.0 };
    for (mark, mut animated, mut transform, mut visibility, mut sprite) in &mut marks {
        let (shown, at) = match mark {
            Mark::Leap => {
                animated.play(if coil < 1.0 { "charging" } else { "full" });
                animated.held_at = settings.calm.then_some(0.0);
                (coil > 0.0, feet - to_pixels(IVec2::Y * leap_height(hero.charge.ticks)))
            }
            Mark::Stars => (hero.dazed.0 > 0, head - Vec2::Y * 6.0),
            Mark::SpeedLines => {
                sprite.flip_x = hero.velocity.x < 0;
                let at_full_tilt = hero.grounded.is_some() && hero.velocity.x.abs() >= RUN_SPEED;
                (
                    at_full_tilt && !settings.calm,
                    feet - Vec2::new(6.0 * hero.facing.sign() as f32, 3.0),
                )
            }
            Mark::OutOfSight => {
                transform.rotation = Quat::from_rotation_z(std::f32::consts::FRAC_PI_2);
                (feet.y < sight.min.y as f32, feet.with_y(sight.min.y as f32 + 8.0))
            }
            Mark::Helmet => {
                (hero.pockets.helmet, head + Vec2::new(hero.facing.sign() as f32, 3.0 + 4.0 * coil))
            }
            Mark::Paddle => (
                hero.ball.in_play,
                feet + to_pixels(feet_of(paddle(hero.body())) - hero.position.0),
            ),
            Mark::Eraser => {
                let eraser = &hero.eraser;
                animated.play(match eraser.act {
                    Act::Aim => "aim",
                    Act::LineUp(_) if eraser.ticks > 0 => "aim",
                    Act::Slam => "slam",
                    Act::Sweep(_) => "sweep",
                    Act::Stuck => "stuck",
                    Act::Rise(true) => "hurt",
                    Act::Beaten => "beaten",
                    _ => "hover",
                });
                sprite.flip_x = match eraser.act {
                    Act::LineUp(direction) | Act::Sweep(direction) => direction < 0,
                    _ => hero.position.x + 8 * PIXEL < eraser.feet.x,
                };
                transform.translation = Depth::Things.at(to_pixels(eraser.feet));
                visibility.set_if_neq(shown_if(eraser.act != Act::Absent));
                continue;
            }
            Mark::Ball => {
                let behind = to_pixels(hero.ball.velocity) * (1.0 - player.between_ticks);
                (hero.ball.in_play, to_pixels(hero.ball.feet) - behind)
            }
        };
        visibility.set_if_neq(shown_if(shown && hero.life.is_alive()));
        transform.translation = Depth::Effects.at(at);
    }
}
