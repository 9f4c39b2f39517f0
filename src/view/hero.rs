//! The rabbit on the page: its place between two ticks, and its pose.

use bevy::prelude::*;

use super::{Animated, Depth, Draw, Sheets, scene::Shown};
use crate::{
    play::{Player, ShowMe, is_ticking},
    save::Settings,
    sim::{
        event::{Happened, What},
        hero::{Flight, Hero, HeroState, Origin, Stopped},
        physics::{Collider, feet_of},
        stage::Stage,
        tuning::{FALL_SPEED, KNEE_HEIGHT, SAFE_TICKS},
        units::{PIXEL, to_pixels},
    },
};

const GHOST: Color = Color::srgba(0.6, 0.82, 1.0, 0.7);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((spawn_sprites, is_ticking.pipe(track_hero), squash_and_stretch, pose)
            .chain()
            .in_set(Draw::Hero),),
    );
}

#[derive(Component)]
pub(super) struct HeroSprite {
    hero: Entity,
    /// The hero after the last tick.
    pub state: HeroState,
    /// Where it is drawn, in whole pixels of the room.
    pub feet: Vec2,
    /// How far this frame is from the tick before the last to the last, from 0 to 1.
    pub between_ticks: f32,
    /// It has respawned since the last frame.
    pub just_placed: bool,
    /// Above 0 it is drawn tall and thin, below 0 low and wide.
    stretch: f32,
}

#[derive(Component)]
pub(super) struct PlayerSprite;

fn spawn_sprites(
    shown: Res<Shown>,
    heroes: Query<(Entity, Has<Player>), With<Hero>>,
    mut commands: Commands,
) {
    for (hero, is_player) in heroes.iter().filter(|_| shown.is_changed()) {
        let sprite = HeroSprite {
            hero,
            state: default(),
            feet: default(),
            between_ticks: 1.0,
            just_placed: true,
            stretch: 0.0,
        };
        commands
            .spawn((sprite, Animated::new("hero", "idle").in_room(Vec3::ZERO)))
            .insert_if(PlayerSprite, || is_player);
    }
}

fn track_hero(
    In(ticking): In<bool>,
    time: Res<Time<Fixed>>,
    stage: If<Res<Stage>>,
    heroes: Query<(EntityRef, &Origin), (With<Collider>, Without<HeroSprite>)>,
    mut sprites: Query<&mut HeroSprite>,
) {
    for mut sprite in &mut sprites {
        let Ok((hero, origin)) = heroes.get(sprite.hero) else { continue };
        let state = HeroState::of(hero);
        let now = to_pixels(state.position.0);
        let moves = ticking && state.place.clock > 0 && !hero.contains::<Stopped>();
        sprite.between_ticks = if moves { time.overstep_fraction() } else { 1.0 };
        let mut feet = to_pixels(feet_of(origin.body)).lerp(now, sprite.between_ticks);
        if state.grounded.is_some() {
            // The box rests on a slope by its corner. The feet belong on the ground under its middle.
            let middle = Collider(IVec2::new(2, PIXEL)).at(state.position.0);
            let ground = state.terrain(&stage).floor_below(middle, KNEE_HEIGHT);
            feet.y += ground.map_or(0.0, |(gap, _)| gap as f32 / PIXEL as f32);
        }
        sprite.feet = (feet + 0.5).floor();
        sprite.just_placed = !(0..600)
            .contains(&(i64::from(state.place.clock) - i64::from(sprite.state.place.clock)));
        sprite.state = state;
    }
}

fn squash_and_stretch(
    time: Res<Time>,
    mut events: MessageReader<Happened>,
    mut sprites: Query<(&mut HeroSprite, &mut Animated)>,
) {
    for (mut sprite, _) in &mut sprites {
        sprite.stretch.smooth_nudge(&0.0, 14.0, time.delta_secs());
    }
    for event in events.read() {
        let Some((mut sprite, mut animated)) =
            sprites.iter_mut().find(|(sprite, _)| sprite.hero == event.hero)
        else {
            continue;
        };
        match event.what {
            What::Jumped | What::Respawned | What::Stomped => sprite.stretch = 0.25,
            What::Leapt(_) | What::Sprang => sprite.stretch = 0.4,
            What::Knocked => sprite.stretch = -0.3,
            What::Landed(speed) => {
                sprite.stretch = -0.25 * (speed as f32 / FALL_SPEED as f32).min(1.0);
                animated.play("land");
            }
            _ => {}
        }
    }
}

fn pose(
    sheets: Res<Sheets>,
    (room, settings, show_me): (Res<Shown>, Res<Settings>, Option<Res<ShowMe>>),
    mut sprites: Query<(
        &HeroSprite,
        &mut Animated,
        &mut Sprite,
        &mut Transform,
        Has<PlayerSprite>,
    )>,
) {
    for (shown, mut animated, mut sprite, mut transform, is_player) in &mut sprites {
        let landing = animated.is_playing("land") && !sheets.has_ended(&animated);
        match animation_for(&shown.state) {
            "idle" if landing => {}
            animation => animated.play(animation),
        }
        animated.held_at = animated.is_playing("coil").then(|| shown.state.charge.fraction());
        sprite.flip_x = shown.state.facing.sign() < 0;
        // Faint while safe from harm. It pulses slowly, since a fast blink is hard on some eyes.
        let safe = f32::from(shown.state.health.safe_ticks);
        sprite.color = match () {
            _ if Some(shown.state.place.room) != room.0 => Color::NONE,
            _ if !is_player || show_me.is_some() => GHOST,
            _ if safe > 0.0 => Color::WHITE
                .with_alpha(0.6 + if settings.calm { 0.0 } else { 0.25 * (safe * 0.25).sin() }),
            _ => Color::WHITE,
        };
        transform.translation = Depth::Hero.at(shown.feet) + Vec3::Z * f32::from(is_player) / 2.0;
        let stretch =
            if shown.stretch.abs() < 0.04 || shown.state.ducking.0 { 0.0 } else { shown.stretch };
        transform.scale = Vec3::new(1.0 - stretch, 1.0 + stretch, 1.0);
    }
}

/// The first that applies wins.
pub fn animation_for(hero: &HeroState) -> &'static str {
    let (moving, grounded) = (hero.velocity.x != 0, hero.grounded.is_some());
    [
        (hero.life.is_dying(), "die"),
        (hero.life.has_won(), "win"),
        (hero.health.safe_ticks > SAFE_TICKS - 20, "ouch"),
        (hero.ducking.0 && moving, "crawl"),
        (hero.ducking.0, "duck"),
        (grounded && hero.charge.is_coiled(), "coil"),
        (grounded && moving, "run"),
        (hero.dazed.0 > 0 && hero.velocity.y >= 0, "ouch"),
        (grounded, "idle"),
        (hero.velocity.y < 0 && matches!(hero.flight, Flight::Leap | Flight::Sprung), "leap"),
        (hero.velocity.y < 0, "rise"),
    ]
    .into_iter()
    .find_map(|(applies, animation)| applies.then_some(animation))
    .unwrap_or("fall")
}
