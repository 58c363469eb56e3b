//! What an agent's last decision made of its neighbours.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::base::math::{eased, easing};
use crate::base::validate;
use crate::steering::tuning::TUNING;

/// An avoidance vector is a velocity as a share of the free speed, with +x along the course.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Avoidance {
    decided: Vec2,
    smoothed: Vec2,
    swerve: f32,
}

impl Avoidance {
    pub(super) fn is_valid(&self) -> bool {
        [self.decided, self.smoothed].into_iter().all(validate::vector)
            && validate::number(self.swerve)
    }

    /// How hard the agent keeps right, from 0 to 1.
    #[inline(always)]
    pub(crate) fn swerve(&self) -> f32 {
        self.swerve
    }

    #[inline(always)]
    pub(crate) fn ease_swerve(&mut self, target: f32, dt: f32) {
        self.swerve = eased(self.swerve, target, easing(dt, TUNING.swerve_lag));
    }

    pub(super) fn end_swerve(&mut self) {
        self.swerve = 0.0;
    }

    /// Takes a new avoidance vector, but keeps this share of the old one's length.
    #[inline(always)]
    pub(crate) fn decide(&mut self, vector: Vec2, kept: f32) {
        let (direction, length) = vector.normalize_and_length();
        self.decided = direction * (length + (self.decided.length() - length) * kept);
    }

    /// Sets the avoidance vector at once, without smoothing.
    pub(crate) fn reset(&mut self, vector: Vec2) {
        (self.decided, self.smoothed) = (vector, vector);
    }

    /// Smooths the vector toward the last decision for `dt` seconds, and returns it.
    #[inline(always)]
    pub(super) fn advance(&mut self, dt: f32) -> Vec2 {
        let (Vec2 { x, y }, share) = (self.decided, easing(dt, TUNING.avoidance_lag));
        self.smoothed =
            Vec2::new(eased(self.smoothed.x, x, share), eased(self.smoothed.y, y, share));
        self.smoothed
    }
}
