//! Dying, coming back, and winning.

use bevy::prelude::*;
use serde::Serialize;

use super::{Arriving, Score};
use crate::sim::{
    event::{Announcer, What},
    ink::Pen,
    intent::{Buttons, Controls},
    rules::Rules,
    stage::Stage,
    tuning::{DEATH_TICKS, LIVES},
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Life {
    pub deaths: u32,
    /// With the one in play. They are spent only where the rules count them.
    pub lives: u8,
    phase: Phase,
}

impl Default for Life {
    fn default() -> Self {
        Self { deaths: 0, lives: LIVES, phase: Phase::Alive }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
enum Phase {
    Alive,
    /// With this many ticks to go.
    Dying(u8),
    /// Until Restart, which is the retry.
    GameOver,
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

    pub fn is_game_over(&self) -> bool {
        self.phase == Phase::GameOver
    }

    /// Counts a tick, and tells whether the hero comes back on it.
    fn count_down(&mut self, restart: bool, rules: Rules) -> bool {
        match &mut self.phase {
            Phase::Alive => return restart,
            Phase::Dying(ticks @ 2..) if !restart => *ticks -= 1,
            Phase::Dying(_) => {
                self.lives -= u8::from(rules.counts_lives());
                self.phase = if self.lives == 0 { Phase::GameOver } else { Phase::Alive };
            }
            Phase::GameOver if restart => (self.lives, self.phase) = (LIVES, Phase::Alive),
            Phase::GameOver | Phase::Won => {}
        }
        self.is_alive()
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

/// Marks a hero for whom time does not run on this tick: it is dead, has won, or is drawing.
#[derive(Component)]
pub struct Stopped;

pub(super) fn revive(
    stage: Res<Stage>,
    mut commands: Commands,
    mut announcer: Announcer,
    mut heroes: ParamSet<(
        Query<(Entity, &Controls, &Rules, &Pen, &mut Life, Has<Stopped>)>,
        Query<(Arriving, &mut Score)>,
    )>,
    mut returning: Local<Vec<(Entity, bool)>>,
) {
    for (hero, controls, rules, pen, mut life, stopped) in &mut heroes.p0() {
        let retries = life.is_game_over();
        let comes_back = life.count_down(controls.pressed(Buttons::RESTART), *rules);
        if comes_back {
            returning.push((hero, retries));
        }
        let waits = pen.holds_time(controls) || comes_back && pen.is_in_puzzle();
        match (life.is_alive() && !waits, stopped) {
            (true, true) => _ = commands.entity(hero).remove::<Stopped>(),
            (false, false) => _ = commands.entity(hero).insert(Stopped),
            _ => {}
        }
    }
    let mut bodies = heroes.p1();
    for (hero, retries) in returning.drain(..) {
        let Ok((mut body, mut score)) = bodies.get_mut(hero) else { continue };
        body.come_back(&stage);
        if retries {
            score.forfeit(&body.carrots, body.pockets.bricks);
        }
        announcer.say(hero, What::Respawned, body.position.0);
    }
}
