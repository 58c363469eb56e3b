//! Which slot is in which place.

use serde::{Deserialize, Serialize};

use super::push;
use crate::ids::Id;

/// Any order of the slots from 0 up.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "Vec<u32>", into = "Vec<u32>")]
pub(crate) struct Seating {
    /// By slot.
    pub(super) places: Vec<u32>,
    /// By place.
    slots: Vec<u32>,
}

impl Seating {
    /// For an id that its arena gave out.
    #[inline]
    pub(crate) fn place_of(&self, id: impl Id) -> usize {
        self.place_of_slot(id.slot())
    }

    #[inline]
    pub(crate) fn place_of_slot(&self, slot: usize) -> usize {
        self.places[slot] as usize
    }

    #[inline]
    pub(crate) fn slot_at(&self, place: usize) -> Option<usize> {
        self.slots.get(place).map(|&slot| slot as usize)
    }

    /// Adds a slot, in a new last place.
    pub(super) fn grow(&mut self) -> u32 {
        let slot = self.slots.len() as u32;
        push(&mut self.places, slot);
        push(&mut self.slots, slot);
        slot
    }

    /// Returns the places that the two slots have exchanged.
    pub(super) fn swap(&mut self, first: usize, second: usize) -> [usize; 2] {
        self.places.swap(first, second);
        let places = [first, second].map(|slot| self.places[slot] as usize);
        self.slots.swap(places[0], places[1]);
        places
    }
}

impl From<Seating> for Vec<u32> {
    fn from(seating: Seating) -> Self {
        seating.slots
    }
}

impl TryFrom<Vec<u32>> for Seating {
    type Error = &'static str;

    fn try_from(slots: Vec<u32>) -> Result<Self, Self::Error> {
        let mut places = vec![u32::MAX; slots.len()];
        for (place, &slot) in (0..).zip(&slots) {
            *places.get_mut(slot as usize).ok_or("a slot is out of range")? = place;
        }
        if places.contains(&u32::MAX) {
            Err("a slot has no place")
        } else {
            Ok(Self { places, slots })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_order_of_all_slots_is_read() {
        assert_eq!(Seating::try_from(vec![2, 0, 1]).unwrap().places, [1, 2, 0]);
        assert!(Seating::try_from(vec![0, 0, 1]).is_err());
        assert!(Seating::try_from(vec![0, 3, 1]).is_err());
    }
}
