//! The columns that hold every agent's social state.

use std::ops::{Index, IndexMut};

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::gaze::{Attention, GazeTarget};
use super::person::Person;
use crate::agent::{Body, ReportedMove};
use crate::base::ids::AgentId;
use crate::storage::{AnyColumn, Column, prefetch};

/// A walk that turns more slowly than this, in radians a second, takes a gaze at most 3° off its target.
const STEADY_TURN_RATE: f32 = 0.25;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct People {
    pub(super) persons: Column<Person>,
    /// The ticks until each agent's next gaze update. They are a column of their own because each
    /// tick reads all of them, but few of the persons.
    pub(super) gaze_timers: Column<u8>,
}

impl People {
    pub(in crate::social) fn set(&mut self, agent: AgentId, person: Person) {
        self.persons.set(agent, person);
        self.gaze_timers.set(agent, 0);
    }

    /// Makes an agent's gaze update due at once.
    pub(crate) fn wake_gaze(&mut self, agent: AgentId) {
        self.gaze_timers[agent] = 0;
    }

    /// The host has moved a body. A gaze extrapolates a steady walk between its updates, so only
    /// another move makes one due.
    #[inline]
    pub(crate) fn note_reported_move(
        &mut self,
        agent: AgentId,
        body: &Body,
        ReportedMove { shift, turn, seconds }: ReportedMove,
    ) {
        let is_foreseen = if body.is_walking() {
            turn.abs() <= STEADY_TURN_RATE * seconds
        } else {
            (turn == 0.0) & (shift == Vec3::ZERO)
        };
        if !is_foreseen && self.persons[agent].attention.target != GazeTarget::Nothing {
            self.wake_gaze(agent);
        }
    }

    /// Borrows an agent's gaze state, and makes its update due so that any change takes effect.
    pub(crate) fn attention(&mut self, agent: AgentId) -> &mut Attention {
        self.wake_gaze(agent);
        &mut self.persons[agent].attention
    }

    pub(crate) fn columns(&mut self) -> [&mut dyn AnyColumn; 2] {
        let Self { persons, gaze_timers } = self;
        [persons, gaze_timers]
    }

    #[inline]
    pub(crate) fn at(&self, index: usize) -> &Person {
        &self.persons.by_index()[index]
    }

    #[inline]
    pub(crate) fn prefetch(&self, index: usize) {
        prefetch(self.persons.by_index(), index);
    }

    pub(crate) fn by_index_mut(&mut self) -> (&mut [Person], &mut [u8]) {
        (self.persons.by_index_mut(), self.gaze_timers.by_index_mut())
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
