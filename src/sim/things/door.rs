//! Doors. Going through one takes no time: the hero's room changes within the tick.

use bevy::prelude::*;

use super::{Contacts, Reach, edge::edge_met};
use crate::{
    level::{Cell, RoomId, Side},
    sim::{
        event::{Announcer, What},
        hero::{Arriving, ArrivingItem, Flight, Life},
        stage::Stage,
        tuning::DOOR_BOOST,
        units::{BoxExt, TILE, feet_in, tiles},
    },
};

#[derive(Component, Clone, Copy)]
pub struct Door {
    pub to: RoomId,
    /// Where the hero arrives. An axis that is left out keeps its position.
    pub column: Option<i32>,
    pub row: Option<i32>,
    /// Tiles to add to an axis that is kept, for rooms that do not line up.
    pub shift: IVec2,
    /// It stays shut for a hero with fewer.
    pub carrots: usize,
}

pub(super) fn door(at: Cell, size: IVec2, door: Door) -> impl Bundle {
    (door, Reach(tiles(at.vec(), size)))
}

pub(super) fn go_through_doors(
    stage: Res<Stage>,
    mut announcer: Announcer,
    heroes: Query<(Entity, &Contacts, &Life)>,
    mut bodies: Query<Arriving>,
    doors: Query<(&Door, &Reach)>,
) {
    for (entity, contacts, life) in &heroes {
        for (door, reach) in contacts.among(&doors) {
            if life.is_alive()
                && let Ok(mut hero) = bodies.get_mut(entity)
                && hero.carrots.count() >= door.carrots
                && let Some(side) = door.way_through(reach.0, &hero, &stage)
            {
                let tile = feet_in(IVec2::new(door.column.unwrap_or(0), door.row.unwrap_or(0)));
                let kept = hero.position.0 + door.shift * TILE;
                let x = door.column.map_or(kept.x, |_| tile.x);
                let y = door.row.map_or(kept.y, |_| tile.y);
                pass(&mut hero, &stage, side, door.to, IVec2::new(x, y));
                announcer.say(entity, What::Left(side), hero.position.0);
                break;
            }
        }
    }
}

impl Door {
    /// The side of the room that the hero leaves by, if the door fires on this tick.
    fn way_through(&self, area: IRect, hero: &ArrivingItem, stage: &Stage) -> Option<Side> {
        let size = stage.set(&hero.place).size;
        let body = hero.collider.at(hero.position.0);
        let dot = |point: IVec2| IRect { min: point, max: point + 1 };
        let (from, to) = (hero.origin.body.center(), body.center());

        if let Some(side) = edge_met(&hero.origin, body, size)
            && dot(to.clamp(IVec2::ZERO, size - 1)).overlaps(area)
        {
            return Some(side);
        }
        // A hero that began the tick inside has arrived in this door, and has to leave it first.
        if dot(from).overlaps(area) || !dot(from).meets_along(to - from, area) {
            return None;
        }
        Some(match self.row {
            Some(_) if from.y >= area.max.y && hero.origin.velocity.y < 0 => Side::Top,
            Some(_) if from.y < area.min.y => Side::Bottom,
            _ if area.min.x == 0 && area.max.x < size.x => Side::Left,
            _ if area.max.x == size.x && area.min.x > 0 => Side::Right,
            _ if to.x < from.x => Side::Left,
            _ => Side::Right,
        })
    }
}

/// Takes the hero out by `side` and into `room`.
pub(super) fn pass(hero: &mut ArrivingItem, stage: &Stage, side: Side, room: RoomId, feet: IVec2) {
    // The room's edge is a wall, which has just stopped the hero.
    hero.velocity.x = hero.origin.velocity.x;
    if side == Side::Top {
        hero.velocity.y = hero.velocity.y.min(-DOOR_BOOST);
        *hero.flight = Flight::Free;
    }
    hero.enter(stage, room, feet);
}
