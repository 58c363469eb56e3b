//! Which side of the walls a group's centre is on, and how to come to it from that side. One that
//! lies on a wall is on every side, so people decide.

use std::cmp::Ordering;
use std::f32::consts::TAU;

use glam::{DVec3, Vec2};

use crate::base::math::{Bounded, angle_of, direction, distance, offset, shifted};
use crate::space::{WallKind, Walls};

/// A point this near a wall, in metres, lies on it.
pub(super) const ON_WALL: f32 = 0.001;
/// The point that stands for it is this many metres off.
const STEP_OFF: f32 = 0.01;
/// Walls that meet at fewer radians than this have no side between them.
const NARROWEST: f32 = 0.25;
/// The room that a body keeps from a wall that it has stepped away from, in metres.
const ELBOW_ROOM: f32 = 0.05;
/// A table's open side is sought in this many directions, and this many metres off at most.
const BEARINGS: u8 = 16;
const FAR_SIDE: f32 = 10.0;

/// The point from which to judge what walls cut off from `centre`. That is the centre itself,
/// unless it lies on a wall or fence: then it is just beside it, where most of `people` are.
/// A tie goes to the side that they lie toward, and then to the widest.
pub(super) fn side_of(
    centre: DVec3,
    people: impl Iterator<Item = DVec3> + Clone,
    walls: &Walls,
) -> DVec3 {
    let beside = |way: Vec2| shifted(centre, way * STEP_OFF);
    let weighed = ways_off(centre, walls).filter_map(|(way, width)| {
        let toward = |person| way.dot(offset(centre, person).normalize_or_zero());
        let lean = people.clone().map(toward).reduce(|sum, more| sum + more)?;
        let present = people.clone().filter(|&person| walls.is_undivided(person, beside(way)));
        Some(((present.count(), lean, width), way))
    });
    let best = weighed.max_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal));
    best.map_or(centre, |(_, way)| beside(way))
}

/// Whether no wall or fence divides somebody from a centre, which may lie on one.
pub(super) fn is_open_to(person: DVec3, centre: DVec3, walls: &Walls) -> bool {
    walls.is_undivided(person, side_of(centre, [person].into_iter(), walls))
}

/// Where a body should head to come near `centre`, without ending up behind a wall beside it.
pub(super) fn meeting_point(centre: DVec3, radius: f32, walls: &Walls) -> DVec3 {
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

/// The direction into the middle of each side of the walls that a point lies on, and the side's
/// width in radians.
fn ways_off(point: DVec3, walls: &Walls) -> impl Iterator<Item = (Vec2, f32)> {
    let mut arms = Vec::new();
    walls.for_each_near(point, ON_WALL, |edge| {
        let is_arm = |end: &Vec2| edge.kind != WallKind::Unwalkable && end.length() > STEP_OFF;
        arms.extend([edge.start, edge.end].into_iter().filter(is_arm).map(angle_of));
    });
    arms.sort_by(f32::total_cmp);
    (0..arms.len()).filter_map(move |index| {
        let (from, to) = (arms[index], arms.get(index + 1).copied().unwrap_or(arms[0] + TAU));
        (to - from > NARROWEST).then(|| (direction((from + to) / 2.0), to - from))
    })
}
