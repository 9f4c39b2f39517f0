//! Taking up a maker's chapter again each time that it is saved.

use bevy::{
    asset::{AssetLoadError, AssetLoadFailedEvent},
    prelude::*,
};

use super::{Library, Notice, Player, Rehearsing, Run, ShowMe, Watching};
use crate::{
    level::{Chapter, Problems},
    replay::Rooms,
    sim::{bookmark::Bookmark, hero::Respawn},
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
    let place = Bookmark::of(&hero, &old.chapter);
    let start = Bookmark { room: place.room, feet: place.feet, ..default() };
    let respawn_room = chapter.find(&old.chapter.rooms[hero.respawn.room].key);
    // Its rooms are gone, so the run so far could not be played again.
    world.resource_mut::<Run>().counts = false;
    Run::new(old.replay.rooms, chapter, Some(start).filter(|_| old.cheering == 0)).begin(world);

    // The spot may be over a new pit, so a death has to lead somewhere else.
    if let (Some(room), Ok(mut respawn)) =
        (respawn_room, world.query_filtered::<&mut Respawn, With<Player>>().single_mut(world))
    {
        *respawn = Respawn { room, feet: hero.respawn.feet, ..default() };
    }
}
