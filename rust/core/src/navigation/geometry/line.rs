//! Plane geometry of line segments.

use glam::DVec2;

use crate::base::math::Bounded;

/// A line segment, possibly of zero length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::navigation) struct Line {
    pub from: DVec2,
    pub to: DVec2,
}

impl Line {
    pub(in crate::navigation) fn new(from: DVec2, to: DVec2) -> Self {
        Self { from, to }
    }

    pub(in crate::navigation) fn ends(self) -> [DVec2; 2] {
        [self.from, self.to]
    }

    pub(in crate::navigation) fn span(self) -> DVec2 {
        self.to - self.from
    }

    /// A unit vector, arbitrary if the length is zero.
    pub(in crate::navigation) fn direction(self) -> DVec2 {
        self.span().normalize_or(DVec2::X)
    }

    pub(in crate::navigation) fn at(self, fraction: f64) -> DVec2 {
        self.from + self.span() * fraction
    }

    /// Positive left of the line and negative right of it: the distance times the length.
    pub(in crate::navigation) fn side_of(self, point: DVec2) -> f64 {
        self.span().perp_dot(point - self.from)
    }

    /// How far along the line `point` lies: 0 at `from` and 1 at `to`.
    pub(in crate::navigation) fn fraction_of(self, point: DVec2) -> f64 {
        let length_squared = self.span().length_squared();
        if length_squared > 0.0 { self.span().dot(point - self.from) / length_squared } else { 0.0 }
    }

    /// The foot of the perpendicular from `point`, if it falls between the ends.
    pub(in crate::navigation) fn foot_of(self, point: DVec2) -> Option<DVec2> {
        let fraction = self.fraction_of(point);
        (0.0 < fraction && fraction < 1.0).then(|| self.at(fraction))
    }

    pub(in crate::navigation) fn length(self) -> f64 {
        self.span().length()
    }

    #[inline]
    pub(in crate::navigation) fn nearest_to(self, point: DVec2) -> DVec2 {
        let fraction = self.fraction_of(point);
        if fraction >= 1.0 { self.to } else { self.at(fraction.at_least(0.0)) }
    }

    #[inline]
    pub(in crate::navigation) fn distance_to(self, point: DVec2) -> f64 {
        self.nearest_to(point).distance(point)
    }

    /// Whether the ends of `other` lie strictly on opposite sides of this line.
    pub(in crate::navigation) fn separates(self, other: Self) -> bool {
        self.side_of(other.from) * self.side_of(other.to) < 0.0
    }

    /// Where the two cross. Touching is not crossing.
    pub(in crate::navigation) fn crossing(self, other: Self) -> Option<DVec2> {
        (self.separates(other) && other.separates(self)).then(|| {
            let (before, after) = (other.side_of(self.from), other.side_of(self.to));
            self.at(before / (before - after))
        })
    }

    /// The part where a linear function, given by its values at the two ends, is from `low` to `high`.
    pub(in crate::navigation) fn clipped(
        self,
        (start, end): (f64, f64),
        (low, high): (f64, f64),
    ) -> Option<Self> {
        if start.at_least(end) < low || start.at_most(end) > high {
            return None;
        }
        let cut = |point, value: f64| match value.clamp(low, high) {
            bound if bound == value => point,
            bound => self.at((bound - start) / (end - start)),
        };
        Some(Self::new(cut(self.from, start), cut(self.to, end)))
    }
}
