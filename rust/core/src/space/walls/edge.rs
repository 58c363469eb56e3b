//! A piece of wall as seen from a point.

use glam::Vec2;

use super::kind::WallKind;
use crate::base::math::{Bounded, nearest_on_segment};

/// A piece of wall relative to some point, which is the origin.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Edge {
    pub start: Vec2,
    pub end: Vec2,
    pub kind: WallKind,
    /// See [`Segment::inset`](super::Segment::inset).
    pub inset: f32,
    pub is_border: bool,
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

    /// If a disc of `radius` that went from the origin to `point` would touch the edge, a share of
    /// the way at which it does. A disc that touches the edge already may still leave.
    pub(crate) fn obstruction(&self, point: Vec2, radius: f32) -> Option<f32> {
        let radius = radius.at_most(self.nearest().length() - 1e-3).at_least(0.0);
        let passing = |end: Vec2| {
            let share = (end.dot(point) / point.length_squared().at_least(1e-12)).clamp(0.0, 1.0);
            (end.distance(point * share) < radius).then_some(share)
        };
        (self.crossing(point))
            .or_else(|| passing(self.start))
            .or_else(|| passing(self.end))
            .or_else(|| (self.distance_from(point) < radius).then_some(1.0))
    }

    /// An order of edges that depends on nothing but their places.
    pub(in crate::space) fn order(&self) -> impl Ord + use<> {
        let numbers = [self.start.x, self.start.y, self.end.x, self.end.y, self.inset];
        (numbers.map(|number| (number + 0.0).to_bits()), self.kind as u8, self.is_border)
    }
}

/// At what share of the way from the origin to `point` an edge is met, if it is.
#[inline]
pub(crate) fn crossing((start, end): (Vec2, Vec2), point: Vec2) -> Option<f32> {
    let straddles = point.perp_dot(start) * point.perp_dot(end) <= 0.0;
    let share = start.perp_dot(end - start) / point.perp_dot(end - start);
    (straddles & (0.0..=1.0).contains(&share)).then_some(share)
}
