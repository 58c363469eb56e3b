//! Reading how orders stand, so that a behaviour tree or a script can wait for one.

use crate::agent::OrderOutcome;
use crate::base::error::Result;
use crate::base::ids::{AgentId, GroupId};
use crate::world::World;

impl World {
    /// The number of an agent's latest order. Read it just after [`World::set_goal`],
    /// [`World::join_group`] or [`World::add_member`]. Order 0 is the goal that the
    /// agent was added with, and an order that is repeated keeps its number.
    ///
    /// # Errors
    /// The id is stale.
    pub fn last_order(&self, agent: AgentId) -> Result<u32> {
        Ok(self.state.agents.get(agent)?.orders.last)
    }

    /// How one of an agent's last 16 orders stands.
    ///
    /// # Errors
    /// The id is stale, as it is once the agent has exited, or the order is not among those 16.
    pub fn order_outcome(&self, agent: AgentId, order: u32) -> Result<OrderOutcome> {
        self.state.agents.get(agent)?.orders.outcome(order)
    }

    /// The number of a group's latest order. Read it just after [`World::move_group`] or
    /// [`World::place_group`].
    ///
    /// # Errors
    /// The id is stale.
    pub fn last_group_order(&self, group: GroupId) -> Result<u32> {
        Ok(self.state.society.groups.get(group)?.order_log().last)
    }

    /// How one of a group's last 16 orders stands.
    ///
    /// # Errors
    /// The id is stale, or the order is not among those 16.
    pub fn group_order_outcome(&self, group: GroupId, order: u32) -> Result<OrderOutcome> {
        self.state.society.groups.get(group)?.order_log().outcome(order)
    }
}
