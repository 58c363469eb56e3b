//! Questions about the level that need no agent.

use mingle::AgentId;

use crate::boundary::{List, MingleWorld, Out, change, growable, inspect};
use crate::status::MingleStatus;
use crate::values::{MingleAgentId, MingleBool, MingleVec3};

/// Where a ray along the ground ended.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleRayEnd {
    /// The point on the ground.
    pub position: MingleVec3,
    /// Whether a wall, a fence, unwalkable ground or the ground's edge stopped the ray there.
    pub is_blocked: MingleBool,
    /// Whether ground is within 1.5 m of the ray's start. If not, it is blocked at its start.
    pub has_ground: MingleBool,
}
growable!(MingleRayEnd, up to has_ground);

/// Finds the nearest spot where a body of this radius can stand: on the ground, clear of walls, and
/// off unwalkable ground. Other bodies are not looked at. If no ground is within 1.5 m, or no room
/// within eight radii, `is_found` gets 0 and `point` gets `position`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_nearest_standing_point(
    world: *const MingleWorld,
    position: MingleVec3,
    radius: f32,
    is_found: *mut MingleBool,
    point: *mut MingleVec3,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let (is_found, point) = (Out::new("is_found", is_found)?, Out::new("point", point)?);
            let nearest = world.nearest_standing_point(position.into(), radius)?;
            point.set(nearest.map_or(position, MingleVec3::from))?;
            is_found.set(nearest.is_some())
        })
    }
}

/// Lists the route that an agent of this radius would take: the corners after the start, ending with
/// the spot to stand on. A link shows as its two ends. There are none if a body cannot stand at the
/// start. If `is_complete` gets 0, the route ends as near to the goal as a body can get.
///
/// It is found at once, outside the route budget, so give room for the whole route at the first
/// call. Only the world's caches change, and no later result does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_find_route(
    world: *mut MingleWorld,
    from: MingleVec3,
    to: MingleVec3,
    radius: f32,
    is_complete: *mut MingleBool,
    waypoints: *mut MingleVec3,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let is_complete = Out::new("is_complete", is_complete)?;
            let list = List::new(waypoints, capacity, count)?;
            let route = world.find_route(from.into(), to.into(), radius)?;
            list.fill(route.waypoints.len(), route.waypoints)?;
            is_complete.set(route.is_complete)
        })
    }
}

/// Follows the ground in a straight line `from` a point toward another, whose height is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_cast_ray(
    world: *const MingleWorld,
    from: MingleVec3,
    to: MingleVec3,
    end: *mut MingleRayEnd,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let out = Out::sized("end", end, item_size)?;
            let ray = world.cast_ray(from.into(), to.into())?;
            out.set(MingleRayEnd {
                position: ray.map_or(from, |ray| ray.position.into()),
                is_blocked: ray.is_none_or(|ray| ray.is_blocked).into(),
                has_ground: ray.is_some().into(),
            })
        })
    }
}

/// Lists the agents on the floor of `position` whose centres are within `reach` metres of it, the
/// nearest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_agents_near(
    world: *const MingleWorld,
    position: MingleVec3,
    reach: f32,
    agents: *mut MingleAgentId,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let list = List::new(agents, capacity, count)?;
            let near = world.agents_near(position.into(), reach)?;
            list.fill(near.len(), near.into_iter().map(AgentId::to_bits))
        })
    }
}
