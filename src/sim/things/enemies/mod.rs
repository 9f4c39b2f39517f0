//! Enemies. Each kind is a [`Track`] and a [`Harm`]; meeting one is the same for all.

mod eraser;
mod flyer;
mod hopper;
mod turret;
mod walker;

use bevy::{ecs::query::QueryData, prelude::*};

pub use eraser::{Act, ERASER_HITS, Eraser};
pub(super) use eraser::{Lair, fight_eraser, lair};
pub(super) use flyer::flyer;
pub(super) use hopper::hopper;
pub(super) use turret::{Shot, spawn_turret, stop_shots};
pub(super) use walker::walker;

use super::{Contacts, Gone, Look, Reach, ThingId, Track};
use crate::{
    level::Cell,
    sim::{
        event::{Announcer, What},
        hero::{Flight, Health, JumpCharge, Life, Origin, Score, Takeoff},
        intent::{Buttons, Controls},
        physics::{Collider, Grounded, Position, Velocity, feet_of},
        rules::Rules,
        stage::InRoom,
        tuning::{ARRIVAL_SAFE_TICKS, HURT_MARGIN, JUMP_SPEED, KNOCK_BACK, SAFE_TICKS},
        units::{BoxExt, PIXEL, standing},
    },
};

/// Feet that were no further than this below an enemy's top still stomp it.
const STOMP_MARGIN: i32 = 4 * PIXEL;

#[derive(Component, Clone, Copy)]
pub struct Harm {
    pub size: IVec2,
    pub stompable: bool,
    /// Shows a mark when the hero is near. The others warn by winding up.
    pub alerts: bool,
}

fn enemy(sheet: &'static str, at: Cell, harm: Harm, track: Track) -> impl Bundle {
    (Look::idle(sheet, at), Reach(track.bounds(harm.size)), harm, track)
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Fighter {
    entity: Entity,
    contacts: &'static Contacts,
    place: &'static InRoom,
    controls: &'static Controls,
    rules: &'static Rules,
    position: &'static Position,
    collider: &'static Collider,
    origin: &'static Origin,
    velocity: &'static mut Velocity,
    grounded: &'static mut Grounded,
    flight: &'static mut Flight,
    takeoff: &'static mut Takeoff,
    charge: &'static mut JumpCharge,
    health: &'static mut Health,
    life: &'static mut Life,
    score: &'static mut Score,
    gone: &'static mut Gone,
}

pub(super) fn meet_enemies(
    mut announcer: Announcer,
    mut heroes: Query<Fighter>,
    enemies: Query<(&ThingId, &Harm, &Track)>,
) {
    for mut hero in &mut heroes {
        for (&id, harm, track) in hero.contacts.among(&enemies) {
            let clock = hero.place.clock;
            let pose = track.pose(clock);
            let enemy = standing(pose.feet, harm.size);
            let body = hero.collider.at(hero.position.0);
            let travel_back = feet_of(hero.origin.body) - hero.position.0;
            if pose.animation.is_none()
                || !body.meets_along(travel_back, enemy)
                || hero.gone.has(id, clock)
            {
                continue;
            }
            let top_before = track.pose(clock - 1).feet.y - harm.size.y;
            if harm.stompable && hero.origin.body.max.y <= top_before + STOMP_MARGIN {
                hero.stomp(id);
                announcer.say(hero.entity, What::Stomped, pose.feet);
            } else if body.inflate(-HURT_MARGIN).meets_along(travel_back, enemy)
                && let Some(what) = hero.hurt(enemy.center())
            {
                announcer.say(hero.entity, what, hero.position.0);
            }
        }
    }
}

impl FighterItem<'_, '_> {
    /// The bounce is a jump: as high as a held one while Jump is held.
    fn stomp(&mut self, enemy: ThingId) {
        self.gone.add(enemy, self.place.clock, Gone::FOR_GOOD);
        self.score.trophies.insert(enemy);
        let flight =
            if self.controls.holds(Buttons::JUMP) { Flight::Jump } else { Flight::CutJump };
        self.throw(self.velocity.with_y(-JUMP_SPEED), flight);
    }

    fn hurt(&mut self, from: IVec2) -> Option<What> {
        let is_safe = self.health.safe_ticks > 0 || self.place.clock < ARRIVAL_SAFE_TICKS;
        if is_safe || self.rules.contains(Rules::INVINCIBLE) {
            return None;
        }
        if self.health.hearts(*self.rules) == 1 {
            return self.life.kill().then_some(What::Died);
        }
        *self.health = Health { wounds: self.health.wounds + 1, safe_ticks: SAFE_TICKS };
        let away = if self.position.x < from.x { -1 } else { 1 };
        self.throw(KNOCK_BACK * IVec2::new(away, 1), Flight::Free);
        self.charge.ticks = 0;
        Some(What::Hurt)
    }

    fn throw(&mut self, velocity: IVec2, flight: Flight) {
        (self.velocity.0, *self.flight) = (velocity, flight);
        (self.grounded.0, *self.takeoff) = (None, default());
    }
}
