//! Springs, which throw the hero a set height.

use bevy::prelude::*;

use super::{Contacts, Look, Reach};
use crate::{
    level::Cell,
    sim::{
        event::{Announcer, What},
        hero::{Flight, Takeoff, speed_to_rise},
        physics::{Grounded, Position, Velocity},
        tuning::GRAVITY,
        units::{PIXEL, TILE, feet_in, standing},
    },
};

const SIZE: IVec2 = IVec2::new(14 * PIXEL, 6 * PIXEL);
const HEIGHT_TILES: u32 = 8;
/// So that a ledge of just that many tiles is cleared with ease.
const SPARE_HEIGHT: i32 = 8 * PIXEL;

/// With the height that the hero's feet reach.
#[derive(Component)]
pub(super) struct Spring(i32);

pub(super) fn spring(at: Cell, height: Option<u32>) -> impl Bundle {
    let feet = feet_in(at.vec());
    let look = Look::idle("spring", at).posed(|hero, _, feet| {
        let above = feet - hero.position.0;
        let just_left = hero.flight == Flight::Sprung
            && above.x.abs() < 2 * TILE
            && (0..4 * TILE).contains(&above.y);
        Some(if just_left && hero.velocity.y < 0 { "bounce" } else { "idle" })
    });
    let top = feet.y - height.unwrap_or(HEIGHT_TILES) as i32 * TILE - SPARE_HEIGHT;
    (Spring(top), look, Reach(standing(feet, SIZE)))
}

pub(super) fn bounce(
    mut announcer: Announcer,
    mut heroes: Query<(
        Entity,
        &Contacts,
        &Position,
        &mut Velocity,
        &mut Grounded,
        &mut Flight,
        &mut Takeoff,
    )>,
    springs: Query<&Spring>,
) {
    for (hero, contacts, position, mut velocity, mut grounded, mut flight, mut takeoff) in
        &mut heroes
    {
        for Spring(top) in contacts.among(&springs) {
            if velocity.y >= 0 {
                // Gravity takes its share before the next move.
                velocity.y = -speed_to_rise((position.y - top).max(0)) - GRAVITY;
                (grounded.0, *flight, *takeoff) = (None, Flight::Sprung, default());
                announcer.say(hero, What::Sprang, position.0);
            }
        }
    }
}
