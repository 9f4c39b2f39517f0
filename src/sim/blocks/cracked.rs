//! Cracked blocks, which a helmet breaks from below.

use bevy::prelude::*;

use super::Blocks;
use crate::{
    level::{Block, Tile},
    sim::{
        event::{Announcer, What},
        hero::{Origin, Pockets, Stopped},
        physics::{Collider, Position},
        stage::{InRoom, Stage},
        units::{BoxExt, TILE, tiles},
    },
};

pub(super) fn break_with_helmet(
    stage: Res<Stage>,
    mut announcer: Announcer,
    mut heroes: Query<
        (Entity, &InRoom, &Position, &Collider, &Origin, &Pockets, &mut Blocks),
        Without<Stopped>,
    >,
) {
    for (hero, place, position, collider, origin, pockets, mut blocks) in &mut heroes {
        let body = collider.at(position.0);
        if !pockets.helmet || origin.velocity.y >= 0 || body.min.y % TILE != 0 {
            continue;
        }
        for cell in (IRect { min: body.min - IVec2::Y, max: body.max.with_y(body.min.y) }).cells() {
            let is_cracked = stage.room(place).grid.get(cell) == Some(Tile::Block(Block::Cracked));
            if is_cracked && blocks.broken.insert(cell.into()) {
                announcer.say(hero, What::Broke(Block::Cracked), tiles(cell, IVec2::ONE).center());
            }
        }
    }
}
