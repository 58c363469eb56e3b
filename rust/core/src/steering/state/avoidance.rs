//! What an agent's last decision made of its neighbours.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::base::validate;
use crate::steering::tuning::TUNING;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Avoidance {
    /// The velocity to walk at, as a share of the free speed, with +x along the course.
    pub velocity: Vec2,
    /// The radius in which the agent expects to find its neighbours, in metres.
    pub sight: f32,
}

impl Default for Avoidance {
    fn default() -> Self {
        Self { velocity: Vec2::X, sight: TUNING.sight_radius }
    }
}

impl Avoidance {
    pub(super) fn is_valid(&self) -> bool {
        validate::vector(self.velocity) && validate::number(self.sight)
    }
}
