//! Every agent's social side.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::gaze::Attention;
use super::group::Person;
use crate::ids::AgentId;
use crate::storage::{Column, Seating, fetch};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct People {
    persons: Column<Person>,
    /// Ticks until each next minds its gaze. Every tick reads these, and few of the persons.
    waits: Column<u8>,
}

impl People {
    pub(super) fn set(&mut self, agent: AgentId, person: Person) {
        self.persons.set(agent, person);
        self.waits.set(agent, 0);
    }

    /// Has an agent take aim at its next chance.
    pub(crate) fn rouse(&mut self, agent: AgentId) {
        self.waits[agent] = 0;
    }

    /// Whatever is done to it is heeded at once.
    pub(crate) fn attention(&mut self, agent: AgentId) -> &mut Attention {
        self.rouse(agent);
        &mut self.persons[agent].attention
    }

    pub(super) fn rouse_all(&mut self) {
        self.waits.by_place_mut().fill(0);
    }

    /// See [`Column::follow`].
    #[must_use]
    pub(crate) fn follow(&mut self, seating: &Seating) -> bool {
        self.persons.follow(seating) && self.waits.follow(seating)
    }

    /// See [`Column::swap`].
    pub(crate) fn swap(&mut self, first: usize, second: usize) {
        self.persons.swap(first, second);
        self.waits.swap(first, second);
    }

    #[inline]
    pub(crate) fn at(&self, place: usize) -> &Person {
        &self.persons.by_place()[place]
    }

    #[inline]
    pub(crate) fn fetch(&self, place: usize) {
        fetch(self.persons.by_place(), place);
    }

    pub(crate) fn by_place_mut(&mut self) -> (&mut [Person], &mut [u8]) {
        (self.persons.by_place_mut(), self.waits.by_place_mut())
    }
}

impl Index<AgentId> for People {
    type Output = Person;

    #[inline]
    fn index(&self, agent: AgentId) -> &Person {
        &self.persons[agent]
    }
}

impl IndexMut<AgentId> for People {
    #[inline]
    fn index_mut(&mut self, agent: AgentId) -> &mut Person {
        &mut self.persons[agent]
    }
}
