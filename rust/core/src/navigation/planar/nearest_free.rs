//! Finds the nearest place where a body can stand.
//!
//! Each wall has a margin, a radius wide and round at the ends. The nearest free point is the
//! nearest point of one margin's outline, or a point where two outlines cross.

use glam::DVec2;

use super::budget::{Task, Work};
use super::bvh::SegmentIndex;
use super::segment::Segment;

/// A point on an outline must count as free in spite of rounding, metres.
const ROUNDING: f64 = 1.0e-6;

/// The places where a disc of `radius` is clear of `walls`.
pub(super) struct FreeSpace<'a> {
    pub walls: &'a SegmentIndex,
    pub radius: f64,
    pub work: &'a Work,
}

impl FreeSpace<'_> {
    /// The nearest free point within `reach` of `point` that has no wall between the two.
    pub(super) fn nearest_on_own_side(&self, point: DVec2, reach: f64) -> Option<DVec2> {
        self.nearest(point, reach, |spot| {
            let step = Segment::new(point, spot);
            !self.walls.any_near(step, ROUNDING, self.work, |wall| wall.separates(step))
        })
    }

    /// The nearest free point within `reach` of `point` that is `acceptable`.
    pub(super) fn nearest(
        &self,
        point: DVec2,
        mut reach: f64,
        acceptable: impl Fn(DVec2) -> bool,
    ) -> Option<DVec2> {
        let will_do = |spot| self.is_free(spot) && acceptable(spot);
        if will_do(point) {
            return Some(point);
        }
        let mut nearest = None;
        for (distance, wall) in self.walls_by_distance(point, reach + self.radius) {
            if distance - self.radius > reach || self.work.is_exhausted() {
                break;
            }
            self.for_each_candidate(wall, point, |spot| {
                self.work.add(Task::TestSegment);
                if spot.distance(point) <= reach && will_do(spot) {
                    reach = spot.distance(point);
                    nearest = Some(spot);
                }
            });
        }
        nearest
    }

    fn is_free(&self, point: DVec2) -> bool {
        self.walls.is_clear(Segment::point(point), self.radius - ROUNDING, self.work)
    }

    fn walls_by_distance(&self, point: DVec2, reach: f64) -> Vec<(f64, Segment)> {
        let mut walls = Vec::new();
        self.walls.for_each_near(Segment::point(point), reach, self.work, |wall| {
            walls.push((wall.distance_to(point), wall));
        });
        walls.sort_by(|a, b| a.0.total_cmp(&b.0));
        walls
    }

    /// Visits each point of the outline of `wall` that could be the nearest free one to `point`.
    fn for_each_candidate(&self, wall: Segment, point: DVec2, mut visit: impl FnMut(DVec2)) {
        for side in self.sides(wall) {
            side.foot_of(point).into_iter().for_each(&mut visit);
        }
        for (end, outward) in [(wall.from, -wall.direction()), (wall.to, wall.direction())] {
            visit(end + (point - end).normalize_or(outward) * self.radius);
        }
        self.walls.for_each_near(wall, 2.0 * self.radius, self.work, |other| {
            if other != wall {
                self.for_each_outline_crossing(wall, other, &mut visit);
            }
        });
    }

    /// Leaves out the ends of `wall` against the sides of `other`, which come with `other`'s turn.
    fn for_each_outline_crossing(
        &self,
        wall: Segment,
        other: Segment,
        visit: &mut impl FnMut(DVec2),
    ) {
        self.work.add(Task::WeighEdge);
        for side in self.sides(wall) {
            for other_side in self.sides(other) {
                side.crossing(other_side).into_iter().for_each(&mut *visit);
            }
            for centre in other.ends() {
                let foot = side.at(side.fraction_of(centre));
                self.chord_ends(centre, foot, side.direction()).for_each(&mut *visit);
            }
        }
        for centre in wall.ends() {
            for other_centre in other.ends().into_iter().filter(|&end| end != centre) {
                let across = (other_centre - centre).normalize().perp();
                let middle = centre.midpoint(other_centre);
                self.chord_ends(centre, middle, across).for_each(&mut *visit);
            }
        }
    }

    /// The two straight parts of the outline of `wall`.
    fn sides(&self, wall: Segment) -> [Segment; 2] {
        let offset = wall.direction().perp() * self.radius;
        [offset, -offset].map(|offset| Segment::new(wall.from + offset, wall.to + offset))
    }

    /// The ends of the chord with the given `middle` in the circle round `centre`, if it has one.
    fn chord_ends(
        &self,
        centre: DVec2,
        middle: DVec2,
        direction: DVec2,
    ) -> impl Iterator<Item = DVec2> {
        let half_squared = self.radius * self.radius - centre.distance_squared(middle);
        let half = (half_squared >= 0.0).then(|| direction * half_squared.sqrt());
        half.into_iter().flat_map(move |half| [middle + half, middle - half])
    }
}
