//! Sprites for the things near the camera, as the player's hero sees them.

use std::f32::consts::FRAC_PI_2;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Animated, Depth, Draw,
    animation::Ambience,
    camera::Sight,
    hero::{HeroSprite, PlayerSprite},
    scene::Shown,
};
use crate::sim::{
    stage::Stage,
    things::{Harm, Look, ThingId, Track},
    units::{BoxExt, PIXEL, TILE, standing, to_pixels},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_things.in_set(Draw::Room));
}

/// No sprite sticks out further than this from its thing's reach.
const OVERHANG: i32 = 2 * TILE;
/// An enemy that faces the hero shows its mark from this far.
const ALERT_PIXELS: Vec2 = Vec2::new(56.0, 24.0);

/// What one sprite shows on this frame.
struct Picture {
    sheet: &'static str,
    animation: &'static str,
    feet: Vec2,
    mirrored: bool,
    points: i32,
}

fn show_things(
    ambience: Res<Ambience>,
    stage: If<Res<Stage>>,
    shown: Res<Shown>,
    sight: Res<Sight>,
    player: Single<&HeroSprite, With<PlayerSprite>>,
    things: Query<(&ThingId, &Look, Option<&Track>, Option<&Harm>)>,
    mut sprites: Query<(&mut Animated, &mut Transform, &mut Sprite)>,
    mut sprite_of: Local<HashMap<(Entity, &'static str), Entity>>,
    mut commands: Commands,
) {
    if shown.is_changed() {
        sprite_of.clear();
    }
    let mut stale = std::mem::take(&mut *sprite_of);
    let mut show = |thing: Entity, picture: Picture| {
        // Turned about the middle of its tile.
        let turn = Quat::from_rotation_z(-picture.points as f32 * FRAC_PI_2);
        let pivot = Vec3::Y * 8.0;
        let transform =
            Transform::from_translation(Depth::Things.at(picture.feet) + pivot - turn * pivot)
                .with_rotation(turn);
        let sprite = stale.remove(&(thing, picture.sheet)).unwrap_or_else(|| {
            let mut animated = Animated::new(picture.sheet, picture.animation);
            animated.seconds = picture.feet.x / 100.0;
            let sprite = Sprite { flip_x: picture.mirrored, ..default() };
            commands.spawn(animated.in_room(Vec3::ZERO)).insert((sprite, transform)).id()
        });
        if let Ok((mut animated, mut old_transform, mut sprite)) = sprites.get_mut(sprite) {
            animated.play(picture.animation);
            (*old_transform, sprite.flip_x) = (transform, picture.mirrored);
        }
        sprite_of.insert((thing, picture.sheet), sprite);
    };

    let hero = &player.state;
    let clock = hero.place.clock;
    let near = IRect { min: sight.min * PIXEL, max: sight.max * PIXEL }.inflate(OVERHANG);
    stage.set(&hero.place).things.each_in(near, |thing, _| {
        let Ok((&id, look, track, harm)) = things.get(thing) else { return };
        let Some(animation) =
            (look.animation)(hero, id, look.feet).filter(|_| !hero.gone.has(id, clock))
        else {
            return;
        };
        let mut picture = Picture {
            sheet: look.sheet,
            animation,
            feet: to_pixels(look.feet),
            mirrored: false,
            points: look.points,
        };
        if look.bobs {
            // A row of carrots bobs as a wave.
            picture.feet.y += (**ambience * 4.0 - picture.feet.x / 20.0).sin() * 1.5 - 3.0;
        }
        if let Some(track) = track {
            let (before, now) = (track.pose(clock.saturating_sub(1)), track.pose(clock));
            let Some(animation) =
                now.animation.filter(|_| standing(now.feet, IVec2::ONE).overlaps(near))
            else {
                return;
            };
            let from = if before.animation.is_some() { before.feet } else { now.feet };
            picture.feet = to_pixels(from).lerp(to_pixels(now.feet), player.between_ticks);
            (picture.animation, picture.mirrored) = (animation, now.facing.sign() < 0);

            let to_hero = player.feet - picture.feet;
            let sees_hero =
                to_hero.abs().cmplt(ALERT_PIXELS).all() && (to_hero.x < 0.0) == picture.mirrored;
            if sees_hero && harm.is_some_and(|harm| harm.alerts) {
                let feet = picture.feet - Vec2::Y * 16.0;
                show(
                    thing,
                    Picture { sheet: "alert", animation: "idle", feet, mirrored: false, points: 0 },
                );
            }
        }
        show(thing, picture);
    });
    stale.values().for_each(|&sprite| commands.entity(sprite).despawn());
}
