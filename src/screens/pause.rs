//! The pause menu.

use bevy::prelude::*;

use super::{Card, Item, Menus, menu::Navigate, replays, settings, title::go_to_title};
use crate::{
    input::{Latch, MenuInput, ReadDevices},
    play::{Halted, Run, Scripted, ShowMe, Watching},
    sim::intent::Buttons,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pause.after(ReadDevices).before(Navigate));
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
            Item::new("Quit", go_to_title),
        ])
        .on_back(Menus::close)
}
