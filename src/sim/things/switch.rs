//! The switch, which swaps red and blue blocks each time that the hero comes to it.

use bevy::prelude::*;

use super::{Contacts, Look, Reach};
use crate::{
    level::{Block, Cell, Tile},
    sim::{
        blocks::Blocks,
        event::{Announcer, What},
        hero::Origin,
        physics::{Collider, Position},
        stage::{InRoom, Stage},
        units::{BoxExt, PIXEL, feet_in, standing},
    },
};

const SIZE: IVec2 = IVec2::new(12 * PIXEL, 10 * PIXEL);

#[derive(Component)]
pub(super) struct Switch;

pub(super) fn switch(at: Cell) -> impl Bundle {
    let look = Look::idle("switch", at)
        .posed(|hero, _, _| Some(if hero.blocks.swapped { "blue" } else { "red" }));
    (Switch, look, Reach(standing(feet_in(at.vec()), SIZE)))
}

pub(super) fn flip_switches(
    stage: Res<Stage>,
    mut announcer: Announcer,
    mut heroes: Query<(Entity, &Contacts, &InRoom, &Position, &Collider, &Origin, &mut Blocks)>,
    switches: Query<&Reach, With<Switch>>,
) {
    for (hero, contacts, place, position, collider, origin, mut blocks) in &mut heroes {
        for reach in contacts.among(&switches).filter(|reach| !reach.0.overlaps(origin.body)) {
            let swaps = |cell: &IVec2| {
                matches!(
                    stage.room(place).grid.get(*cell),
                    Some(Tile::Block(Block::Red | Block::Blue))
                )
            };
            blocks.swap(collider.at(position.0).cells().filter(swaps), place.clock);
            announcer.say(hero, What::Switched, reach.0.center());
        }
    }
}
