//! Puts the room being edited on the stage, so that the game's own view draws it.

use bevy::prelude::*;

use super::{Editor, is_editing};
use crate::{
    level::{Chapter, Room, TILE_PIXELS},
    play::{Player, Screen},
    sim::{
        hero::HeroState,
        stage::{InRoom, Stage},
        units::feet_in,
    },
    view::{Drawing, Layout, Viewpoint, within_room},
};

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Staging;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (stage_room, keep_room_in_sight).chain().run_if(is_editing).in_set(Staging).before(Drawing),
    );
}

/// Stands at the Start. It never ticks.
#[derive(Component)]
struct Model;

impl Editor {
    /// The chapter without the things that have faults, which the rules could not run.
    pub(super) fn sound_chapter(&self) -> Chapter {
        let sound = |room: &Room| {
            let mut room = if room.key == self.room.key { self.room.clone() } else { room.clone() };
            let faulty: Vec<usize> = room.faults().map(|(index, _)| index).collect();
            let mut indexes = 0..;
            room.things.retain(|placed| {
                let leads_nowhere =
                    placed.thing.leads_to().is_some_and(|to| self.chapter.find(to).is_none());
                indexes.next().is_some_and(|index| faulty.binary_search(&index).is_err())
                    && !leads_nowhere
            });
            room
        };
        Chapter { rooms: self.chapter.rooms.iter().map(sound).collect(), ..self.chapter.clone() }
    }

    /// A hero where a run of this room would begin.
    pub(super) fn first_hero(&self, stage: &Stage) -> HeroState {
        let place = InRoom { room: stage.chapter.find(&self.room.key).unwrap_or(0), clock: 0 };
        let cell = stage.chapter.start_in(stage.room(&place));
        HeroState::at(stage, place, feet_in(cell.unwrap_or(IVec2::ZERO)))
    }
}

fn stage_room(
    world: &mut World,
    models: &mut QueryState<Entity, With<Model>>,
    mut staged: Local<u32>,
) {
    let (changes, model) = (world.resource::<Editor>().changes, models.single(world));
    if std::mem::replace(&mut *staged, changes) == changes && model.is_ok() {
        return;
    }
    Stage::install(world, world.resource::<Editor>().sound_chapter());
    let hero = world.resource::<Editor>().first_hero(world.resource());
    match model {
        Ok(model) => _ = world.entity_mut(model).insert(hero),
        Err(_) => _ = world.spawn((hero, Model, Player, DespawnOnExit(Screen::Editor))),
    }
}

fn keep_room_in_sight(editor: Res<Editor>, layout: Res<Layout>, mut viewpoint: ResMut<Viewpoint>) {
    let room = (editor.room.grid.size() * TILE_PIXELS).as_vec2();
    let corner =
        within_room(viewpoint.corner, layout.panel().size().as_vec2() * viewpoint.scale, room);
    viewpoint.reborrow().map_unchanged(|viewpoint| &mut viewpoint.corner).set_if_neq(corner);
}
