//! The two-way map between an id's slot and its index in memory.

use serde::{Deserialize, Serialize};

use super::push;
use crate::base::ids::{Id, Slot};

/// A permutation of the slots from 0 up.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "Vec<u32>", into = "Vec<u32>")]
pub(crate) struct SlotMap {
    /// The index of each slot.
    pub(super) indices: Vec<u32>,
    /// The slot at each index.
    slots: Vec<u32>,
}

impl SlotMap {
    /// The id must be one that this map's arena gave out.
    #[inline]
    pub(crate) fn index_of(&self, id: impl Id) -> usize {
        self.index_of_slot(id.slot())
    }

    #[inline]
    pub(crate) fn index_of_slot(&self, slot: Slot) -> usize {
        self.indices[slot.number()] as usize
    }

    #[inline]
    pub(crate) fn slot_at(&self, index: usize) -> Option<Slot> {
        self.slots.get(index).copied().map(Slot)
    }

    /// Adds a slot, at a new last index.
    pub(super) fn grow(&mut self) -> Slot {
        let slot = self.slots.len() as u32;
        push(&mut self.indices, slot);
        push(&mut self.slots, slot);
        Slot(slot)
    }

    /// Exchanges the indices of two slots, and returns them.
    pub(super) fn swap(&mut self, first: Slot, second: Slot) -> [usize; 2] {
        self.indices.swap(first.number(), second.number());
        let indices = [first, second].map(|slot| self.index_of_slot(slot));
        self.slots.swap(indices[0], indices[1]);
        indices
    }
}

impl From<SlotMap> for Vec<u32> {
    fn from(map: SlotMap) -> Self {
        map.slots
    }
}

impl TryFrom<Vec<u32>> for SlotMap {
    type Error = &'static str;

    fn try_from(slots: Vec<u32>) -> Result<Self, Self::Error> {
        let mut indices = vec![u32::MAX; slots.len()];
        for (index, &slot) in (0..).zip(&slots) {
            *indices.get_mut(slot as usize).ok_or("a slot is out of range")? = index;
        }
        if indices.contains(&u32::MAX) {
            Err("a slot has no index")
        } else {
            Ok(Self { indices, slots })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_permutation_is_read() {
        assert_eq!(SlotMap::try_from(vec![2, 0, 1]).unwrap().indices, [1, 2, 0]);
        assert!(SlotMap::try_from(vec![0, 0, 1]).is_err());
        assert!(SlotMap::try_from(vec![0, 3, 1]).is_err());
    }
}
