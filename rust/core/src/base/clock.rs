//! Simulated time, counted in whole ticks.

use serde::{Deserialize, Serialize};

use super::ids::Id;
use super::random::{Purpose, Rng};

/// A moment, in ticks since the world began.
pub(crate) type Tick = u64;

/// The present tick, with what is needed to turn seconds into ticks and to draw random numbers.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub now: Tick,
    /// Ticks a second.
    pub rate: u32,
    pub seed: u64,
}

impl Clock {
    /// The length of a tick, in seconds.
    #[inline]
    pub(crate) fn dt(self) -> f32 {
        1.0 / self.rate as f32
    }

    pub(crate) fn seconds(self) -> f64 {
        self.now as f64 / f64::from(self.rate)
    }

    /// The nearest whole number of ticks, and at least one.
    #[inline]
    pub(crate) fn ticks_in(self, seconds: f32) -> Tick {
        ((seconds * self.rate as f32 + 0.5) as Tick).max(1)
    }

    pub(crate) fn after(self, seconds: f32) -> Tick {
        self.now + self.ticks_in(seconds)
    }

    pub(crate) fn seconds_since(self, then: Tick) -> f32 {
        self.now.saturating_sub(then) as f32 * self.dt()
    }

    /// Whether work that `id` does once in `period` seconds falls on this tick. Ids are staggered.
    pub(crate) fn is_turn_of(self, id: impl Id, period: f32) -> bool {
        (self.now + Tick::from(id.slot().0)).is_multiple_of(self.ticks_in(period))
    }

    /// Time slices for work that each agent does once in `period` seconds.
    pub(crate) fn time_slices(self, period: f32) -> TimeSlices {
        let ticks = self.ticks_in(period);
        TimeSlices { ticks: ticks as u32, phase: (self.now % ticks) as u32 }
    }

    /// Random numbers for `id` to use on this tick.
    pub(crate) fn rng(self, id: impl Id, purpose: Purpose) -> Rng {
        Rng::new(self.seed, id.bits(), self.now, purpose)
    }

    /// Random numbers that are the same for `id` on every tick.
    pub(crate) fn constant_rng(self, id: impl Id, purpose: Purpose) -> Rng {
        Rng::new(self.seed, id.bits(), 0, purpose)
    }
}

/// Spreads periodic work over the ticks of its period, by each agent's index in memory. Runs of
/// adjacent agents share a slice, so that a tick loads whole runs and leaves the others untouched.
#[derive(Debug, Clone, Copy)]
pub(crate) struct TimeSlices {
    /// The period, in ticks.
    pub ticks: u32,
    phase: u32,
}

impl TimeSlices {
    /// How many adjacent agents share a slice.
    pub(crate) const RUN: usize = 32;

    /// The ticks until the next slice of the agent at this index, from 1 to the period.
    #[inline(always)]
    pub(crate) fn ticks_to_next_slice(self, index: usize) -> u32 {
        self.ticks - (self.phase + (index / Self::RUN) as u32) % self.ticks
    }
}
