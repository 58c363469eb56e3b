//! The slots of a standing group.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use crate::base::ids::AgentId;
use crate::base::validate;

/// How far a group has got in taking up its formation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::social) enum FormationState {
    /// The ring's slots, or the walking formation, must be assigned again.
    Stale,
    Forming,
    Formed,
}

/// Where one member is to stand.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(in crate::social) struct RingSlot {
    pub member: AgentId,
    /// The slot's place on the ring, relative to the centre, before any jitter.
    pub place: Vec2,
    /// The point that the member was sent to. The host may have changed the member's target since.
    pub target: DVec3,
}

impl RingSlot {
    pub(in crate::social) fn is_valid(&self) -> bool {
        validate::position(self.target) && validate::position(self.place.as_dvec2().extend(0.0))
    }
}
