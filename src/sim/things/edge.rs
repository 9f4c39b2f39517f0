//! Open edges: a whole side of a room that is a door to the opposite side of another.

use bevy::prelude::*;

use super::door::pass;
use crate::{
    level::Side,
    sim::{
        event::{Announcer, What},
        hero::{Arriving, Life, Origin, Stopped},
        physics::{Collider, Position},
        stage::{Exit, InRoom, Stage},
    },
};

/// The edge of a room of `size` that the hero pushed against or crossed on this tick.
#[inline]
pub(super) fn edge_met(origin: &Origin, body: IRect, size: IVec2) -> Option<Side> {
    let (from, to) = (origin.body.center().y, body.center().y);
    if from < size.y && to >= size.y {
        Some(Side::Bottom)
    } else if from >= 0 && to < 0 {
        Some(Side::Top)
    } else if to >= size.y {
        // Under the room there is no way out but down.
        None
    } else if body.min.x == 0 && origin.velocity.x < 0 {
        Some(Side::Left)
    } else if body.max.x == size.x && origin.velocity.x > 0 {
        Some(Side::Right)
    } else {
        None
    }
}

pub(super) fn has_edges(stage: Res<Stage>) -> bool {
    stage.sets().iter().any(|set| set.edges.iter().any(Option::is_some))
}

pub(super) fn cross_edges(
    stage: Res<Stage>,
    mut announcer: Announcer,
    mut leaving: Local<Vec<(Entity, Side, Exit)>>,
    mut heroes: ParamSet<(
        Query<(Entity, &InRoom, &Position, &Collider, &Origin), Without<Stopped>>,
        Query<(Arriving, &mut Life)>,
    )>,
) {
    for (hero, place, position, collider, origin) in &heroes.p0() {
        let set = stage.set(place);
        // At clock 0 a door has just put the hero here.
        if place.clock > 0
            && let Some(side) = edge_met(origin, collider.at(position.0), set.size)
        {
            leaving.extend(set.edges[side as usize].map(|exit| (hero, side, exit)));
        }
    }

    let mut heroes = heroes.p1();
    for (entity, side, exit) in leaving.drain(..) {
        let Ok((mut hero, mut life)) = heroes.get_mut(entity) else { continue };
        match exit {
            Exit::To(room) if life.is_alive() => {
                let size = stage.set(&InRoom { room, clock: 0 }).size;
                let feet = match side {
                    Side::Left => hero.position.with_x(size.x),
                    Side::Right => hero.position.with_x(0),
                    Side::Top => hero.position.with_y(size.y),
                    Side::Bottom => hero.position.with_y(0),
                };
                pass(&mut hero, &stage, side, room, feet);
                announcer.say(entity, What::Left(side), hero.position.0);
            }
            Exit::Win if life.win() => announcer.say(entity, What::Won, hero.position.0),
            _ => {}
        }
    }
}
