//! A small synthesiser, so that sounds are text and cost the download next to nothing.

use std::{f32::consts::TAU, sync::Arc, time::Duration};

use bevy::{
    audio::{ChannelCount, SampleRate, Source},
    prelude::*,
};
use serde::Deserialize;

pub const RATE: u32 = 44_100;
/// Long enough that a tone starts without a click.
const ATTACK_SECONDS: f32 = 0.003;

/// One gliding, fading note.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tone {
    wave: Wave,
    /// At its start and at its end.
    hertz: (f32, f32),
    seconds: f32,
    volume: f32,
    #[serde(default)]
    delay: f32,
}

#[derive(Deserialize, Clone, Copy)]
pub(super) enum Wave {
    Sine,
    Triangle,
    Square,
    /// A thin square, high for a quarter of the time.
    Pulse,
    Noise,
    /// In a tune: its notes are the letters of drums.
    Drums,
}

impl Wave {
    /// From -1 to 1, after `cycles` of the wave.
    pub fn at(self, cycles: f32) -> f32 {
        match self {
            Self::Sine => (cycles * TAU).sin(),
            Self::Triangle => 4.0 * (cycles.fract() - 0.5).abs() - 1.0,
            // Rounded off, since a hard edge aliases.
            Self::Square => (4.0 * (cycles * TAU).sin()).clamp(-1.0, 1.0),
            Self::Pulse => (4.0 * ((cycles * TAU).sin() - 0.707)).clamp(-1.0, 1.0) * 0.75 + 0.375,
            Self::Noise | Self::Drums => {
                let level = |step: u32| {
                    let mixed = step.wrapping_mul(0x9e37_79b1);
                    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) as i32 as f32 / i32::MAX as f32
                };
                level(cycles as u32).lerp(level(cycles as u32 + 1), cycles.fract())
            }
        }
    }
}

#[derive(Asset, TypePath, Clone, Deref)]
pub struct Samples(Arc<[f32]>);

impl Samples {
    pub fn render(tones: &[Tone]) -> Self {
        let count = |seconds: f32| (seconds * RATE as f32) as usize;
        let length = tones.iter().map(|tone| count(tone.delay) + count(tone.seconds)).max();
        let mut samples = vec![0.0; length.unwrap_or(0)];
        for tone in tones {
            let mut cycles = 0.0;
            for (i, sample) in
                samples[count(tone.delay)..][..count(tone.seconds)].iter_mut().enumerate()
            {
                let seconds = i as f32 / RATE as f32;
                let through = seconds / tone.seconds;
                cycles += tone.hertz.0.lerp(tone.hertz.1, through) / RATE as f32;
                let envelope = (seconds / ATTACK_SECONDS).min(1.0) * (1.0 - through).powi(2);
                *sample += tone.wave.at(cycles) * envelope * tone.volume;
            }
        }
        Self(samples.into())
    }

    pub fn seconds(&self) -> f32 {
        self.len() as f32 / RATE as f32
    }
}

impl Decodable for Samples {
    type Decoder = Mono;

    fn decoder(&self) -> Mono {
        let samples = self.clone();
        Mono(Box::new((0..samples.len()).map(move |index| samples[index])))
    }
}

/// Any stream of samples, as a source for the mixer.
pub struct Mono(pub Box<dyn Iterator<Item = f32> + Send + Sync>);

impl Iterator for Mono {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for Mono {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
