//! Settings and assists.

use bevy::prelude::*;

use super::{Card, Item, controls, transfer};
use crate::{save::Settings, sim::rules::Rules};

pub(super) fn on_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

fn switch(world: &World, label: &str, field: fn(&mut Settings) -> &mut bool) -> Item {
    let on = *field(&mut world.resource::<Settings>().clone());
    Item::dial(label, on_off(on), move |world, _| *field(&mut world.resource_mut()) ^= true)
}

fn rule(world: &World, label: &str, rule: Rules) -> Item {
    let on = world.resource::<Settings>().rules.contains(rule);
    Item::dial(label, on_off(on), move |world, _| {
        world.resource_mut::<Settings>().rules.toggle(rule)
    })
}

/// In tens from `least` to 100. Choosing it steps down and goes round.
fn percent(world: &World, label: &str, least: i32, field: fn(&mut Settings) -> &mut u8) -> Item {
    let now = i32::from(*field(&mut world.resource::<Settings>().clone())).clamp(least, 100);
    Item::dial(label, format!("{now}%"), move |world, step| {
        let next = match step {
            0 if now == least => 100,
            0 => now - 10,
            _ => now + 10 * step,
        };
        *field(&mut world.resource_mut()) = next.clamp(least, 100) as u8;
    })
}

pub(super) fn page(world: &World) -> Card {
    let (all, current) =
        (Rules::DIFFICULTIES, world.resource::<Settings>().rules.difficulty_index());
    let difficulty = Item::dial("Difficulty", all[current].1, move |world, step| {
        let next = (current + if step < 0 { all.len() - 1 } else { 1 }) % all.len();
        world.resource_mut::<Settings>().rules.set_difficulty(all[next].0);
    });
    Card::list("Settings")
        .items([
            difficulty,
            Item::link("Assists", "assists", assists).value("..."),
            Item::link("Controls", "controls", controls::page).value("..."),
            percent(world, "Music", 0, |settings| &mut settings.music),
            percent(world, "Effects", 0, |settings| &mut settings.effects),
        ])
        .items(
            Settings::HAS_FULLSCREEN
                .then(|| switch(world, "Fullscreen", |settings| &mut settings.fullscreen)),
        )
        .items([
            switch(world, "Scale by whole pixels only", |settings| &mut settings.whole_pixels),
            switch(world, "Speedrun timer", |settings| &mut settings.timer),
            switch(world, "Race the ghost of your best run", |settings| &mut settings.ghost),
            Item::link("Move your save", "transfer", transfer::page).value("..."),
        ])
        .then_back()
}

fn assists(world: &World) -> Card {
    Card::list("Assists")
        .words("Play it the way that suits you.\nRecords show when one of the first three was on.")
        .items([
            percent(world, "Game speed", 50, |settings| &mut settings.speed),
            rule(world, "Invincibility", Rules::INVINCIBLE),
            rule(world, "Endless ink", Rules::ENDLESS_INK),
            switch(world, "Charge: press to start and to leap", |settings| {
                &mut settings.toggle_charge
            }),
            switch(world, "Duck: press to start and to stop", |settings| &mut settings.toggle_duck),
            switch(world, "No shake or flashing", |settings| &mut settings.calm),
            switch(world, "High contrast", |settings| &mut settings.high_contrast),
            switch(world, "Larger text", |settings| &mut settings.large_text),
        ])
        .then_back()
}
