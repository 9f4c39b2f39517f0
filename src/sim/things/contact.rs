//! Which things each hero touched, so that no kind of thing has to search for itself.

use bevy::{
    ecs::query::{QueryData, QueryFilter, ROQueryItem},
    prelude::*,
};

use crate::sim::{
    hero::{Origin, Stopped},
    physics::{Collider, Position, feet_of},
    stage::{InRoom, Stage},
    units::{BoxExt, TILE},
};

/// The box that a thing acts in and is drawn in.
#[derive(Component, Clone, Copy, Debug)]
pub struct Reach(pub IRect);

/// The things whose [`Reach`] the hero passed through on this tick.
#[derive(Component, Default)]
pub struct Contacts(Vec<Entity>);

impl Contacts {
    /// The touched things that are of one kind.
    pub fn among<'a, 's, D: QueryData, F: QueryFilter>(
        &'a self,
        kind: &'a Query<'_, 's, D, F>,
    ) -> impl Iterator<Item = ROQueryItem<'a, 's, D>> {
        kind.iter_many(&self.0).matched()
    }
}

const STRIP_WIDTH: i32 = 4 * TILE;

/// A room's things, sorted into upright strips.
pub struct ThingIndex {
    strips: Vec<Vec<(Entity, IRect)>>,
    is_empty: bool,
}

impl ThingIndex {
    pub fn new(columns: i32) -> Self {
        let count = (columns * TILE / STRIP_WIDTH + 1) as usize;
        Self { strips: vec![Vec::new(); count], is_empty: true }
    }

    pub(super) fn insert(&mut self, thing: Entity, reach: IRect) {
        self.is_empty = false;
        for strip in self.strip_of(reach.min.x)..=self.strip_of(reach.max.x) {
            self.strips[strip].push((thing, reach));
        }
    }

    /// Calls `visit` once for each thing whose reach overlaps `area`.
    #[inline]
    pub fn each_in(&self, area: IRect, mut visit: impl FnMut(Entity, IRect)) {
        let first = self.strip_of(area.min.x);
        for strip in first..self.strip_of(area.max.x) + 1 {
            for &(thing, reach) in &self.strips[strip] {
                if reach.overlaps(area) && self.strip_of(reach.min.x).max(first) == strip {
                    visit(thing, reach);
                }
            }
        }
    }

    #[inline]
    fn strip_of(&self, x: i32) -> usize {
        ((x.max(0) / STRIP_WIDTH) as usize).min(self.strips.len() - 1)
    }
}

pub(super) fn find_contacts(
    stage: Res<Stage>,
    mut heroes: Query<(&InRoom, &Position, &Collider, &Origin, &mut Contacts, Has<Stopped>)>,
) {
    for (place, position, collider, origin, mut contacts, stopped) in &mut heroes {
        contacts.0.clear();
        let things = &stage.set(place).things;
        if stopped || things.is_empty {
            continue;
        }
        let body = collider.at(position.0);
        let travel_back = feet_of(origin.body) - position.0;
        things.each_in(body.union(body.shifted(travel_back)), |thing, reach| {
            if body.meets_along(travel_back, reach) {
                contacts.0.push(thing);
            }
        });
    }
}
