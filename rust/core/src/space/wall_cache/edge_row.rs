//! Eight pieces of wall at a time. [`Edges`] answers as [`Edge`] does, with one bit for each.

use fearless_simd::prelude::*;
use glam::Vec2;

use crate::base::math::Bounded;
use crate::base::simd::{FloatRow, Floats, Mask, VectorRow, Vectors, lanes, saturated, splat};
use crate::space::walls::{BORDER_MARGIN, Edge, Girth, WallKind};

/// An edge, and the heights between which it is in the way.
pub(super) type TallEdge = (Edge, (f32, f32));

#[derive(Debug, Clone)]
#[repr(C, align(64))]
pub(super) struct EdgeRow {
    starts: VectorRow,
    ends: VectorRow,
    lows: FloatRow,
    highs: FloatRow,
    insets: FloatRow,
    /// One bit for each of that kind.
    pub solid: u64,
    pub unwalkable: u64,
    pub borders: u64,
    /// The least of the lows, and the greatest of the highs.
    span: (f32, f32),
}

impl EdgeRow {
    /// From one to eight edges. Spare lanes are on no floor.
    pub(super) fn of(edges: &[TallEdge]) -> Self {
        let all =
            lanes(|lane| edges.get(lane).copied().unwrap_or((edges[0].0, (f32::MAX, f32::MIN))));
        let row = |get: fn(TallEdge) -> f32| FloatRow(all.map(get));
        let bits = |test: fn(&Edge) -> bool| {
            edges.iter().rfold(0, |bits, it| bits << 1 | u64::from(test(&it.0)))
        };
        Self {
            starts: VectorRow { x: row(|it| it.0.start.x), y: row(|it| it.0.start.y) },
            ends: VectorRow { x: row(|it| it.0.end.x), y: row(|it| it.0.end.y) },
            lows: row(|(_, (low, _))| low),
            highs: row(|(_, (_, high))| high),
            span: edges.iter().fold((f32::MAX, f32::MIN), |span, (_, (low, high))| {
                (span.0.at_most(*low), span.1.at_least(*high))
            }),
            insets: row(|it| it.0.inset),
            solid: bits(|edge| edge.kind == WallKind::Solid),
            unwalkable: bits(|edge| edge.kind == WallKind::Unwalkable),
            borders: bits(|edge| edge.is_border),
        }
    }

    /// Whether any edge may block a body at a height from `low` to `high`.
    #[inline(always)]
    pub(super) fn reaches(&self, (low, high): (f32, f32)) -> bool {
        self.span.0 < high && self.span.1 > low
    }

    /// See [`Girth::clearance_from`].
    #[inline(always)]
    pub(super) fn clearances<S: Simd>(&self, simd: S, Girth { radius, gap }: Girth) -> Floats<S> {
        (splat(simd, radius) - self.insets.load(simd)).max(radius.at_most(BORDER_MARGIN)) + gap
    }

    #[inline(always)]
    pub(super) fn seen_from<S: Simd>(&self, simd: S, point: Vec2, height: f32) -> Edges<S> {
        self.seen_between(simd, point, (height, height))
    }

    /// The edges count as on the floor if they block a body at any height from `low` to `high`.
    #[inline(always)]
    pub(super) fn seen_between<S: Simd>(
        &self,
        simd: S,
        point: Vec2,
        (low, high): (f32, f32),
    ) -> Edges<S> {
        let point = Vectors::splat(simd, point);
        Edges {
            start: self.starts.load(simd) - point,
            end: self.ends.load(simd) - point,
            is_on_floor: self.lows.load(simd).simd_lt(high) & self.highs.load(simd).simd_gt(low),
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

    /// Moves each edge straight away from the origin by so many metres. `ways` lead to the nearest
    /// points, and move with them. An edge that the origin lies on moves to its right.
    #[inline(always)]
    pub(super) fn move_out(&mut self, ways: &mut Vectors<S>, metres: Floats<S>) {
        let ((toward, length), right) =
            (ways.direction_and_length(), (self.start - self.end).perp());
        let out =
            Vectors::select(length.simd_gt(1e-4), toward, right.direction_and_length().0) * metres;
        (self.start, self.end, *ways) = (self.start + out, self.end + out, *ways + out);
    }

    /// Which have the origin on their right, by more than rounding.
    #[inline(always)]
    pub(super) fn face_away(self) -> u64 {
        let along = self.end - self.start;
        along.cross(self.start).simd_gt(along.length() * 1e-4).to_bitmask()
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
    pub(super) fn obstruct(self, point: Vectors<S>, clearances: Floats<S>) -> u64 {
        let radius = (self.nearest().length() - 1e-3).min(clearances).max(0.0);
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
