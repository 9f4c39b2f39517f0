//! How far the player has got in the campaign.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Stored;
use crate::{
    bundled::{CAMPAIGN, campaign_chapter},
    sim::bookmark::{Bookmark, Spots},
    solver::Atlas,
};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: u32,
    pub resume: Option<Resume>,
    /// By the chapter's folder. Rooms and chapters that are gone stay, in case they come back.
    pub chapters: BTreeMap<String, ChapterRecord>,
}

/// Where Continue goes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Resume {
    pub chapter: String,
    /// With none, the chapter's start.
    pub bookmark: Option<Bookmark>,
    /// Of a run that began at the chapter's start, and so can set a best time.
    pub ticks: Option<u32>,
    pub assisted: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ChapterRecord {
    pub finished: bool,
    pub best_ticks: Option<Record>,
    pub high_score: Option<Record>,
    /// How the hero first came into each room.
    pub panels: BTreeMap<String, Bookmark>,
    /// All that were ever banked.
    pub carrots: Spots,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub value: u32,
    pub assisted: bool,
}

impl Progress {
    /// Adds another save. Continue goes to whichever of the two is further along.
    pub fn import(&mut self, other: Self) {
        let depth = |resume: &Resume| {
            let doors_left = || {
                let chapter = campaign_chapter(&resume.chapter)?;
                let room =
                    resume.bookmark.as_ref().and_then(|bookmark| chapter.find(&bookmark.room));
                Atlas::new(&chapter).doors_to_goal(usize::MAX)[room.unwrap_or(0)]
            };
            (CAMPAIGN.iter().position(|&name| name == resume.chapter), doors_left().map(Reverse))
        };
        self.resume =
            other.resume.iter().chain(&self.resume).max_by_key(|resume| depth(resume)).cloned();
        self.absorb(other);
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: Self::VERSION, resume: None, chapters: BTreeMap::new() }
    }
}

impl Stored for Progress {
    const VERSION: u32 = 1;
    const NOUN: &str = "save";

    fn absorb(&mut self, other: Self) {
        self.resume = self.resume.take().or(other.resume);
        for (name, record) in other.chapters {
            self.chapters.entry(name).or_default().absorb(record);
        }
    }
}

impl ChapterRecord {
    /// Keeps the better of each.
    pub fn absorb(&mut self, other: Self) {
        self.finished |= other.finished;
        self.best_ticks = self
            .best_ticks
            .into_iter()
            .chain(other.best_ticks)
            .min_by_key(|best| (best.value, best.assisted));
        self.high_score = self
            .high_score
            .into_iter()
            .chain(other.high_score)
            .max_by_key(|best| (best.value, !best.assisted));
        for (room, bookmark) in other.panels {
            self.panels.entry(room).or_insert(bookmark);
        }
        for (room, cells) in other.carrots {
            self.carrots.entry(room).or_default().extend(cells);
        }
    }
}
