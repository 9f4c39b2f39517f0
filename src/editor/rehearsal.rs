//! Test play: into the real game and back with one key, leaving the run's trail on the room.

use bevy::prelude::*;

use super::{Editor, bench::Staging, tools::cell_at};
use crate::{
    input::{MenuInput, Script},
    level::RoomId,
    play::{Player, Rehearsing, Run, Screen},
    replay::Rooms,
    sim::{
        bookmark::Bookmark,
        hero::HeroState,
        ink::Pen,
        physics::Position,
        stage::{InRoom, Stage},
        units::{feet_in, to_pixels},
    },
};

const CHEER_TICKS: u32 = 40;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trail>()
        .add_systems(FixedPostUpdate, note_trail.run_if(resource_exists::<Rehearsing>))
        .add_systems(Update, go_back.before(Staging));
}

/// Where the last test play went, in pixels of each room.
#[derive(Resource, Default)]
pub(super) struct Trail(pub Vec<(RoomId, Vec2)>);

/// The maker's fastest win from the start, with the hash of the rooms that it was played in.
#[derive(Resource)]
pub(super) struct MakersRun(pub String, pub Script);

pub(super) fn begin(world: &mut World, from_pointer: bool) {
    let (editor, stage) = (world.resource::<Editor>(), world.resource::<Stage>());
    let mut hero = editor.first_hero(stage);
    let is_whole = !from_pointer && hero.place.room == 0 && editor.room.start().is_some();
    if from_pointer {
        hero = HeroState::at(stage, hero.place, feet_in(cell_at(editor.cursor)));
    }
    let start = (!is_whole).then(|| Bookmark::of(&hero, &stage.chapter));
    let run = Run {
        counts: false,
        ..Run::new(Rooms::Path(String::new()), editor.sound_chapter(), start)
    };
    run.begin(world);
    world.insert_resource(Rehearsing);
    world.insert_resource(Trail::default());
    switch_now(world, Screen::Game);
}

/// Otherwise the rest of this frame would draw half of one screen and half of the other.
fn switch_now(world: &mut World, screen: Screen) {
    world.resource_mut::<NextState<Screen>>().set(screen);
    world.run_schedule(StateTransition);
}

fn note_trail(hero: Single<(&InRoom, &Position), With<Player>>, mut trail: ResMut<Trail>) {
    let here = (hero.0.room, to_pixels(hero.1.0));
    if trail.0.last() != Some(&here) {
        trail.0.push(here);
    }
}

fn go_back(
    (mut inputs, keys): (MessageReader<MenuInput>, Res<ButtonInput<KeyCode>>),
    (rehearsing, run, best): (Option<Res<Rehearsing>>, Option<Res<Run>>, Option<Res<MakersRun>>),
    pen: Query<&Pen, With<Player>>,
    mut commands: Commands,
) {
    let paused = inputs.read().filter(|&&input| input == MenuInput::Pause).count() > 0;
    let (Some(_), Some(run)) = (rehearsing, run) else { return };
    // In a draw-first room, Enter is Go.
    let entered = keys.just_pressed(KeyCode::Enter)
        && run.ticks > 2
        && !pen.iter().any(|pen| pen.is_in_puzzle());
    if !(paused || entered || run.cheering > CHEER_TICKS) {
        return;
    }
    let replay = &run.replay;
    let is_best =
        best.is_none_or(|best| best.0 != replay.rooms_hash || best.1.ticks() > replay.result.ticks);
    if run.is_whole && replay.result.won && replay.speed == 100 && is_best {
        commands.insert_resource(MakersRun(replay.rooms_hash.clone(), replay.input.clone()));
    }
    commands.queue(|world: &mut World| switch_now(world, Screen::Editor));
}
