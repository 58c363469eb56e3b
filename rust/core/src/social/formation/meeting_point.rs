use std::f32::consts::TAU;

use glam::{DVec3, Vec2};

use super::wall_side::ON_WALL;
use crate::base::math::{Bounded, direction, distance, shifted};
use crate::space::{WallKind, Walls};

/// The room that a body keeps from a wall that it has stepped away from, in metres.
const ELBOW_ROOM: f32 = 0.05;
/// A table's open side is sought in this many directions, and this many metres off at most.
const BEARINGS: u8 = 16;
const FAR_SIDE: f32 = 10.0;
/// Where a body should head to come near `centre`, without ending up behind a wall beside it.
pub(in crate::social) fn meeting_point(centre: DVec3, radius: f32, walls: &Walls) -> DVec3 {
    let Some(edge) = walls.way_off_unwalkable(centre, radius) else {
        return stepped_clear(centre, radius, walls);
    };
    let mut is_by_a_wall = false;
    walls.for_each_near(centre, distance(centre, edge) + radius, |edge| {
        is_by_a_wall |= edge.kind != WallKind::Unwalkable;
    });
    // In the open any side of a table will do.
    is_by_a_wall.then(|| open_side_of_table(centre, radius, walls)).flatten().unwrap_or(centre)
}

/// How near a body can be asked to come to a centre that may lie on a table or beside a wall.
pub(in crate::social) fn nearest_approach(centre: DVec3, radius: f32, walls: &Walls) -> f32 {
    const SLACK: f32 = 0.1;
    match walls.way_off_unwalkable(centre, radius) {
        Some(edge) => distance(centre, edge) + SLACK,
        None if walls.can_stand(centre, radius) => SLACK,
        None => radius + SLACK,
    }
}

/// The nearest spot beside the unwalkable ground under a point that no wall cuts off from it.
fn open_side_of_table(point: DVec3, radius: f32, walls: &Walls) -> Option<DVec3> {
    let ways = (0..BEARINGS).map(|index| direction(TAU * f32::from(index) / f32::from(BEARINGS)));
    ways.map(|way| shifted(point, way * (walls.free_run(point, way, FAR_SIDE) + 2.0 * radius)))
        .filter(|&spot| walls.can_stand(spot, radius) && walls.is_undivided(point, spot))
        .min_by(|&a, &b| distance(point, a).total_cmp(&distance(point, b)))
}

/// A point moved away from the walls beside it, as far as a body needs and there is room for.
fn stepped_clear(mut point: DVec3, radius: f32, walls: &Walls) -> DVec3 {
    // A corner takes a step from each of its walls.
    for _ in 0..2 {
        let nearest = walls.nearest(point, radius).filter(|way| way.length() >= ON_WALL);
        let Some((toward, gap)) = nearest.map(Vec2::normalize_and_length) else { break };
        let across = gap + walls.free_run(point, -toward, 2.0 * (radius + ELBOW_ROOM) - gap);
        point = shifted(point, -toward * (across / 2.0 - gap).at_least(0.0));
    }
    point
}
