//! One straight piece of wall, in the world and as seen from a point.

use glam::{DVec2, DVec3, Vec2};
use rstar::{AABB, RTreeObject};

use super::walls::WallKind;
use crate::ids::WallId;
use crate::math::{Bounded, STOREY, nearest_on_segment};

/// A piece of wall in the world.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Segment {
    pub from: DVec3,
    pub to: DVec3,
    pub kind: WallKind,
    /// Its wall and its place there: an order that does not depend on the tree's history.
    pub rank: (WallId, u32),
}

impl Segment {
    /// The heights between which it is in the way.
    fn floors(&self) -> (f64, f64) {
        (self.from.z.at_most(self.to.z) - STOREY, self.from.z.at_least(self.to.z) + STOREY)
    }

    pub(super) fn reaches_floor_of(&self, point: DVec3) -> bool {
        let (low, high) = self.floors();
        low < point.z && point.z < high
    }

    /// See [`Line::seen_from`].
    pub(super) fn seen_from(&self, point: DVec3, reach: f32) -> Edge {
        Line::of(self).seen_from(point, reach)
    }
}

/// A segment in the form that is quickest to look at.
#[derive(Debug, Clone, Copy)]
pub(super) struct Line {
    from: DVec2,
    along: DVec2,
    length: f64,
    floors: (f64, f64),
    kind: WallKind,
    pub rank: (WallId, u32),
}

impl Line {
    pub(super) fn of(segment: &Segment) -> Self {
        let Segment { from, to, kind, rank } = *segment;
        let (along, length) = (to - from).truncate().normalize_and_length();
        Self { from: from.truncate(), along, length, floors: segment.floors(), kind, rank }
    }

    #[inline]
    pub(super) fn reaches_floor_of(&self, point: DVec3) -> bool {
        (self.floors.0 < point.z) & (point.z < self.floors.1)
    }

    /// The part within `reach` of `point` along the wall, which `f32` holds exactly enough however
    /// long the wall is.
    #[inline]
    pub(super) fn seen_from(&self, point: DVec3, reach: f32) -> Edge {
        let (start, reach) = (self.from - point.truncate(), f64::from(reach));
        let abeam = -start.dot(self.along);
        let at = |metres: f64| {
            (start + self.along * metres.at_least(0.0).at_most(self.length)).as_vec2()
        };
        Edge { start: at(abeam - reach), end: at(abeam + reach), kind: self.kind, rank: self.rank }
    }
}

impl RTreeObject for Segment {
    type Envelope = AABB<[f64; 2]>;

    fn envelope(&self) -> Self::Envelope {
        AABB::from_corners([self.from.x, self.from.y], [self.to.x, self.to.y])
    }
}

/// A piece of wall relative to some point, which is the origin.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Edge {
    pub start: Vec2,
    pub end: Vec2,
    pub kind: WallKind,
    pub(super) rank: (WallId, u32),
}

impl Edge {
    /// The way from the origin to the nearest point of the edge.
    #[inline]
    pub(crate) fn nearest(&self) -> Vec2 {
        nearest_on_segment(self.start, self.end)
    }

    #[inline]
    pub(crate) fn distance_from(&self, point: Vec2) -> f32 {
        nearest_on_segment(self.start - point, self.end - point).length()
    }

    /// At what share of the way from the origin to `point` the edge is met, if it is.
    #[inline]
    pub(crate) fn crossing(&self, point: Vec2) -> Option<f32> {
        let straddles = point.perp_dot(self.start) * point.perp_dot(self.end) <= 0.0;
        let along = self.end - self.start;
        let share = self.start.perp_dot(along) / point.perp_dot(along);
        (straddles & (0.0..=1.0).contains(&share)).then_some(share)
    }

    /// Whether it lies between the origin and `point`. It has no branch.
    #[inline(always)]
    pub(crate) fn hides(&self, point: Vec2) -> bool {
        let along = self.end - self.start;
        (point.perp_dot(self.start) * point.perp_dot(self.end) <= 0.0)
            & (along.perp_dot(self.start) * along.perp_dot(point - self.start) > 0.0)
    }

    /// Whether a disc of `radius` that went from the origin to `point` would touch the edge. A disc
    /// that touches it already may still leave.
    pub(crate) fn obstructs(&self, point: Vec2, radius: f32) -> bool {
        self.is_swept_by(point, radius.at_most(self.nearest().length() - 1e-3))
    }

    /// Whether it is nearer than `margin` to any part of the line from the origin to `point`.
    pub(super) fn comes_within(&self, point: Vec2, margin: f32) -> bool {
        self.nearest().length_squared() < margin * margin || self.is_swept_by(point, margin)
    }

    #[inline]
    fn is_swept_by(&self, point: Vec2, radius: f32) -> bool {
        let gap = |start, end| nearest_on_segment(start, end).length_squared();
        let least = gap(self.start - point, self.end - point)
            .at_most(gap(-self.start, point - self.start))
            .at_most(gap(-self.end, point - self.end));
        (least < radius * radius) | self.crossing(point).is_some()
    }
}
