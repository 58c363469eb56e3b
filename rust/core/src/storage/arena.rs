//! A generational arena: it owns items and gives out their ids.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::slot_set::{SlotRun, SlotSet};
use super::{AnyColumn, SlotMap, prefetch_start, push, resize};
use crate::base::error::{Error, Result};
use crate::base::ids::{Id, LAST_GENERATION, Slot};

/// The content of one index, which is `None` while its slot is free.
pub(crate) type Entry<K, T> = Option<Occupied<K, T>>;

/// An item and its id. The id comes first in memory, at the start of a cache line.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[repr(C, align(64))]
pub(crate) struct Occupied<K, T>(pub K, pub T);

/// The free list is saved, so that a restored world gives out the same ids as the unbroken one.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Arena<K, T> {
    pub(super) by_index: Vec<Entry<K, T>>,
    pub(super) slot_map: SlotMap,
    /// The slot and generation of each id that is ready to be given out.
    pub(super) free: Vec<(Slot, u32)>,
    pub(super) len: usize,
    /// The slots that hold items, so that listing them costs little however many are free.
    pub(super) occupied: SlotSet,
    /// An inverted dirty flag for each index. Code that caches something derived from an entry sets
    /// the flag, and any mutable borrow of the entry clears it.
    #[serde(skip)]
    pub(super) unchanged: Vec<bool>,
}

impl<K, T> Default for Arena<K, T> {
    fn default() -> Self {
        let (by_index, slot_map, free, occupied, unchanged) = Default::default();
        Self { by_index, slot_map, free, len: 0, occupied, unchanged }
    }
}

impl<K: Id, T> Arena<K, T> {
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn insert(&mut self, value: T) -> K {
        let (slot, generation) = self.free.pop().unwrap_or((Slot(self.slot_count() as u32), 0));
        if self.slot_map.place(slot) {
            push(&mut self.by_index, None);
        }
        self.occupied.set(slot, true);
        let id = K::new(slot, generation);
        *self.mark_changed(self.slot_map.index_of(id)) = Some(Occupied(id, value));
        self.len += 1;
        id
    }

    pub(crate) fn remove(&mut self, id: K) -> Result<T> {
        self.get(id)?;
        let Occupied(_, value) =
            self.mark_changed(self.slot_map.index_of(id)).take().ok_or(stale(id))?;
        // A slot that has used up its generations is retired, so no id ever returns.
        if id.generation() < LAST_GENERATION {
            self.free.push((id.slot(), id.generation() + 1));
        }
        self.occupied.set(id.slot(), false);
        self.len -= 1;
        Ok(value)
    }

    #[inline]
    pub(crate) fn in_slot(&self, slot: Slot) -> Option<&Occupied<K, T>> {
        self.by_index.get(*self.slot_map.indices.get(slot.number())? as usize)?.as_ref()
    }

    #[inline]
    pub(crate) fn find(&self, id: K) -> Option<&T> {
        self.in_slot(id.slot())
            .filter(|Occupied(held, _)| *held == id)
            .map(|Occupied(_, value)| value)
    }

    #[inline]
    pub(crate) fn find_mut(&mut self, id: K) -> Option<&mut T> {
        let index = *self.slot_map.indices.get(id.slot().number())? as usize;
        let entry = (index < self.by_index.len()).then(|| self.mark_changed(index))?;
        entry.as_mut().filter(|Occupied(held, _)| *held == id).map(|Occupied(_, value)| value)
    }

    /// Prefetches the first `bytes` of an item. A stale id does no harm.
    #[inline]
    pub(crate) fn prefetch(&self, id: K, bytes: usize) {
        if let Some(&index) = self.slot_map.indices.get(id.slot().number()) {
            prefetch_start(&self.by_index, index as usize, bytes);
        }
    }

    /// Looks up an id that came from the host.
    pub(crate) fn get(&self, id: K) -> Result<&T> {
        self.find(id).ok_or_else(|| stale(id))
    }

    /// Looks up an id that came from the host.
    pub(crate) fn get_mut(&mut self, id: K) -> Result<&mut T> {
        self.find_mut(id).ok_or_else(|| stale(id))
    }

