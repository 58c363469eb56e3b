//! Routes that the host gives and reads.

use mingle::limits;

use crate::boundary::{Choice, List, MingleWorld, change, input, inspect};
use crate::status::MingleStatus;
use crate::values::{MingleAgentId, MingleVec3};

/// Gives an agent the waypoints to its present target, in place of Mingle's own route. The last one
/// replaces the target, so a host can move a goal or a slot onto its navigation mesh. Without ground,
/// the agent's height follows the waypoints', which is how it takes stairs.
///
/// An agent whose goal is `MINGLE_GOAL_KIND_STAY` walks the route, and its goal becomes going to the
/// end. The route is ignored if it answers a request that such an agent has since dropped, or if the
/// agent walks with a group or pauses by itself, so that a late answer does no harm.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_route(
    world: *mut MingleWorld,
    agent: MingleAgentId,
    waypoints: *const MingleVec3,
    count: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let waypoints = input::items("waypoints", waypoints, count, limits::WAYPOINTS)?;
            Ok(world.set_route(agent.read("agent")?, &waypoints)?)
        })
    }
}

/// Tells an agent that there is no way to its present target, so that it reports
/// `MINGLE_STUCK_REASON_NO_ROUTE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_refuse_route(
    world: *mut MingleWorld,
    agent: MingleAgentId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.refuse_route(agent.read("agent")?)?)) }
}

/// Lists the waypoints that an agent has yet to pass: none when it heads straight for its target.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_route(
    world: *const MingleWorld,
    agent: MingleAgentId,
    waypoints: *mut MingleVec3,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let route = world.route(agent.read("agent")?)?;
            List::new(waypoints, capacity, count)?.fill(route.len(), route.iter().copied())
        })
    }
}
