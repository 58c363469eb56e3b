//! Plans the path of a walking group's centre.

use glam::DVec3;

use crate::agent::StuckReason;
use crate::base::math::{Bounded, distance};
use crate::navigation::{Pathfinder, RouteRequest};
use crate::social::context::GroupCtx;
use crate::social::formation::{ON_WALL, meeting_point, nearest_approach, side_of};
use crate::social::state::{GroupPath, GroupWalk, PathPoint};
use crate::space::Level;

/// Seconds between repairs of a path whose last waypoint keeps moving.
const REPAIR_PERIOD: f32 = 0.4;
/// Each repair may leave a corner behind. With this many, the path is planned afresh.
const MOST_CORNERS_PASSED: usize = 128;

/// Plans the path as a walk begins, and replans the rest of it whenever the level changes near it.
/// A last waypoint that has moved changes only the last leg, if that can still be walked straight.
pub(super) fn replan_if_needed(
    ctx: &GroupCtx<'_, '_>,
    walk: &mut GroupWalk,
    pathfinder: &mut Pathfinder,
) -> Result<(), StuckReason> {
    let (level, centre) = (ctx.world.level, ctx.group.position);
    if walk.has_end_moved && ctx.world.clock.is_turn_of(ctx.id, REPAIR_PERIOD) {
        walk.is_outdated |= !repair_end(walk, ctx.widest_radius(), level);
    }
    match (&walk.path, walk.waypoints.as_slice()) {
        (Some(_), _) if !walk.is_outdated => return Ok(()),
        (Some(path), _) => {
            let passed = path.waypoints_in(0.0..walk.travelled);
            walk.waypoints.drain(..passed.min(walk.waypoints.len() - 1));
        }
        // Without ground, the host must give waypoints for stairs.
        (None, &[end]) if !level.has_ground() && !level.same_floor(centre, end) => {
            return Err(StuckReason::OtherFloor);
        }
        (None, _) => {}
    }
    let start = path_start(ctx, walk.waypoints[0]);
    let path = plan_path(start, &walk.waypoints, ctx.widest_radius(), (level, pathfinder))?;
    (walk.path, walk.travelled) = (Some(path), 0.0);
    (walk.is_outdated, walk.has_end_moved) = (false, false);
    Ok(())
}

/// Leads the last leg to the last waypoint, and returns whether that was possible.
fn repair_end(walk: &mut GroupWalk, radius: f32, level: &Level) -> bool {
    let (Some(path), Some(&end)) = (&mut walk.path, walk.waypoints.last()) else { return false };
    let (fork, end) = (path.last_turn().at_least(walk.travelled), level.site(end).centre);
    let is_possible = path.corners_before(walk.travelled) < MOST_CORNERS_PASSED
        && is_straight(path.point_at(fork), end, radius, level);
    if is_possible {
        path.move_end(fork, end, level);
        walk.has_end_moved = false;
    }
    is_possible
}

/// Whether a body of `radius` needs no route from one point to another.
pub(super) fn is_straight(from: DVec3, to: DVec3, radius: f32, level: &Level) -> bool {
    level.can_walk_onto(from, to, radius) && level.zones().allow_shortcut(from, to)
}

/// The point at which the path starts. This is the centre, unless that is on a table or a wall. It
/// is then a member's position, preferring members near the centre and toward the waypoint.
fn path_start(ctx: &GroupCtx<'_, '_>, waypoint: DVec3) -> DVec3 {
    let (level, radius) = (ctx.world.level, ctx.widest_radius());
    let site = level.site(ctx.group.position);
    let centre = site.centre;
    let is_walkable = |&at: &DVec3| level.same_floor(at, centre) && level.can_stand(at, ON_WALL);
    if !site.is_hole() && is_walkable(&centre) {
        return centre;
    }
    let cost = |at: DVec3| 2.0 * distance(centre, at) + distance(at, waypoint);
    let members = ctx.group.members.iter().map(|&it| ctx.world.agents[it].body.position);
    (members.filter(is_walkable).min_by(|&a, &b| cost(a).total_cmp(&cost(b))))
        .map(|feet| level.snapped(feet))
        .or_else(|| site.is_hole().then(|| meeting_point(centre, waypoint, radius, level)))
        .or_else(|| level.way_off_unwalkable(centre, radius))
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
    let (mut path, mut corners, mut from) = (GroupPath::starting_at(start), Vec::new(), start);
    for &to in waypoints {
        let to = side_of(level.site(to).centre, [from].into_iter(), level);
        if is_straight(from, to, radius, level) {
            corners.push(to);
        } else {
            let near = meeting_point(to, from, radius, level);
            let within = nearest_approach(near, radius, level);
            let request = RouteRequest {
                within,
                may_use_links: false,
                ..RouteRequest::to_spot(from, near, radius)
            };
            let found = pathfinder.find(level, &request);
            corners.extend(found.points.into_iter().filter(|_| found.dead_end.is_none()));
        }
        let end = corners.pop().filter(|&end| level.site(to).is_open_to(level, end));
        from = end.ok_or(if level.has_ground() || level.same_floor(from, to) {
            StuckReason::NoRoute
        } else {
            StuckReason::OtherFloor
        })?;
        corners.drain(..).for_each(|corner| path.lead_to(PathPoint::corner(corner), level));
        path.lead_to(PathPoint::waypoint(from), level);
    }
    Ok(path)
}
