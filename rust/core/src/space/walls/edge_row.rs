//! Eight pieces of wall at a time. [`Edges`] answers as [`Edge`] does, with one bit for each.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::kind::WallKind;
use super::segment::Edge;
use crate::base::ids::WallId;
use crate::base::simd::{
    FloatRow, Floats, LANES, Mask, VectorRow, Vectors, lanes, saturated, splat,
};

/// An edge, and the heights between which it is in the way.
pub(super) type TallEdge = (Edge, (f32, f32));

#[derive(Debug, Clone)]
#[repr(C, align(64))]
pub(super) struct EdgeRow {
    starts: VectorRow,
    ends: VectorRow,
    lows: FloatRow,
    highs: FloatRow,
    /// One bit for each of that kind.
    pub solid: u64,
    pub unwalkable: u64,
    pub walls: [WallId; LANES],
}

impl EdgeRow {
    /// From one to eight edges. Spare lanes are on no floor.
    pub(super) fn of(edges: &[TallEdge]) -> Self {
        let all = lanes(|lane| edges.get(lane).copied().unwrap_or((edges[0].0, (0.0, 0.0))));
        let row = |get: fn(TallEdge) -> f32| FloatRow(all.map(get));
        let bits =
            |kind| edges.iter().rfold(0, |bits, it| bits << 1 | u64::from(it.0.kind == kind));
        Self {
            starts: VectorRow { x: row(|it| it.0.start.x), y: row(|it| it.0.start.y) },
            ends: VectorRow { x: row(|it| it.0.end.x), y: row(|it| it.0.end.y) },
            lows: row(|(_, (low, _))| low),
            highs: row(|(_, (_, high))| high),
            solid: bits(WallKind::Solid),
            unwalkable: bits(WallKind::Unwalkable),
            walls: all.map(|(edge, _)| edge.rank.0),
        }
    }

    #[inline(always)]
    pub(super) fn seen_from<S: Simd>(&self, simd: S, point: Vec2, height: f32) -> Edges<S> {
        let point = Vectors::splat(simd, point);
        Edges {
            start: self.starts.load(simd) - point,
            end: self.ends.load(simd) - point,
            is_on_floor: self.lows.load(simd).simd_lt(height)
                & self.highs.load(simd).simd_gt(height),
        }
    }
}

/// A row relative to some point, which is the origin.
#[derive(Clone, Copy)]
pub(super) struct Edges<S: Simd> {
    pub start: Vectors<S>,
    pub end: Vectors<S>,
    pub is_on_floor: Mask<S>,
}

impl<S: Simd> Edges<S> {
    #[inline(always)]
    pub(super) fn nearest(self) -> Vectors<S> {
        nearest_on_segments(self.start, self.end)
    }

    /// Which lie across the line from the origin to `point`.
    #[inline(always)]
    pub(super) fn cross(self, point: Vectors<S>) -> u64 {
        let along = self.end - self.start;
        let share = self.start.cross(along) / point.cross(along);
        let straddles = (point.cross(self.start) * point.cross(self.end)).simd_le(0.0);
        (self.is_on_floor & straddles & share.simd_ge(0.0) & share.simd_le(1.0)).to_bitmask()
    }

    /// Which have an end within `margin` of that line.
    #[inline(always)]
    pub(super) fn end_near(self, point: Vectors<S>, margin: Floats<S>) -> u64 {
        let start = nearest_on_segments(self.start, self.start - point);
        let end = nearest_on_segments(self.end, self.end - point);
        let least = start.dot(start).min(end.dot(end));
        (self.is_on_floor & least.simd_lt(margin * margin)).to_bitmask()
    }

    #[inline(always)]
    pub(super) fn obstruct(self, point: Vectors<S>, radius: f32) -> u64 {
        let radius = (self.nearest().length() - 1e-3).min(splat(point.x.simd, radius));
        let at_last = nearest_on_segments(self.start - point, self.end - point);
        let touch_at_last = self.is_on_floor & at_last.dot(at_last).simd_lt(radius * radius);
        touch_at_last.to_bitmask() | self.end_near(point, radius) | self.cross(point)
    }
}

/// See [`crate::base::math::nearest_on_segment`].
#[inline(always)]
fn nearest_on_segments<S: Simd>(start: Vectors<S>, end: Vectors<S>) -> Vectors<S> {
    let along = end - start;
    let way = start + along * saturated(-start.dot(along) / along.dot(along).max(1e-12));
    // Makes a zero positive, whatever sign the platform's `min` and `max` left it.
    way + Vectors::splat(start.x.simd, Vec2::ZERO)
}
