//! Owns things and gives out their ids.

use std::ops::{Index, IndexMut, Range};

use serde::{Deserialize, Serialize};

use super::{Seating, fetch_start, push, resize};
use crate::error::{Error, Result};
use crate::ids::{Id, LAST_GENERATION};

/// What one place holds.
pub(crate) type Entry<K, T> = Option<Held<K, T>>;

/// A thing and its id, which comes first in memory and starts a cache line.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[repr(C, align(64))]
pub(crate) struct Held<K, T>(pub K, pub T);

/// The free list is saved, so that a restored world gives out the same ids as the unbroken one.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Arena<K, T> {
    by_place: Vec<Entry<K, T>>,
    seating: Seating,
    /// The slot and generation of each id that is ready to be given out.
    free: Vec<(u32, u32)>,
    len: usize,
    /// By place: set by whoever has worked something out from the entry, and cleared when the
    /// entry is lent out by id to be changed.
    #[serde(skip)]
    unchanged: Vec<bool>,
}

impl<K, T> Default for Arena<K, T> {
    fn default() -> Self {
        let (by_place, seating, free, unchanged) = Default::default();
        Self { by_place, seating, free, len: 0, unchanged }
    }
}

impl<K: Id, T> Arena<K, T> {
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn insert(&mut self, value: T) -> K {
        let (slot, generation) = self.free.pop().unwrap_or_else(|| {
            push(&mut self.by_place, None);
            (self.seating.grow(), 0)
        });
        let id = K::new(slot as usize, generation);
        *self.lend(self.seating.place_of(id)) = Some(Held(id, value));
        self.len += 1;
        id
    }

    pub(crate) fn remove(&mut self, id: K) -> Result<T> {
        self.get(id)?;
        let Held(_, value) = self.lend(self.seating.place_of(id)).take().ok_or(stale(id))?;
        // A slot that has used up its generations is retired, so no id ever returns.
        if id.generation() < LAST_GENERATION {
            self.free.push((id.slot() as u32, id.generation() + 1));
        }
        self.len -= 1;
        Ok(value)
    }

    #[inline]
    pub(crate) fn in_slot(&self, slot: usize) -> Option<&Held<K, T>> {
        self.by_place[*self.seating.places.get(slot)? as usize].as_ref()
    }

    #[inline]
    pub(crate) fn find(&self, id: K) -> Option<&T> {
        self.in_slot(id.slot()).filter(|Held(held, _)| *held == id).map(|Held(_, value)| value)
    }

    #[inline]
    pub(crate) fn find_mut(&mut self, id: K) -> Option<&mut T> {
        let entry = self.lend(*self.seating.places.get(id.slot())? as usize);
        entry.as_mut().filter(|Held(held, _)| *held == id).map(|Held(_, value)| value)
    }

    /// Starts to fetch the first `bytes` of what an id names, if it names anything.
    #[inline]
    pub(crate) fn fetch(&self, id: K, bytes: usize) {
        if let Some(&place) = self.seating.places.get(id.slot()) {
            fetch_start(&self.by_place, place as usize, bytes);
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
        let entries = self.seating.places.iter().map(|&place| &self.by_place[place as usize]);
        entries.filter_map(|entry| entry.as_ref().map(|Held(id, value)| (*id, value)))
    }

    /// The same for some slots of a large arena, which lie anywhere in memory. `fetch` is told each
    /// place in good time.
    #[inline]
    pub(crate) fn iter_fetching(
        &self,
        slots: Range<usize>,
        fetch: impl Fn(usize),
    ) -> impl Iterator<Item = (K, &T)> {
        const AHEAD: usize = 40;
        let places = &self.seating.places[slots.start..];
        places[..slots.len()].iter().enumerate().filter_map(move |(index, &place)| {
            if let Some(&later) = places.get(index + AHEAD) {
                fetch(later as usize);
            }
            self.by_place[place as usize].as_ref().map(|Held(id, value)| (*id, value))
        })
    }

    pub(crate) fn slots(&self) -> Range<usize> {
        0..self.by_place.len()
    }

    /// Cuts the slots into runs, and counts the things in each without touching them.
    pub(crate) fn runs<const N: usize>(&self) -> [(Range<usize>, usize); N] {
        let slots = self.by_place.len();
        // Retired slots are not listed, so with any of those one run takes all.
        let retired = slots - self.len - self.free.len();
        let length = if retired > 0 { slots } else { slots.div_ceil(N) };
        let mut runs = std::array::from_fn(|index| {
            let run = slots.min(index * length)..slots.min((index + 1) * length);
            (run.clone(), run.len())
        });
        self.free.iter().for_each(|&(slot, _)| runs[slot as usize / length].1 -= 1);
        runs[0].1 -= retired;
        runs
    }

    /// In order of place.
    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (K, &mut T)> {
        self.unchanged.fill(false);
        self.by_place.iter_mut().flatten().map(|Held(id, value)| (*id, value))
    }

    /// Exchanges the places of two slots.
    pub(crate) fn swap(&mut self, first: usize, second: usize) {
        let [here, there] = self.seating.swap(first, second);
        self.by_place.swap(here, there);
        self.lend(here);
        self.lend(there);
    }

    /// Whether a restored arena's ids, places and free list agree, and `is_sound` holds throughout.
    pub(crate) fn is_sound(&self, is_sound: impl Fn(K, &T) -> bool) -> bool {
        let slots = 0..self.by_place.len();
        if slots.len() != self.seating.places.len() {
            return false;
        }
        let mut is_vacant: Vec<_> =
            slots.clone().map(|slot| self.in_slot(slot).is_none()).collect();
        let is_free = |&(slot, generation): &(u32, u32)| {
            generation <= LAST_GENERATION
                && is_vacant.get_mut(slot as usize).is_some_and(std::mem::take)
        };
        let is_in_place = |slot| {
            self.in_slot(slot).is_none_or(|Held(id, _)| *id == K::new(slot, id.generation()))
        };
        self.iter().count() == self.len
            && self.free.iter().all(is_free)
            && slots.into_iter().all(is_in_place)
            && self.iter().all(|(id, value)| is_sound(id, value))
    }

    pub(crate) fn seating(&self) -> &Seating {
        &self.seating
    }

    pub(crate) fn by_place(&self) -> &[Entry<K, T>] {
        &self.by_place
    }

    /// The entries, and their marks of being unchanged, which the caller must then keep true.
    pub(crate) fn by_place_mut(&mut self) -> (&mut [Entry<K, T>], &mut [bool], &Seating) {
        resize(&mut self.unchanged, self.by_place.len());
        (&mut self.by_place, &mut self.unchanged, &self.seating)
    }

    #[inline]
    fn lend(&mut self, place: usize) -> &mut Entry<K, T> {
        if let Some(unchanged) = self.unchanged.get_mut(place) {
            *unchanged = false;
        }
        &mut self.by_place[place]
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
        let disguised = AgentId::from_bits(UserId::new(0, 0).to_bits()).unwrap();
        assert!(arena.get(disguised).is_err());
    }
}
