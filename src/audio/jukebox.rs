//! Plays the tune that belongs to the screen or the room.

use bevy::{audio::Volume, prelude::*};

use super::{Sounds, loudness, music::Tune};
use crate::{
    bundled,
    level::Theme,
    play::{Player, Screen},
    save::Settings,
    sim::stage::{InRoom, Stage},
};

const FADE_SECONDS: f32 = 0.6;

#[derive(Component)]
pub(super) struct Music {
    name: &'static str,
    /// From 0 to 1.
    presence: f32,
}

pub fn tune_of(theme: Theme) -> &'static str {
    match theme {
        Theme::Meadow | Theme::Burrow | Theme::Sunset => "meadow",
        Theme::Sketches => "sketches",
        Theme::Town => "town",
        Theme::Torn => "torn",
        Theme::Blank => "blank",
    }
}

impl Sounds {
    pub fn tune(&self, name: &str) -> Tune {
        let drum = |letter: &str| Some(self.0.get(&format!("drum-{letter}"))?.1.clone());
        Tune::new(bundled::read(&format!("music/{name}.ron")), drum)
            .unwrap_or_else(|error| panic!("the tune {name}: {error}"))
    }
}

pub(super) fn play_music(
    (time, settings, sounds): (Res<Time<Real>>, Res<Settings>, Res<Sounds>),
    (screen, stage): (Res<State<Screen>>, Option<Res<Stage>>),
    place: Option<Single<&InRoom, With<Player>>>,
    playing: Option<Single<(Entity, &mut Music, Option<&mut AudioSink>)>>,
    mut tunes: ResMut<Assets<Tune>>,
    mut commands: Commands,
) {
    let wanted = match (stage, place) {
        (Some(stage), Some(place)) => Some(tune_of(stage.room(&place).settings.theme)),
        _ => (*screen == Screen::Title).then_some("title"),
    };
    let wanted = wanted.filter(|_| settings.music > 0);
    let volume = loudness(settings.music);
    match (playing.map(Single::into_inner), wanted) {
        (Some((entity, mut music, sink)), _) => {
            let change = if wanted == Some(music.name) { 1.0 } else { -1.0 } * time.delta_secs()
                / FADE_SECONDS;
            music.presence = (music.presence + change).min(1.0);
            sink.into_iter().for_each(|mut sink| {
                sink.set_volume(volume * Volume::Linear(music.presence.max(0.0)))
            });
            if music.presence <= 0.0 {
                commands.entity(entity).despawn();
            }
        }
        (None, Some(name)) => {
            let player = AudioPlayer(tunes.add(sounds.tune(name)));
            commands.spawn((
                Music { name, presence: 1.0 },
                player,
                PlaybackSettings::ONCE.with_volume(volume),
            ));
        }
        (None, None) => {}
    }
}
