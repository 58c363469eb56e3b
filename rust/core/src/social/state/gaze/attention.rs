//! What one agent attends to, from tick to tick.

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

/// Agents that are added together make their first choices within this many seconds.
const FIRST_CHOICE: f32 = 1.5;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Attention {
    pub(in crate::social) target: GazeTarget,
    /// Whether the host has set the target.
    pub(in crate::social) is_commanded: bool,
    /// When it next chooses for itself.
    pub(in crate::social) until: Tick,
    /// The yaw and pitch of a gaze at nothing, in radians.
    pub(in crate::social) idle_angles: Vec2,
    /// Whether it was walking when it last chose.
    pub(in crate::social) was_walking: bool,
    /// A user who has caught its eye, and will be looked at next.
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

    /// Takes the host's target, or with `None` goes back to its own choices.
    pub(crate) fn command(&mut self, target: Option<GazeTarget>) {
        if target.is_some() || self.is_commanded {
            (self.is_commanded, self.noticed) = (target.is_some(), None);
            self.look_at(target.unwrap_or_default(), 0);
        }
    }

    /// Far from every user, it only looks ahead.
    pub(in crate::social) fn look_ahead(&mut self, clock: Clock) {
        self.drop_target();
        self.joints.aim(JointTarget { way: Vec2::ZERO, drift: 0.0, seconds: 0.0 }, clock);
    }

    pub(in crate::social) fn notice(&mut self, user: UserId, by: Tick) {
        self.noticed = Some(user);
        self.reconsider_by(by);
    }

    pub(in crate::social) fn reconsider_by(&mut self, tick: Tick) {
        self.until = self.until.min(tick);
    }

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
