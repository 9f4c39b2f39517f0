//! The pause menu.

use bevy::prelude::*;

use super::{Card, Item, Menus, menu::Navigate, replays, settings, title::go_to_title};
use crate::{
    editor,
    input::{Latch, MenuInput, ReadDevices},
    play::{Halted, Player, Rehearsing, Run, Scripted, ShowMe, Watching},
    replay::Rooms,
    save::{ChapterRecord, Progress},
    sim::intent::Buttons,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        pause.run_if(not(resource_exists::<Rehearsing>)).after(ReadDevices).before(Navigate),
    );
}

fn pause(
    mut inputs: MessageReader<MenuInput>,
    (run, script): (Option<Res<Run>>, Option<Res<Scripted>>),
    halted: Res<Halted>,
    mut commands: Commands,
) {
    let asks = |input: &&MenuInput| {
        **input == MenuInput::Pause || (**input == MenuInput::Interrupted && script.is_none())
    };
    if inputs.read().filter(asks).count() > 0 && run.is_some() && !halted.contains(Halted::MENU) {
        commands.queue(|world: &mut World| Menus::open(world, "paused", page));
    }
}

fn page(world: &World) -> Card {
    if world.contains_resource::<Watching>() {
        return replays::controls(world);
    }
    let restart = |world: &mut World| {
        Menus::close(world);
        world.resource_mut::<Latch>().tap(Buttons::RESTART);
    };
    let show_me = |world: &mut World| {
        Menus::close(world);
        ShowMe::begin(world);
    };
    Card::new("To be continued...")
        .items([
            Item::new("Resume", Menus::close),
            Item::new("Restart room", restart),
            Item::new("Show me", show_me),
            Item::link("Settings", "settings", settings::page),
        ])
        .items(can_remix(world).then(|| Item::new("Remix", editor::remix)))
        .items([Item::new("Quit", go_to_title)])
        .on_back(Menus::close)
}

/// A shared room can be at once, and a room of the campaign once its chapter has been finished or
/// a later panel reached.
pub(super) fn can_remix(world: &World) -> bool {
    let (Some(run), Some(hero)) = (world.get_resource::<Run>(), Player::state(world)) else {
        return false;
    };
    let record =
        run.campaign_chapter().and_then(|name| world.resource::<Progress>().chapters.get(name));
    let has_gone_on = |record: &ChapterRecord| {
        let ways_on = run.chapter.rooms[hero.place.room]
            .things()
            .filter_map(|way| run.chapter.find(way.leads_to()?));
        record.finished
            || ways_on
                .filter(|&room| room > hero.place.room)
                .any(|room| record.panels.contains_key(&run.chapter.rooms[room].key))
    };
    matches!(run.replay.rooms, Rooms::Code(_)) || record.is_some_and(has_gone_on)
}
