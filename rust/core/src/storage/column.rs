//! One layer's own data about the things of an arena.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Seating, push};
use crate::ids::Id;

/// The arena says which slots are alive; a dead one holds the default value.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Column<T> {
    by_place: Vec<T>,
    /// A copy of the arena's, by slot.
    #[serde(skip)]
    places: Vec<u32>,
}

impl<T> Column<T> {
    /// For an id that the arena has just given out or taken back.
    pub(crate) fn set(&mut self, id: impl Id, value: T) {
        if id.slot() < self.places.len() {
            self[id] = value;
        } else {
            push(&mut self.places, id.slot() as u32);
            push(&mut self.by_place, value);
        }
    }

    /// Gives a restored column its arena's places. Returns whether it has as many.
    #[must_use]
    pub(crate) fn follow(&mut self, seating: &Seating) -> bool {
        self.places.clone_from(&seating.places);
        self.places.len() == self.by_place.len()
    }

    /// Exchanges the places of two slots, as the arena must too.
    pub(crate) fn swap(&mut self, first: usize, second: usize) {
        self.places.swap(first, second);
        self.by_place.swap(self.places[first] as usize, self.places[second] as usize);
    }

    pub(crate) fn by_place(&self) -> &[T] {
        &self.by_place
    }

    pub(crate) fn by_place_mut(&mut self) -> &mut [T] {
        &mut self.by_place
    }
}

impl<K: Id, T> Index<K> for Column<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: K) -> &T {
        &self.by_place[self.places[id.slot()] as usize]
    }
}

impl<K: Id, T> IndexMut<K> for Column<T> {
    #[inline]
    fn index_mut(&mut self, id: K) -> &mut T {
        &mut self.by_place[self.places[id.slot()] as usize]
    }
}
