//! What one agent attends to, from tick to tick.

use std::f32::consts::PI;

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::choice::Chooser;
use super::head::{Agility, Head};
use super::state::{Gaze, GazeTarget};
use crate::agent::{Agent, Agents};
use crate::clock::{Clock, Tick};
use crate::ids::{AgentId, GroupId, Id, UserId};
use crate::math::{Bounded, angle_of, direction, offset, same_floor, wrapped};
use crate::random::Purpose;
use crate::social::group::{Groups, Person};
use crate::space::{Crowd, Walls};
use crate::user::Users;

/// A blink's length, and the median time between blinks, in seconds.
const BLINK: f32 = 0.24;
const BETWEEN_BLINKS: f32 = 3.5;
/// The gaze leads a turning body by this many seconds.
const TURN_LEAD: f32 = 0.3;
/// A stranger is let go on passing this far round, in radians.
const OVER_THE_SHOULDER: f32 = 1.4;
/// A target further round than this is watched over the same shoulder, even as it crosses behind.
const BEHIND: f32 = 2.6;
/// How far off a gaze at nothing rests, in metres.
const MIDDLE_DISTANCE: f32 = 2.0;

/// All that gaze reads besides the agent itself.
#[derive(Clone, Copy)]
pub(crate) struct Scenery<'a> {
    pub(super) clock: Clock,
    pub(super) agents: &'a Agents,
    pub(super) users: &'a Users,
    pub(super) walls: &'a Walls,
    pub(super) groups: &'a Groups,
    pub(super) crowd: &'a Crowd,
    agility: Agility,
}

impl<'a> Scenery<'a> {
    pub(crate) fn new(
        clock: Clock,
        agents: &'a Agents,
        users: &'a Users,
        walls: &'a Walls,
        groups: &'a Groups,
        crowd: &'a Crowd,
    ) -> Self {
        Self { clock, agents, users, walls, groups, crowd, agility: Agility::at(clock.dt()) }
    }

    /// Whether one at `position` can see a target that is alive.
    pub(super) fn shows(&self, position: DVec3, target: GazeTarget) -> bool {
        let feet = match target {
            GazeTarget::Agent(agent) => self.agents.find(agent).map(|agent| agent.body.position),
            GazeTarget::User(user) => self.users.find(user).map(|user| user.position),
            GazeTarget::Point(_) | GazeTarget::Nothing => return true,
        };
        feet.is_some_and(|feet| same_floor(position, feet) && self.walls.can_see(position, feet))
    }
}

