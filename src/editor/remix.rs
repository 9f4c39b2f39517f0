//! Turning the room that is being played into a room of the player's own.

use bevy::prelude::*;

use super::shelf::make;
use crate::{
    bundled::LEVELS,
    level::{Chapter, Files, Move, Thing, write},
    play::{Player, Run},
    replay::Rooms,
    share::Shared,
    sim::hero::HeroState,
};

/// Opens the room that the player is in as a new room of their own.
pub fn remix(world: &mut World) {
    let (Some(run), Some(hero)) = (world.get_resource::<Run>(), Player::state(world)) else {
        return;
    };
    let files = match &run.replay.rooms {
        Rooms::Code(code) => Shared::from_code(code).ok().map(|shared| shared.files),
        Rooms::Campaign(name) => Some(lone_room(&run.chapter, name, &hero)),
        Rooms::Path(_) => None,
    };
    files.into_iter().for_each(|files| make(world, files));
}

/// A campaign room by itself. The way that the hero came in becomes a Start, and the ways on, goals.
fn lone_room(chapter: &Chapter, name: &str, hero: &HeroState) -> Files {
    let old = &chapter.rooms[hero.place.room];
    let mut files = Files::of(chapter, &old.key, |key| {
        Some(LEVELS.get_file(format!("{name}/{key}.ron"))?.contents().to_vec())
    });
    files.texts.retain(|key, _| *key == old.key);
    let leads_on = |way: &Thing| {
        way.leads_to().and_then(|to| chapter.find(to)).is_some_and(|to| to > hero.place.room)
    };
    let mut room = old.clone();
    room.things.retain_mut(|placed| {
        match placed.thing {
            Thing::Edge { side, .. } if leads_on(&placed.thing) => {
                placed.thing = Thing::Edge { side, to: None }
            }
            Thing::Door { at, .. } if leads_on(&placed.thing) => placed.thing = Thing::Goal { at },
            _ => {}
        }
        placed.thing.leads_to().is_none()
    });
    let start = chapter.start_in(old).filter(|_| old.start().is_none());
    room.things.extend(start.map(|at| Thing::Start { at: at.into() }.into()));
    for text in files.texts.values_mut() {
        let moves: Vec<_> = Move::ALL.into_iter().filter(|&one| old.settings.allows(one)).collect();
        let settings = [
            ("theme", write::inline(&old.settings.theme)),
            ("pen", old.settings.pen.to_string()),
            ("moves", write::inline(&moves)),
        ];
        *text = settings.iter().fold(write::rewrite(text, old, &room), |text, (field, value)| {
            write::with_field(&text, field, Some(value))
        });
    }
    files
}
