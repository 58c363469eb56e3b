//! Converts arenas and their columns to and from a snapshot's stored types.

use super::slot_set::SlotSet;
use super::{Arena, Column, Occupied, SlotMap, SparseSet};
use crate::base::check;
use crate::base::error::{Error, Result};
use crate::base::ids::{Id, Slot};
use crate::base::persist::Persist;
use crate::snapshot::stored::{self, Table};

impl<K: Id + Persist<Stored = stored::Id>, T> Arena<K, T> {
    /// `store` is given each item and its index, in memory order.
    pub(crate) fn store<S>(&self, store: impl Fn(usize, &T) -> S) -> Table<S> {
        // Rebuilt from the order of the lists.
        let Self { by_index, free, len, slot_map, occupied: _, unchanged: _ } = self;
        let mut items = Vec::with_capacity(*len);
        let mut is_listed = vec![false; slot_map.indices.len()];
        for (index, entry) in by_index.iter().enumerate() {
            if let Some(Occupied(id, item)) = entry {
                items.push((id.store(), store(index, item)));
                is_listed[id.slot().number()] = true;
            }
        }
        free.iter().for_each(|(slot, _)| is_listed[slot.number()] = true);
        Table {
            items,
            free: free.iter().map(|&(Slot(slot), generation)| (slot, generation)).collect(),
            retired: (0..).zip(is_listed).filter(|it| !it.1).map(|(slot, _)| slot).collect(),
        }
    }

    /// Gives the items the first indices, in the order in which `load` sees them. `limit` is the
    /// most items that a world can hold.
    pub(crate) fn load<S>(
        Table { items, free, retired }: Table<S>,
        limit: usize,
        mut load: impl FnMut(K, S) -> T,
    ) -> Result<Self> {
        // An arena adds a slot only when none is free, so the limit covers the free slots too.
        check::at_most("slots", items.len() + free.len(), limit)?;
        check::at_most("retired slots", retired.len(), limit)?;
        let live_slots = items.iter().map(|&(id, _)| K::load(id).slot().0);
        let slots = live_slots.chain(free.iter().map(|&(slot, _)| slot)).chain(retired);
        let slot_map = SlotMap::of(slots.collect())
            .map_err(|cause| Error::invalid("ids", format!("must use each slot once: {cause}")))?;

        let (len, slots) = (items.len(), slot_map.indices.len());
        let (mut by_index, mut occupied) = (Vec::with_capacity(slots), SlotSet::default());
        by_index.extend(items.into_iter().map(|(id, item)| {
            let id = K::load(id);
            occupied.set(id.slot(), true);
            Some(Occupied(id, load(id, item)))
        }));
        by_index.resize_with(slots, || None);
        let free = free.into_iter().map(|(slot, generation)| (Slot(slot), generation)).collect();
        let arena = Self { by_index, slot_map, free, len, occupied, unchanged: Vec::new() };
        arena.check_ids().map(|()| arena)
    }
}

impl<T: Default> Column<T> {
    /// A column for an arena from [`Arena::load`], given a value for each item in the same order.
    pub(crate) fn load(mut by_index: Vec<T>, slot_map: &SlotMap) -> Self {
        super::resize(&mut by_index, slot_map.len());
        Self { by_index, indices: slot_map.indices.clone() }
    }
}

impl<K: Persist, T: Persist> Persist for SparseSet<K, T> {
    type Stored = Vec<(K::Stored, T::Stored)>;

    fn store(&self) -> Self::Stored {
        self.entries().iter().map(Persist::store).collect()
    }

    fn load(stored: Self::Stored) -> Self {
        Self::restored(Persist::load(stored))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::ids::{AgentId, LAST_GENERATION};

    #[test]
    fn a_retired_slot_stays_retired() {
        let mut arena = Arena::<AgentId, ()>::default();
        let ids = [(); 3].map(|()| arena.insert(()));
        arena.remove(ids[1]).unwrap();
        arena.free[0].1 = LAST_GENERATION;
        let last = arena.insert(());
        arena.remove(last).unwrap();
        arena.remove(ids[0]).unwrap();

        let mut copy = Arena::<AgentId, ()>::load(arena.store(|_, ()| ()), 9, |_, ()| ()).unwrap();
        assert_eq!(copy.find(ids[2]), Some(&()));
        assert_eq!([(); 3].map(|()| copy.insert(())), [(); 3].map(|()| arena.insert(())));
    }
}
