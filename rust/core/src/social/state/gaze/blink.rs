//! Blinking.

use serde::{Deserialize, Serialize};

use crate::base::clock::{Clock, Tick};
use crate::base::ids::AgentId;
use crate::base::math::Bounded;
use crate::base::random::Purpose;

/// A blink's length, in seconds, and the fractions of it in which the lids fall and rise.
const BLINK: f32 = 0.24;
const FALLING: f32 = 0.25;
const RISING: f32 = 0.5;
/// The median seconds between blinks, and the factor by which they vary either way.
const INTERVAL: f32 = 3.3;
const INTERVAL_SPREAD: f32 = 3.0;

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(in crate::social) struct Eyelids {
    /// The tick on which the current or next blink ends.
    pub(super) open_at: Tick,
}

impl Eyelids {
    pub(in crate::social) fn new(agent: AgentId, clock: Clock) -> Self {
        let wait = clock.rng(agent, Purpose::Blink).between(0.0..INTERVAL);
        Self { open_at: clock.after(BLINK + wait) }
    }

    #[inline]
    pub(in crate::social) fn tick(&mut self, agent: AgentId, clock: Clock) {
        if clock.now > self.open_at {
            let wait = clock.rng(agent, Purpose::Blink).around(INTERVAL, INTERVAL_SPREAD);
            self.open_at = clock.after(wait);
        }
    }

    /// How closed the lids were `lag` ticks ago, from 0 for open to 1 for shut.
    #[inline]
    pub(in crate::social) fn closure(self, clock: Clock, lag: f32) -> f32 {
        let ticks_left = self.open_at.wrapping_sub(clock.now).cast_signed() as f32 + lag;
        let left = ticks_left * clock.dt() * (1.0 / BLINK);
        ((1.0 - left) / FALLING).at_most(left / RISING).at_least(0.0).at_most(1.0)
    }
}
