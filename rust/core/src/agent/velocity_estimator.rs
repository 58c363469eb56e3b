//! The velocity of a body that the host moves, derived from the positions that it reports.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use crate::base::math::offset;
use crate::base::validate;

/// No body runs this fast, in metres a second: such a move is a teleport.
const TELEPORT_SPEED: f32 = 20.0;
/// A body that has not been reported for this many seconds has stopped.
const SILENCE: f64 = 0.25;

/// Times are the host's: the sum of its frame times, which need not be whole ticks.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct VelocityEstimator {
    pub(super) sampled: DVec3,
    pub(super) sampled_at: f64,
    pub(super) reported_at: f64,
    pub(super) given: Option<Vec2>,
    pub(super) velocity: Vec2,
}

impl VelocityEstimator {
    pub(crate) fn at_rest(position: DVec3, host_time: f64) -> Self {
        Self { sampled: position, sampled_at: host_time, reported_at: host_time, ..Self::default() }
    }

    pub(crate) fn is_valid(&self) -> bool {
        validate::position(self.sampled)
            && (self.sampled_at + self.reported_at).is_finite()
            && self.given.is_none_or(Vec2::is_finite)
            && validate::vector(self.velocity)
    }

    /// Returns the seconds since the last report.
    #[inline]
    pub(crate) fn report(&mut self, velocity: Option<Vec2>, host_time: f64) -> f32 {
        self.given = velocity;
        (host_time - std::mem::replace(&mut self.reported_at, host_time)) as f32
    }

    /// The velocity for a tick, given the last reported position.
    #[inline]
    pub(crate) fn sample(&mut self, position: DVec3, host_time: f64) -> Vec2 {
        let elapsed = (self.reported_at - self.sampled_at) as f32;
        if elapsed > 1e-4 {
            self.velocity = offset(self.sampled, position) / elapsed;
            (self.sampled, self.sampled_at) = (position, self.reported_at);
        }
        self.velocity = self.given.take().unwrap_or(self.velocity);
        let is_silent = host_time - self.reported_at > SILENCE;
        if is_silent || self.velocity.length_squared() > TELEPORT_SPEED * TELEPORT_SPEED {
            self.velocity = Vec2::ZERO;
        }
        self.velocity
    }
}
