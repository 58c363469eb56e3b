//! What a group remembers of the host's orders, so that an order can be repeated on every frame.

use std::collections::BTreeMap;

use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::agent::OrderLog;
use crate::base::clock::{Clock, Tick};
use crate::base::ids::{AgentId, Id};
use crate::base::{check, limits, validate};

/// An order that has ended is not taken again while it keeps coming at least this often, in seconds.
/// After a longer pause it is a new order, such as the next lap of a patrol.
const REPEAT_PERIOD: f32 = 1.0;

pub(in crate::social) fn is_repeat(given_at: Tick, clock: Clock) -> bool {
    clock.seconds_since(given_at) < REPEAT_PERIOD
}

/// An order to join that has failed.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(in crate::social) struct FailedJoin {
    pub agent: AgentId,
    /// Where the agent stood, if it found no way. Otherwise the group had no room for it.
    pub gave_up_at: Option<DVec3>,
    /// When it failed, or was last repeated.
    pub given_at: Tick,
}

/// Where the host last moved a walk's destination by more than mere jitter.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(in crate::social) struct DestinationMove {
    pub to: DVec3,
    pub at: Tick,
    /// Whether it was a small move soon after another, as when the group follows somebody.
    pub is_continued: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(in crate::social) struct Orders {
    /// The waypoints of the walk that is under way or that ended last, as the host gave them.
    pub waypoints: Vec<DVec3>,
    /// When the host last gave them.
    pub given_at: Tick,
    /// Whether that walk found no way.
    pub has_walk_failed: bool,
    /// Whether that walk has ended, but some members are still on their way to the ring.
    pub is_arriving: bool,
    pub last_move: Option<DestinationMove>,
    /// The outcomes of the orders to walk, and to stand somewhere else.
    pub log: OrderLog,
    /// The key is the agent's slot, so that removed agents do not pile up.
    pub(super) failed_joins: BTreeMap<u32, FailedJoin>,
}

impl Orders {
    pub(in crate::social) fn is_valid(&self) -> bool {
        check::path("waypoints", &self.waypoints, 0, limits::WAYPOINTS).is_ok()
            && self.last_move.is_none_or(|it| validate::position(it.to))
            && self.failed_joins.values().filter_map(|it| it.gave_up_at).all(validate::position)
    }

    /// Whether each of these waypoints is within so many metres of its match in the last order.
    pub(in crate::social) fn is_near(&self, waypoints: &[DVec3], metres: f64) -> bool {
        self.waypoints.len() == waypoints.len()
            && self.waypoints.iter().zip(waypoints).all(|(old, new)| old.distance(*new) <= metres)
    }

    pub(in crate::social) fn failed_join(&self, agent: AgentId) -> Option<&FailedJoin> {
        self.failed_joins.get(&agent.slot().0).filter(|failure| failure.agent == agent)
    }

    pub(in crate::social) fn note_failed_join(&mut self, failure: FailedJoin) {
        self.failed_joins.insert(failure.agent.slot().0, failure);
    }

    /// Lets the orders that have failed be tried again.
    pub(in crate::social) fn forget_failures(&mut self) {
        self.failed_joins.clear();
        if std::mem::take(&mut self.has_walk_failed) {
            self.waypoints.clear();
        }
    }
}
