//! A generational arena: it owns items and gives out their ids.

use std::ops::{Index, IndexMut, Range};

use serde::{Deserialize, Serialize};

use super::{SlotMap, prefetch_start, push, resize};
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
    /// An inverted dirty flag for each index. Code that caches something derived from an entry sets
    /// the flag, and any mutable borrow of the entry clears it.
    #[serde(skip)]
    pub(super) unchanged: Vec<bool>,
}

impl<K, T> Default for Arena<K, T> {
    fn default() -> Self {
        let (by_index, slot_map, free, unchanged) = Default::default();
        Self { by_index, slot_map, free, len: 0, unchanged }
    }
}

impl<K: Id, T> Arena<K, T> {
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn insert(&mut self, value: T) -> K {
        let (slot, generation) = self.free.pop().unwrap_or_else(|| {
            push(&mut self.by_index, None);
            (self.slot_map.grow(), 0)
        });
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
        self.len -= 1;
        Ok(value)
    }

    #[inline]
    pub(crate) fn in_slot(&self, slot: Slot) -> Option<&Occupied<K, T>> {
        self.by_index[*self.slot_map.indices.get(slot.number())? as usize].as_ref()
    }

    #[inline]
    pub(crate) fn find(&self, id: K) -> Option<&T> {
        self.in_slot(id.slot())
            .filter(|Occupied(held, _)| *held == id)
            .map(|Occupied(_, value)| value)
    }

    #[inline]
    pub(crate) fn find_mut(&mut self, id: K) -> Option<&mut T> {
        let entry = self.mark_changed(*self.slot_map.indices.get(id.slot().number())? as usize);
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
        let entries = self.slot_map.indices.iter().map(|&index| &self.by_index[index as usize]);
        entries.filter_map(|entry| entry.as_ref().map(|Occupied(id, value)| (*id, value)))
    }

    /// Iterates over a range of slots, whose items may lie anywhere in memory. `prefetch` is called
    /// with each item's index some way ahead of its use.
    #[inline]
    pub(crate) fn iter_prefetching(
        &self,
        slots: Range<usize>,
        prefetch: impl Fn(usize),
    ) -> impl Iterator<Item = (K, &T)> {
        const AHEAD: usize = 40;
        let indices = &self.slot_map.indices[slots.start..];
        indices[..slots.len()].iter().enumerate().filter_map(move |(rank, &index)| {
            if let Some(&later) = indices.get(rank + AHEAD) {
                prefetch(later as usize);
            }
            self.by_index[index as usize].as_ref().map(|Occupied(id, value)| (*id, value))
        })
    }

    pub(crate) fn slots(&self) -> Range<usize> {
        0..self.by_index.len()
    }

    /// Cuts the slots into runs, and counts the items in each without touching them.
    pub(crate) fn runs<const N: usize>(&self) -> [(Range<usize>, usize); N] {
        let slots = self.by_index.len();
        // Retired slots are not listed, so with any of those one run takes all.
        let retired = slots - self.len - self.free.len();
        let length = if retired > 0 { slots } else { slots.div_ceil(N) };
        let mut runs = std::array::from_fn(|index| {
            let run = slots.min(index * length)..slots.min((index + 1) * length);
            (run.clone(), run.len())
        });
        self.free.iter().for_each(|&(slot, _)| runs[slot.number() / length].1 -= 1);
        runs[0].1 -= retired;
        runs
    }

    pub(crate) fn mark_all_changed(&mut self) {
        self.unchanged.fill(false);
    }

    /// In order of index.
    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (K, &mut T)> {
        self.mark_all_changed();
        self.by_index.iter_mut().flatten().map(|Occupied(id, value)| (*id, value))
    }

    /// Exchanges the indices of two slots.
    pub(crate) fn swap(&mut self, first: Slot, second: Slot) {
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
        let slots = (0..self.by_index.len() as u32).map(Slot);
        if slots.len() != self.slot_map.indices.len() {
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
        self.iter().count() == self.len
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
        let ids = [(); 7].map(|()| arena.insert(()));
        arena.remove(ids[4]).unwrap();
        assert_eq!(arena.runs(), [(0..3, 3), (3..6, 2), (6..7, 1)]);
        arena.free[0].1 = LAST_GENERATION;
        let last = arena.insert(());
        arena.remove(last).unwrap();
        assert_eq!(arena.runs(), [(0..7, 6), (7..7, 0), (7..7, 0)]);
    }

    #[test]
    fn an_id_of_another_kind_names_nothing() {
        let mut arena = Arena::<AgentId, ()>::default();
        arena.insert(());
        let disguised = AgentId::from_bits(UserId::new(Slot(0), 0).to_bits()).unwrap();
        assert!(arena.get(disguised).is_err());
    }
}
