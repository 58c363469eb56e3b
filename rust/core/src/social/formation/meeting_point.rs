//! Finds where to head in order to reach a centre that a body cannot stand on, because the centre
//! is beside a wall or on a table. A table is unwalkable ground, or a hole in the ground.

use std::f32::consts::TAU;

use glam::{DVec3, Vec2};

use super::wall_side::ON_WALL;
use crate::base::math::{Bounded, direction, distance, shifted};
use crate::navigation::standing_spot;
use crate::space::{Level, Site, WallKind};

/// The clearance between a wall and a body at a meeting point, in metres.
const ELBOW_ROOM: f32 = 0.05;
/// The search for a table's open side casts this many rays, each up to `FAR_SIDE` metres long.
const BEARINGS: u8 = 16;
const FAR_SIDE: f32 = 10.0;

/// Where a body should head to come near `centre`, without ending up behind a wall beside it. Of the
/// sides of a hole, it takes the one that is nearest to `from`.
pub(in crate::social) fn meeting_point(
    centre: DVec3,
    from: DVec3,
    radius: f32,
    level: &Level,
) -> DVec3 {
    let site = level.site(centre);
    if site.is_hole() {
        return side_of_hole(&site, from, radius, level).unwrap_or(centre);
    }
    let Some(edge) = level.way_off_unwalkable(centre, radius) else {
        // Only the path finder's search knows of slopes and insets.
        return if level.has_ground() {
            standing_spot(level, centre, radius).map_or(centre, |spot| spot.position)
        } else {
            stepped_clear(centre, radius, level)
        };
    };
    let mut is_by_a_wall = false;
    level.for_each_near(centre, distance(centre, edge) + radius, |edge| {
        is_by_a_wall |= edge.kind != WallKind::Unwalkable;
    });
    // With no wall nearby, every side of the table is reachable from the centre.
    is_by_a_wall.then(|| open_side_of_table(centre, radius, level)).flatten().unwrap_or(centre)
}

/// The arrival radius for `centre`, in metres: how near a body can actually get to it.
pub(in crate::social) fn nearest_approach(centre: DVec3, radius: f32, level: &Level) -> f32 {
    const SLACK: f32 = 0.1;
    match level.way_off_unwalkable(centre, radius) {
        Some(edge) => distance(centre, edge) + SLACK,
        None if level.can_stand(centre, radius) => SLACK,
        None => radius + SLACK,
    }
}

fn bearings() -> impl Iterator<Item = Vec2> {
    (0..BEARINGS).map(|index| direction(TAU * f32::from(index) / f32::from(BEARINGS)))
}

/// The spot on the rim of a hole that is nearest to `from`, of those that are open to its centre.
fn side_of_hole(site: &Site, from: DVec3, radius: f32, level: &Level) -> Option<DVec3> {
    bearings()
        .filter_map(|way| standing_spot(level, site.exit(level, way * FAR_SIDE)?.position, radius))
        .map(|spot| spot.position)
        .filter(|&spot| site.is_open_to(level, spot))
        .min_by(|&a, &b| distance(from, a).total_cmp(&distance(from, b)))
}

/// The nearest spot beside the unwalkable ground under `point` that no wall divides from `point`.
fn open_side_of_table(point: DVec3, radius: f32, level: &Level) -> Option<DVec3> {
    let run = |way: Vec2| level.free_run(point, way, FAR_SIDE, radius) + 2.0 * radius;
    bearings()
        .map(|way| level.moved_along(point, way * run(way)))
        .filter(|&spot| level.can_stand(spot, radius) && level.is_undivided(point, spot))
        .min_by(|&a, &b| distance(point, a).total_cmp(&distance(point, b)))
}

/// Moves a point away from nearby walls until a body fits, or to the middle of a narrower gap.
fn stepped_clear(mut point: DVec3, radius: f32, level: &Level) -> DVec3 {
    // A point in a corner needs two steps, one from each wall.
    for _ in 0..2 {
        let nearest = level.nearest(point, radius).filter(|way| way.length() >= ON_WALL);
        let Some((toward, gap)) = nearest.map(Vec2::normalize_and_length) else { break };
        let across =
            gap + level.free_run(point, -toward, 2.0 * (radius + ELBOW_ROOM) - gap, radius);
        point = shifted(point, -toward * (across / 2.0 - gap).at_least(0.0));
    }
    point
}
