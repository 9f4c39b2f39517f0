//! Being carried, pushed and crushed by lifts.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::Serialize;

use super::{Ducking, Life, Stopped, duck};
use crate::sim::{
    blocks::Blocks,
    event::{Announcer, What},
    ink::Pen,
    physics::{Collider, Footing, Grounded, Mover, Position, Terrain, feet_of},
    stage::{InRoom, Stage},
    units::{BoxExt, TILE},
};

/// The speed that a lift has passed on, which the hero keeps until it lands or meets a wall.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Drift {
    pub velocity: IVec2,
    pub on_thin_lift: bool,
}

pub(super) fn has_lifts(stage: Res<Stage>) -> bool {
    stage.sets().iter().any(|set| !set.lifts.is_empty())
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Rider {
    entity: Entity,
    place: &'static InRoom,
    blocks: &'static Blocks,
    pen: &'static Pen,
    grounded: &'static Grounded,
    position: &'static mut Position,
    collider: &'static mut Collider,
    ducking: &'static mut Ducking,
    drift: &'static mut Drift,
    life: &'static mut Life,
}

pub(super) fn move_with_lifts(
    stage: Res<Stage>,
    mut announcer: Announcer,
    mut heroes: Query<Rider, Without<Stopped>>,
) {
    for mut hero in &mut heroes {
        let terrain = stage.terrain(hero.place, hero.blocks, hero.pen);
        hero.drift.on_thin_lift = false;
        for (index, lift) in (0..).zip(terrain.lifts) {
            let body = hero.collider.at(hero.position.0);
            if !lift.bounds.inflate(TILE).overlaps(body) {
                continue;
            }
            let (before, now) = (lift.at(terrain.clock - 1), lift.at(terrain.clock));
            let push = if hero.grounded.0 == Some(Footing::Lift(index)) {
                *hero.drift = Drift { velocity: now.min - before.min, on_thin_lift: !lift.solid };
                now.min - before.min
            } else {
                way_out(body, before, now, lift.solid)
            };
            hero.shove(&Terrain { ignored_lift: Some(index), ..terrain }, push);
        }
        let is_crushed =
            |hero: &RiderItem| !terrain.is_free_of_lifts(hero.collider.at(hero.position.0));
        if is_crushed(&hero) {
            hero.duck();
        }
        if is_crushed(&hero) && hero.life.kill() {
            announcer.say(hero.entity, What::Died, hero.position.0);
        }
    }
}

impl RiderItem<'_, '_> {
    fn shove(&mut self, terrain: &Terrain, push: IVec2) {
        if push == IVec2::ZERO {
            return;
        }
        if push.y < 0 && terrain.ceiling_above(self.collider.at(self.position.0), -push.y).is_some()
        {
            self.duck();
        }
        let swept = Mover::default().sweep(terrain, self.collider.at(self.position.0), push);
        self.position.0 = feet_of(swept.body);
    }

    fn duck(&mut self) {
        self.ducking.0 = true;
        *self.collider = duck::collider(*self.ducking);
    }
}

/// The move that keeps `body` on the side of a lift that it was on before the lift moved.
fn way_out(body: IRect, before: IRect, now: IRect, solid: bool) -> IVec2 {
    if !now.overlaps(body) {
        IVec2::ZERO
    } else if body.max.y <= before.min.y {
        IVec2::Y * (now.min.y - body.max.y)
    } else if !solid {
        IVec2::ZERO
    } else if body.min.y >= before.max.y {
        IVec2::Y * (now.max.y - body.min.y)
    } else if body.center().x < before.center().x {
        IVec2::X * (now.min.x - body.max.x)
    } else {
        IVec2::X * (now.max.x - body.min.x)
    }
}
