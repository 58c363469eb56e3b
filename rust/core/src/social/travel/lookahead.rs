//! Looks along a walking group's path for narrow places, and for standing groups in the way.
//!
//! The free width is the least sideways distance to a wall, border or ring, over samples along the path. A
//! ring on the path is avoided by splicing in a trapezoid detour, on the nearer side if that is
//! open.

use std::ops::Range;

use glam::Vec2;

use super::planning::is_straight;
use crate::base::math::{Bounded, distance, offset, shifted};
use crate::social::state::GroupPath;
use crate::space::{GroupDisc, GroupDiscs, Level, clearance_from};

/// The spacing of the samples along the path, in metres.
const STEP: f32 = 0.4;
/// A detour is planned once a ring's rim is within this many metres of the formation's front.
const RING_NOTICE: f32 = 5.0;
/// The clearance from a ring, which runs through its members' centres, to a passing body, in
/// metres.
const RING_CLEARANCE: f32 = 0.5;
/// A path that cuts into the clearance by less than this many metres is not diverted.
const CLEARANCE_SLACK: f32 = 0.25;

pub(super) struct Lookahead<'a> {
    pub level: &'a Level,
    pub discs: &'a GroupDiscs,
    /// The radius of the widest member.
    pub body: f32,
}

impl Lookahead<'_> {
    /// The least free distance to the left and to the right of a stretch of path, up to `most`
    /// metres.
    pub(super) fn room(&self, path: &GroupPath, stretch: Range<f32>, most: f32) -> (f32, f32) {
        let (mut left, mut right) = (most, most);
        for step in 0..=((stretch.end - stretch.start) / STEP) as u32 {
            let metres = stretch.start + step as f32 * STEP;
            let (point, course) = (path.point_at(metres), path.course_at(metres));
            let mut narrow = |way: Vec2, thickness: f32| {
                if course.dot(way).abs() < STEP {
                    let across = course.perp_dot(way);
                    let side = if across > 0.0 { &mut left } else { &mut right };
                    *side = side.at_most(across.abs() - thickness).at_least(0.0);
                }
            };
            // A body may overhang a border by the mesh's inset.
            self.level.for_each_near(point, most, |edge| {
                narrow(edge.nearest(), clearance_from(self.body, edge.inset) - self.body);
            });
            for ring in self.discs.near(self.level, point, most) {
                narrow(offset(point, ring.centre), ring.radius + self.body);
            }
        }
        (left, right)
    }

    /// Diverts the path beyond `front` round one ring that obstructs it. The detour is wide enough
    /// for a formation of `span` metres if possible, and otherwise for single file.
    pub(super) fn avoid_rings(&self, path: &mut GroupPath, front: f32, span: f32) {
        let (point, course) = (path.point_at(front), path.course_at(front));
        for ring in self.discs.near(self.level, point, RING_NOTICE) {
            let abeam = front + course.dot(offset(point, ring.centre));
            let is_diverted = [span / 2.0, self.body]
                .into_iter()
                .any(|half| self.detour_round(path, ring, front..abeam, RING_CLEARANCE + half));
            if is_diverted {
                return;
            }
        }
    }

    /// Tries a detour that passes `room` metres outside a ring, and returns whether it was made.
    /// `approach` is the stretch of path that ends level with the ring.
    fn detour_round(
        &self,
        path: &mut GroupPath,
        ring: &GroupDisc,
        approach: Range<f32>,
        room: f32,
    ) -> bool {
        let (clearance, abeam) = (ring.radius + room, approach.end);
        let (nearest, course) = (path.point_at(abeam), path.course_at(abeam));
        let leave = (abeam - 2.0 * clearance).at_least(approach.start);
        let rejoin = (abeam + 2.0 * clearance).at_most(path.length());
        if distance(nearest, ring.centre) > clearance - CLEARANCE_SLACK
            || (abeam - leave).at_most(rejoin - abeam) < clearance - CLEARANCE_SLACK
            || path.waypoints_in(leave..rejoin) > 0
        {
            return false;
        }
        let by = |side: f32| {
            let beside = |along: f32| {
                let spot = shifted(ring.centre, course.rotate(Vec2::new(along, side)) * clearance);
                self.level.ground_nearest_to(spot.truncate(), spot.z).unwrap_or(spot)
            };
            [path.point_at(leave), beside(-0.5), beside(0.5), path.point_at(rejoin)]
        };
        let is_open = |points: &[_; 4]| {
            points.windows(2).all(|leg| is_straight(leg[0], leg[1], self.body, self.level))
                && points[1..3]
                    .iter()
                    .all(|&it| self.discs.near(self.level, it, room - CLEARANCE_SLACK).count() == 0)
        };
        let near_side =
            if course.perp_dot(offset(ring.centre, nearest)) > 0.0 { 1.0 } else { -1.0 };
        let detour = [by(near_side), by(-near_side)].into_iter().find(is_open);
        detour.map(|points| path.divert(leave..rejoin, points, self.level)).is_some()
    }
}
