//! Plane geometry of line segments.

use glam::DVec2;

/// A line segment, possibly of zero length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Segment {
    pub from: DVec2,
    pub to: DVec2,
}

impl Segment {
    pub(super) fn new(from: DVec2, to: DVec2) -> Self {
        Self { from, to }
    }

    pub(super) fn point(at: DVec2) -> Self {
        Self::new(at, at)
    }

    pub(super) fn ends(self) -> [DVec2; 2] {
        [self.from, self.to]
    }

    pub(super) fn span(self) -> DVec2 {
        self.to - self.from
    }

    /// A unit vector, arbitrary if the length is zero.
    pub(super) fn direction(self) -> DVec2 {
        self.span().normalize_or(DVec2::X)
    }

    pub(super) fn at(self, fraction: f64) -> DVec2 {
        self.from + self.span() * fraction
    }

    /// Positive left of the line and negative right of it: the distance times the length.
    pub(super) fn side_of(self, point: DVec2) -> f64 {
        self.span().perp_dot(point - self.from)
    }

    /// How far along the line `point` lies: 0 at `from` and 1 at `to`.
    pub(super) fn fraction_of(self, point: DVec2) -> f64 {
        let length_squared = self.span().length_squared();
        if length_squared > 0.0 { self.span().dot(point - self.from) / length_squared } else { 0.0 }
    }

    /// The foot of the perpendicular from `point`, if it falls between the ends.
    pub(super) fn foot_of(self, point: DVec2) -> Option<DVec2> {
        let fraction = self.fraction_of(point);
        (0.0 < fraction && fraction < 1.0).then(|| self.at(fraction))
    }

    pub(super) fn distance_to(self, point: DVec2) -> f64 {
        self.at(self.fraction_of(point).clamp(0.0, 1.0)).distance(point)
    }

    /// Whether the ends of `other` lie strictly on opposite sides of this line.
    pub(super) fn separates(self, other: Self) -> bool {
        self.side_of(other.from) * self.side_of(other.to) < 0.0
    }

    /// Where the two cross. Touching is not crossing.
    pub(super) fn crossing(self, other: Self) -> Option<DVec2> {
        (self.separates(other) && other.separates(self)).then(|| {
            let (before, after) = (other.side_of(self.from), other.side_of(self.to));
            self.at(before / (before - after))
        })
    }

    /// The least distance between the two.
    pub(super) fn gap_to(self, other: Self) -> f64 {
        if other.from == other.to {
            return self.distance_to(other.from);
        }
        if self.crossing(other).is_some() {
            return 0.0;
        }
        let from_ends = |a: Self, b: Self| a.distance_to(b.from).min(a.distance_to(b.to));
        from_ends(self, other).min(from_ends(other, self))
    }
}