    /// In order of slot.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (K, &T)> + Clone {
        self.occupied.iter(self.slots()).filter_map(|slot| self.entry_in(slot))
    }

    /// Iterates over a run of slots, whose items may lie anywhere in memory. `prefetch` is called with
    /// an index some way ahead of its use, which may be beyond the end of the lists.
    #[inline]
    pub(crate) fn iter_prefetching(
        &self,
        slots: SlotRun,
        prefetch: impl Fn(usize),
    ) -> impl Iterator<Item = (K, &T)> {
        const AHEAD: usize = 40;
        self.occupied.iter(slots).filter_map(move |slot| {
            if let Some(&later) = self.slot_map.indices.get(slot + AHEAD) {
                prefetch(later as usize);
            }
            self.entry_in(slot)
        })
    }

    #[inline(always)]
    fn entry_in(&self, slot: usize) -> Option<(K, &T)> {
        self.in_slot(Slot(slot as u32)).map(|Occupied(id, value)| (*id, value))
    }

    /// How many slots have ever been used.
    pub(crate) fn slot_count(&self) -> usize {
        self.slot_map.indices.len()
    }

    /// All the slots.
    pub(crate) fn slots(&self) -> SlotRun {
        let [all] = self.occupied.runs();
        all
    }

    /// Cuts the slots into runs, and counts the items in each without touching them.
    pub(crate) fn runs<const N: usize>(&self) -> [(SlotRun, usize); N] {
        self.occupied.runs().map(|run| (run.clone(), self.occupied.count(run)))
    }

    /// If most indices are vacant, moves the items to the first ones in their present order, and drops
    /// the rest. Loops over the indices then cost no more than twice what the items need.
    pub(crate) fn compact(&mut self, columns: &mut [&mut dyn AnyColumn]) {
        if self.by_index.len() <= 2 * self.len {
            return;
        }
        let mut next = 0;
        for index in 0..self.by_index.len() {
            if let Some(Occupied(id, _)) = self.by_index[index] {
                self.swap(Slot(self.slot_map.slots_from(next)[0]), id.slot(), columns);
                next += 1;
            }
        }
        columns.iter_mut().for_each(|column| column.evict(self.slot_map.slots_from(next)));
        self.slot_map.truncate(next);
        resize(&mut self.by_index, next);
        self.unchanged.clear();
    }

    pub(crate) fn mark_all_changed(&mut self) {
        self.unchanged.fill(false);
    }

    /// In order of index.
    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (K, &mut T)> {
        self.mark_all_changed();
        self.by_index.iter_mut().flatten().map(|Occupied(id, value)| (*id, value))
    }

    /// Exchanges the indices of two slots, here and in this arena's columns.
    pub(crate) fn swap(&mut self, first: Slot, second: Slot, columns: &mut [&mut dyn AnyColumn]) {
        columns.iter_mut().for_each(|column| column.swap(first, second));
        let [here, there] = self.slot_map.swap(first, second);
        self.by_index.swap(here, there);
        self.mark_changed(here);
        self.mark_changed(there);
    }

    /// Checks that a restored arena's ids, indices and free list agree.
    pub(crate) fn check_ids(&self) -> Result<()> {
        let problem = "must each have a slot of their own, and be of the right kind";
        if self.are_ids_valid() { Ok(()) } else { Err(Error::invalid("ids", problem)) }
    }

    fn are_ids_valid(&self) -> bool {
        let slots = (0..self.slot_count() as u32).map(Slot);
        if self.by_index.len() != self.slot_map.len() {
            return false;
        }
        let mut is_vacant: Vec<_> =
            slots.clone().map(|slot| self.in_slot(slot).is_none()).collect();
        let is_free = |&(slot, generation): &(Slot, u32)| {
            generation <= LAST_GENERATION
                && is_vacant.get_mut(slot.number()).is_some_and(std::mem::take)
        };
        let is_in_own_slot = |slot| {
            self.in_slot(slot).is_none_or(|Occupied(id, _)| *id == K::new(slot, id.generation()))
        };
        let in_use = slots.clone().filter(|&slot| self.in_slot(slot).is_some()).map(Slot::number);
        self.occupied.iter(self.slots()).eq(in_use)
            && self.iter().count() == self.len
            && self.free.iter().all(is_free)
            && slots.into_iter().all(is_in_own_slot)
    }

    pub(crate) fn slot_map(&self) -> &SlotMap {
        &self.slot_map
    }

    pub(crate) fn by_index(&self) -> &[Entry<K, T>] {
        &self.by_index
    }

    /// The entries and their `unchanged` flags. The caller must clear the flag of any that it changes.
    pub(crate) fn by_index_mut(&mut self) -> (&mut [Entry<K, T>], &mut [bool], &SlotMap) {
        resize(&mut self.unchanged, self.by_index.len());
        (&mut self.by_index, &mut self.unchanged, &self.slot_map)
    }

    /// The item at an occupied index, for a change that outdates nothing which is derived from it.
    #[inline]
    pub(crate) fn unmarked_mut(&mut self, index: usize) -> &mut T {
        &mut self.by_index[index].as_mut().expect("the caller has checked the id").1
    }

    #[inline]
    fn mark_changed(&mut self, index: usize) -> &mut Entry<K, T> {
        if let Some(unchanged) = self.unchanged.get_mut(index) {
            *unchanged = false;
        }
        &mut self.by_index[index]
    }
}

