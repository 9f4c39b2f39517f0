//! Renders of every sound, checked for clipping, clicks and loudness.

use bevy::prelude::*;
use inkhop::{
    audio::{RATE, Sounds, tune_of},
    level::Theme,
};

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn no_effect_clips_or_starts_or_ends_with_a_click() {
    for (name, (_, samples)) in &Sounds::from_world(&mut World::new()).0 {
        assert!((0.02..1.0).contains(&peak(samples)), "{name}");
        assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{name}");
    }
}

#[test]
fn each_tune_lasts_a_minute_loops_without_a_click_and_is_as_loud_as_the_rest() {
    let sounds = Sounds::from_world(&mut World::new());
    let mut names: Vec<&str> = Theme::ALL.into_iter().map(tune_of).chain(["title"]).collect();
    names.dedup();
    let decibels = names.iter().map(|name| {
        let tune = sounds.tune(name);
        let samples: Vec<f32> = tune.decoder().take(tune.length + 2).collect();
        assert!(tune.length >= 60 * RATE as usize && peak(&samples) < 0.6, "{name}");
        assert!(peak(&samples[tune.length - 1..]) < 0.01, "{name}");
        10.0 * (samples.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>()
            / samples.len() as f64)
            .log10()
    });
    let decibels: Vec<f64> = decibels.collect();
    assert!(
        decibels.iter().all(|a| decibels.iter().all(|b| a - b < 3.0)),
        "{names:?}: {decibels:?}"
    );
}
