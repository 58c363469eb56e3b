//! Takes an agent back from another owner, such as a stimulus.

use super::context::{GroupCtx, SocialCtx};
use super::formation::send_to_own_slot;
use super::membership::redirect_joiner;
use super::state::{Membership, Society};
use crate::agent::Owner;
use crate::base::clock::Clock;
use crate::base::ids::AgentId;

/// Sets the intent of an agent that its group owns again.
pub(crate) fn restate(society: &mut Society, agent: AgentId, ctx: &mut SocialCtx<'_>) {
    // A member without a slot gets one, or its station in a walk, on the next tick.
    ctx.agents[agent].halt(Owner::Group);
    match society.people[agent].membership {
        Membership::None => {}
        Membership::Joining(group) => redirect_joiner(society, agent, group, ctx),
        Membership::Member(group) => {
            send_to_own_slot(&mut GroupCtx::new(society, group, ctx), agent);
        }
    }
}

/// Has an agent choose what to look at now, because another layer has given or taken its focus.
pub(crate) fn refocus(society: &mut Society, agent: AgentId, clock: Clock) {
    society.people.attention(agent).reconsider_by(clock.now);
}
