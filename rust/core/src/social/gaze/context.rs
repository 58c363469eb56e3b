//! What there is to look at.

use glam::{DVec3, Vec2};

use crate::agent::{Agents, User, Users};
use crate::base::clock::{Clock, Tick};
use crate::base::math::same_floor;
use crate::social::state::{GazeTarget, Groups};
use crate::space::{Crowd, Walls};

/// Seconds between aims of the gaze: after a moving target, on the move, at a standstill, and far
/// from every user.
const PERIODS: [f32; 4] = [0.2, 0.3, 0.5, 2.0];

/// All that gaze reads besides the agent itself.
#[derive(Clone, Copy)]
pub(crate) struct GazeCtx<'a> {
    pub(super) clock: Clock,
    pub(super) agents: &'a Agents,
    pub(super) users: &'a Users,
    pub(super) walls: &'a Walls,
    pub(super) groups: &'a Groups,
    pub(super) crowd: &'a Crowd,

    /// Those periods, in ticks.
    pub(super) tracking_period: Tick,
    pub(super) moving_period: Tick,
    pub(super) still_period: Tick,
    pub(super) low_detail_period: Tick,
}

impl<'a> GazeCtx<'a> {
    pub(crate) fn new(
        clock: Clock,
        agents: &'a Agents,
        users: &'a Users,
        walls: &'a Walls,
        groups: &'a Groups,
        crowd: &'a Crowd,
    ) -> Self {
        let [tracking_period, moving_period, still_period, low_detail_period] =
            PERIODS.map(|seconds| clock.ticks_in(seconds));

        Self {
            clock,
            agents,
            users,
            walls,
            groups,
            crowd,
            tracking_period,
            moving_period,
            still_period,
            low_detail_period,
        }
    }

    /// Whether a target is somebody on the floor of one at `position`, and not behind a wall.
    pub(super) fn is_visible(&self, position: DVec3, target: GazeTarget) -> bool {
        self.feet_on_floor_of(position, target)
            .is_some_and(|feet| self.walls.can_see(position, feet))
    }

    /// A target's velocity, if it is an agent.
    #[inline]
    pub(super) fn velocity_of(&self, target: GazeTarget) -> Vec2 {
        let agent =
            if let GazeTarget::Agent(agent) = target { self.agents.find(agent) } else { None };
        agent.map_or(Vec2::ZERO, |agent| agent.body.velocity)
    }

    /// Where a target stands, if it is somebody on the floor of one at `position`.
    #[inline]
    pub(super) fn feet_on_floor_of(&self, position: DVec3, target: GazeTarget) -> Option<DVec3> {
        let feet = match target {
            GazeTarget::Agent(agent) => self.agents.find(agent).map(|agent| agent.body.position),
            GazeTarget::User(user) => self.users.find(user).map(|user| user.position),
            GazeTarget::Point(_) | GazeTarget::Nothing => None,
        };
        feet.filter(|&feet| same_floor(position, feet))
    }
}

/// Where a target was `lag` of a tick ago, if it is anything and still exists.
#[inline]
pub(super) fn locate(
    target: GazeTarget,
    agents: &Agents,
    users: &Users,
    lag: f32,
) -> Option<DVec3> {
    match target {
        GazeTarget::Nothing => None,
        GazeTarget::Agent(agent) => {
            agents.find(agent).map(|it| it.eyes() - (it.body.last_step * lag).as_dvec3())
        }
        GazeTarget::User(user) => users.find(user).map(User::eyes),
        GazeTarget::Point(point) => Some(point),
    }
}
