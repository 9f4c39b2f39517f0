//! Tunes: scores in `assets/music/`, played note by note so that none has to be rendered first.

use std::{collections::BTreeMap, f32::consts::TAU, sync::Arc};

use bevy::prelude::*;
use serde::Deserialize;

use super::synth::{Mono, RATE, Samples, Wave};

const ATTACK_SECONDS: f32 = 0.004;
const RELEASE_SECONDS: f32 = 0.015;
const VIBRATO_HERTZ: f32 = 5.5;

/// `docs/art-and-sound.md` describes the notation.
#[derive(Deserialize)]
#[serde(rename = "Tune", deny_unknown_fields)]
pub struct Score {
    steps_a_minute: u32,
    steps_a_bar: usize,
    voices: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    wave: Wave,
    volume: f32,
    #[serde(default = "one_second")]
    fade: f32,
    #[serde(default)]
    vibrato: f32,
    order: String,
    patterns: BTreeMap<String, String>,
}

fn one_second() -> f32 {
    1.0
}

/// Times are in samples.
struct Note {
    start: usize,
    end: usize,
    sound: Sound,
}

enum Sound {
    Hertz(f32),
    Drum(Samples),
}

struct Voice {
    part: Part,
    notes: Vec<Note>,
}

#[derive(Asset, TypePath, Clone)]
pub struct Tune {
    voices: Arc<[Voice]>,
    /// Of one time round, in samples.
    pub length: usize,
}

impl Tune {
    /// `drum` gives the sound of a letter in a drum part.
    pub fn new(score: Score, drum: impl Fn(&str) -> Option<Samples>) -> Result<Self, String> {
        let step = (RATE * 60 / score.steps_a_minute) as usize;
        let mut lengths = Vec::new();
        let mut voices = Vec::new();
        for part in score.voices {
            let (mut notes, mut now): (Vec<Note>, usize) = (Vec::new(), 0);
            for entry in part.order.split_whitespace() {
                let (name, shift) = entry.split_at(entry.find(['+', '-']).unwrap_or(entry.len()));
                let pattern =
                    part.patterns.get(name).ok_or(format!("there is no pattern {name:?}"))?;
                if pattern
                    .split('|')
                    .any(|bar| ![0, score.steps_a_bar].contains(&bar.split_whitespace().count()))
                {
                    return Err(format!("a bar of {name:?} has the wrong length"));
                }
                for token in pattern.split_whitespace().filter(|&token| token != "|") {
                    let sound = || {
                        drum(token)
                            .map(Sound::Drum)
                            .or(hertz(token, shift.parse().unwrap_or(0)).map(Sound::Hertz))
                    };
                    match (token, notes.last_mut()) {
                        ("-", Some(held)) if held.end == now => held.end += step,
                        ("." | "-", _) => {}
                        _ => notes.push(Note {
                            start: now,
                            end: now + step,
                            sound: sound().ok_or(format!("{token:?} is no note"))?,
                        }),
                    }
                    now += step;
                }
            }
            lengths.push(now);
            voices.push(Voice { part, notes });
        }
        match lengths[..] {
            [length, ref rest @ ..] if length > 0 && rest.iter().all(|&other| other == length) => {
                Ok(Self { voices: voices.into(), length })
            }
            _ => Err("the voices differ in length".into()),
        }
    }
}

fn hertz(note: &str, shift: i32) -> Option<f32> {
    let (name, octave) = note.split_at_checked(note.len().checked_sub(1)?)?;
    let natural = "C.D.EF.G.A.B".find(name.get(..1)?)? as i32;
    let accidental = i32::from(name.ends_with('#')) - i32::from(name.ends_with('b'));
    let above_a4 = 12 * (octave.parse::<i32>().ok()? - 4) + natural + accidental + shift - 9;
    Some(440.0 * (above_a4 as f32 / 12.0).exp2())
}

impl Voice {
    /// `next` is the first note that has not begun, and `cycles` the phase of the one before it.
    fn sample(&self, now: usize, (next, cycles): &mut (usize, f32)) -> f32 {
        if now == 0 {
            *next = 0;
        }
        if self.notes.get(*next).is_some_and(|note| note.start == now) {
            (*next, *cycles) = (*next + 1, 0.0);
        }
        let Some(note) = next.checked_sub(1).map(|playing| &self.notes[playing]) else {
            return 0.0;
        };
        let seconds = |samples: usize| samples as f32 / RATE as f32;
        let age = seconds(now - note.start);
        let level = match &note.sound {
            Sound::Drum(samples) => {
                // A drum rings on until the next, and is eased out before it.
                let cut =
                    self.notes.get(*next).map_or(note.end, |next| next.start).saturating_sub(now);
                samples
                    .get(now - note.start)
                    .map_or(0.0, |sample| sample * (seconds(cut) / ATTACK_SECONDS).min(1.0))
            }
            Sound::Hertz(_) if now >= note.end => 0.0,
            Sound::Hertz(hertz) => {
                // The vibrato comes in as a note is held, as a singer's does.
                let bend =
                    self.part.vibrato * (age * 4.0).min(1.0) * (age * VIBRATO_HERTZ * TAU).sin();
                *cycles = (*cycles + hertz * (1.0 + bend * 0.0578) / RATE as f32).fract();
                let edges =
                    (age / ATTACK_SECONDS).min(seconds(note.end - now) / RELEASE_SECONDS).min(1.0);
                self.part.wave.at(*cycles) * edges * (-age / self.part.fade).exp()
            }
        };
        level * self.part.volume
    }
}

impl Decodable for Tune {
    type Decoder = Mono;

    /// It goes round for ever.
    fn decoder(&self) -> Mono {
        let voices = Arc::clone(&self.voices);
        let mut states = vec![(0, 0.0); voices.len()];
        let mix = move |now| {
            voices.iter().zip(&mut states).map(|(voice, state)| voice.sample(now, state)).sum()
        };
        Mono(Box::new((0..self.length).cycle().map(mix)))
    }
}
