//! When an agent next decides and steps.

use serde::{Deserialize, Serialize};

use crate::base::clock::Tick;

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Schedule {
    decides_at: Tick,
    /// The agent neither decides nor steps before its last step has ended.
    step_ends_at: Tick,
    /// Counts decisions, for work that only some of them do.
    decisions: u8,
    /// Whether the agent is far from every user, with level of detail on.
    is_low_detail: bool,
    /// Whether the agent walks briskly in the open, and so may decide less often.
    is_relaxed: bool,
}

impl Schedule {
    pub(super) fn is_valid(&self, now: Tick) -> bool {
        self.decides_at.max(self.step_ends_at) <= now.saturating_add(u8::MAX.into())
    }

    #[inline(always)]
    pub(crate) fn is_low_detail(&self) -> bool {
        self.is_low_detail
    }

    #[inline(always)]
    pub(super) fn is_relaxed(&self) -> bool {
        self.is_relaxed
    }

    /// Whether the present decision is one of those that come once in `count`.
    pub(crate) fn is_one_in(&self, count: u8) -> bool {
        self.decisions.is_multiple_of(count)
    }

    /// The ticks that are left of the last step, from `now` on.
    #[inline(always)]
    pub(crate) fn coasting_ticks(&self, now: Tick) -> u8 {
        self.step_ends_at.saturating_sub(now) as u8
    }

    #[inline(always)]
    pub(crate) fn ticks_to_decision(&self, now: Tick) -> u8 {
        self.decides_at.saturating_sub(now) as u8
    }

    #[inline(always)]
    pub(crate) fn decides_before_next_step(&self, now: Tick) -> bool {
        self.decides_at <= self.step_ends_at.max(now)
    }

    #[inline(always)]
    pub(crate) fn set_low_detail(&mut self, is_low_detail: bool) {
        self.is_low_detail = is_low_detail;
    }

    #[inline(always)]
    pub(crate) fn set_relaxed(&mut self, is_relaxed: bool) {
        self.is_relaxed = is_relaxed;
    }

    #[inline(always)]
    pub(super) fn count_decision(&mut self) {
        self.decisions = self.decisions.wrapping_add(1);
    }

    #[inline(always)]
    pub(super) fn decide_at(&mut self, tick: Tick) {
        self.decides_at = tick;
    }

    pub(super) fn decide_at_once(&mut self) {
        self.decides_at = 0;
    }

    pub(crate) fn postpone_decision(&mut self, ticks: Tick) {
        self.decides_at += ticks;
    }

    #[inline(always)]
    pub(super) fn end_step_at(&mut self, tick: Tick) {
        self.step_ends_at = tick;
    }

    /// Cuts the present step short, and has the next decision come no later than `tick`.
    pub(super) fn interrupt(&mut self, tick: Tick) {
        (self.step_ends_at, self.decides_at) = (0, self.decides_at.min(tick));
    }
}
