//! Shortest lines through rows of triangles, for a body of no width: the funnel algorithm.
//!
//! All the rows that one search tries share a tree of corners, rooted at the start. The funnel
//! behind an edge is then just the two corners at its ends.

use glam::DVec2;

use super::budget::{Task, Work};
use super::segment::Segment;

/// Which hand a body has a corner on, as the sign of the turn round it.
pub(super) const LEFT: f64 = 1.0;
pub(super) const RIGHT: f64 = -1.0;
/// The ends of a route are on the line itself.
const NEITHER: f64 = 0.0;

/// Three points whose cross product is smaller are in line, square metres. Lattice points that are
/// not in line have one ten times as large.
const IN_LINE: f64 = 1.0e-7;

#[derive(Clone, Copy)]
pub(super) struct Bend {
    pub point: DVec2,
    /// [`LEFT`], [`RIGHT`] or [`NEITHER`].
    pub side: f64,
}

type CornerId = usize;

#[derive(Clone, Copy)]
struct Corner {
    bend: Bend,
    /// The corner before this on the shortest line from the start. It always has a lower id.
    parent: CornerId,
    /// The length of that line, metres.
    walked: f64,
}

/// The shortest lines from the start to the two ends of an edge.
#[derive(Clone, Copy)]
pub(super) struct Funnel {
    right: CornerId,
    left: CornerId,
}

impl Funnel {
    /// Before any edge is crossed.
    pub(super) const START: Self = Self { right: 0, left: 0 };
}

pub(super) struct CornerTree<'a> {
    corners: Vec<Corner>,
    work: &'a Work,
}

impl<'a> CornerTree<'a> {
    pub(super) fn new(start: DVec2, work: &'a Work) -> Self {
        let root = Corner { bend: Bend { point: start, side: NEITHER }, parent: 0, walked: 0.0 };
        Self { corners: vec![root], work }
    }

    /// Extends `funnel` across one triangle to `edge`, which runs from right to left.
    pub(super) fn extend(&mut self, funnel: Funnel, edge: Segment) -> Funnel {
        let mut corner_at = |point, side, old_end: CornerId| {
            if self.corners[old_end].bend.point == point {
                return old_end;
            }
            let (parent, walked) = self.reach(funnel, point);
            self.corners.push(Corner { bend: Bend { point, side }, parent, walked });
            self.corners.len() - 1
        };
        Funnel {
            right: corner_at(edge.from, RIGHT, funnel.right),
            left: corner_at(edge.to, LEFT, funnel.left),
        }
    }

    /// The length of the shortest line through `funnel` to a point beyond its edge, metres.
    pub(super) fn distance_to(&self, funnel: Funnel, point: DVec2) -> f64 {
        self.reach(funnel, point).1
    }

    /// The start, each corner in order, and `goal`. A vertex that the line grazes counts as a
    /// corner, since nothing else would say which side of it the line passes.
    pub(super) fn line_to(&self, funnel: Funnel, goal: DVec2) -> Vec<Bend> {
        let last = self.reach(funnel, goal).0;
        let ids =
            std::iter::successors(Some(last), |&id| (id > 0).then(|| self.corners[id].parent));
        let mut line: Vec<_> = ids.map(|id| self.corners[id].bend).collect();
        line.reverse();
        line.push(Bend { point: goal, side: NEITHER });
        line
    }

    /// The last corner of the shortest line to `point`, and the line's length. It goes back along
    /// both sides of the funnel until a corner hides `point` or the sides meet.
    fn reach(&self, Funnel { mut right, mut left }: Funnel, point: DVec2) -> (CornerId, f64) {
        let last = loop {
            if right == left {
                break left;
            }
            let (later, side) = if left > right { (&mut left, LEFT) } else { (&mut right, RIGHT) };
            if self.hides(*later, side, point) {
                break *later;
            }
            *later = self.corners[*later].parent;
        };
        let Corner { bend, walked, .. } = self.corners[last];
        (last, walked + bend.point.distance(point))
    }

    fn hides(&self, corner: CornerId, side: f64, point: DVec2) -> bool {
        self.work.add(Task::TestPoint);
        let Corner { bend, parent, .. } = self.corners[corner];
        let approach = Segment::new(self.corners[parent].bend.point, bend.point);
        let behind = side * approach.side_of(point);
        if behind.abs() < IN_LINE { approach.fraction_of(point) > 1.0 } else { behind > 0.0 }
    }
}
