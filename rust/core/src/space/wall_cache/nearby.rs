//! The pieces of wall that are near a point, relative to it.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::edge_row::Edges;
use crate::base::simd::{LANES, Mask, Vectors, first_lanes};
use crate::base::vector_list::VectorList;

#[derive(Debug, Clone)]
pub(crate) struct NearWalls {
    starts: VectorList,
    ends: VectorList,
    /// To the nearest point of each.
    ways: VectorList,
}

impl Default for NearWalls {
    fn default() -> Self {
        let [starts, ends, ways] = [32; 3].map(VectorList::with_room);
        Self { starts, ends, ways }
    }
}

impl NearWalls {
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.ways.len()
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.starts.clear();
        self.ends.clear();
        self.ways.clear();
    }

    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, chosen: Mask<S>, edges: Edges<S>, ways: Vectors<S>) {
        self.starts.add(chosen, edges.start);
        self.ends.add(chosen, edges.end);
        self.ways.add(chosen, ways);
    }

    #[inline(always)]
    pub(crate) fn ends(&self, index: usize) -> (Vec2, Vec2) {
        (self.starts.get(index), self.ends.get(index))
    }

    /// The way to the nearest point of a piece.
    #[inline(always)]
    pub(crate) fn way(&self, index: usize) -> Vec2 {
        self.ways.get(index)
    }

    /// Where each run of eight begins.
    #[inline(always)]
    pub(crate) fn rows(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.len().div_ceil(LANES)).map(|row| row * LANES)
    }

    /// Which of the eight from `first` on are there, and the ways to them.
    #[inline(always)]
    pub(crate) fn ways<S: Simd>(&self, simd: S, first: usize) -> (Mask<S>, Vectors<S>) {
        (first_lanes(simd, self.len() - first), self.ways.eight(simd, first))
    }

    /// Whether any lies between the origin and a point.
    #[inline(always)]
    pub(crate) fn hide<S: Simd>(&self, simd: S, point: Vec2) -> bool {
        let mut hiding = 0;
        for first in self.rows() {
            let (start, end) = (self.starts.eight(simd, first), self.ends.eight(simd, first));
            let is_there = first_lanes(simd, self.len() - first);
            hiding |= (is_there & is_between(start, end, Vectors::splat(simd, point))).to_bitmask();
        }
        hiding != 0
    }

    /// Which of eight points none hides.
    #[inline(always)]
    pub(crate) fn show<S: Simd>(&self, mut is_seen: Mask<S>, points: Vectors<S>) -> Mask<S> {
        let simd = points.x.simd;
        for index in 0..self.len() {
            let (start, end) = self.ends(index);
            is_seen &= !is_between(Vectors::splat(simd, start), Vectors::splat(simd, end), points);
        }
        is_seen
    }
}

/// Whether the edge from `start` to `end` lies between the origin and a point.
#[inline(always)]
fn is_between<S: Simd>(start: Vectors<S>, end: Vectors<S>, point: Vectors<S>) -> Mask<S> {
    let along = end - start;
    (point.cross(start) * point.cross(end)).simd_le(0.0)
        & (along.cross(start) * along.cross(point - start)).simd_gt(0.0)
}
