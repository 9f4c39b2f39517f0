//! Sprites for the things near the camera, as the player's hero sees them.

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use super::{
    Animated, Depth, Draw,
    camera::Sight,
    hero::{HeroSprite, PlayerSprite},
    scene::Shown,
};
use crate::sim::{
    stage::Stage,
    things::{Carrot, Look, ThingId},
    units::{PIXEL, TILE, to_pixels},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_things.in_set(Draw::Room));
}

/// No sprite sticks out further than this from its thing's reach.
const OVERHANG: i32 = 2 * TILE;

fn show_things(
    time: Res<Time>,
    stage: If<Res<Stage>>,
    shown: Res<Shown>,
    sight: Res<Sight>,
    player: Single<&HeroSprite, With<PlayerSprite>>,
    things: Query<(&ThingId, &Look, Has<Carrot>)>,
    mut sprites: Query<(&mut Animated, &mut Transform)>,
    mut sprite_of: Local<EntityHashMap<Entity>>,
    mut commands: Commands,
) {
    if shown.is_changed() {
        sprite_of.clear();
    }
    let hero = &player.state;
    let mut stale = std::mem::take(&mut *sprite_of);
    let near = IRect { min: sight.min * PIXEL, max: sight.max * PIXEL }.inflate(OVERHANG);
    stage.set(&hero.place).things.each_in(near, |thing, _| {
        let Ok((&id, look, bobs)) = things.get(thing) else { return };
        if hero.carrots.has(id) {
            return;
        }
        let mut feet = to_pixels(look.feet);
        if bobs {
            // A row of carrots bobs as a wave.
            feet.y += (time.elapsed_secs_wrapped() * 4.0 - feet.x / 20.0).sin() * 1.5 - 3.0;
        }
        let at = Depth::Things.at(feet);
        let sprite = stale.remove(&thing).unwrap_or_else(|| {
            let mut animated = Animated::new(look.sheet, look.animation);
            animated.seconds = feet.x / 100.0;
            commands.spawn(animated.in_room(at)).id()
        });
        if let Ok((mut animated, mut transform)) = sprites.get_mut(sprite) {
            animated.play(look.animation);
            transform.translation = at;
        }
        sprite_of.insert(thing, sprite);
    });
    stale.values().for_each(|&sprite| commands.entity(sprite).despawn());
}
