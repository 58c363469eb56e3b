//! An agent's [`Activity`], with hysteresis and a least duration, so that an animation graph can blend.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::agent::Activity;
use crate::base::clock::Clock;

/// The least time between changes, in seconds. It is over 0.25 s at every tick rate.
const LEAST_SPELL: f32 = 0.3;
/// A walk starts above the first speed and ends below the second, in metres a second.
const WALKING: (f32, f32) = (0.15, 0.08);
/// The same for a turn, in radians a second.
const TURNING: (f32, f32) = (0.3, 0.06);

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct ActivityFilter {
    activity: Activity,
    /// The low bits of the tick at which the activity may change again.
    held_until: u16,
    /// Whether the agent looks about when it stands.
    pub(super) is_resting: bool,
}

impl Default for ActivityFilter {
    fn default() -> Self {
        Self { activity: Activity::Standing, held_until: 0, is_resting: false }
    }
}

impl ActivityFilter {
    /// A snapshot with no activity gets the one that its release reported: for a body with this velocity,
    /// whose last step turned this many radians.
    pub(super) fn restored(
        stored: Option<Activity>,
        (velocity, turn): (Vec2, f32),
        is_resting: bool,
    ) -> Self {
        let filter = Self { is_resting, ..Self::default() };
        let turn_rate = if turn.abs() > 2e-3 { f32::MAX } else { 0.0 };
        Self { activity: stored.unwrap_or_else(|| filter.wanted(velocity, turn_rate)), ..filter }
    }

    #[inline(always)]
    pub(crate) fn activity(self) -> Activity {
        self.activity
    }

    pub(crate) fn is_still(self) -> bool {
        !matches!(self.activity, Activity::Walking | Activity::Turning)
    }

    #[inline(always)]
    pub(super) fn update(&mut self, velocity: Vec2, turn_rate: f32, clock: Clock) {
        let wanted = self.wanted(velocity, turn_rate);
        if wanted != self.activity {
            let (now, spell) = (clock.now as u16, clock.ticks_in(LEAST_SPELL) as u16);
            if !(1..=spell).contains(&self.held_until.wrapping_sub(now)) {
                (self.activity, self.held_until) = (wanted, now.wrapping_add(spell));
            }
        }
    }

    #[inline(always)]
    fn wanted(self, velocity: Vec2, turn_rate: f32) -> Activity {
        let least = |activity, (start, end)| if self.activity == activity { end } else { start };
        let least_speed = least(Activity::Walking, WALKING);
        if velocity.length_squared() > least_speed * least_speed {
            Activity::Walking
        } else if turn_rate.abs() > least(Activity::Turning, TURNING) {
            Activity::Turning
        } else if self.is_resting {
            Activity::LookingAround
        } else {
            Activity::Standing
        }
    }
}
