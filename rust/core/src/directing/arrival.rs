//! An agent that was told how to face has arrived only once it has stopped and turned.

use super::context::DirectingCtx;
use crate::agent::{Notice, OrderOutcome, Owner};
use crate::base::clock::Tick;
use crate::base::ids::AgentId;
use crate::base::math::wrapped;
use crate::event::EventKind;
use crate::storage::SparseSet;

/// A facing within this many radians of the wanted one is good enough.
const FACING_SLACK: f32 = 0.05;
/// A body that the host moves may never turn, so it counts as turned after this many seconds.
pub(super) const PATIENCE: f32 = 10.0;

/// The agents that have reached their goals, each with the tick by which it must have turned.
pub(super) type Arrivals = SparseSet<AgentId, Tick>;

pub(super) fn update_arrivals(arrivals: &mut Arrivals, ctx: &mut DirectingCtx<'_>) {
    for position in (0..arrivals.entries().len()).rev() {
        let (id, deadline) = arrivals.entries()[position];
        let agent = &ctx.agents[id];
        let is_turned = |face: f32| wrapped(face - agent.body.facing).abs() < FACING_SLACK;
        if agent.owner() != Owner::Goal {
            // Steering reports the arrival again when the goal owns the agent once more.
            arrivals.remove(id);
        } else if !agent.body.is_walking() && agent.intent.face.is_none_or(is_turned)
            || ctx.clock.now >= deadline
        {
            arrivals.remove(id);
            ctx.events.push(ctx.clock, EventKind::Arrived { agent: id });
            ctx.notify(id, Notice::GoalEnded(OrderOutcome::Done));
        }
    }
}
