//! Spikes and pits.

use bevy::prelude::*;

use super::{Life, Origin, Stopped};
use crate::{
    level::{Grid, Side, Tile},
    sim::{
        event::{Announcer, What},
        physics::{Collider, Position, feet_of},
        rules::Rules,
        stage::{InRoom, Stage},
        tuning::{HURT_MARGIN, SPIKE_LENGTH, SPIKE_MARGIN},
        units::{BoxExt, TILE, tiles},
    },
};

pub(super) fn die_on_spikes_and_in_pits(
    stage: Res<Stage>,
    mut announcer: Announcer,
    mut heroes: Query<
        (Entity, &InRoom, &Position, &Collider, &Origin, &Rules, &mut Life),
        Without<Stopped>,
    >,
) {
    for (hero, place, position, collider, origin, rules, mut life) in &mut heroes {
        let set = stage.set(place);
        let body = collider.at(position.0);
        // A hero that began the tick above the bottom may yet leave by a door there.
        let fell = origin.body.min.y >= set.size.y;
        let travel_back = feet_of(origin.body) - position.0;
        let spiked = || {
            !rules.contains(Rules::INVINCIBLE)
                && meets_spikes(&stage.room(place).grid, body.inflate(-HURT_MARGIN), travel_back)
        };
        if (fell || set.has_spikes && spiked()) && life.kill() {
            announcer.say(hero, What::Died, position.min(set.size));
        }
    }
}

fn meets_spikes(grid: &Grid, hurt_box: IRect, travel: IVec2) -> bool {
    hurt_box.union(hurt_box.shifted(travel)).cells().any(|cell| match grid.get(cell) {
        Some(Tile::Spikes(base)) => hurt_box.meets_along(travel, spike_points(cell, base)),
        _ => false,
    })
}

/// The part of a tile of spikes that kills.
pub fn spike_points(cell: IVec2, base: Side) -> IRect {
    let tile = tiles(cell, IVec2::ONE);
    let margin = base.outward().perp().abs() * SPIKE_MARGIN;
    let narrowed = IRect { min: tile.min + margin, max: tile.max - margin };
    narrowed.intersect(tile.shifted(base.outward() * (TILE - SPIKE_LENGTH)))
}
