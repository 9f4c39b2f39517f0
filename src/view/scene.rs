//! Which room is on show, and clearing it away when that changes.

use bevy::prelude::*;

use super::Draw;
use crate::{
    level::RoomId,
    play::{PageTurn, Player},
    save::Settings,
    sim::stage::{InRoom, Stage},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>().add_systems(Update, choose_room.in_set(Draw::Prepare));
}

/// The player's room, or none behind the title. Marked as changed whenever it is built anew.
#[derive(Resource, Default)]
pub(super) struct Shown(pub Option<RoomId>);

/// Belongs to the room on show, and goes with it.
#[derive(Component, Default)]
pub(super) struct OfRoom;

fn choose_room(
    player: Option<Single<&InRoom, With<Player>>>,
    stage: Option<Res<Stage>>,
    turn: Option<Res<PageTurn>>,
    settings: Res<Settings>,
    old: Query<Entity, With<OfRoom>>,
    mut shown: ResMut<Shown>,
    mut commands: Commands,
) {
    let room = player.map(|place| place.room);
    let restaged = stage.is_some_and(|stage| stage.is_changed());
    // A door can lead back into its own room.
    let turned = turn.is_some_and(|turn| turn.is_added());
    if room != shown.0 || restaged || turned || settings.is_changed() {
        shown.0 = room;
        old.iter().for_each(|entity| commands.entity(entity).despawn());
    }
}
