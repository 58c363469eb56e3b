//! Time slicing: how often agents decide and step.

use super::tuning::TUNING;
use crate::base::clock::{Clock, Tick, TimeSlices};

/// The ticks added between the decisions of a sleeper that waits for nothing.
pub(super) const DEEP_SLEEP: Tick = 180;

// An agenda counts the ticks to an agent's next update in one byte.
#[cfg(not(mingle_tunable))]
const _: () = {
    let rate = *crate::base::limits::TICK_RATE.end() as f32;
    assert!(DEEP_SLEEP as f32 + TUNING.sleeping_decision_period * rate < u8::MAX as f32);
    assert!(TUNING.low_detail_decision_period * rate < u8::MAX as f32);
};

/// The periods of [`TUNING`], in ticks of one world.
#[derive(Debug, Clone, Copy)]
pub(crate) struct UpdateRates {
    /// The length of a tick, in seconds.
    pub(super) dt: f32,
    pub(super) decisions: TimeSlices,
    pub(super) relaxed_decisions: TimeSlices,
    pub(super) sleeping_decisions: TimeSlices,
    pub(super) low_detail_decisions: TimeSlices,
    pub(super) long_steps: TimeSlices,
    pub(super) low_detail_steps: TimeSlices,
}

impl UpdateRates {
    pub(crate) fn of(clock: Clock) -> Self {
        Self {
            dt: clock.dt(),
            decisions: clock.time_slices(TUNING.decision_period),
            relaxed_decisions: clock.time_slices(TUNING.relaxed_decision_period),
            sleeping_decisions: clock.time_slices(TUNING.sleeping_decision_period),
            low_detail_decisions: clock.time_slices(TUNING.low_detail_decision_period),
            long_steps: clock.time_slices(TUNING.long_step),
            low_detail_steps: clock.time_slices(TUNING.low_detail_step),
        }
    }
}
