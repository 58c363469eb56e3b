use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::decision_queue::DecisionQueue;
use super::group::Groups;
use super::people::People;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Society {
    pub groups: Groups,
    pub people: People,
    pub(in crate::social) decisions: DecisionQueue,
    /// The centres and radii of rings that have come or gone since the last tick.
    pub(in crate::social) changed_rings: Vec<(DVec3, f32)>,
    /// The walls that the rings were formed among.
    pub(in crate::social) walls_version: u32,
}
