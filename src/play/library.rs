//! The chapter asset that runs are played in: waiting for it, and swapping it when it is saved.

use bevy::{
    asset::{AssetLoadError, AssetLoadFailedEvent, AssetPath},
    prelude::*,
};

use super::{Player, Screen};
use crate::{
    level::{Chapter, Problems},
    sim::{
        hero::HeroState,
        physics::Position,
        stage::{InRoom, Stage},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().add_systems(
        Update,
        (
            finish_loading.run_if(in_state(Screen::Loading)),
            (show_load_errors, take_saved_chapter).chain(),
        )
            .run_if(resource_exists::<Library>),
    );
}

#[derive(Resource)]
pub struct Library {
    pub chapter: Handle<Chapter>,
    /// The screen to open once everything has loaded.
    first_screen: Screen,
}

/// A problem to show over the game until it is put right.
#[derive(Resource, Default, PartialEq)]
pub struct Notice(pub Option<String>);

impl Library {
    pub fn open(app: &mut App, path: impl Into<AssetPath<'static>>, first_screen: Screen) {
        let chapter = app.world().resource::<AssetServer>().load(path.into());
        app.insert_resource(Self { chapter, first_screen });
    }

    pub(super) fn chapter(world: &World) -> Option<Chapter> {
        world.resource::<Assets<Chapter>>().get(&world.resource::<Self>().chapter).cloned()
    }
}

fn finish_loading(
    library: Res<Library>,
    chapters: Res<Assets<Chapter>>,
    mut next: ResMut<NextState<Screen>>,
) {
    if chapters.contains(&library.chapter) {
        next.set(library.first_screen);
    }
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
        notice.0 = Some(match problems.map(|problems| problems.0.as_slice()) {
            Some([only]) => only.to_string(),
            Some([first, rest @ ..]) => format!("{first} (and {} more)", rest.len()),
            _ => failure.error.to_string(),
        });
    }
}

fn take_saved_chapter(
    mut events: MessageReader<AssetEvent<Chapter>>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    if events
        .read()
        .any(|event| matches!(event, AssetEvent::Added { .. } | AssetEvent::Modified { .. }))
    {
        notice.set_if_neq(Notice(None));
        commands.run_system_cached(restage);
    }
}

/// Keeps the hero where it stands, so that a maker sees a change from the place that it is about.
fn restage(
    world: &mut World,
    players: &mut QueryState<(Entity, &InRoom, &Position), With<Player>>,
) {
    let Ok((player, &place, &position)) = players.single(world) else { return };
    let stage = world.resource::<Stage>();
    let Some(chapter) = Library::chapter(world).filter(|saved| *saved != stage.chapter) else {
        return;
    };
    let room = chapter.find(&stage.room(&place).key);
    let old = HeroState::of(world.entity(player));
    let respawn_room = chapter.find(&stage.chapter.rooms[old.respawn.room].key);
    Stage::install(world, chapter);

    let stage = world.resource::<Stage>();
    let mut hero = HeroState::at_start(stage);
    if let Some(room) = room {
        // The spot may be over a new pit, so a death must lead somewhere else.
        let mut respawn = hero.respawn;
        if let Some(room) = respawn_room {
            (respawn.room, respawn.feet) = (room, old.respawn.feet);
        }
        hero = HeroState { respawn, ..HeroState::at(stage, InRoom { room, clock: 0 }, position.0) };
    }
    world.entity_mut(player).insert(HeroState { controls: old.controls, ..hero });
}
