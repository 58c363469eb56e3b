//! The root of this layer's data, and its work for one tick.

use serde::{Deserialize, Serialize};

use super::addressing::attend_to_users;
use super::arrival::{self, Arrivals, update_arrivals};
use super::context::DirectingCtx;
use super::following::Followers;
use super::routine::Routines;
use super::source::Source;
use super::stimulus::Reactions;
use crate::agent::Goal;
use crate::base::clock::Clock;
use crate::base::ids::{AgentId, SourceId};
use crate::space::Crowd;
use crate::storage::{Arena, SparseSet};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Directing {
    pub reactions: Reactions,
    pub followers: Followers,
    pub routines: Routines,
    pub sources: Arena<SourceId, Source>,
    /// The source that added each agent. It may have been removed since.
    pub(super) origins: SparseSet<AgentId, SourceId>,
    pub(super) arrivals: Arrivals,
}

impl Directing {
    pub(crate) fn update(&mut self, crowd: &Crowd, ctx: &mut DirectingCtx<'_>) {
        attend_to_users(&mut self.reactions, crowd, ctx);
        self.reactions.update(ctx);
        self.followers.update(ctx);
        update_arrivals(&mut self.arrivals, ctx);
    }

    /// This runs once every goal that ends on this tick has been noted.
    pub(crate) fn advance_routines(&mut self, ctx: &mut DirectingCtx<'_>) {
        self.routines.update(ctx);
    }

    /// Announces an agent's arrival once it has stopped and turned.
    pub(crate) fn await_turn(&mut self, agent: AgentId, clock: Clock) {
        self.arrivals.insert(agent, clock.after(arrival::PATIENCE));
    }

    pub(crate) fn note_origin(&mut self, agent: AgentId, source: SourceId) {
        self.origins.insert(agent, source);
        self.sources[source].added += 1;
        self.sources[source].alive += 1;
    }

    /// Drops what an agent's last goal had begun.
    pub(crate) fn drop_goal(&mut self, agent: AgentId, goal: Goal) {
        self.followers.remove(agent, goal);
        self.arrivals.remove(agent);
    }

    /// Forgets an agent with this goal, before it is removed. The caller sees to its followers.
    pub(crate) fn remove_agent(&mut self, agent: AgentId, goal: Goal) {
        self.drop_goal(agent, goal);
        self.reactions.0.remove(agent);
        self.routines.stop(agent);
        if let Some(source) = self.origins.remove(agent).and_then(|it| self.sources.find_mut(it)) {
            source.alive -= 1;
        }
    }
}
