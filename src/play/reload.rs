//! Taking up a maker's chapter again each time that it is saved.

use bevy::{
    asset::{AssetLoadError, AssetLoadFailedEvent},
    prelude::*,
};

use super::{Library, Notice, Player, Rehearsing, Run, ShowMe, Watching};
use crate::{
    level::{Chapter, Problems},
    replay::Rooms,
    sim::{bookmark::Bookmark, hero::HeroState, stage::Stage, units::feet_in},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_load_errors, take_saved_chapter).chain());
}

/// A saved room has ended a run that was won or was being watched.
#[derive(Event)]
pub struct RunReplaced;

/// A failed reload leaves the last good chapter in its asset, so play goes on under the notice.
fn show_load_errors(
    mut failures: MessageReader<AssetLoadFailedEvent<Chapter>>,
    mut notice: ResMut<Notice>,
) {
    for failure in failures.read() {
        let problems = match &failure.error {
            AssetLoadError::AssetLoaderError(error) => error.error().downcast_ref::<Problems>(),
            _ => None,
        };
        let cause = problems.map_or_else(|| failure.error.to_string(), Problems::summary);
        *notice = Notice::lasting(Some(format!("{cause}\nThis is the last good room.")));
    }
}

fn take_saved_chapter(
    mut events: MessageReader<AssetEvent<Chapter>>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    if events.read().filter(|event| matches!(event, AssetEvent::Modified { .. })).count() > 0 {
        if notice.is_lasting() {
            *notice = default();
        }
        commands.queue(restage);
    }
}

/// Keeps the hero where it stands, so that a maker sees a change from the place that it is about.
fn restage(world: &mut World) {
    ShowMe::end(world);
    let (Some(chapter), Some(hero)) = (Library::own_chapter(world), Player::state(world)) else {
        return;
    };
    let Some(old) =
        world.get_resource::<Run>().cloned().filter(|_| !world.contains_resource::<Rehearsing>())
    else {
        return;
    };
    if !matches!(old.replay.rooms, Rooms::Path(_)) || chapter == old.chapter {
        return;
    }
    // Those menus are about a run that is now over.
    if old.cheering > 0 || world.contains_resource::<Watching>() {
        world.trigger(RunReplaced);
    }
    // Its rooms are gone, so the run so far could not be played again.
    world.resource_mut::<Run>().counts = false;
    Stage::install(world, chapter.clone());
    let start = (old.cheering == 0).then(|| Bookmark {
        velocity: default(),
        respawn: Some(Box::new(respawn_after(&hero, &old.chapter, world.resource()))),
        ..Bookmark::of(&hero, &old.chapter).for_a_new_run()
    });
    Run::new(old.replay.rooms, chapter, start).begin(world);
}

/// The hero's own respawn point, unless the maker has moved the Start or taken that ground away.
fn respawn_after(hero: &HeroState, old: &Chapter, stage: &Stage) -> Bookmark {
    let start_of = |chapter: &Chapter| Bookmark {
        room: chapter.rooms[0].key.clone(),
        feet: feet_in(chapter.start).into(),
        ..default()
    };
    let mut back = HeroState {
        pockets: hero.respawn.pockets.clone(),
        blocks: hero.respawn.blocks.clone(),
        ..default()
    };
    (back.place.room, back.position.0) = (hero.respawn.room, hero.respawn.feet);
    let (own, start) = (Bookmark::of(&back, old).for_a_new_run(), start_of(&stage.chapter));
    let is_safe = own.hero(stage).is_some_and(|back| !back.respawn.provisional);
    if is_safe && start == start_of(old) { own } else { start }
}
