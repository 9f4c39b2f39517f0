//! `inkhop trace`.

use std::{
    io::{self, BufWriter, Write},
    path::Path,
};

use serde::Serialize;

use super::{failure::Outcome, files::Entry};
use crate::{
    input::Script,
    sim::{Simulation, hero::HeroState, physics::Footing, stage::Stage, units::PIXEL},
};

/// The state after one tick. `docs/commands.md` describes each field.
#[derive(Serialize)]
struct Line<'a> {
    tick: u32,
    room: &'a str,
    x: f64,
    y: f64,
    w: f64,
    h: f64,
    vx: f64,
    vy: f64,
    grounded: bool,
    ducking: bool,
    charge: f32,
    carrots: usize,
    deaths: u32,
    won: bool,
    hearts: u8,
    lives: u8,
    keys: u16,
    score: u32,
    ink: f64,
    on_ink: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    ball: Option<[f64; 2]>,
    hash: String,
}

impl<'a> Line<'a> {
    fn new(tick: u32, hero: &HeroState, stage: &'a Stage) -> Self {
        let pixels = |length: i32| f64::from(length) / f64::from(PIXEL);
        let body = hero.body();
        Self {
            tick,
            room: &stage.room(&hero.place).key,
            x: pixels(body.min.x),
            y: pixels(body.min.y),
            w: pixels(body.width()),
            h: pixels(body.height()),
            vx: pixels(hero.velocity.x),
            vy: pixels(hero.velocity.y),
            grounded: hero.grounded.is_some(),
            ducking: hero.ducking.0,
            charge: hero.charge.fraction(),
            carrots: hero.carrots.count(),
            deaths: hero.life.deaths,
            won: hero.life.has_won(),
            hearts: hero.health.hearts(hero.rules),
            lives: hero.life.lives,
            keys: hero.pockets.keys,
            score: hero.points(),
            ink: pixels(hero.pen.left()),
            on_ink: hero.grounded.0 == Some(Footing::Ink),
            ball: hero.ball.in_play.then(|| hero.ball.feet.to_array().map(pixels)),
            hash: hero.fingerprint(),
        }
    }
}

pub(super) fn run(path: &Path, script: &str) -> Outcome {
    let script: Script = script.parse()?;
    let mut simulation = Simulation::new(Entry::find(path)?.load()?);
    let mut out = BufWriter::new(io::stdout().lock());
    for (tick, intent) in (1..).zip(script.into_intents()) {
        simulation.tick(intent);
        let line = Line::new(tick, &simulation.state(), simulation.stage());
        serde_json::to_writer(&mut out, &line).map_err(io::Error::from)?;
        writeln!(out)?;
        if line.won {
            break;
        }
    }
    Ok(out.flush()?)
}
