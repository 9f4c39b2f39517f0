//! Where, and with what, the hero comes back.

use bevy::prelude::*;
use serde::Serialize;

use super::{Life, Pockets};
use crate::{
    level::RoomId,
    sim::{
        blocks::Blocks,
        physics::{Footing, Grounded, Position},
        stage::InRoom,
        things::Carrots,
    },
};

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize)]
pub struct Respawn {
    pub room: RoomId,
    pub feet: IVec2,
    pub pockets: Pockets,
    pub blocks: Blocks,
    /// Until the hero stands on fixed ground in its room, this is only the best that is known.
    pub provisional: bool,
}

impl Respawn {
    pub fn new(place: &InRoom, feet: IVec2, pockets: &Pockets, blocks: &Blocks) -> Self {
        let mut blocks = blocks.clone();
        blocks.mend();
        Self { room: place.room, feet, pockets: pockets.clone(), blocks, provisional: false }
    }
}

pub(super) fn note_safe_ground(
    mut heroes: Query<(
        &Life,
        &Grounded,
        &InRoom,
        &Position,
        &Pockets,
        &Blocks,
        &mut Respawn,
        &mut Carrots,
    )>,
) {
    for (life, grounded, place, position, pockets, blocks, mut respawn, mut carrots) in &mut heroes
    {
        let has_news = respawn.provisional || carrots.are_carried();
        if has_news && grounded.is_real() && life.is_alive() {
            carrots.bank();
            if respawn.provisional && grounded.is_some_and(Footing::is_fixed) {
                *respawn = Respawn::new(place, position.0, pockets, blocks);
            }
        }
    }
}
