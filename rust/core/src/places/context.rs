//! The context that this layer's functions are given.

use crate::agent::{Agents, Notice, Notices};
use crate::base::clock::Clock;
use crate::base::ids::AgentId;
use crate::event::{EventKind, Events};
use crate::space::Level;

/// The parts of the world that places use, besides their own data.
pub(crate) struct PlacesCtx<'a> {
    pub clock: Clock,
    pub agents: &'a mut Agents,
    pub level: &'a Level,
    pub events: &'a mut Events,
    pub notices: &'a mut Notices,
}

impl PlacesCtx<'_> {
    /// Queues an event for the host.
    pub(super) fn emit(&mut self, event: EventKind) {
        self.events.push(self.clock, event);
    }

    pub(super) fn notify(&mut self, agent: AgentId, notice: Notice) {
        self.notices.push_back((agent, notice));
    }
}
