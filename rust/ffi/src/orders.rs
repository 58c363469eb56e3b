//! Reading how orders stand.

use mingle::OrderOutcome;

use crate::boundary::{Choice, MingleWorld, Out, choice, inspect};
use crate::status::MingleStatus;
use crate::values::{MingleAgentId, MingleGroupId};

/// How an order stands. Every outcome but `MINGLE_ORDER_OUTCOME_RUNNING` is final.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleOrderOutcome(pub u32);

impl MingleOrderOutcome {
    /// It is being carried out.
    pub const RUNNING: MingleOrderOutcome = MingleOrderOutcome(0);
    /// It has been carried out.
    pub const DONE: MingleOrderOutcome = MingleOrderOutcome(1);
    /// It cannot be carried out. An event has said why.
    pub const FAILED: MingleOrderOutcome = MingleOrderOutcome(2);
    /// A later order took its place before it ended.
    pub const REPLACED: MingleOrderOutcome = MingleOrderOutcome(3);
}
choice!(MingleOrderOutcome for OrderOutcome:
    RUNNING = Running, DONE = Done, FAILED = Failed, REPLACED = Replaced);

/// Gives the number of an agent's latest order. Read it just after `mingle_set_goal`,
/// `mingle_join_group` or `mingle_add_member`. Order 0 is the goal that the agent was added with,
/// and an order that is repeated keeps its number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_last_order(
    world: *const MingleWorld,
    agent: MingleAgentId,
    order: *mut u32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            Out::new("order", order)?.set(world.last_order(agent.read("agent")?)?)
        })
    }
}

/// Says how one of an agent's last 16 orders stands. The id of an agent that has exited is stale.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_order_outcome(
    world: *const MingleWorld,
    agent: MingleAgentId,
    order: u32,
    outcome: *mut MingleOrderOutcome,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            Out::new("outcome", outcome)?.set(world.order_outcome(agent.read("agent")?, order)?)
        })
    }
}

/// Gives the number of a group's latest order. Read it just after `mingle_move_group` or
/// `mingle_place_group`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_last_group_order(
    world: *const MingleWorld,
    group: MingleGroupId,
    order: *mut u32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            Out::new("order", order)?.set(world.last_group_order(group.read("group")?)?)
        })
    }
}

/// Says how one of a group's last 16 orders stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_group_order_outcome(
    world: *const MingleWorld,
    group: MingleGroupId,
    order: u32,
    outcome: *mut MingleOrderOutcome,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            Out::new("outcome", outcome)?
                .set(world.group_order_outcome(group.read("group")?, order)?)
        })
    }
}
