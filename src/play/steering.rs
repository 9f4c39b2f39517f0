//! The player's intent for a tick, from the devices or a script.

use bevy::prelude::*;

use super::{Player, Run, Scripted};
use crate::{
    input::{Latch, Lens, Stylus},
    save::Settings,
    sim::{
        hero::{HeroParts, HeroState},
        intent::{Buttons, Intent},
        units::to_pixels,
    },
};

pub(super) fn steer_player(
    mut players: Query<(HeroParts, &mut Intent), With<Player>>,
    script: Option<ResMut<Scripted>>,
    (lens, settings, run): (Res<Lens>, Res<Settings>, Res<Run>),
    mut latch: ResMut<Latch>,
    mut stylus: ResMut<Stylus>,
) {
    let Ok(hero) = players.single().map(|(parts, _)| parts.state()) else { return };
    latch.toggles.set(Buttons::CHARGE, settings.toggle_charge);
    latch.toggles.set(Buttons::DUCK, settings.toggle_duck);
    latch.untoggle(dropped_toggles(&hero));

    let cursor_home = hero.pen.holds_time(&hero.controls).then(|| to_pixels(hero.position.0));
    let mut from_devices = stylus.intent(latch.take(cursor_home.is_some()), &lens, cursor_home);
    from_devices.rules = Some(settings.rules).filter(|&rules| rules != hero.rules && run.counts);
    if let Ok((_, mut intent)) = players.single_mut() {
        *intent = script.and_then(|mut script| script.next_intent()).unwrap_or(from_devices);
    }
}

/// Toggled buttons that no longer do anything for this hero, and would only surprise later.
fn dropped_toggles(hero: &HeroState) -> Buttons {
    let mut dropped = Buttons::empty();
    dropped.set(Buttons::FREEZE, hero.pen.is_put_away() || hero.pen.is_drafting());
    dropped.set(
        Buttons::CHARGE,
        hero.controls.holds(Buttons::CHARGE) && hero.controls.holds(Buttons::DUCK),
    );
    if hero.life.is_alive() { dropped } else { Buttons::all() }
}
