//! The line along which a walking group's centre moves, measured in metres from its start.

use std::ops::Range;

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use crate::agent::StuckReason;
use crate::base::math::{Bounded, distance, offset, same_floor};
use crate::base::validate;
use crate::navigation::Pathfinder;
use crate::social::ground::nearest_approach;
use crate::social::side::{meeting_point, side_of};
use crate::space::Walls;

/// The course is taken over this many metres either way, so that ranks wheel round corners.
const WHEELING: f32 = 1.0;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Bend {
    at: DVec3,
    metres: f32,
    /// Whether it stands for one of the host's waypoints.
    is_waypoint: bool,
}

/// It has at least one bend, its start.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Trail(Vec<Bend>);

impl Trail {
    pub(super) fn is_valid(&self) -> bool {
        self.0.first().is_some_and(|start| start.metres == 0.0)
            && self.0.iter().all(|bend| validate::position(bend.at))
            && self
                .0
                .windows(2)
                .all(|leg| leg[1].metres == leg[0].metres + distance(leg[0].at, leg[1].at))
    }

    /// The way through `waypoints` for a body of `radius`.
    pub(super) fn plan(
        start: DVec3,
        waypoints: &[DVec3],
        radius: f32,
        (walls, pathfinder): (&Walls, &mut Pathfinder),
    ) -> Result<Self, StuckReason> {
        let bend = |at| Bend { at, metres: 0.0, is_waypoint: false };
        let (mut bends, mut corners, mut from) = (vec![bend(start)], Vec::new(), start);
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
            bends.extend(corners.drain(..).map(bend));
            bends.push(Bend { is_waypoint: true, ..bend(from) });
        }
        let mut trail = Self(bends);
        trail.measure();
        Ok(trail)
    }

    pub(super) fn length(&self) -> f32 {
        self.0[self.0.len() - 1].metres
    }

    pub(super) fn waypoints_in(&self, stretch: Range<f32>) -> usize {
        self.0[self.bends_in(stretch)].iter().filter(|bend| bend.is_waypoint).count()
    }

    pub(super) fn point_at(&self, metres: f32) -> DVec3 {
        let passed = self.0.partition_point(|bend| bend.metres <= metres);
        let last = self.0[passed.saturating_sub(1)];
        self.0.get(passed).filter(|_| passed > 0).map_or(last.at, |next| {
            last.at.lerp(next.at, f64::from((metres - last.metres) / (next.metres - last.metres)))
        })
    }

    pub(super) fn course_at(&self, metres: f32) -> Vec2 {
        let metres = metres.at_least(0.0).at_most(self.length());
        offset(self.point_at(metres - WHEELING), self.point_at(metres + WHEELING))
            .normalize_or(Vec2::X)
    }

    /// How far along the trail a point lies, and how far to its left, judged from the part of a
    /// stretch that is nearest to it.
    pub(super) fn place_of(&self, point: DVec3, stretch: Range<f32>) -> Vec2 {
        let seen_from = |metres: f32| {
            let (course, way) = (self.course_at(metres), offset(self.point_at(metres), point));
            let along = metres.at_least(0.0).at_most(self.length()) + course.dot(way);
            (way.length(), Vec2::new(along, course.perp_dot(way)))
        };
        let steps = 0..=((stretch.end - stretch.start) / WHEELING) as u32 + 1;
        let views = steps.map(|step| seen_from(stretch.start + step as f32 * WHEELING));
        views.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1
    }

    /// Goes by these points in place of a stretch, which must begin after the start.
    pub(super) fn divert(&mut self, stretch: Range<f32>, points: [DVec3; 4]) {
        let bends = points.map(|at| Bend { at, metres: 0.0, is_waypoint: false });
        self.0.splice(self.bends_in(stretch), bends);
        self.measure();
    }

    fn bends_in(&self, stretch: Range<f32>) -> Range<usize> {
        let first_from = |metres: f32| self.0.partition_point(|bend| bend.metres < metres);
        first_from(stretch.start)..first_from(stretch.end)
    }

    fn measure(&mut self) {
        for index in 1..self.0.len() {
            let last = self.0[index - 1];
            self.0[index].metres = last.metres + distance(last.at, self.0[index].at);
        }
    }
}
