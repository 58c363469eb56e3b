//! One layer's own data about the things of an arena.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::slot_map::{UNPLACED, place};
use super::{SlotMap, push, release_spare};
use crate::base::ids::{Id, Slot};

/// The arena says which slots are alive; a dead one holds the default value.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Column<T> {
    pub(super) by_index: Vec<T>,
    /// A copy of the arena's index of each slot, which saves a lookup through the arena.
    #[serde(skip)]
    pub(super) indices: Vec<u32>,
}

impl<T> Column<T> {
    /// For an id that the arena has just given out.
    pub(crate) fn set(&mut self, id: impl Id, value: T) {
        if place(&mut self.indices, id.slot(), self.by_index.len()) {
            push(&mut self.by_index, value);
        } else {
            self[id] = value;
        }
    }

    pub(crate) fn by_index(&self) -> &[T] {
        &self.by_index
    }

    pub(crate) fn by_index_mut(&mut self) -> &mut [T] {
        &mut self.by_index
    }
}

/// What must be done to all of an arena's columns alike.
pub(crate) trait AnyColumn {
    /// Gives a slot whose item is being removed the default value.
    fn reset(&mut self, slot: Slot);

    /// Exchanges the indices of two slots, as the arena must too.
    fn swap(&mut self, first: Slot, second: Slot);

    /// Drops the last indices, which are those of these slots, as the arena must too.
    fn evict(&mut self, slots: &[u32]);

    /// Gives a restored column its arena's indices, and returns whether their lengths agree.
    #[must_use]
    fn follow(&mut self, slot_map: &SlotMap) -> bool;
}

impl<T: Default> AnyColumn for Column<T> {
    fn reset(&mut self, slot: Slot) {
        self.by_index[self.indices[slot.number()] as usize] = T::default();
    }

    fn swap(&mut self, first: Slot, second: Slot) {
        let (first, second) = (first.number(), second.number());
        self.indices.swap(first, second);
        self.by_index.swap(self.indices[first] as usize, self.indices[second] as usize);
    }

    fn evict(&mut self, slots: &[u32]) {
        slots.iter().for_each(|&slot| self.indices[slot as usize] = UNPLACED);
        self.by_index.truncate(self.by_index.len() - slots.len());
        release_spare(&mut self.by_index);
    }

    fn follow(&mut self, slot_map: &SlotMap) -> bool {
        self.indices.clone_from(&slot_map.indices);
        slot_map.len() == self.by_index.len()
    }
}

impl<K: Id, T> Index<K> for Column<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: K) -> &T {
        &self.by_index[self.indices[id.slot().number()] as usize]
    }
}

impl<K: Id, T> IndexMut<K> for Column<T> {
    #[inline]
    fn index_mut(&mut self, id: K) -> &mut T {
        &mut self.by_index[self.indices[id.slot().number()] as usize]
    }
}
