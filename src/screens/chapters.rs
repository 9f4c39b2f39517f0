//! Chapter select: the table of contents, and each chapter as a page of panels.

use bevy::prelude::*;

use super::{Card, Item, replays, title};
use crate::{
    bundled::{CAMPAIGN, campaign_chapter},
    level::{Chapter, Room, Thing},
    save::{ChapterRecord, Progress, Record, Resume},
    sim::{bookmark::Bookmark, units::TICKS_PER_SECOND},
    view::{Layout, clock},
};

/// The animation of the sheet `medals` that a time earns.
pub(super) fn medal(chapter: &Chapter, ticks: u32) -> &'static str {
    let times = chapter.telling.medals.into_iter().flat_map(<[u32; 3]>::from);
    let earned = times
        .zip(["gold", "silver", "bronze"])
        .find(|(seconds, _)| ticks <= seconds.saturating_mul(TICKS_PER_SECOND));
    earned.map_or("none", |(_, medal)| medal)
}

fn record_of(world: &World, name: &str) -> ChapterRecord {
    world.resource::<Progress>().chapters.get(name).cloned().unwrap_or_default()
}

/// How many of a room's carrots have been found, and how many it has.
fn carrots(room: &Room, record: &ChapterRecord) -> (usize, usize) {
    let all: Vec<_> = room
        .things()
        .filter(|thing| matches!(thing, Thing::Carrot { .. }))
        .filter_map(Thing::at)
        .collect();
    let found = record
        .carrots
        .get(&room.key)
        .map_or(0, |found| all.iter().filter(|at| found.contains(at)).count());
    (found, all.len())
}

fn marked(record: Option<Record>, show: impl Fn(u32) -> String) -> String {
    record.map_or("-".into(), |record| {
        show(record.value) + if record.assisted { " (assists)" } else { "" }
    })
}

pub(super) fn contents(world: &World) -> Card {
    let entry = |(number, &name): (usize, &&'static str)| {
        let record = record_of(world, name);
        if number > 0
            && record.panels.is_empty()
            && !record_of(world, CAMPAIGN[number - 1]).finished
        {
            return Some(Item::new(format!("{}. ...", number + 1), |_| {}).icon("medals", "lock"));
        }
        let chapter = campaign_chapter(name)?;
        let found: usize = chapter.rooms.iter().map(|room| carrots(room, &record).0).sum();
        let item =
            Item::link(format!("{}. {}", number + 1, chapter.name), "chapter", move |world| {
                page(world, name)
            });
        let medal = record.best_ticks.map_or("none", |best| medal(&chapter, best.value));
        Some(item.icon("medals", medal).value(format!(
            "{}   {found} / {}",
            marked(record.best_ticks, clock),
            chapter.carrots()
        )))
    };
    Card::list("Contents")
        .items(CAMPAIGN.iter().enumerate().filter_map(entry))
        .items([Item::link("Replays", "replays", replays::list)])
        .then_back()
}

fn page(world: &World, name: &'static str) -> Card {
    let (Some(chapter), record) = (campaign_chapter(name), record_of(world, name)) else {
        return Card::new("");
    };
    let panel = |(number, room): (usize, &Room)| {
        // The first panel begins a whole run. Any other has the carrots found so far, for the doors that count them.
        let bookmark = record.panels.get(&room.key).filter(|_| number > 0);
        let bookmark =
            bookmark.map(|way_in| Bookmark { carrots: record.carrots.clone(), ..way_in.clone() });
        if number > 0 && bookmark.is_none() {
            return Item::new("?", |_| {}).panel(None);
        }
        let (found, all) = carrots(room, &record);
        let resume = Resume { chapter: name.into(), bookmark, ..default() };
        let item = Item::new(&room.name, move |world| title::play(world, &resume))
            .panel(Some(room.clone()));
        item.icon("hud", "carrot").value(if found == all {
            "all".into()
        } else {
            format!("{} left", all - found)
        })
    };
    let seconds = |seconds: u32| format!("{}:{:02}", seconds / 60, seconds % 60);
    let medals = chapter
        .telling
        .medals
        .map(|(gold, silver, bronze)| [gold, silver, bronze].map(seconds).join(" / "));
    Card::list(&chapter.name)
        .words(format!(
            "Best {}   Score {}\nMedals {}",
            marked(record.best_ticks, clock),
            marked(record.high_score, |score| score.to_string()),
            medals.unwrap_or_else(|| "-".into()),
        ))
        .items(chapter.rooms.iter().enumerate().map(panel))
        .columns(if world.resource::<Layout>().page.x > 400 { 7 } else { 4 })
        .then_back()
}
