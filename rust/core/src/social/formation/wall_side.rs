//! Decides which side of a wall a group's centre is on.
//!
//! A centre that lies exactly on a wall has no side, which makes line-of-sight tests from it
//! ambiguous. The walls through such a centre divide the plane into sectors, and a point just
//! inside the sector that holds the most people is used in its stead.

use std::cmp::Ordering;
use std::f32::consts::TAU;

use glam::{DVec3, Vec2};

use crate::base::math::{angle_of, direction, offset, shifted};
use crate::social::state::Group;
use crate::space::{Level, WallKind};

/// A point this near a wall, in metres, lies on it.
pub(in crate::social) const ON_WALL: f32 = 0.001;
/// The substitute for a centre on a wall is this many metres from it.
const STEP_OFF: f32 = 0.01;
/// A sector narrower than this, in radians, is ignored.
const NARROWEST: f32 = 0.25;

/// The point from which to test whether walls divide something from `centre`. It is the centre
/// itself unless that lies on a wall or fence, and then it is just inside the sector that holds
/// most of `people`. A tie goes to the sector that points most toward them, and then to the widest.
pub(in crate::social) fn side_of(
    centre: DVec3,
    people: impl Iterator<Item = DVec3> + Clone,
    level: &Level,
) -> DVec3 {
    let beside = |way: Vec2| shifted(centre, way * STEP_OFF);
    let weighed = ways_off(centre, level).filter_map(|(way, width)| {
        let toward = |person| way.dot(offset(centre, person).normalize_or_zero());
        let lean = people.clone().map(toward).reduce(|sum, more| sum + more)?;
        let present = people.clone().filter(|&person| level.is_unwalled(person, beside(way)));
        Some(((present.count(), lean, width), way))
    });
    let best = weighed.max_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal));
    best.map_or(centre, |(_, way)| beside(way))
}

/// [`side_of`] for a group's centre, with its slots as the people.
pub(in crate::social) fn side_of_group(group: &Group, level: &Level) -> DVec3 {
    side_of(group.position, group.slots.iter().map(|slot| slot.target), level)
}

/// Whether `person` stands on the ground round `centre`, with no wall or fence between. The centre
/// may itself lie on one.
pub(in crate::social) fn is_open_to(person: DVec3, centre: DVec3, level: &Level) -> bool {
    level.site(side_of(centre, [person].into_iter(), level)).is_open_to(level, person)
}

/// The bisector and the width in radians of each sector between the walls that a point lies on.
fn ways_off(point: DVec3, level: &Level) -> impl Iterator<Item = (Vec2, f32)> {
    let mut arms = Vec::new();
    level.for_each_near(point, ON_WALL, |edge| {
        let is_wall = !edge.is_border && edge.kind != WallKind::Unwalkable;
        let is_arm = |end: &Vec2| is_wall && end.length() > STEP_OFF;
        arms.extend([edge.start, edge.end].into_iter().filter(is_arm).map(angle_of));
    });
    arms.sort_by(f32::total_cmp);
    (0..arms.len()).filter_map(move |index| {
        let (from, to) = (arms[index], arms.get(index + 1).copied().unwrap_or(arms[0] + TAU));
        (to - from > NARROWEST).then(|| (direction((from + to) / 2.0), to - from))
    })
}