fn stale<K: Id>(id: K) -> Error {
    Error::StaleId { kind: K::KIND, id: id.bits() }
}

/// Looks up an id that the world itself holds, and so knows to be alive.
impl<K: Id, T> Index<K> for Arena<K, T> {
    type Output = T;

    fn index(&self, id: K) -> &T {
        self.find(id).expect("the world drops an id when it removes what the id names")
    }
}

impl<K: Id, T> IndexMut<K> for Arena<K, T> {
    fn index_mut(&mut self, id: K) -> &mut T {
        self.find_mut(id).expect("the world drops an id when it removes what the id names")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::ids::{AgentId, UserId};
    use crate::storage::Column;

    #[test]
    fn a_reused_slot_does_not_revive_the_old_id() {
        let mut arena = Arena::<AgentId, &str>::default();
        let old = arena.insert("old");
        assert_eq!(arena.remove(old), Ok("old"));
        let new = arena.insert("new");
        assert_eq!(new.slot(), old.slot());
        assert!(arena.get(old).is_err() && arena.remove(old).is_err());
        assert_eq!((arena[new], arena.len()), ("new", 1));
    }

    #[test]
    fn runs_count_what_they_hold_even_when_a_slot_has_retired() {
        let mut arena = Arena::<AgentId, ()>::default();
        let ids = [(); 130].map(|()| arena.insert(()));
        let counts = |arena: &Arena<AgentId, ()>| arena.runs().map(|(_, count)| count);
        arena.remove(ids[70]).unwrap();
        assert_eq!(counts(&arena), [64, 63, 2, 0]);
        arena.free[0].1 = LAST_GENERATION;
        let last = arena.insert(());
        arena.remove(last).unwrap();
        assert_eq!(counts(&arena), [64, 63, 2, 0]);
    }

    #[test]
    fn compacting_keeps_ids_and_columns_and_free_slots_come_back() {
        let (mut arena, mut column) = (Arena::<AgentId, usize>::default(), Column::default());
        let add = |arena: &mut Arena<_, _>, column: &mut Column<usize>, number| {
            let id = arena.insert(number);
            column.set(id, number);
            id
        };
        let ids: Vec<_> = (0..9).map(|number| add(&mut arena, &mut column, number)).collect();
        [0, 1, 3, 4, 5, 8].into_iter().for_each(|it| assert_eq!(arena.remove(ids[it]), Ok(it)));
        arena.compact(&mut [&mut column]);
        assert_eq!((arena.by_index().len(), column.by_index()), (3, &[2, 6, 7][..]));
        assert!(arena.get(ids[8]).is_err() && arena.get_mut(ids[0]).is_err());

        assert_eq!(add(&mut arena, &mut column, 9).slot(), ids[8].slot());
        assert!(arena.iter().map(|(id, &it)| (it, column[id])).eq([2, 6, 7, 9].map(|it| (it, it))));
        assert_eq!(arena.check_ids(), Ok(()));
    }

    #[test]
    fn an_id_of_another_kind_names_nothing() {
        let mut arena = Arena::<AgentId, ()>::default();
        arena.insert(());
        let disguised = AgentId::from_bits(UserId::new(Slot(0), 0).to_bits()).unwrap();
        assert!(arena.get(disguised).is_err());
    }
}
