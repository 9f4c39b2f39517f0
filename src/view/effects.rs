//! Dust, sparkles and lettered sounds, which answer what the simulation announces.

use bevy::prelude::*;

use super::{
    Animated, Depth, Draw, Sheets,
    camera::Sight,
    hero::{HeroSprite, PlayerSprite},
    tiles::scatter,
};
use crate::{
    level::Block,
    play::{Player, is_ticking},
    sim::{
        event::{Happened, What},
        hero::Flight,
        tuning::{FALL_SPEED, FULL_CHARGE_TICKS, RUN_SPEED},
        units::to_pixels,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (answer_events, leave_trail.run_if(is_ticking), fade).in_set(Draw::Room),
    );
}

/// Goes when its animation ends.
#[derive(Component)]
struct Effect;

fn effect(sheet: &'static str, animation: &'static str, at: Vec2) -> impl Bundle {
    (Effect, Animated::new(sheet, animation).in_room(Depth::Effects.at(at)))
}

fn answer_events(
    mut events: MessageReader<Happened>,
    player: Single<Entity, With<Player>>,
    sight: Res<Sight>,
    mut commands: Commands,
) {
    for event in events.read().filter(|event| event.hero == *player) {
        let puff = |animation| ("effects", animation);
        let (picture, word) = match event.what {
            What::Jumped | What::Dropped | What::Creaked => (puff("dust"), None),
            What::Leapt(ticks) => {
                (puff("leap"), (ticks == FULL_CHARGE_TICKS).then_some(("words", "boing")))
            }
            What::Sprang => (puff("leap"), Some(("words", "boing"))),
            What::Landed(speed) if speed > FALL_SPEED / 2 => (puff("land"), None),
            What::Knocked => (puff("dust"), Some(("words", "bonk"))),
            What::TookCarrot | What::Took(_) | What::Respawned | What::Checkpoint => {
                (puff("sparkle"), None)
            }
            What::Won | What::WonKey => (puff("leap"), Some(("words", "yum"))),
            What::Died => (puff("splash"), Some(("words", "splat"))),
            What::Slammed => (("debris", "rubble"), Some(("words", "bonk"))),
            What::Hurt => (puff("dust"), Some(("shouts", "ouch"))),
            What::Stomped => (("debris", "poof"), Some(("shouts", "pow"))),
            What::Switched => (puff("sparkle"), Some(("shouts", "click"))),
            What::Broke(Block::Cracked) => (("debris", "rubble"), Some(("shouts", "crack"))),
            What::Broke(Block::Lock) | What::ShotStopped | What::BallLost => {
                (("debris", "poof"), None)
            }
            What::Broke(_) => (("debris", "rubble"), None),
            What::PenFailed => (("debris", "drip"), None),
            What::Inked if scatter(event.at).is_multiple_of(12) => (("debris", "drip"), None),
            _ => continue,
        };
        // A death in a pit happens below the panel, and still has to be seen.
        let inside = |at: Vec2, margin: Vec2| {
            at.min(sight.max.as_vec2() - margin).max(sight.min.as_vec2() + margin)
        };
        let at = to_pixels(event.at);
        if event.what != What::Died && !sight.as_rect().inflate(8.0).contains(at) {
            continue;
        }
        commands.spawn(effect(picture.0, picture.1, inside(at - Vec2::Y * 2.0, Vec2::ZERO)));
        if let Some((sheet, word)) = word {
            let beside = inside(at + Vec2::new(-26.0, -18.0), Vec2::new(24.0, 16.0));
            commands.spawn(effect(sheet, word, beside));
        }
    }
}

/// Dust behind a running hero, and a streak under a leaping one.
fn leave_trail(
    player: Single<&HeroSprite, With<PlayerSprite>>,
    mut last_left: Local<u32>,
    mut commands: Commands,
) {
    let hero = &player.state;
    let (animation, every_ticks) = match hero.grounded.0 {
        _ if !hero.life.is_alive() => return,
        Some(_) if hero.velocity.x.abs() >= RUN_SPEED => ("dust", 16),
        None if matches!(hero.flight, Flight::Leap | Flight::Sprung)
            && hero.velocity.y < -RUN_SPEED =>
        {
            ("trail", 2)
        }
        _ => return,
    };
    if hero.place.clock.abs_diff(*last_left) >= every_ticks {
        *last_left = hero.place.clock;
        let behind = Vec2::new(-4.0 * hero.velocity.x.signum() as f32, -2.0);
        commands.spawn(effect("effects", animation, player.feet + behind));
    }
}

fn fade(
    sheets: Res<Sheets>,
    effects: Query<(Entity, &Animated), With<Effect>>,
    mut commands: Commands,
) {
    for (entity, animated) in &effects {
        if sheets.has_ended(animated) {
            commands.entity(entity).despawn();
        }
    }
}
