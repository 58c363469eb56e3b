//! One agent's gaze state.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::blink::Eyelids;
use super::joints::{JointTarget, Joints};
use super::sightline::Sightline;
use super::target::GazeTarget;
use crate::base::clock::{Clock, Tick};
use crate::base::ids::{AgentId, UserId};
use crate::base::random::Purpose;
use crate::base::validate;

/// A new agent chooses its first target at a random time within this many seconds, so that agents
/// who are added together do not move in step.
const FIRST_CHOICE: f32 = 1.5;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Attention {
    pub(in crate::social) target: GazeTarget,
    /// Whether the host has set the target.
    pub(in crate::social) is_commanded: bool,
    /// The tick on which the agent next chooses a target.
    pub(in crate::social) until: Tick,
    /// The yaw and pitch to hold while there is no target, in radians.
    pub(in crate::social) idle_angles: Vec2,
    /// Whether the agent was walking when it last chose a target.
    pub(in crate::social) was_walking: bool,
    /// A user whom the agent is to look at next.
    pub(in crate::social) noticed: Option<UserId>,
    pub(in crate::social) eyelids: Eyelids,
    pub(in crate::social) joints: Joints,
    pub(in crate::social) sightline: Sightline,
}

impl Attention {
    pub(in crate::social) fn is_valid(&self) -> bool {
        let Sightline { bearing, pitch, .. } = self.sightline;
        !matches!(self.target, GazeTarget::Point(point) if !validate::position(point))
            && [bearing, pitch, self.idle_angles.x, self.idle_angles.y]
                .into_iter()
                .all(validate::angle)
            && self.joints.is_valid()
    }

    pub(in crate::social) fn new(agent: AgentId, clock: Clock) -> Self {
        let until = clock.after(clock.rng(agent, Purpose::Glance).between(0.0..FIRST_CHOICE));
        Self { until, eyelids: Eyelids::new(agent, clock), ..Self::default() }
    }

    /// Sets the host's target, or with `None` lets the agent choose its own targets again.
    pub(crate) fn command(&mut self, target: Option<GazeTarget>) {
        if target.is_some() || self.is_commanded {
            (self.is_commanded, self.noticed) = (target.is_some(), None);
            self.look_at(target.unwrap_or_default(), 0);
        }
    }

    /// Turns the gaze straight ahead, which is all that an agent does at low detail.
    pub(in crate::social) fn look_ahead(&mut self, clock: Clock) {
        self.drop_target();
        self.joints.aim(JointTarget { way: Vec2::ZERO, drift: 0.0, seconds: 0.0 }, clock);
    }

    /// Has the agent look at a user, no later than the tick `by`.
    pub(in crate::social) fn notice(&mut self, user: UserId, by: Tick) {
        self.noticed = Some(user);
        self.reconsider_by(by);
    }

    /// Has the agent choose a new target no later than `tick`.
    pub(in crate::social) fn reconsider_by(&mut self, tick: Tick) {
        self.until = self.until.min(tick);
    }

    /// Drops the target, unless the host set it.
    pub(in crate::social) fn drop_target(&mut self) {
        if !self.is_commanded && self.target != GazeTarget::Nothing {
            self.look_at(GazeTarget::Nothing, 0);
        }
    }

    pub(in crate::social) fn look_at(&mut self, target: GazeTarget, until: Tick) {
        (self.target, self.until) = (target, until);
        (self.idle_angles, self.sightline) = (Vec2::ZERO, Sightline::default());
    }
}
