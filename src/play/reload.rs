//! Taking up a maker's chapter again each time that it is saved.

use bevy::{
    asset::{AssetLoadError, AssetLoadFailedEvent},
    prelude::*,
};

use super::{Library, Notice, Player, Run, ShowMe};
use crate::{
    level::{Chapter, Problems},
    replay::Rooms,
    sim::{bookmark::Bookmark, hero::Respawn},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_load_errors, take_saved_chapter).chain());
}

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
    let old = world.resource::<Run>().clone();
    if !matches!(old.replay.rooms, Rooms::Path(_)) || chapter == old.chapter {
        return;
    }
    let place = Bookmark::of(&hero, &old.chapter);
    let start = Bookmark { room: place.room, feet: place.feet, ..default() };
    let respawn_room = chapter.find(&old.chapter.rooms[hero.respawn.room].key);
    // Its rooms are gone, so the run so far could not be played again.
    world.resource_mut::<Run>().counts = false;
    Run::new(old.replay.rooms, chapter, Some(start)).begin(world);

    // The spot may be over a new pit, so a death has to lead somewhere else.
    if let (Some(room), Ok(mut respawn)) =
        (respawn_room, world.query_filtered::<&mut Respawn, With<Player>>().single_mut(world))
    {
        *respawn = Respawn { room, feet: hero.respawn.feet, ..default() };
    }
}
