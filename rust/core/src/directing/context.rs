//! The context that this layer's functions are given.

use crate::agent::{Agents, Notice, Notices, Users};
use crate::base::clock::Clock;
use crate::base::ids::AgentId;
use crate::event::Events;
use crate::space::Level;

/// The parts of the world that directing uses, besides its own data.
pub(crate) struct DirectingCtx<'a> {
    pub clock: Clock,
    pub agents: &'a mut Agents,
    pub users: &'a Users,
    pub level: &'a Level,
    pub events: &'a mut Events,
    pub notices: &'a mut Notices,
}

impl DirectingCtx<'_> {
    pub(super) fn notify(&mut self, agent: AgentId, notice: Notice) {
        self.notices.push_back((agent, notice));
    }
}
