//! Dying, coming back, and winning.

use bevy::prelude::*;
use serde::Serialize;

use super::Arriving;
use crate::{
    level::RoomId,
    sim::{
        event::{Announcer, What},
        intent::{Buttons, Controls},
        physics::{Grounded, Position},
        stage::{InRoom, Stage},
        things::Carrots,
        tuning::DEATH_TICKS,
    },
};

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Life {
    pub deaths: u32,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
enum Phase {
    #[default]
    Alive,
    /// With this many ticks to go.
    Dying(u8),
    Won,
}

impl Life {
    pub fn is_alive(&self) -> bool {
        self.phase == Phase::Alive
    }

    pub fn is_dying(&self) -> bool {
        matches!(self.phase, Phase::Dying(_))
    }

    pub fn has_won(&self) -> bool {
        self.phase == Phase::Won
    }

    /// False if the hero was past dying.
    pub fn kill(&mut self) -> bool {
        let alive = self.is_alive();
        if alive {
            self.deaths += 1;
            self.phase = Phase::Dying(DEATH_TICKS);
        }
        alive
    }

    /// False if the hero was past winning.
    pub fn win(&mut self) -> bool {
        let alive = self.is_alive();
        if alive {
            self.phase = Phase::Won;
        }
        alive
    }
}

/// Marks a hero that does not act or move on this tick. It follows from [`Life`].
#[derive(Component)]
pub struct Stopped;

/// Where the hero comes back.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Respawn {
    pub room: RoomId,
    pub feet: IVec2,
    /// Until the hero stands on fixed ground in its room, this is only the best that is known.
    pub provisional: bool,
}

pub(super) fn revive(
    stage: Res<Stage>,
    mut commands: Commands,
    mut announcer: Announcer,
    mut lives: Query<(Entity, &Controls, &mut Life, Has<Stopped>)>,
    mut bodies: Query<(Arriving, &mut Carrots)>,
) {
    for (hero, controls, mut life, stopped) in &mut lives {
        let comes_back = match &mut life.phase {
            Phase::Won => false,
            Phase::Alive => controls.pressed(Buttons::RESTART),
            Phase::Dying(ticks) => {
                *ticks -= 1;
                *ticks == 0 || controls.pressed(Buttons::RESTART)
            }
        };
        if comes_back && let Ok((mut body, mut carrots)) = bodies.get_mut(hero) {
            life.phase = Phase::Alive;
            carrots.drop_unbanked();
            body.come_back(&stage);
            announcer.say(hero, What::Respawned, body.position.0);
        }
        match (life.is_alive(), stopped) {
            (true, true) => _ = commands.entity(hero).remove::<Stopped>(),
            (false, false) => _ = commands.entity(hero).insert(Stopped),
            _ => {}
        }
    }
}

pub(super) fn note_safe_ground(
    mut heroes: Query<(&Life, &Grounded, &InRoom, &Position, &mut Respawn, &mut Carrots)>,
) {
    for (life, grounded, place, position, mut respawn, mut carrots) in &mut heroes {
        if grounded.is_some() && life.is_alive() {
            carrots.bank();
            if respawn.provisional {
                *respawn = Respawn { room: place.room, feet: position.0, provisional: false };
            }
        }
    }
}
