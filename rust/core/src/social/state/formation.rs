use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use crate::base::ids::AgentId;
use crate::base::validate;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::social) enum FormationState {
    /// The slots must be given out again.
    Stale,
    Forming,
    Formed,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(in crate::social) struct RingSlot {
    pub member: AgentId,
    /// Its place on the ring, relative to the centre, before any irregularity.
    pub place: Vec2,
    /// Where the member was sent. A host may have moved the target since.
    pub target: DVec3,
}

impl RingSlot {
    pub(in crate::social) fn is_valid(&self) -> bool {
        validate::position(self.target) && validate::position(self.place.as_dvec2().extend(0.0))
    }
}
