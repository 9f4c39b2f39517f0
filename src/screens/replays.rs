//! Choosing a stored replay, and the controls for watching one.

use bevy::prelude::*;

use super::{Card, Item, Menus, title::go_to_title};
use crate::{
    bundled::campaign_chapter,
    play::{Halted, Notice, Run, Watching, recent_replays},
    replay::{Replay, Rooms},
    save::{Store, Stored, offer_file},
    share::Shared,
    view::clock,
};

const SHOWN: usize = 8;

pub(super) fn list(world: &World) -> Card {
    let store = world.resource::<Store>();
    store.flush();
    let entry = |name: String| {
        let replay = Replay::from_bytes(&store.shelf()?.read(&name).ok()??).ok()?;
        let Rooms::Campaign(chapter) = &replay.rooms else { return None };
        let label = campaign_chapter(chapter)?.name;
        let value = format!(
            "{}{}",
            if replay.result.won { "won  " } else { "" },
            clock(replay.result.ticks)
        );
        Some(Item::new(label, move |world| watch(world, replay.clone())).value(value))
    };
    let names = store.shelf().map(recent_replays).unwrap_or_default();
    Card::list("Latest runs").items(names.into_iter().filter_map(entry).take(SHOWN)).then_back()
}

pub(super) fn watch(world: &mut World, replay: Replay) {
    let chapter = match &replay.rooms {
        Rooms::Campaign(name) => campaign_chapter(name),
        Rooms::Code(code) => {
            Shared::from_code(code).ok().and_then(|shared| shared.files.load().ok())
        }
        Rooms::Path(_) => None,
    };
    let Some(chapter) = chapter else {
        return Notice::brief(
            world,
            "That replay's rooms are not part of the game. Open it with `inkhop replay FILE`.",
        );
    };
    Menus::close(world);
    Watching::begin(world, replay, chapter);
}

pub(super) fn controls(world: &World) -> Card {
    let watching = world.resource::<Watching>();
    let play = |world: &mut World| {
        Menus::close(world);
        world.resource_scope(|world, watching: Mut<Watching>| {
            watching.resume(&mut world.resource_mut::<Halted>())
        });
    };
    let step = |world: &mut World| {
        Menus::close(world);
        world.resource_scope(|world, mut watching: Mut<Watching>| {
            watching.step(&mut world.resource_mut::<Halted>())
        });
    };
    let again = |world: &mut World| {
        Menus::close(world);
        Watching::begin(
            world,
            world.resource::<Watching>().recorded.clone(),
            world.resource::<Run>().chapter.clone(),
        );
    };
    let export = |world: &mut World| {
        let text = world.resource::<Watching>().recorded.to_text();
        Notice::brief(world, offer_file("inkhop-replay.ron", &text));
    };
    Card::list("Replay")
        .items([
            Item::new("Play", play),
            Item::new("One step", step),
            Item::dial("Speed", format!("{}x", watching.speed()), |world, step| {
                world.resource_mut::<Watching>().change_speed(if step < 0 { -1 } else { 1 });
            }),
            Item::dial("Hitboxes", super::settings::on_off(watching.hitboxes), |world, _| {
                world.resource_mut::<Watching>().hitboxes ^= true
            }),
            Item::new("From the start", again),
            Item::new("Export", export),
            Item::new("Title", go_to_title),
        ])
        .on_back(Menus::close)
}
