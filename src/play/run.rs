//! Beginning a run, and recording it.

use bevy::prelude::*;

use super::{Ghost, Halted, LevelState, Screen, Scripted, ShowMe, Watching, ghost, records};
use crate::{
    input::{self, MAX_SCRIPT_TICKS},
    level::Chapter,
    replay::{Outcome, Replay, Rooms},
    save::Settings,
    sim::{
        bookmark::Bookmark,
        hero::{HeroPartsReadOnly, HeroState},
        intent::Intent,
        stage::Stage,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Game), Run::end);
}

/// The run is the editor's test play, which has no menus.
#[derive(Resource)]
pub struct Rehearsing;

/// The hero that the devices steer and the view follows.
#[derive(Component)]
pub struct Player;

#[derive(Resource, Clone)]
pub struct Run {
    pub chapter: Chapter,
    /// All that has been played so far.
    pub replay: Replay,
    /// Since the chapter's start, with those played before a Continue.
    pub ticks: u32,
    /// It began at the chapter's start, so it can set a best time.
    pub is_whole: bool,
    pub assisted: bool,
    /// Ticks since the win.
    pub cheering: u32,
    /// A run to race, besides the player's own best.
    pub rival: Option<Replay>,
    /// Whether it is the player's doing, and so is kept.
    pub counts: bool,
}

impl Run {
    pub fn new(rooms: Rooms, chapter: Chapter, start: Option<Bookmark>) -> Self {
        let is_whole = start.is_none();
        let replay = Replay::blank(rooms, &chapter, start, default());
        Self {
            chapter,
            replay,
            ticks: 0,
            is_whole,
            assisted: false,
            cheering: 0,
            rival: None,
            counts: true,
        }
    }

    /// The folder name of the campaign's chapter, if this is one.
    pub fn campaign_chapter(&self) -> Option<&str> {
        if let Rooms::Campaign(name) = &self.replay.rooms { Some(name) } else { None }
    }

    /// Replaces any run in progress. One that does not count keeps the rules that it came with.
    pub fn begin(mut self, world: &mut World) {
        Self::end(world);
        if self.counts {
            self.replay.rules = world.resource::<Settings>().rules;
        }
        Stage::install(world, self.chapter.clone());
        world.spawn((self.replay.first_state(world.resource()), Player));
        ghost::spawn_rival(world, &self);
        world.insert_resource(self);

        input::resume(world);
        world.resource_mut::<NextState<Screen>>().set_if_different(Screen::Game);
        if world.contains_resource::<State<LevelState>>() {
            world.resource_mut::<NextState<LevelState>>().set_if_different(LevelState::Playing);
        }
    }

    fn end(world: &mut World) {
        if let Some(run) = world.remove_resource::<Self>().filter(|run| run.cheering == 0) {
            records::keep_replay(world.resource(), &run);
        }
        let heroes = world
            .query_filtered::<Entity, Or<(With<Player>, With<Ghost>)>>()
            .iter(world)
            .collect::<Vec<_>>();
        heroes.into_iter().for_each(|hero| _ = world.despawn(hero));
        world.remove_resource::<Rehearsing>();
        world.remove_resource::<Scripted>();
        world.remove_resource::<ShowMe>();
        world.remove_resource::<Watching>();
        world.resource_mut::<Time<Virtual>>().set_relative_speed(1.0);
        *world.resource_mut::<Halted>() &= Halted::MENU;
    }
}

impl Player {
    pub fn state(world: &World) -> Option<HeroState> {
        let mut players = world.try_query_filtered::<EntityRef, With<Self>>()?;
        players.single(world).ok().map(HeroState::of)
    }
}

pub(super) fn record_tick(
    player: Single<(HeroPartsReadOnly, &Intent), With<Player>>,
    settings: Res<Settings>,
    mut run: ResMut<Run>,
) {
    let (hero, &intent) = (player.0.state(), player.1);
    if run.cheering == 0 {
        run.ticks = run.ticks.saturating_add(1);
        run.assisted |= settings.is_assisted();
        let Run { replay, chapter, .. } = &mut *run;
        if replay.result.ticks < MAX_SCRIPT_TICKS {
            replay.input.push(intent);
            replay.speed = replay.speed.min(settings.speed());
            replay.result = Outcome::of(&hero, chapter, replay.result.ticks + 1);
        }
    }
    if hero.life.has_won() {
        run.cheering = run.cheering.saturating_add(1);
    }
}
