//! A duration that is drawn at random.

use serde::{Deserialize, Serialize};

use super::check;
use super::error::Result;
use super::limits;
use super::random::Rng;

/// A number of seconds, drawn evenly from `low` to `high` each time that it is needed.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TimeRange {
    /// The shortest, within [`limits::DURATION`].
    pub low: f32,
    /// The longest, which is at least `low`.
    pub high: f32,
}

impl TimeRange {
    /// Any time from `low` to `high` seconds.
    pub fn new(low: f32, high: f32) -> Self {
        Self { low, high }
    }

    /// Always this many seconds.
    pub fn exactly(seconds: f32) -> Self {
        Self::new(seconds, seconds)
    }

    pub(crate) fn check(self) -> Result<()> {
        check::within("seconds", self.low, limits::DURATION)?;
        check::within("seconds", self.high, self.low..=*limits::DURATION.end())
    }

    pub(crate) fn draw(self, rng: &mut Rng) -> f32 {
        rng.between(self.low..self.high)
    }
}
