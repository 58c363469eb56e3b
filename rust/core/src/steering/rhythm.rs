//! When each agent thinks and steps.

use super::walker::{Mode, Walker};
use crate::base::clock::{Clock, TimeSlices};
use crate::base::math::Bounded;

/// Seconds between an agent's thoughts: awake, at ease, asleep, and far from every user.
const THINKING_PERIOD: f32 = 0.2;
const EASY_PERIOD: f32 = 0.4;
const SLEEPING_PERIOD: f32 = 0.5;
const REMOTE_PERIOD: f32 = 0.9;
/// The seconds that one step covers: with nobody in the way, and far from every user.
const FREE_STEP: f32 = 0.1;
const REMOTE_STEP: f32 = 0.3;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Rhythm {
    pub(super) dt: f32,
    thinking: TimeSlices,
    easy: TimeSlices,
    sleeping: TimeSlices,
    remote: TimeSlices,
    free_step: TimeSlices,
    remote_step: TimeSlices,
}

impl Rhythm {
    pub(crate) fn of(clock: Clock) -> Self {
        let periods =
            [THINKING_PERIOD, EASY_PERIOD, SLEEPING_PERIOD, REMOTE_PERIOD, FREE_STEP, REMOTE_STEP];
        let [thinking, easy, sleeping, remote, free_step, remote_step] =
            periods.map(|seconds| clock.time_slices(seconds));
        Self { dt: clock.dt(), thinking, easy, sleeping, remote, free_step, remote_step }
    }

    #[inline(always)]
    pub(super) fn of_thoughts(&self, walker: &Walker) -> TimeSlices {
        match walker.mode {
            Mode::Asleep => self.sleeping,
            _ if is_coarse(walker) => self.remote,
            _ if walker.is_at_ease => self.easy,
            _ => self.thinking,
        }
    }

    #[inline(always)]
    pub(super) fn of_free_steps(&self, walker: &Walker) -> TimeSlices {
        if is_coarse(walker) { self.remote_step } else { self.free_step }
    }
}

/// Whether a walker is far from every user, and will think again before its next corner.
#[inline(always)]
fn is_coarse(walker: &Walker) -> bool {
    walker.is_remote
        && walker.mode == Mode::Travelling
        && walker.way_left - walker.route.beyond() > walker.speed.at_least(1.0) * REMOTE_PERIOD
}
