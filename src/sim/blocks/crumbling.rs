//! Blocks that give way under the hero, and grow back so that a miss is never a dead end.

use bevy::prelude::*;

use super::{Absence, Blocks};
use crate::{
    level::{Block, Tile},
    sim::{
        event::{Announcer, What},
        hero::Stopped,
        physics::{Collider, Grounded, Position},
        stage::{InRoom, Stage},
        tuning::{CRUMBLE_TICKS, REGROW_TICKS},
        units::{BoxExt, TILE, tiles},
    },
};

pub(super) fn crumble(
    stage: Res<Stage>,
    mut announcer: Announcer,
    mut heroes: Query<
        (Entity, &InRoom, &Position, &Collider, &Grounded, &mut Blocks),
        Without<Stopped>,
    >,
) {
    for (hero, place, position, collider, grounded, mut blocks) in &mut heroes {
        let (body, clock) = (collider.at(position.0), place.clock);
        let is_crumbling =
            |cell| stage.room(place).grid.get(cell) == Some(Tile::Block(Block::Crumbling));
        let centre = |cell| tiles(cell, IVec2::ONE).center();
        blocks.bring_back(body, clock);
        for away in blocks.away.iter().filter(|away| away.from == clock && is_crumbling(away.cell))
        {
            announcer.say(hero, What::Broke(Block::Crumbling), centre(away.cell));
        }
        if grounded.is_none() || position.y % TILE != 0 {
            continue;
        }
        let sole = IRect { min: body.min.with_y(position.y), max: body.max + IVec2::Y };
        for cell in sole.cells().filter(|&cell| is_crumbling(cell)) {
            if !blocks.away.iter().any(|away| away.cell == cell) {
                let from = clock + CRUMBLE_TICKS;
                blocks.away.push(Absence { cell, from, until: from + REGROW_TICKS });
                announcer.say(hero, What::Creaked, centre(cell));
            }
        }
    }
}
