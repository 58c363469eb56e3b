//! One straight piece of wall, in the world and as seen from a point.

use glam::{DVec3, Vec2};
use rstar::{AABB, RTreeObject};

use super::kind::WallKind;
use crate::base::ids::WallId;
use crate::base::math::{Bounded, STOREY, nearest_on_segment};

/// A segment's wall and its number there: an order that does not depend on the tree's history.
pub(super) type Rank = (WallId, u32);

/// A piece of wall in the world.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Segment {
    pub from: DVec3,
    pub to: DVec3,
    pub kind: WallKind,
    pub(super) rank: Rank,
}

impl Segment {
    /// The heights between which the segment blocks a body.
    pub(super) fn floors(&self) -> (f32, f32) {
        let (from, to) = (self.from.z, self.to.z);
        ((from.at_most(to) - STOREY) as f32, (from.at_least(to) + STOREY) as f32)
    }

    pub(super) fn reaches_floor_of(&self, point: DVec3) -> bool {
        let ((low, high), height) = (self.floors(), point.z as f32);
        low < height && height < high
    }

    /// The part within `reach` of `point` along the wall, which `f32` holds exactly enough however
    /// long the wall is.
    pub(super) fn seen_from(&self, point: DVec3, reach: f32) -> Edge {
        let (along, length) = (self.to - self.from).truncate().normalize_and_length();
        let (start, reach) = ((self.from - point).truncate(), f64::from(reach));
        let abeam = -start.dot(along);
        let at = |metres: f64| (start + along * metres.at_least(0.0).at_most(length)).as_vec2();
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
    pub(super) rank: Rank,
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

    /// See [`crossing`].
    #[inline]
    pub(crate) fn crossing(&self, point: Vec2) -> Option<f32> {
        crossing((self.start, self.end), point)
    }

    /// Whether a disc of `radius` that went from the origin to `point` would touch the edge. A disc
    /// that touches it already may still leave.
    pub(crate) fn obstructs(&self, point: Vec2, radius: f32) -> bool {
        let radius = radius.at_most(self.nearest().length() - 1e-3);
        let gap = |start, end| nearest_on_segment(start, end).length_squared();
        let least = gap(self.start - point, self.end - point)
            .at_most(gap(self.start, self.start - point))
            .at_most(gap(self.end, self.end - point));
        least < radius * radius || self.crossing(point).is_some()
    }
}

/// At what share of the way from the origin to `point` an edge is met, if it is.
#[inline]
pub(crate) fn crossing((start, end): (Vec2, Vec2), point: Vec2) -> Option<f32> {
    let straddles = point.perp_dot(start) * point.perp_dot(end) <= 0.0;
    let share = start.perp_dot(end - start) / point.perp_dot(end - start);
    (straddles & (0.0..=1.0).contains(&share)).then_some(share)
}
