//! What there is to look at.

use glam::DVec3;

use super::head::Agility;
use super::state::GazeTarget;
use crate::agent::Agents;
use crate::clock::Clock;
use crate::math::same_floor;
use crate::social::group::Groups;
use crate::space::{Crowd, Walls};
use crate::user::{User, Users};

/// All that gaze reads besides the agent itself.
#[derive(Clone, Copy)]
pub(crate) struct Scenery<'a> {
    pub(super) clock: Clock,
    pub(super) agents: &'a Agents,
    pub(super) users: &'a Users,
    pub(super) walls: &'a Walls,
    pub(super) groups: &'a Groups,
    pub(super) crowd: &'a Crowd,
    pub(super) agility: Agility,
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

    /// Whether a target is somebody on the floor of one at `position`, and not behind a wall.
    pub(super) fn shows(&self, position: DVec3, target: GazeTarget) -> bool {
        let feet = match target {
            GazeTarget::Agent(agent) => self.agents.find(agent).map(|agent| agent.body.position),
            GazeTarget::User(user) => self.users.find(user).map(|user| user.position),
            GazeTarget::Point(_) | GazeTarget::Nothing => None,
        };
        feet.is_some_and(|feet| same_floor(position, feet) && self.walls.can_see(position, feet))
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
