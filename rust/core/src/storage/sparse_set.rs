//! Data that only some of an arena's items have.

use serde::{Deserialize, Serialize};

use super::Arena;
use crate::base::ids::Id;

/// A sparse set: the entries are packed in a list, and a table gives each slot's position in it.
/// Every operation takes constant time, an empty set holds no memory, and one whose size is steady
/// allocates nothing. The order of the entries follows from the calls, and is saved.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct SparseSet<K, T> {
    entries: Vec<(K, T)>,
    /// A position counts only if the entry there has the id that is looked for.
    #[serde(skip)]
    positions: Vec<u32>,
}

impl<K, T> Default for SparseSet<K, T> {
    fn default() -> Self {
        Self::restored(Vec::new())
    }
}

impl<K, T> SparseSet<K, T> {
    /// A set that finds nothing until [`SparseSet::reindex`] is called.
    pub(crate) fn restored(entries: Vec<(K, T)>) -> Self {
        Self { entries, positions: Vec::new() }
    }

    pub(crate) fn entries(&self) -> &[(K, T)] {
        &self.entries
    }
}

impl<K: Id, T> SparseSet<K, T> {
    pub(crate) fn get(&self, id: K) -> Option<&T> {
        self.position_of(id).map(|position| &self.entries[position].1)
    }

    pub(crate) fn get_mut(&mut self, id: K) -> Option<&mut T> {
        self.position_of(id).map(|position| &mut self.entries[position].1)
    }

    /// Adds an entry, or replaces the id's own.
    pub(crate) fn insert(&mut self, id: K, value: T) {
        if let Some(old) = self.get_mut(id) {
            *old = value;
        } else {
            self.entries.push((id, value));
            self.index(self.entries.len() - 1);
        }
    }

    /// The last entry takes the removed one's position.
    pub(crate) fn remove(&mut self, id: K) -> Option<T> {
        let position = self.position_of(id)?;
        let (_, value) = self.entries.swap_remove(position);
        if position < self.entries.len() {
            self.index(position);
        }
        Some(value)
    }

    /// Rebuilds a restored set's table, and returns whether its ids are distinct and alive.
    #[must_use]
    pub(crate) fn reindex<Item>(&mut self, arena: &Arena<K, Item>) -> bool {
        if self.entries.iter().any(|&(id, _)| arena.find(id).is_none()) {
            return false;
        }
        (0..self.entries.len()).for_each(|position| self.index(position));
        self.entries.iter().enumerate().all(|(at, &(id, _))| self.position_of(id) == Some(at))
    }

    fn position_of(&self, id: K) -> Option<usize> {
        let position = *self.positions.get(id.slot().number())? as usize;
        self.entries.get(position).filter(|(held, _)| *held == id).map(|_| position)
    }

    fn index(&mut self, position: usize) {
        let slot = self.entries[position].0.slot().number();
        if slot >= self.positions.len() {
            self.positions.resize(slot + 1, 0);
        }
        self.positions[slot] = position as u32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::ids::AgentId;

    #[test]
    fn a_removal_keeps_the_other_entries_and_a_reused_slot_finds_nothing() {
        let (mut arena, mut set) = (Arena::<AgentId, ()>::default(), SparseSet::default());
        let ids = [(); 3].map(|()| arena.insert(()));
        ids.into_iter().zip("abc".chars()).for_each(|(id, letter)| set.insert(id, letter));
        assert_eq!(set.remove(ids[0]), Some('a'));
        assert_eq!(ids.map(|id| set.get(id).copied()), [None, Some('b'), Some('c')]);

        arena.remove(ids[1]).unwrap();
        assert_eq!(set.get(arena.insert(())), None);
        assert!(!set.reindex(&arena));
    }
}
