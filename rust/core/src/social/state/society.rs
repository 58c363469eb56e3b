//! The root of the social layer's data.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::decision_queue::DecisionQueue;
use super::group::Groups;
use super::people::People;

/// Every group, and every agent's social state.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Society {
    pub groups: Groups,
    pub people: People,
    pub(in crate::social) decisions: DecisionQueue,
    /// The centres and radii of the rings that have appeared or vanished since the last tick.
    pub(in crate::social) changed_rings: Vec<(DVec3, f32)>,
}
