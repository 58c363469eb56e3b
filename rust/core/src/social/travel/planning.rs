//! Plans the path of a walking group's centre.

use glam::DVec3;

use crate::agent::StuckReason;
use crate::base::math::{distance, same_floor};
use crate::navigation::Pathfinder;
use crate::social::context::GroupCtx;
use crate::social::formation::{ON_WALL, meeting_point, nearest_approach, side_of};
use crate::social::state::{GroupPath, GroupWalk, PathPoint};
use crate::space::Walls;

/// Plans the path as a walk begins, and replans the rest of it whenever the walls change.
pub(super) fn replan_if_needed(
    ctx: &GroupCtx<'_, '_>,
    walk: &mut GroupWalk,
    pathfinder: &mut Pathfinder,
) -> Result<(), StuckReason> {
    let (walls, centre) = (ctx.world.walls, ctx.group.position);
    match (&walk.path, walk.waypoints.as_slice()) {
        (Some((_, version)), _) if *version == walls.version() => return Ok(()),
        (Some((path, _)), _) => {
            let passed = path.waypoints_in(0.0..walk.travelled);
            walk.waypoints.drain(..passed.min(walk.waypoints.len() - 1));
        }
        // The route finder does not know of stairs, so the host must give waypoints for them.
        (None, &[end]) if !same_floor(centre, end) => return Err(StuckReason::OtherFloor),
        (None, _) => {}
    }
    let start = path_start(ctx, walk.waypoints[0]);
    let path = plan_path(start, &walk.waypoints, ctx.widest_radius(), (walls, pathfinder))?;
    (walk.path, walk.travelled) = (Some((path, walls.version())), 0.0);
    Ok(())
}

/// The point at which the path starts. This is the centre, unless that is on a table or a wall. It
/// is then a member's position, preferring members near the centre and toward the waypoint.
fn path_start(ctx: &GroupCtx<'_, '_>, waypoint: DVec3) -> DVec3 {
    let (walls, centre) = (ctx.world.walls, ctx.group.position);
    let is_walkable = |&at: &DVec3| same_floor(at, centre) && walls.can_stand(at, ON_WALL);
    if is_walkable(&centre) {
        return centre;
    }
    let cost = |at: DVec3| 2.0 * distance(centre, at) + distance(at, waypoint);
    let members = ctx.group.members.iter().map(|&it| ctx.world.agents[it].body.position);
    (members.filter(is_walkable).min_by(|&a, &b| cost(a).total_cmp(&cost(b))))
        .or_else(|| walls.way_off_unwalkable(centre, ctx.widest_radius()))
        .unwrap_or(centre)
}

/// Plans a path through `waypoints` for a body of `radius`, using the route finder only for legs
/// that cannot be walked straight.
fn plan_path(
    start: DVec3,
    waypoints: &[DVec3],
    radius: f32,
    (walls, pathfinder): (&Walls, &mut Pathfinder),
) -> Result<GroupPath, StuckReason> {
    let (mut points, mut corners, mut from) = (vec![PathPoint::corner(start)], Vec::new(), start);
    for &to in waypoints {
        let to = side_of(to, [from].into_iter(), walls);
        if walls.can_walk(from, to, radius) {
            corners.push(to);
        } else {
            let near = meeting_point(to, radius, walls);
            let within = nearest_approach(near, radius, walls);
            pathfinder.extend(walls, (from, near), radius, within, &mut corners);
        }
        let end = corners.pop().filter(|&end| walls.is_undivided(end, to));
        from = end.ok_or(if same_floor(from, to) {
            StuckReason::NoRoute
        } else {
            StuckReason::OtherFloor
        })?;
        points.extend(corners.drain(..).map(PathPoint::corner));
        points.push(PathPoint::waypoint(from));
    }
    Ok(GroupPath::new(points))
}
