//! Adjacency by sorting, and greedy merging of coplanar polygons, after Hertel and Mehlhorn.
//!
//! Half-edges are sorted by their two vertices, and a pair that runs in opposite directions becomes
//! twins. Polygons are then merged in rounds, across the longest shared boundary first and once in
//! a round each, so that they grow evenly and stay compact. A merge is made only if the union is
//! convex and lies on the larger polygon's plane. That plane is never refitted, so the error in
//! height cannot build up. Rings and rounds are bounded, so the cost is that of the sorts.

use std::cmp::Reverse;

use glam::DVec3;

use super::polygon::{Plane, Turn, area_vector, edges, turn_at};
use super::weld::MOST_CORNERS;

/// The most half-edges round a merged polygon, which bounds its neighbours and the cost of a merge.
const LONGEST_RING: usize = 64;
const ROUNDS: usize = 16;

#[derive(Debug, Clone, Copy)]
pub(super) struct HalfEdge {
    from: u32,
    to: u32,
    polygon: u32,
    twin: Option<u32>,
}

#[derive(Debug)]
pub(super) struct Polygon {
    /// The half-edges in counter-clockwise order. A polygon that was merged into another has none.
    pub ring: Vec<u32>,
    pub plane: Plane,
    area: f64,
}

/// A half-edge mesh.
#[derive(Debug)]
pub(super) struct Mesh<'a> {
    vertices: &'a [DVec3],
    halves: Vec<HalfEdge>,
    pub polygons: Vec<Polygon>,
}

impl<'a> Mesh<'a> {
    /// Connects and merges clean polygons.
    pub(super) fn merged(vertices: &'a [DVec3], rings: Vec<Vec<u32>>) -> Self {
        let mut mesh =
            Self { vertices, halves: Vec::new(), polygons: Vec::with_capacity(rings.len()) };
        let mut corners = Vec::new();
        for (polygon, mut ring) in (0..).zip(rings) {
            let first = mesh.halves.len() as u32;
            mesh.halves.extend(edges(&ring).map(|(from, to)| HalfEdge {
                from,
                to,
                polygon,
                twin: None,
            }));
            ring.iter_mut().zip(first..).for_each(|(entry, half)| *entry = half);
            mesh.positions(&ring, &mut corners);
            let (plane, area) = (Plane::through(&corners), area_vector(&corners).z);
            mesh.polygons.push(Polygon { ring, plane, area });
        }
        mesh.pair_twins();
        for _ in 0..ROUNDS {
            if !mesh.merge_round() {
                break;
            }
        }
        mesh
    }

    /// Replaces `corners` with the start of each half-edge.
    pub(super) fn positions(&self, ring: &[u32], corners: &mut Vec<DVec3>) {
        corners.clear();
        // Adding zero makes pieces that compare equal give equal bits.
        corners.extend(
            ring.iter().map(|&half| self.vertices[self.halves[half as usize].from as usize] + 0.0),
        );
    }

    /// The polygon on the other side of a half-edge.
    pub(super) fn across(&self, half: u32) -> Option<u32> {
        self.halves[half as usize].twin.map(|twin| self.halves[twin as usize].polygon)
    }

    /// An edge that more than two polygons share stays open, to be joined by its geometry.
    fn pair_twins(&mut self) {
        let key = |half: &HalfEdge| {
            u64::from(half.from.min(half.to)) << 32 | u64::from(half.from.max(half.to))
        };
        let mut sorted: Vec<(u64, u32)> = self.halves.iter().map(key).zip(0..).collect();
        sorted.sort_unstable();
        for run in sorted.chunk_by(|a, b| a.0 == b.0) {
            if let [(_, first), (_, second)] = *run
                && self.halves[first as usize].from == self.halves[second as usize].to
            {
                self.halves[first as usize].twin = Some(second);
                self.halves[second as usize].twin = Some(first);
            }
        }
    }

    /// Returns whether any polygons were merged.
    fn merge_round(&mut self) -> bool {
        let mut pairs = Vec::new();
        for (index, polygon) in (0..).zip(&self.polygons) {
            for run in polygon.ring.chunk_by(|&a, &b| self.across(a) == self.across(b)) {
                if let Some(other) = self.across(run[0]).filter(|&other| other > index)
                    && self.are_coplanar(index, other)
                {
                    let from = self.vertices[self.halves[run[0] as usize].from as usize];
                    let to = self.vertices[self.halves[run[run.len() - 1] as usize].to as usize];
                    // Whole millimetres, so that rounding does not shuffle the edges of a grid.
                    pairs.push((Reverse((from.distance(to) * 1e3 + 0.5) as u32), index, other));
                }
            }
        }
        pairs.sort_unstable();
        let mut is_merged = vec![false; self.polygons.len()];
        let (mut ring, mut corners) = (Vec::new(), Vec::new());
        for (_, first, second) in pairs {
            if !is_merged[first as usize]
                && !is_merged[second as usize]
                && self.merge(first, second, &mut ring, &mut corners)
            {
                is_merged[first as usize] = true;
                is_merged[second as usize] = true;
            }
        }
        is_merged.contains(&true)
    }

    /// Whether the smaller polygon lies on the larger one's plane. It is tested while polygons are
    /// visited in order, because the merges jump about in memory.
    fn are_coplanar(&self, first: u32, second: u32) -> bool {
        let [first, second] = [first, second].map(|index| &self.polygons[index as usize]);
        let (larger, smaller) =
            if first.area >= second.area { (first, second) } else { (second, first) };
        smaller.ring.iter().all(|&half| {
            larger.plane.holds(self.vertices[self.halves[half as usize].from as usize])
        })
    }

    /// Merges `second` into `first` if their union is a face. The two lists are scratch space.
    fn merge(
        &mut self,
        first: u32,
        second: u32,
        ring: &mut Vec<u32>,
        corners: &mut Vec<DVec3>,
    ) -> bool {
        ring.clear();
        if !self.append_unshared(first, second, ring)
            || !self.append_unshared(second, first, ring)
            || ring.len() > LONGEST_RING
        {
            return false;
        }
        let (kept, absorbed) = (&self.polygons[first as usize], &self.polygons[second as usize]);
        let plane = if kept.area >= absorbed.area { kept.plane } else { absorbed.plane };
        let area = kept.area + absorbed.area;
        self.positions(ring, corners);
        let count = (0..corners.len()).try_fold(0, |count, index| match turn_at(corners, index) {
            Turn::Left => Some(count + 1),
            Turn::Straight => Some(count),
            Turn::Reflex => None,
        });
        if !count.is_some_and(|count| (3..=MOST_CORNERS).contains(&count)) {
            return false;
        }
        ring.iter().for_each(|&half| self.halves[half as usize].polygon = first);
        self.polygons[first as usize] = Polygon { ring: ring.clone(), plane, area };
        self.polygons[second as usize].ring = Vec::new();
        true
    }

    /// Appends the half-edges of `polygon` that `other` does not share, in order from the end of
    /// the shared ones. Returns false unless the shared ones are a single run.
    fn append_unshared(&self, polygon: u32, other: u32, into: &mut Vec<u32>) -> bool {
        let ring = &self.polygons[polygon as usize].ring;
        let is_shared = |half| self.across(half) == Some(other);
        let mut ends = edges(ring).enumerate().filter(|&(_, (a, b))| is_shared(a) && !is_shared(b));
        let (Some((last, _)), None) = (ends.next(), ends.next()) else {
            return false;
        };
        into.extend(
            ring[last + 1..].iter().chain(&ring[..last]).take_while(|&&half| !is_shared(half)),
        );
        true
    }
}
