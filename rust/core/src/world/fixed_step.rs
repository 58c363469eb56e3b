//! Turns the host's frames, of any length, into fixed ticks.

use serde::{Deserialize, Serialize};

use crate::base::math::Bounded;

/// The most time that one frame can make up, in seconds. The rest is dropped.
const LONGEST_FRAME: f64 = 0.25;
/// Forgives the rounding of frames that are meant to be whole ticks, in ticks.
const SLACK: f64 = 1e-6;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct FixedStep {
    /// The sum of the frames, in seconds.
    pub(super) host_time: f64,
    /// The part of a tick that has passed since the last one ran.
    pub(super) leftover: f64,
    pub(super) lag: f32,
}

impl FixedStep {
    /// Returns how many ticks are due.
    pub(super) fn advance(&mut self, dt: f64, rate: u32) -> u32 {
        if dt == 0.0 {
            return 0;
        }
        let dt = dt.at_most(LONGEST_FRAME);
        let due = self.leftover + dt * f64::from(rate);
        let ticks = (due + SLACK) as u32;
        self.host_time += dt;
        self.leftover = (due - f64::from(ticks)).at_least(0.0);
        self.lag = 1.0 - self.leftover as f32;
        ticks
    }

    pub(super) fn advance_one_tick(&mut self, rate: u32) -> u32 {
        self.host_time += 1.0 / f64::from(rate);
        self.lag = 0.0;
        1
    }

    pub(super) fn is_valid(&self) -> bool {
        self.host_time.is_finite()
            && (0.0..=1.0).contains(&self.leftover)
            && (0.0..=1.0).contains(&self.lag)
    }

    pub(super) fn host_time(&self) -> f64 {
        self.host_time
    }

    /// How far behind the last tick the host is shown the world, in ticks from 0 to 1.
    #[inline]
    pub(super) fn lag(&self) -> f32 {
        self.lag
    }
}