/// Where a target is, if it is anything and still exists.
#[inline]
fn locate(target: GazeTarget, agents: &Agents, users: &Users, lag: f32) -> Option<DVec3> {
    match target {
        GazeTarget::Nothing => None,
        GazeTarget::Agent(agent) => {
            agents.find(agent).map(|it| it.eyes() - (it.body.last_step * lag).as_dvec3())
        }
        GazeTarget::User(user) => users.find(user).map(crate::user::User::eyes),
        GazeTarget::Point(point) => Some(point),
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Attention {
    /// When it next chooses, and when the present or next blink begins.
    until: Tick,
    blink_at: Tick,
    is_still: bool,
    /// Whether the host has set the target.
    is_commanded: bool,
    /// Whether a wall hides the host's target.
    is_hidden: bool,
    head: Head,
    target: GazeTarget,
    /// The yaw and pitch of a gaze at nothing.
    aside: Vec2,
    /// A user who has caught its eye, and will be looked at next.
    noticed: Option<UserId>,
}

impl Attention {
    pub(in crate::social) fn new(agent: AgentId, clock: Clock) -> Self {
        let mut dice = clock.dice(agent, Purpose::Blink);
        let (until, blink_at) =
            (clock.after(dice.between(0.0..1.5)), clock.after(dice.between(0.0..BETWEEN_BLINKS)));
        Self { until, blink_at, ..Self::default() }
    }

    pub(crate) fn command(&mut self, target: Option<GazeTarget>) {
        if target.is_some() || self.is_commanded {
            (self.is_commanded, self.is_hidden) = (target.is_some(), false);
            self.look_at(target.unwrap_or_default(), 0);
        }
    }

    /// Far from every user, the head stays as it is.
    pub(crate) fn doze(&mut self) {
        if !self.is_still {
            self.head.hold();
            self.is_still = true;
        }
        self.lose_interest();
    }

    pub(in crate::social) fn notice(&mut self, user: UserId, by: Tick) {
        self.noticed = Some(user);
        self.reconsider_by(by);
    }

    pub(in crate::social) fn reconsider_by(&mut self, tick: Tick) {
        self.until = self.until.min(tick);
    }

    pub(in crate::social) fn lose_interest(&mut self) {
        if !self.is_commanded && self.target != GazeTarget::Nothing {
            self.look_at(GazeTarget::Nothing, 0);
        }
    }

    fn look_at(&mut self, target: GazeTarget, until: Tick) {
        (self.target, self.until, self.aside, self.is_still) = (target, until, Vec2::ZERO, false);
    }

    #[inline]
    pub(in crate::social) fn describe(
        &self,
        agent: &Agent,
        agents: &Agents,
        users: &Users,
        clock: Clock,
        lag: f32,
    ) -> Gaze {
        let posture = self.head.posture(lag);
        let (target, point) = match locate(self.target, agents, users, lag) {
            Some(point) if !self.is_hidden => (self.target, point),
            _ => {
                let way = direction(agent.body.facing + self.aside.x).extend(self.aside.y)
                    * MIDDLE_DISTANCE;
                (GazeTarget::Nothing, agent.eyes() + (way - agent.body.last_step * lag).as_dvec3())
            }
        };
        let into_blink =
            (clock.now.wrapping_sub(self.blink_at).cast_signed() as f32 - lag) * clock.dt() / BLINK;
        Gaze {
            target,
            point,
            torso_yaw: posture.torso_yaw,
            head_yaw: posture.head.x,
            head_pitch: posture.head.y,
            eye_yaw: posture.eyes.x,
            eye_pitch: posture.eyes.y,
            // Lids fall twice as fast as they rise, and stay shut for a moment.
            blink: (4.0 * into_blink).at_most(2.0 * (1.0 - into_blink)).at_least(0.0).at_most(1.0),
        }
    }

    /// The yaw and pitch to the target, relative to the body; or `None` if it is lost.
    #[inline]
    fn aim(
        &self,
        id: AgentId,
        agent: &Agent,
        group: Option<GroupId>,
        scenery: &Scenery<'_>,
    ) -> Option<Vec2> {
        let (eyes, point) =
            (agent.eyes(), locate(self.target, scenery.agents, scenery.users, 0.0)?);
        let way = offset(eyes, point);
        let mut yaw = wrapped(angle_of(way) - agent.body.facing);
        if yaw.abs() > BEHIND && yaw * self.head.gaze().x < -1.0 {
            yaw = PI.copysign(-yaw);
        }
        let is_of_interest = match (group, self.target) {
            _ if self.is_commanded => true,
            (Some(group), GazeTarget::User(user)) => scenery.groups[group]
                .visits
                .iter()
                .any(|visit| visit.user == user && visit.concerns(id)),
            (Some(_), _) => true,
            (None, _) => yaw.abs() < OVER_THE_SHOULDER,
        };
        let is_seen = self.is_commanded || (point.z - eyes.z).abs() < 2.0 * crate::math::STOREY;
        (is_of_interest && is_seen && scenery.walls.can_see(agent.body.position, point))
            .then(|| Vec2::new(yaw, angle_of(Vec2::new(way.length(), (point.z - eyes.z) as f32))))
    }
}

impl Person {
    /// Gaze's share of a tick.
    #[inline]
    pub(crate) fn look(
        &mut self,
        id: AgentId,
        agent: &Agent,
        is_resting: impl FnOnce() -> bool,
        scenery: &Scenery<'_>,
    ) {
        let (group, attention, clock) = (self.group(), &mut self.attention, scenery.clock);
        if clock.now > attention.blink_at + clock.ticks_in(BLINK) + 1 {
            attention.blink_at =
                clock.after(clock.dice(id, Purpose::Blink).around(BETWEEN_BLINKS, 3.0));
        }
        if clock.now >= attention.until && !attention.is_commanded {
            let (last, noticed) = (attention.target, attention.noticed.take());
            let dice = clock.dice(id, Purpose::Glance);
            let glance =
                Chooser { id, agent, scenery, dice, last }.choose(group, noticed, is_resting());
            attention.look_at(glance.target, clock.after(glance.seconds));
            attention.aside = glance.aside;
        }

        let is_turning = agent.body.last_turn != 0.0;
        let aim = match attention.target {
            GazeTarget::Nothing if attention.is_still && !is_turning => return,
            GazeTarget::Nothing => None,
            // Two who stand still need only a look now and then at whether the other has set off.
            GazeTarget::Agent(_)
                if attention.is_still
                    && !is_turning
                    && agent.body.velocity == Vec2::ZERO
                    && scenery.walls.is_empty()
                    && (clock.now + id.slot() as Tick) & 3 != 0 =>
            {
                return;
            }
            _ => {
                let aim = attention.aim(id, agent, group, scenery);
                attention.is_hidden = aim.is_none() && attention.is_commanded;
                if aim.is_none()
                    && !(attention.is_commanded
                        && locate(attention.target, scenery.agents, scenery.users, 0.0).is_some())
                {
                    (attention.is_commanded, attention.is_hidden) = (false, false);
                    attention.look_at(GazeTarget::Nothing, attention.until.min(clock.after(0.4)));
                }
                aim
            }
        };
        let ahead =
            || attention.aside + Vec2::X * (agent.body.last_turn * TURN_LEAD * clock.rate as f32);
        let aim = aim.unwrap_or_else(ahead);
        attention.is_still = attention.head.turn_to(aim, &scenery.agility) && !is_turning;
    }
}
