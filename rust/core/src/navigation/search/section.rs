//! The parts of a route under one set of zone rules. Each is a shortest line of its own.

use glam::DVec2;

use super::funnel::{Bend, Corners, Funnel};
use crate::base::math::Bounded;
use crate::navigation::geometry::Line;
use crate::space::{Foothold, Level, LinkWay, ZoneRules};

/// The halvings that place a crossing between zones: to a millimetre in 60 m.
const HALVINGS: u32 = 16;

pub(super) type SectionId = u32;

#[derive(Debug, Clone, Copy)]
pub(super) struct Section {
    pub start: Foothold,
    /// The cost of the route up to the start, in metres of plain walking.
    pub base: f64,
    pub rules: ZoneRules,
    pub after: Option<SectionEnd>,
}

/// How a section ends.
#[derive(Debug, Clone, Copy)]
pub(super) struct SectionEnd {
    pub section: SectionId,
    pub funnel: Funnel,
    pub at: Foothold,
    pub link: Option<LinkWay>,
}

/// The line of one section, and the link that is taken at its end.
#[derive(Debug, Clone)]
pub(in crate::navigation) struct Leg {
    pub line: Vec<Bend>,
    pub link: Option<LinkWay>,
}

impl Section {
    /// The cost of the route if the section ends at a point, unless its zone forbids that.
    pub(super) fn cost_to(&self, corners: &Corners, funnel: Funnel, point: DVec2) -> Option<f64> {
        let way = point - self.start.position.truncate();
        let is_allowed = if self.after.is_none() {
            self.rules.allow_from_inside(way)
        } else {
            self.rules.allow(way)
        };
        is_allowed
            .then(|| self.base + f64::from(self.rules.cost) * corners.distance_to(funnel, point))
    }
}

/// The legs of the route that ends so, in order.
pub(super) fn legs(
    level: &Level,
    sections: &[Section],
    corners: &Corners,
    last: SectionEnd,
) -> Vec<Leg> {
    let ends = std::iter::successors(Some(last), |end| sections[end.section as usize].after);
    let mut legs: Vec<_> = ends
        .map(|SectionEnd { section, funnel, at, link }| Leg {
            line: corners.line(level, sections[section as usize].start, funnel, at),
            link,
        })
        .collect();
    legs.reverse();
    legs
}

/// Where to cross a portal between two costs, by Snell's law: the point that makes the way from one
/// point to another cheapest, if each side has its cost throughout. It keeps `margin` from the ends.
pub(super) fn refraction(portal: Line, margin: f64, sides: [(DVec2, f32); 2]) -> DVec2 {
    let share = (margin / portal.length()).at_most(0.5);
    let (mut low, mut high) = (share, 1.0 - share);
    for _ in 0..HALVINGS {
        let middle = low.midpoint(high);
        let pull = |(point, cost): (DVec2, f32)| {
            (point - portal.at(middle)).normalize_or_zero().dot(portal.span()) * f64::from(cost)
        };
        *(if pull(sides[0]) + pull(sides[1]) > 0.0 { &mut low } else { &mut high }) = middle;
    }
    portal.at(low.midpoint(high))
}
