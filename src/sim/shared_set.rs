//! A set that makes a hero cheap to clone.

use std::{collections::BTreeSet, sync::Arc};

use serde::{Deserialize, Serialize};

/// Clones share their items until one of them changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SharedSet<T: Ord>(Option<Arc<BTreeSet<T>>>);

impl<T: Ord> Default for SharedSet<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Ord + Clone> SharedSet<T> {
    #[inline]
    pub fn contains(&self, item: &T) -> bool {
        self.0.as_ref().is_some_and(|set| set.contains(item))
    }

    /// Whether it is new.
    pub fn insert(&mut self, item: T) -> bool {
        !self.contains(&item) && Arc::make_mut(self.0.get_or_insert_default()).insert(item)
    }

    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |set| set.len())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flat_map(|set| set.iter())
    }

    /// Moves everything in `other` into this set.
    #[inline]
    pub fn append(&mut self, other: &mut Self) {
        if let Some(moved) = other.0.take() {
            moved.iter().for_each(|item| _ = self.insert(item.clone()));
        }
    }
}

impl<T: Ord + Clone> FromIterator<T> for SharedSet<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let set = BTreeSet::from_iter(items);
        Self((!set.is_empty()).then(|| Arc::new(set)))
    }
}
