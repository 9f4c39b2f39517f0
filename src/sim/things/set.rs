//! The things that a hero has changed.

use std::{collections::BTreeSet, sync::Arc};

use serde::Serialize;

use super::ThingId;

/// Clones of a hero share the set until one of them changes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct ThingSet(Option<Arc<BTreeSet<ThingId>>>);

impl ThingSet {
    pub fn contains(&self, id: ThingId) -> bool {
        self.0.as_ref().is_some_and(|set| set.contains(&id))
    }

    pub fn insert(&mut self, id: ThingId) {
        Arc::make_mut(self.0.get_or_insert_default()).insert(id);
    }

    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |set| set.len())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Moves everything in `other` into this set.
    #[inline]
    pub fn append(&mut self, other: &mut Self) {
        if let Some(moved) = other.0.take() {
            moved.iter().for_each(|&id| self.insert(id));
        }
    }
}
