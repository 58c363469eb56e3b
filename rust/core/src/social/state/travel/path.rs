//! The polyline that a walking group's centre follows, parameterised by distance from its start.
//! The distance is measured in plan. The line lies on the ground, so it also bends where that does.

use std::ops::Range;

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use crate::base::math::{Bounded, distance, offset};
use crate::base::validate;
use crate::space::Level;

/// The path's direction is averaged over this many metres each way, so that a formation turns
/// smoothly at corners.
const COURSE_WINDOW: f32 = 1.0;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(in crate::social) struct PathPoint {
    at: DVec3,
    metres: f32,
    kind: PointKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum PointKind {
    /// The path goes straight on in plan, and only its slope changes.
    Bend,
    Corner,
    /// The point stands for one of the host's waypoints.
    Waypoint,
}

impl PathPoint {
    pub(in crate::social) fn corner(at: DVec3) -> Self {
        Self { at, metres: 0.0, kind: PointKind::Corner }
    }

    pub(in crate::social) fn waypoint(at: DVec3) -> Self {
        Self { kind: PointKind::Waypoint, ..Self::corner(at) }
    }
}

/// A path always has at least one point, its start.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(in crate::social) struct GroupPath(Vec<PathPoint>);

impl GroupPath {
    pub(in crate::social) fn starting_at(start: DVec3) -> Self {
        Self(vec![PathPoint::corner(start)])
    }

    /// Adds a leg that is straight in plan.
    pub(in crate::social) fn lead_to(&mut self, point: PathPoint, level: &Level) {
        level.for_each_bend(self.0[self.0.len() - 1].at, point.at, |at| {
            self.push(PathPoint { kind: PointKind::Bend, ..PathPoint::corner(at) });
        });
        self.push(point);
    }

    fn push(&mut self, point: PathPoint) {
        let last = self.0[self.0.len() - 1];
        self.0.push(PathPoint { metres: last.metres + distance(last.at, point.at), ..point });
    }

    /// The metres to the start of the last leg that is straight in plan.
    pub(in crate::social) fn last_turn(&self) -> f32 {
        let turn = self.0.iter().rev().skip(1).find(|point| point.kind != PointKind::Bend);
        turn.map_or(0.0, |point| point.metres)
    }

    /// The number of corners before a place on the path.
    pub(in crate::social) fn corners_before(&self, metres: f32) -> usize {
        self.count_in(0.0..metres, PointKind::Corner)
    }

    /// Leads the path to a new last waypoint, from a place on its last leg.
    pub(in crate::social) fn move_end(&mut self, fork: f32, end: DVec3, level: &Level) {
        let at = self.point_at(fork);
        let kept = self.0.partition_point(|point| point.metres <= fork);
        self.0.truncate(kept.min(self.0.len() - 1).max(1));
        if self.length() < fork {
            self.push(PathPoint::corner(at));
        }
        self.lead_to(PathPoint::waypoint(end), level);
    }

    pub(in crate::social) fn is_valid(&self) -> bool {
        self.0.first().is_some_and(|start| start.metres == 0.0)
            && self.0.iter().all(|point| validate::position(point.at))
    }

    /// The legs from a place on the path to its end.
    pub(in crate::social) fn legs_from(&self, metres: f32) -> impl Iterator<Item = (DVec3, DVec3)> {
        let ahead = self.0[self.points_in(metres..f32::MAX)].iter().map(|point| point.at);
        std::iter::once(self.point_at(metres)).chain(ahead.clone()).zip(ahead)
    }

    pub(in crate::social) fn length(&self) -> f32 {
        self.0[self.0.len() - 1].metres
    }

    pub(in crate::social) fn waypoints_in(&self, stretch: Range<f32>) -> usize {
        self.count_in(stretch, PointKind::Waypoint)
    }

    fn count_in(&self, stretch: Range<f32>, kind: PointKind) -> usize {
        self.0[self.points_in(stretch)].iter().filter(|point| point.kind == kind).count()
    }

    pub(in crate::social) fn point_at(&self, metres: f32) -> DVec3 {
        let passed = self.0.partition_point(|point| point.metres <= metres);
        let last = self.0[passed.saturating_sub(1)];
        self.0.get(passed).filter(|_| passed > 0).map_or(last.at, |next| {
            last.at.lerp(next.at, f64::from((metres - last.metres) / (next.metres - last.metres)))
        })
    }

    pub(in crate::social) fn course_at(&self, metres: f32) -> Vec2 {
        let metres = metres.at_least(0.0).at_most(self.length());
        offset(self.point_at(metres - COURSE_WINDOW), self.point_at(metres + COURSE_WINDOW))
            .normalize_or(Vec2::X)
    }

    /// A point's distance along the path and to its left, measured from the nearest sample in
    /// `stretch`.
    pub(in crate::social) fn project(&self, point: DVec3, stretch: Range<f32>) -> Vec2 {
        let seen_from = |metres: f32| {
            let (course, way) = (self.course_at(metres), offset(self.point_at(metres), point));
            let along = metres.at_least(0.0).at_most(self.length()) + course.dot(way);
            (way.length(), Vec2::new(along, course.perp_dot(way)))
        };
        let steps = 0..=((stretch.end - stretch.start) / COURSE_WINDOW) as u32 + 1;
        let views = steps.map(|step| seen_from(stretch.start + step as f32 * COURSE_WINDOW));
        views.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1
    }

    /// Replaces a stretch of the path with these points. The stretch must begin after the path's
    /// start.
    pub(in crate::social) fn divert(
        &mut self,
        stretch: Range<f32>,
        [first, rest @ ..]: [DVec3; 4],
        level: &Level,
    ) {
        let mut detour = Self::starting_at(first);
        rest.into_iter().for_each(|at| detour.lead_to(PathPoint::corner(at), level));
        self.0.splice(self.points_in(stretch), detour.0);
        self.measure();
    }

    fn points_in(&self, stretch: Range<f32>) -> Range<usize> {
        let first_from = |metres: f32| self.0.partition_point(|point| point.metres < metres);
        first_from(stretch.start)..first_from(stretch.end)
    }

    /// Works out each point's distance from the start.
    pub(in crate::social) fn measure(&mut self) {
        for index in 1..self.0.len() {
            let last = self.0[index - 1];
            self.0[index].metres = last.metres + distance(last.at, self.0[index].at);
        }
    }
}
