//! The two-way map between an id's slot and its index in memory.

use serde::{Deserialize, Serialize};

use super::{push, release_spare};
use crate::base::ids::{Id, Slot};

/// The index of a slot that has none. It is beyond the end of every list.
pub(super) const UNPLACED: u32 = u32::MAX;

/// Every index has one slot, and every slot that is in use has one index.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "Vec<Option<u32>>", into = "Vec<Option<u32>>")]
pub(crate) struct SlotMap {
    /// The index of each slot.
    pub(super) indices: Vec<u32>,
    /// The slot at each index.
    slots: Vec<u32>,
}

impl SlotMap {
    /// The id must be alive in this map's arena.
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

    /// The map in which these slots have the indices from 0 up. They must be a permutation.
    pub(super) fn of(slots: Vec<u32>) -> Result<Self, &'static str> {
        Ok(Self { indices: inverse(slots.iter().copied().map(Some), slots.len())?, slots })
    }

    pub(super) fn len(&self) -> usize {
        self.slots.len()
    }

    /// Gives a new last index to a slot that has none, which may be the next new slot. It returns
    /// whether the slot needed one.
    pub(super) fn place(&mut self, slot: Slot) -> bool {
        let is_placed = place(&mut self.indices, slot, self.slots.len());
        if is_placed {
            push(&mut self.slots, slot.0);
        }
        is_placed
    }

    /// The slots at the indices from `first` on.
    pub(super) fn slots_from(&self, first: usize) -> &[u32] {
        &self.slots[first..]
    }

    /// Drops the indices from `len` on.
    pub(super) fn truncate(&mut self, len: usize) {
        self.slots.drain(len..).for_each(|slot| self.indices[slot as usize] = UNPLACED);
        release_spare(&mut self.slots);
    }

    /// Exchanges the indices of two slots, and returns them.
    pub(super) fn swap(&mut self, first: Slot, second: Slot) -> [usize; 2] {
        self.indices.swap(first.number(), second.number());
        let indices = [first, second].map(|slot| self.index_of_slot(slot));
        self.slots.swap(indices[0], indices[1]);
        indices
    }
}

/// Gives a slot this index if it has none, and returns whether it had none.
pub(super) fn place(indices: &mut Vec<u32>, slot: Slot, index: usize) -> bool {
    if slot.number() == indices.len() {
        push(indices, UNPLACED);
    }
    let is_unplaced = indices[slot.number()] == UNPLACED;
    if is_unplaced {
        indices[slot.number()] = index as u32;
    }
    is_unplaced
}

/// The position of each number below `count` in a list that has `count` numbers, and perhaps gaps.
fn inverse(
    list: impl Iterator<Item = Option<u32>>,
    count: usize,
) -> Result<Vec<u32>, &'static str> {
    let mut positions = vec![UNPLACED; count];
    for (position, number) in (0..).zip(list) {
        if let Some(number) = number {
            *positions.get_mut(number as usize).ok_or("a slot is out of range")? = position;
        }
    }
    if positions.contains(&UNPLACED) { Err("a slot has no index") } else { Ok(positions) }
}

impl From<SlotMap> for Vec<Option<u32>> {
    fn from(map: SlotMap) -> Self {
        map.indices.into_iter().map(|index| (index != UNPLACED).then_some(index)).collect()
    }
}

impl TryFrom<Vec<Option<u32>>> for SlotMap {
    type Error = &'static str;

    fn try_from(indices: Vec<Option<u32>>) -> Result<Self, Self::Error> {
        let slots = inverse(indices.iter().copied(), indices.iter().flatten().count())?;
        Ok(Self { indices: indices.into_iter().map(|it| it.unwrap_or(UNPLACED)).collect(), slots })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_permutation_is_read() {
        assert_eq!(SlotMap::of(vec![2, 0, 1]).unwrap().indices, [1, 2, 0]);
        assert!(SlotMap::of(vec![0, 0, 1]).is_err());
        assert!(SlotMap::of(vec![0, 3, 1]).is_err());
        assert_eq!(SlotMap::try_from(vec![Some(1), None, Some(0)]).unwrap().slots, [2, 0]);
        assert!(SlotMap::try_from(vec![Some(0), None, Some(2)]).is_err());
    }
}
