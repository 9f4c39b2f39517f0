//! Recorded runs: the file, and running one again without a window.

mod hash;

use serde::{Deserialize, Serialize};

pub use hash::rooms_hash;

use crate::{
    input::Script,
    level::Chapter,
    save::Stored,
    sim::{
        Simulation, bookmark::Bookmark, hero::HeroState, rules::Rules, stage::Stage,
        tuning::RULES_VERSION,
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    version: u32,
    pub rules_version: u32,
    pub rooms: Rooms,
    pub rooms_hash: String,
    /// The difficulty and assists at the start. Changes are steps of the input.
    pub rules: Rules,
    /// The lowest game speed that was used, in percent. It does not change the run.
    pub speed: u8,
    /// With none, the chapter's own start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Bookmark>,
    pub result: Outcome,
    pub input: Script,
}

impl Stored for Replay {
    const VERSION: u32 = 1;
    const NOUN: &str = "replay";
}

/// How a replay finds its rooms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rooms {
    /// A chapter of the campaign, by its folder's name.
    Campaign(String),
    /// A room file or chapter folder, from the replay's own folder.
    Path(String),
    /// A share code.
    Code(String),
}

/// How a run ended. It holds only what a player could see, so it means the same in every release.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub ticks: u32,
    pub won: bool,
    pub room: String,
    /// In 256ths of a pixel.
    pub feet: (i32, i32),
    pub carrots: usize,
    pub deaths: u32,
    pub score: u32,
}

impl Outcome {
    pub fn of(hero: &HeroState, chapter: &Chapter, ticks: u32) -> Self {
        Self {
            ticks,
            won: hero.life.has_won(),
            room: chapter.rooms[hero.place.room].key.clone(),
            feet: hero.position.0.into(),
            carrots: hero.carrots.count(),
            deaths: hero.life.deaths,
            score: hero.points(),
        }
    }
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { ticks, won, room, feet: (x, y), carrots, deaths, score } = self;
        let verb = if *won { "won" } else { "ended" };
        write!(f, "{verb} in {room:?} at pixel ({}, {}) after {ticks} ticks; ", x / 256, y / 256)?;
        write!(f, "carrots {carrots}, deaths {deaths}, score {score}")
    }
}

impl Replay {
    /// A run that has not begun yet.
    pub fn blank(rooms: Rooms, chapter: &Chapter, start: Option<Bookmark>, rules: Rules) -> Self {
        Self {
            version: Self::VERSION,
            rules_version: RULES_VERSION,
            rooms,
            rooms_hash: rooms_hash(chapter),
            rules,
            speed: 100,
            start,
            result: Outcome::default(),
            input: Script::default(),
        }
    }

    /// The hero before the first tick. A start in a room that is gone becomes the chapter's own.
    pub fn first_state(&self, stage: &Stage) -> HeroState {
        let hero = self.start.as_ref().and_then(|start| start.hero(stage));
        HeroState { rules: self.rules, ..hero.unwrap_or_else(|| HeroState::at_start(stage)) }
    }

    /// Plays the input from the start, with today's rules, up to its end or the win.
    pub fn run(&self, chapter: &Chapter) -> Outcome {
        let mut simulation = Simulation::new(chapter.clone());
        simulation.set_state(self.first_state(simulation.stage()));
        let ticks = simulation.play(self.input.clone().into_intents());
        Outcome::of(&simulation.state(), chapter, ticks)
    }

    /// Why `now` is not what was recorded, if it is not.
    pub fn difference(&self, now: &Outcome, chapter: &Chapter) -> Option<String> {
        let cause = self
            .changes(chapter)
            .unwrap_or("the rooms and rules are the same, so the file was altered");
        (*now != self.result).then(|| {
            format!(
                "the result no longer matches: {cause}.\nRecorded: {}.\nNow: {now}.",
                self.result
            )
        })
    }

    /// What has changed since the recording, if anything.
    pub fn changes(&self, chapter: &Chapter) -> Option<&'static str> {
        match (self.rules_version == RULES_VERSION, self.rooms_hash == rooms_hash(chapter)) {
            (true, true) => None,
            (true, false) => Some("the rooms have changed"),
            (false, true) => Some("the rules have changed"),
            (false, false) => Some("the rooms and the rules have changed"),
        }
    }
}
