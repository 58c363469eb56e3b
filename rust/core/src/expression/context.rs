//! The borrows that the layer's behaviour is given.

use super::performer::{Performer, Performers};
use crate::agent::{Agents, Users};
use crate::base::clock::Clock;
use crate::base::ids::{AgentId, GroupId};
use crate::base::random::{Purpose, Rng};
use crate::social::Society;
use crate::space::{Crowd, Level};

/// All that the layer reads of the world. It can change none of it.
#[derive(Clone, Copy)]
pub(crate) struct ExpressionCtx<'a> {
    pub clock: Clock,
    pub agents: &'a Agents,
    pub users: &'a Users,
    pub society: &'a Society,
    pub level: &'a Level,
    pub crowd: &'a Crowd,
}

/// What the behaviour of one group may touch.
pub(super) struct Stage<'a> {
    pub world: ExpressionCtx<'a>,
    pub performers: &'a mut Performers,
    pub now: f64,
    /// The group's random numbers for this tick.
    pub rng: Rng,
}

impl<'a> Stage<'a> {
    pub(super) fn new(
        group: GroupId,
        world: ExpressionCtx<'a>,
        performers: &'a mut Performers,
    ) -> Self {
        let (now, rng) = (world.clock.seconds(), world.clock.rng(group, Purpose::BodyLanguage));
        Self { world, performers, now, rng }
    }

    /// The agent must exist.
    pub(super) fn performer(&mut self, agent: AgentId) -> &mut Performer {
        self.performers.of(agent, self.world.clock)
    }

    pub(super) fn extraversion(&self, agent: AgentId) -> f32 {
        self.world.agents[agent].traits.extraversion
    }

    pub(super) fn after(&self, seconds: f32) -> f64 {
        self.now + f64::from(seconds)
    }
}
