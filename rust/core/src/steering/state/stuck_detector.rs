//! Measures whether an agent is getting anywhere.

use serde::{Deserialize, Serialize};

use crate::base::math::{Bounded, ramp};
use crate::base::validate;
use crate::steering::tuning::TUNING;

/// The best distance before the first measurement.
const UNMEASURED: f32 = f32::MAX;
/// A new route whose length differs by more than this many metres takes another way.
const OTHER_WAY: f32 = 0.5;

/// Units are metres and seconds.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct StuckDetector {
    /// The least distance that has remained so far.
    best_remaining: f32,
    time_without_progress: f32,
    jam_time: f32,
    ignored_time: f32,
    is_demoted: bool,
    /// Whether the walk goes on after a wait, and its route is not yet known again.
    is_resuming: bool,
}

impl StuckDetector {
    /// A detector whose timers are at zero.
    pub(super) fn with_best(best_remaining: Option<f32>) -> Self {
        Self { best_remaining: best_remaining.unwrap_or(UNMEASURED), ..Self::default() }
    }

    /// The detector for a walk that goes on after a wait. Only getting further than before is progress.
    pub(super) fn resumed(self) -> Self {
        Self { is_resuming: true, ..self }
    }

    /// Returns whether a resumed walk still lacks the route that its distance is measured along.
    #[inline(always)]
    pub(crate) fn awaits_route(&mut self, is_pending: bool) -> bool {
        self.is_resuming &= is_pending;
        self.is_resuming
    }

    pub(crate) fn is_valid(&self) -> bool {
        let times = [self.time_without_progress, self.jam_time, self.ignored_time];
        self.best_remaining.is_finite() && times.into_iter().all(validate::number)
    }

    #[inline(always)]
    pub(crate) fn time_without_progress(&self) -> f32 {
        self.time_without_progress
    }

    /// The time since the agent, or the queue ahead of it, last moved on.
    #[inline(always)]
    pub(crate) fn jam_time(&self) -> f32 {
        self.jam_time
    }

    /// Whether the agent has lost the draw for going first in a jam.
    #[inline(always)]
    pub(crate) fn is_demoted(&self) -> bool {
        self.is_demoted
    }

    /// From 0 to 1: how far the agent widens its back-off gap to open a jam.
    #[inline(always)]
    pub(crate) fn jam_level(&self) -> f32 {
        let level = ramp(self.jam_time, TUNING.jam_gap_start, TUNING.jam_gap_end);
        if self.is_demoted { 1.0 } else { level }
    }

    pub(super) fn best_remaining(&self) -> Option<f32> {
        (self.best_remaining < UNMEASURED).then_some(self.best_remaining)
    }

    /// Takes the distance that remains after `dt`, and returns whether it beats an earlier one.
    #[inline(always)]
    pub(crate) fn measure(&mut self, remaining: f32, dt: f32) -> bool {
        let is_first = self.best_remaining == UNMEASURED;
        let is_progress = !is_first && remaining < self.best_remaining - TUNING.progress_distance;
        if is_first || is_progress {
            self.best_remaining = remaining;
        }
        self.time_without_progress =
            if is_progress { 0.0 } else { self.time_without_progress + dt };
        is_progress
    }

    /// Counts keeping this distance from a moving target as progress.
    pub(crate) fn keep_up(&mut self, remaining: f32) {
        self.best_remaining = remaining + 2.0 * TUNING.progress_distance;
        self.time_without_progress = 0.0;
    }

    /// Shifts the best distance by what a new route adds, so that replanning is not progress. A
    /// small change is left out: cutting corners undoes it, which would pass for progress.
    pub(crate) fn allow_for_new_route(&mut self, added: f32) {
        if self.best_remaining < UNMEASURED && !self.is_resuming && added.abs() > OTHER_WAY {
            self.best_remaining += added;
        }
    }

    /// Shifts the best distance by what a moving goal adds, so that its motion is not the agent's.
    pub(super) fn allow_for_moved_goal(&mut self, added: f32) {
        if self.best_remaining < UNMEASURED {
            self.best_remaining += added;
        }
    }

    /// Returns whether a host-moved body has ignored its wanted velocity for too long.
    pub(crate) fn time_ignoring(&mut self, is_ignoring: bool, dt: f32) -> bool {
        self.ignored_time = if is_ignoring { self.ignored_time + dt } else { 0.0 };
        self.ignored_time > TUNING.ignored_time
    }

    pub(crate) fn prolong_jam(&mut self, dt: f32) {
        self.jam_time = (self.jam_time + dt).at_most(self.time_without_progress);
    }

    #[inline(always)]
    pub(crate) fn end_jam(&mut self) {
        self.jam_time = 0.0;
    }

    #[inline(always)]
    pub(crate) fn set_demoted(&mut self, is_demoted: bool) {
        self.is_demoted = is_demoted;
    }
}
