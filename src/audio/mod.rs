//! Plays a sound for what the simulation and the menus announce.

mod jukebox;
mod music;
mod synth;

use std::collections::BTreeMap;

use bevy::{
    audio::{AddAudioSource, Volume},
    prelude::*,
};

use crate::{
    bundled,
    level::Block,
    play::Player,
    save::Settings,
    screens::MenuSound,
    sim::{
        event::{Happened, What},
        physics::Position,
        things::Pickup,
        tuning::{FALL_SPEED, FULL_CHARGE_TICKS},
        units::{TILE, length},
    },
};
pub use jukebox::tune_of;
pub use synth::RATE;
use synth::{Samples, Tone};

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Samples>()
        .add_audio_source::<music::Tune>()
        .init_resource::<Sounds>()
        .add_systems(Update, (play_events, play_menus, clear_finished, jukebox::play_music));
}

/// The effects of `assets/sounds.ron`, rendered.
#[derive(Resource)]
pub struct Sounds(pub BTreeMap<String, (Handle<Samples>, Samples)>);

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Self {
        let patches: BTreeMap<String, Vec<Tone>> = bundled::read("sounds.ron");
        let mut assets = world.get_resource_or_init::<Assets<Samples>>();
        let render = |(name, tones): (String, Vec<Tone>)| {
            let samples = Samples::render(&tones);
            (name, (assets.add(samples.clone()), samples))
        };
        Self(patches.into_iter().map(render).collect())
    }
}

/// Squared, so that each step of a setting sounds about as large as the next.
fn loudness(percent: u8) -> Volume {
    Volume::Linear((f32::from(percent.min(100)) / 100.0).powi(2))
}

/// With no sound device nothing ever finishes, so sounds are cleared by the clock.
#[derive(Component)]
struct Playing(Timer);

impl Sounds {
    fn play(&self, name: &str, pitch: f32, settings: &Settings) -> impl Bundle {
        let (handle, samples) = &self.0[name];
        let timer = Timer::from_seconds(samples.seconds() / pitch + 0.5, TimerMode::Once);
        (
            AudioPlayer(handle.clone()),
            PlaybackSettings::ONCE.with_speed(pitch).with_volume(loudness(settings.effects)),
            Playing(timer),
        )
    }
}

const EARSHOT: i32 = 10 * TILE;

/// A coil climbs a major scale to the octave, a note every few ticks.
const COIL_SEMITONES: [f32; 7] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 12.0];

fn play_events(
    mut events: MessageReader<Happened>,
    players: Query<&Position, With<Player>>,
    sounds: Res<Sounds>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let mut played = Vec::new();
    let ticks_a_note = FULL_CHARGE_TICKS / (COIL_SEMITONES.len() as u8 - 1);
    let is_heard = |event: &&Happened| {
        players.get(event.hero).is_ok_and(|hero| {
            event.what != What::ShotStopped || length(event.at - hero.0) < EARSHOT
        })
    };
    for event in events.read().filter(is_heard) {
        let (name, pitch) = match event.what {
            What::Jumped => ("jump", 1.0),
            What::Coiled(ticks) if ticks == 1 || ticks % ticks_a_note == 0 => {
                ("coil", (COIL_SEMITONES[usize::from(ticks / ticks_a_note)] / 12.0).exp2())
            }
            What::Leapt(ticks) => {
                ("leap", 1.4 - 0.4 * f32::from(ticks) / f32::from(FULL_CHARGE_TICKS))
            }
            What::Dropped => ("jump", 0.6),
            What::Landed(speed) if speed > FALL_SPEED / 3 => ("land", 1.0),
            What::Knocked => ("knock", 1.0),
            What::TookCarrot => ("carrot", 1.0),
            What::Died => ("die", 1.0),
            What::Respawned => ("respawn", 1.0),
            What::Left(_) => ("page", 1.0),
            What::Won => ("win", 1.0),
            What::Took(Pickup::Key) | What::WonKey => ("key", 1.0),
            What::Took(Pickup::Inkwell) => ("refill", 1.0),
            What::Took(_) => ("power-up", 1.0),
            What::Stomped => ("stomp", 1.0),
            What::Slammed => ("break", 0.6),
            What::Hurt => ("hurt", 1.0),
            What::Sprang => ("spring", 1.0),
            What::Checkpoint | What::Began => ("checkpoint", 1.0),
            What::Switched => ("switch", 1.0),
            What::Creaked => ("creak", 1.0),
            What::Broke(Block::Lock) => ("unlock", 1.0),
            What::Broke(Block::Brick) => ("ball", 1.5),
            What::Broke(_) => ("break", 1.0),
            What::ShotStopped => ("land", 1.8),
            // The scratch follows the nib up and down the page.
            What::Inked => ("scratch", 1.0 + (event.at.element_sum() as f32 / 3000.0).sin() * 0.2),
            What::PenFailed => ("dry", 1.0),
            What::Erased => ("page", 1.6),
            What::BallBounced => ("ball", 1.0),
            What::BallLost => ("hurt", 0.7),
            What::Coiled(_) | What::Landed(_) => continue,
        };
        // A wall of locks opens with one sound, not twenty at once.
        if !played.contains(&name) {
            played.push(name);
            commands.spawn(sounds.play(name, pitch, &settings));
        }
    }
}

fn play_menus(
    mut events: MessageReader<MenuSound>,
    sounds: Res<Sounds>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    for event in events.read() {
        let name = match event {
            MenuSound::Moved => "menu-move",
            MenuSound::Chose => "menu-choose",
        };
        commands.spawn(sounds.play(name, 1.0, &settings));
    }
}

fn clear_finished(
    time: Res<Time<Real>>,
    mut sounds: Query<(Entity, &mut Playing)>,
    mut commands: Commands,
) {
    for (entity, mut playing) in &mut sounds {
        if playing.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
