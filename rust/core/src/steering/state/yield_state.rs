//! Where an agent stands aside for a passer-by, and until when.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use crate::base::clock::Tick;
use crate::base::math::shifted;
use crate::base::validate;
use crate::space::Priority;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct YieldState {
    until: Tick,
    /// From the agent's own spot to where it stands aside.
    offset: Vec2,
    priority: Priority,
}

impl YieldState {
    /// The agent ranks just after the asker, so that others give it room to get out of the way.
    pub(super) fn new(offset: Vec2, until: Tick, asker: Priority) -> Self {
        Self { until, offset, priority: asker.just_after() }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.offset.is_finite() && validate::number(self.priority.remaining)
    }

    pub(super) fn spot(&self, home: DVec3) -> DVec3 {
        shifted(home, self.offset)
    }

    pub(super) fn offset(&self) -> Vec2 {
        self.offset
    }

    pub(crate) fn until(&self) -> Tick {
        self.until
    }

    pub(super) fn priority(&self) -> Priority {
        self.priority
    }
}
