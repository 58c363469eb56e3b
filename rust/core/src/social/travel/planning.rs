//! Plans the path of a walking group's centre.

use glam::DVec3;

use crate::agent::StuckReason;
use crate::base::math::{distance, same_floor};
use crate::navigation::{Pathfinder, RouteRequest};
use crate::social::context::GroupCtx;
use crate::social::formation::{ON_WALL, meeting_point, nearest_approach, side_of};
use crate::social::state::{GroupPath, GroupWalk, PathPoint};
use crate::space::Level;

/// Plans the path as a walk begins, and replans the rest of it whenever the level changes near it.
pub(super) fn replan_if_needed(
    ctx: &GroupCtx<'_, '_>,
    walk: &mut GroupWalk,
    pathfinder: &mut Pathfinder,
) -> Result<(), StuckReason> {
    let (level, centre) = (ctx.world.level, ctx.group.position);
    match (&walk.path, walk.waypoints.as_slice()) {
        (Some(_), _) if !walk.is_outdated => return Ok(()),
        (Some(path), _) => {
            let passed = path.waypoints_in(0.0..walk.travelled);
            walk.waypoints.drain(..passed.min(walk.waypoints.len() - 1));
        }
        // Without ground, the host must give waypoints for stairs.
        (None, &[end]) if !level.has_ground() && !same_floor(centre, end) => {
            return Err(StuckReason::OtherFloor);
        }
        (None, _) => {}
    }
    let start = path_start(ctx, walk.waypoints[0]);
    let path = plan_path(start, &walk.waypoints, ctx.widest_radius(), (level, pathfinder))?;
    (walk.path, walk.is_outdated, walk.travelled) = (Some(path), false, 0.0);
    Ok(())
}

/// The point at which the path starts. This is the centre, unless that is on a table or a wall. It
/// is then a member's position, preferring members near the centre and toward the waypoint.
fn path_start(ctx: &GroupCtx<'_, '_>, waypoint: DVec3) -> DVec3 {
    let (level, centre) = (ctx.world.level, ctx.group.position);
    let is_walkable = |&at: &DVec3| same_floor(at, centre) && level.can_stand(at, ON_WALL);
    if is_walkable(&centre) {
        return centre;
    }
    let cost = |at: DVec3| 2.0 * distance(centre, at) + distance(at, waypoint);
    let members = ctx.group.members.iter().map(|&it| ctx.world.agents[it].body.position);
    (members.filter(is_walkable).min_by(|&a, &b| cost(a).total_cmp(&cost(b))))
        .or_else(|| level.way_off_unwalkable(centre, ctx.widest_radius()))
        .unwrap_or(centre)
}

/// Plans a path through `waypoints` for a body of `radius`, using the route finder only for legs
/// that cannot be walked straight.
fn plan_path(
    start: DVec3,
    waypoints: &[DVec3],
    radius: f32,
    (level, pathfinder): (&Level, &mut Pathfinder),
) -> Result<GroupPath, StuckReason> {
    let (mut points, mut corners, mut from) = (vec![PathPoint::corner(start)], Vec::new(), start);
    for &to in waypoints {
        let to = side_of(level.snapped(to), [from].into_iter(), level);
        if level.can_walk(from, to, radius)
            && level.zones().allow_shortcut(from, to)
            && (!level.has_ground() || level.is_level_with(from, to))
        {
            corners.push(to);
        } else {
            let near = meeting_point(to, radius, level);
            let within = nearest_approach(near, radius, level);
            let request = RouteRequest { from, to: near, radius, within, may_use_links: false };
            let path = pathfinder.find(level, &request);
            corners.extend(path.points.into_iter().filter(|_| path.dead_end.is_none()));
        }
        let end = corners.pop().filter(|&end| level.is_undivided(end, to));
        from = end.ok_or(if level.has_ground() || same_floor(from, to) {
            StuckReason::NoRoute
        } else {
            StuckReason::OtherFloor
        })?;
        points.extend(corners.drain(..).map(PathPoint::corner));
        points.push(PathPoint::waypoint(from));
    }
    Ok(GroupPath::new(points))
}
