//! Locks. One key opens a lock and all the locks that are joined to it.

use bevy::prelude::*;

use super::Blocks;
use crate::{
    level::{Block, Tile, area::BESIDE},
    sim::{
        event::{Announcer, What},
        hero::{Pockets, Stopped},
        physics::{Collider, Position},
        stage::{InRoom, Stage},
        units::{BoxExt, tiles},
    },
};

pub(super) fn unlock(
    stage: Res<Stage>,
    mut announcer: Announcer,
    mut heroes: Query<
        (Entity, &InRoom, &Position, &Collider, &mut Pockets, &mut Blocks),
        Without<Stopped>,
    >,
) {
    for (hero, place, position, collider, mut pockets, mut blocks) in &mut heroes {
        if pockets.keys == 0 {
            continue;
        }
        let is_lock = |cell| stage.room(place).grid.get(cell) == Some(Tile::Block(Block::Lock));
        let mut touched = collider.at(position.0).inflate(1).cells();
        let Some(first) =
            touched.find(|&cell| is_lock(cell) && !blocks.open.contains(&cell.into()))
        else {
            continue;
        };
        pockets.keys -= 1;
        let mut joined = vec![first];
        while let Some(cell) = joined.pop() {
            if is_lock(cell) && blocks.open.insert(cell.into()) {
                blocks.unlocked.insert((place.room, cell.into()));
                announcer.say(hero, What::Broke(Block::Lock), tiles(cell, IVec2::ONE).center());
                joined.extend(BESIDE.map(|step| cell + step));
            }
        }
    }
}
