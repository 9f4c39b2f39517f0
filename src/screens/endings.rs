//! How a run ends: the results of a chapter, or game over.

use bevy::prelude::*;

use super::{Card, Item, Menus, chapters::medal, credits, pause, story, title};
use crate::{
    bundled::chapter_after,
    editor,
    input::Latch,
    play::{Halted, Player, Rehearsing, Run, RunReplaced, Watching},
    save::{Progress, Resume},
    sim::{hero::Life, intent::Buttons},
    view::{
        Animated, clock,
        style::{self, INK, LARGE},
    },
};

/// The hero cheers for this long first, which also keeps a last Jump from closing the page.
const CHEER_TICKS: u32 = 80;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<RunReplaced>, mut commands: Commands| commands.queue(Menus::close));
    app.add_systems(
        Update,
        end_run.run_if(
            resource_exists::<Run>
                .and_then(not(resource_exists::<Watching>))
                .and_then(not(resource_exists::<Rehearsing>)),
        ),
    );
}

fn end_run(
    run: Res<Run>,
    life: Single<&Life, With<Player>>,
    menus: Res<Menus>,
    halted: Res<Halted>,
    latch: Res<Latch>,
    mut commands: Commands,
) {
    if menus.top().is_some() || halted.contains(Halted::MENU) {
        return;
    }
    if run.cheering > CHEER_TICKS {
        let (name, closing) = (run.chapter.name.clone(), run.chapter.telling.closing.clone());
        commands.queue(|world: &mut World| {
            story::tell(world, name, closing, |world| Menus::open(world, "won", results))
        });
    } else if life.is_game_over() && !latch.has_new_press_of(Buttons::RESTART) {
        commands.queue(|world: &mut World| Menus::open(world, "game-over", game_over));
    }
}

fn game_over(_: &World) -> Card {
    let retry = |world: &mut World| {
        Menus::close(world);
        world.resource_mut::<Latch>().tap(Buttons::RESTART);
    };
    Card::new("Game over")
        .with(Animated::icon("hero", "ouch"))
        .words("Out of lives, but not out of pages.\nA retry starts this room again with no score.")
        .items([Item::new("Retry", retry), Item::new("Title", title::go_to_title)])
}

fn results(world: &World) -> Card {
    let (Some(run), Some(hero)) = (world.get_resource::<Run>(), Player::state(world)) else {
        return Card::new("");
    };
    let figure = |sheet, icon, value: String| {
        (style::row(4), children![Animated::icon(sheet, icon), style::text(value, LARGE, INK)])
    };
    let won = if run.is_whole { medal(&run.chapter, run.ticks) } else { "none" };
    let mut card = Card::new("Well hopped!")
        .with(Animated::icon("hero", "win"))
        .with((
            style::row(14),
            children![
                figure(
                    "hud",
                    "carrot",
                    format!("{} / {}", hero.carrots.count(), run.chapter.carrots())
                ),
                figure("hud", "skull", hero.life.deaths.to_string()),
            ],
        ))
        .with((
            style::row(14),
            children![
                figure("medals", won, clock(run.ticks)),
                style::text(format!("{:06}", hero.points()), LARGE, INK)
            ],
        ));

    let name = run.campaign_chapter();
    let best = name.and_then(|name| world.resource::<Progress>().chapters.get(name)?.best_ticks);
    let mut notes: Vec<String> =
        best.map(|best| format!("Best {}", clock(best.value))).into_iter().collect();
    notes.extend(
        run.chapter
            .telling
            .medals
            .map(|(gold, ..)| format!("Gold {}", clock(gold.saturating_mul(60)))),
    );
    notes.extend(run.assisted.then(|| "With assists".to_owned()));
    card = card.words(notes.join("   "));

    let onward = name.map(|name| match chapter_after(name) {
        Some(next) => Item::new("Next chapter", move |world| {
            title::play(world, &Resume { chapter: next.into(), ..default() })
        }),
        None => Item::link("The end", "credits", credits::finale),
    });
    let (finished, chapter) = (run.replay.clone(), run.chapter.clone());
    let again =
        Run { rival: run.rival.clone(), ..Run::new(finished.rooms.clone(), chapter.clone(), None) };
    let remix =
        (name.is_none() && pause::can_remix(world)).then(|| Item::new("Remix", editor::remix));
    card.items(onward).items(remix).items([
        Item::new("Again", move |world| {
            Menus::close(world);
            again.clone().begin(world);
        }),
        Item::new("Watch", move |world| {
            Menus::close(world);
            Watching::begin(world, finished.clone(), chapter.clone());
        }),
        Item::new("Title", title::go_to_title),
    ])
}
