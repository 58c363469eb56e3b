//! The queue of the minglers' pending decisions.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use crate::base::clock::{Clock, Tick};
use crate::base::ids::AgentId;

/// A min-heap of decisions by tick. Deletion is lazy: rescheduling leaves the old entry in the
/// heap, and the reader skips any entry whose tick differs from its person's `decides_at`.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(in crate::social) struct DecisionQueue(BinaryHeap<Reverse<(Tick, AgentId)>>);

impl DecisionQueue {
    pub(in crate::social) fn push(&mut self, at: Tick, agent: AgentId) {
        self.0.push(Reverse((at, agent)));
    }

    pub(in crate::social) fn pop_due(&mut self, clock: Clock) -> Option<(Tick, AgentId)> {
        let is_due = self.0.peek().is_some_and(|Reverse((at, _))| *at <= clock.now);
        if is_due { self.0.pop().map(|Reverse(entry)| entry) } else { None }
    }
}
