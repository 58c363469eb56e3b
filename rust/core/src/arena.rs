//! Storage by id. Both containers keep things in slot order, so that they can be walked together.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::ids::{Id, LAST_GENERATION};

/// Owns things and gives out their ids. The free list is saved, so that a restored world gives
/// out the same ids as the unbroken one.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Arena<K, T> {
    slots: Vec<Option<(K, T)>>,
    /// The slot and generation of each id that is ready to be given out.
    free: Vec<(u32, u32)>,
    len: usize,
}

impl<K, T> Default for Arena<K, T> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new(), len: 0 }
    }
}

impl<K: Id, T> Arena<K, T> {
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn insert(&mut self, value: T) -> K {
        let (slot, generation) = self.free.pop().unwrap_or_else(|| {
            make_room(&mut self.slots, 1);
            self.slots.push(None);
            (self.slots.len() as u32 - 1, 0)
        });
        let id = K::new(slot as usize, generation);
        self.slots[slot as usize] = Some((id, value));
        self.len += 1;
        id
    }

    pub(crate) fn remove(&mut self, id: K) -> Result<T> {
        let slot = self.slots.get_mut(id.slot());
        let (_, value) =
            slot.and_then(|slot| slot.take_if(|(held, _)| *held == id)).ok_or(stale(id))?;
        // A slot that has used up its generations is retired, so no id ever returns.
        if id.generation() < LAST_GENERATION {
            self.free.push((id.slot() as u32, id.generation() + 1));
        }
        self.len -= 1;
        Ok(value)
    }

    #[inline]
    pub(crate) fn find(&self, id: K) -> Option<&T> {
        self.slots.get(id.slot())?.as_ref().filter(|(held, _)| *held == id).map(|(_, value)| value)
    }

    #[inline]
    pub(crate) fn find_mut(&mut self, id: K) -> Option<&mut T> {
        let slot = self.slots.get_mut(id.slot())?;
        slot.as_mut().filter(|(held, _)| *held == id).map(|(_, value)| value)
    }

    /// Looks up an id that came from the host.
    pub(crate) fn get(&self, id: K) -> Result<&T> {
        self.find(id).ok_or_else(|| stale(id))
    }

    /// Looks up an id that came from the host.
    pub(crate) fn get_mut(&mut self, id: K) -> Result<&mut T> {
        self.find_mut(id).ok_or_else(|| stale(id))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (K, &T)> + Clone {
        self.slots.iter().flatten().map(|(id, value)| (*id, value))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (K, &mut T)> {
        self.slots.iter_mut().flatten().map(|(id, value)| (*id, value))
    }

    /// Whether a restored arena's ids, slots and free list agree, and `is_sound` holds throughout.
    pub(crate) fn is_sound(&self, is_sound: impl Fn(K, &T) -> bool) -> bool {
        let mut is_vacant: Vec<_> = self.slots.iter().map(Option::is_none).collect();
        let is_free = |&(slot, generation): &(u32, u32)| {
            generation <= LAST_GENERATION
                && is_vacant.get_mut(slot as usize).is_some_and(std::mem::take)
        };
        let is_in_place = |(slot, held): (usize, &Option<(K, T)>)| {
            held.as_ref().is_none_or(|(id, _)| *id == K::new(slot, id.generation()))
        };
        self.iter().count() == self.len
            && self.free.iter().all(is_free)
            && self.slots.iter().enumerate().all(is_in_place)
            && self.iter().all(|(id, value)| is_sound(id, value))
    }

    pub(crate) fn slots(&self) -> &[Option<(K, T)>] {
        &self.slots
    }

    pub(crate) fn slots_mut(&mut self) -> &mut [Option<(K, T)>] {
        &mut self.slots
    }
}

/// Grows by 3%, where a vector would double: these are most of a world's memory.
fn make_room<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() - list.len() < more {
        list.reserve_exact(more.max(list.len() / 32).max(8));
    }
}

/// Sets the length of a list that has an entry for each agent.
pub(crate) fn resize<T: Default>(list: &mut Vec<T>, len: usize) {
    make_room(list, len.saturating_sub(list.len()));
    list.resize_with(len, T::default);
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

/// One layer's own data about the things of an arena, in the same slots. The arena says which
/// slots are alive; a dead one holds the default value.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Column<T>(Vec<T>);

impl<T: Default> Column<T> {
    pub(crate) fn set(&mut self, id: impl Id, value: T) {
        if self.0.len() <= id.slot() {
            resize(&mut self.0, id.slot() + 1);
        }
        self.0[id.slot()] = value;
    }

    pub(crate) fn slots(&self) -> &[T] {
        &self.0
    }

    pub(crate) fn slots_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<K: Id, T> Index<K> for Column<T> {
    type Output = T;

    fn index(&self, id: K) -> &T {
        &self.0[id.slot()]
    }
}

impl<K: Id, T> IndexMut<K> for Column<T> {
    fn index_mut(&mut self, id: K) -> &mut T {
        &mut self.0[id.slot()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::{AgentId, UserId};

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
    fn an_id_of_another_kind_names_nothing() {
        let mut arena = Arena::<AgentId, ()>::default();
        arena.insert(());
        let disguised = AgentId::from_bits(UserId::new(0, 0).to_bits()).unwrap();
        assert!(arena.get(disguised).is_err());
    }
}
