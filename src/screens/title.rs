//! The title, which is the comic's cover, and starting a game from it.

use bevy::prelude::*;

use super::{Card, Item, Menus, chapters, credits, settings, story};
use crate::{
    bundled::CAMPAIGN,
    editor,
    play::{Library, Screen},
    save::{Progress, Resume, Settings},
    sim::rules::Rules,
    view::{
        Animated,
        style::{self, INK, SMALL, YELLOW},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), |world: &mut World| {
        Menus::close(world);
        Menus::open(world, "title", cover);
    });
}

pub(super) fn go_to_title(world: &mut World) {
    world.resource_mut::<NextState<Screen>>().set(Screen::Title);
}

fn cover(world: &World) -> Card {
    let strap = Node { padding: UiRect::axes(px(5), px(2)), ..default() };
    let resume = world.resource::<Progress>().resume.clone();
    let has_played = resume.is_some();
    Card::cover()
        .with(Animated::icon("logo", "idle"))
        .with((
            style::boxed(strap, YELLOW),
            children![style::text("No. 1  -  THE ARTIST GAVE UP. THE RABBIT DID NOT.", SMALL, INK)],
        ))
        .items(resume.map(|resume| Item::new("Continue", move |world| play(world, &resume))))
        .items([Item::link("New game", "difficulty", difficulty)])
        .items(has_played.then(|| Item::link("Chapters", "chapters", chapters::contents)))
        .items([Item::link("My rooms", "my-rooms", |world| editor::my_rooms(world, 0))])
        .items([
            Item::link("Settings", "settings", settings::page),
            Item::link("Credits", "credits", credits::page),
        ])
        // A page cannot close its own tab.
        .items(
            cfg!(not(target_arch = "wasm32"))
                .then(|| Item::new("Quit", |world| _ = world.write_message(AppExit::Success))),
        )
}

fn difficulty(world: &World) -> Card {
    let notes = ["Endless lives", "Three lives", "Three lives, one hit each"];
    let choice = |((difficulty, name), note): ((Rules, &str), &str)| {
        let start = move |world: &mut World| {
            world.resource_mut::<Settings>().rules.set_difficulty(difficulty);
            play(world, &Resume { chapter: CAMPAIGN[0].into(), ..default() });
        };
        Item::new(name, start).value(note)
    };

    Card::list("How brave today?")
        .words("You can change this later. Your records are kept.")
        .items(Rules::DIFFICULTIES.into_iter().zip(notes).map(choice))
        .select(world.resource::<Settings>().rules.difficulty_index())
        .then_back()
}

/// From a chapter's start, its opening panels come first.
pub(super) fn play(world: &mut World, resume: &Resume) {
    let Some(run) = Library::campaign_run(resume) else { return };
    let opening =
        if run.replay.start.is_none() { run.chapter.telling.opening.clone() } else { Vec::new() };
    let name = run.chapter.name.clone();
    run.begin(world);
    story::tell(world, name, opening, Menus::close);
}
