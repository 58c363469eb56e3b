//! Chooses the way round the walls: A* over the edges of the mesh that are wide enough to cross.
//!
//! Each edge is crossed once each way, by the line that then looks best. That bounds the search by
//! the size of the mesh, at the price of sometimes missing the very shortest route.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::DVec2;

use super::budget::{Task, Work};
use super::funnel::{Bend, CornerTree, Funnel};
use super::mesh::{EdgeId, Mesh, TriangleId, edges_of, triangle_of};
use super::segment::Segment;

/// Searches are tried in this order. Each has the extra weight that it gives to the distance still
/// to go, and the edges that it may cross. The second gives routes about 1% longer than the
/// shortest, for a third of the work.
const ATTEMPTS: [(f64, usize); 3] = [(0.0, 200), (0.2, 1500), (1.0, usize::MAX)];

/// For a trip longer than this, the first would only be wasted, metres.
const LONG_TRIP: f64 = 40.0;

/// A point and the triangle that holds it.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub point: DVec2,
    pub triangle: TriangleId,
}

/// A taut line from `start` to `goal` that passes through no gap narrower than `width`.
pub(super) fn find_line(
    mesh: &Mesh,
    start: Place,
    goal: Place,
    width: f64,
    work: &Work,
) -> Option<Vec<Bend>> {
    let search = |haste| Search {
        mesh,
        goal,
        width,
        haste,
        work,
        corners: CornerTree::new(start.point, work),
        offers: Vec::with_capacity(256),
        queue: BinaryHeap::with_capacity(256),
        crossed: vec![false; mesh.edge_count()],
    };
    let skipped = usize::from(start.point.distance(goal.point) > LONG_TRIP);
    ATTEMPTS[skipped..]
        .iter()
        .find_map(|&(haste, crossings)| search(haste).run(start.triangle, crossings))
}

struct Search<'a> {
    mesh: &'a Mesh,
    goal: Place,
    width: f64,
    haste: f64,
    work: &'a Work,
    corners: CornerTree<'a>,
    offers: Vec<(EdgeId, Funnel)>,
    /// The bits of an estimate, which sort as it does, and an index into `offers`.
    queue: BinaryHeap<Reverse<(u64, usize)>>,
    crossed: Vec<bool>,
}

impl Search<'_> {
    fn run(mut self, start: TriangleId, mut crossings_left: usize) -> Option<Vec<Bend>> {
        let (mut triangle, mut entrance, mut funnel) = (start, None, Funnel::START);
        while triangle != self.goal.triangle {
            crossings_left = crossings_left.checked_sub(1)?;
            for exit in edges_of(triangle).into_iter().filter(|&edge| Some(edge) != entrance) {
                self.offer(exit, funnel);
            }
            let (exit, exit_funnel) = self.take_best_offer()?;
            let twin = self.mesh.twin(exit);
            (triangle, entrance, funnel) = (triangle_of(twin), Some(twin), exit_funnel);
        }
        Some(self.corners.line_to(funnel, self.goal.point))
    }

    fn offer(&mut self, edge: EdgeId, funnel_before: Funnel) {
        if self.crossed[edge] || self.mesh.opening(edge) < self.width {
            return;
        }
        self.work.add(Task::WeighEdge);
        let segment = self.mesh.segment(edge);
        let funnel = self.corners.extend(funnel_before, segment);
        let estimate = self.corners.distance_to(funnel, beyond(segment, self.goal.point))
            + self.haste * segment.distance_to(self.goal.point);
        self.queue.push(Reverse((estimate.to_bits(), self.offers.len())));
        self.offers.push((edge, funnel));
    }

    fn take_best_offer(&mut self) -> Option<(EdgeId, Funnel)> {
        loop {
            let Reverse((_, index)) = self.queue.pop()?;
            let (edge, funnel) = self.offers[index];
            if !std::mem::replace(&mut self.crossed[edge], true) {
                return Some((edge, funnel));
            }
        }
    }
}

/// `point` if it lies beyond `edge`, and otherwise its mirror image, which is as far from every
/// point of the edge.
fn beyond(edge: Segment, point: DVec2) -> DVec2 {
    let depth = edge.side_of(point).max(0.0) / edge.span().length_squared();
    point - edge.span().perp() * (2.0 * depth)
}
