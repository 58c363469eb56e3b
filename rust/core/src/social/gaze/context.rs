//! The context of the gaze update, and queries about targets.

use glam::{DVec3, Vec2};

use crate::agent::{Agent, Agents, User, Users};
use crate::base::clock::{Clock, Tick};
use crate::social::state::{GazeTarget, Groups};
use crate::space::{Crowd, Level, UserGrid, Viewpoint};

/// The seconds between gaze updates for an agent that tracks a target in motion, that moves with no
/// target, that is still, and that is at low detail.
const PERIODS: [f32; 4] = [0.2, 0.3, 0.5, 2.0];

/// The read-only view of the world that the gaze update is given, besides the agent itself.
#[derive(Clone, Copy)]
pub(crate) struct GazeCtx<'a> {
    pub(super) clock: Clock,
    pub(super) agents: &'a Agents,
    pub(super) users: &'a Users,
    pub(super) level: &'a Level,
    pub(super) groups: &'a Groups,
    pub(super) crowd: &'a Crowd,
    pub(super) user_grid: &'a UserGrid,

    /// The [`PERIODS`], in ticks.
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
        level: &'a Level,
        groups: &'a Groups,
        (crowd, user_grid): (&'a Crowd, &'a UserGrid),
    ) -> Self {
        let [tracking_period, moving_period, still_period, low_detail_period] =
            PERIODS.map(|seconds| clock.ticks_in(seconds));

        Self {
            clock,
            agents,
            users,
            level,
            groups,
            crowd,
            user_grid,
            tracking_period,
            moving_period,
            still_period,
            low_detail_period,
        }
    }

    /// Whether a target is an agent or user on the watcher's floor, and nothing hides it.
    pub(super) fn is_visible(&self, watcher: &Agent, target: GazeTarget) -> bool {
        let from = Viewpoint::of_agent(watcher);
        self.viewpoint_of(target).is_some_and(|to| {
            self.level.same_floor(from.feet, to.feet) && self.level.can_see(from, to)
        })
    }

    /// A target's velocity if it is an agent, and otherwise zero.
    #[inline]
    pub(super) fn velocity_of(&self, target: GazeTarget) -> Vec2 {
        let agent =
            if let GazeTarget::Agent(agent) = target { self.agents.find(agent) } else { None };
        agent.map_or(Vec2::ZERO, |agent| agent.body.velocity)
    }

    /// A target's feet and eyes, if it is an agent or a user.
    #[inline]
    pub(super) fn viewpoint_of(&self, target: GazeTarget) -> Option<Viewpoint> {
        match target {
            GazeTarget::Agent(agent) => self.agents.find(agent).map(Viewpoint::of_agent),
            GazeTarget::User(user) => self.users.find(user).map(Viewpoint::of_user),
            GazeTarget::Point(_) | GazeTarget::Nothing => None,
        }
    }
}

/// The point to look at for a target, if it still exists. An agent's eyes are interpolated to `lag`
/// ticks ago.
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
