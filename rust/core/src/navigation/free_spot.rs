//! Finds the nearest place where a body can stand.
//!
//! Each wall and border has a margin, as wide as the body's clearance and round at the ends. The
//! nearest free point is the nearest point of one margin's outline, or a point where two outlines cross.

use glam::{DVec2, DVec3};

use super::geometry::Line;
use crate::space::{FaceId, Foothold, Level, Segment, clearance_from};

/// Routes are planned for a body this much larger, in metres, so that rounding never makes them tight.
pub(super) const MARGIN: f64 = 0.002;
/// A point on an outline must count as free in spite of rounding, in metres.
const ROUNDING: f64 = 1.0e-6;
/// How many radii a body may be moved to get clear. It is enough for the tip of a 15° wedge.
const ESCAPE_RADII: f64 = 8.0;
/// Only so many of the nearest margins are tried, which bounds the work among thousands of walls.
const MOST_MARGINS: usize = 64;

/// The nearest spot to a point where a body of `radius` can stand, if there is one near.
pub(crate) fn standing_spot(level: &Level, point: DVec3, radius: f32) -> Option<Foothold> {
    let snapped = level.foothold(point, FaceId::NONE)?;
    let walkable = match level.way_off_unwalkable(snapped.position, radius) {
        Some(spot) => level.foothold(spot, snapped.face)?,
        None => snapped,
    };
    nearest_free(level, walkable, radius, |_| true)
}

/// How far [`nearest_free`] looks, in metres.
pub(super) fn search_reach(radius: f32) -> f64 {
    (ESCAPE_RADII + 1.0) * f64::from(radius) + MARGIN
}

/// The nearest `acceptable` spot that is clear of every obstacle, and has none between it and `origin`.
pub(super) fn nearest_free(
    level: &Level,
    origin: Foothold,
    radius: f32,
    mut acceptable: impl FnMut(Foothold) -> bool,
) -> Option<Foothold> {
    if is_free(level, origin.position, radius) && acceptable(origin) {
        return Some(origin);
    }
    let point = origin.position.truncate();
    let margins = margins_near(level, origin.position, radius);
    let (mut reach, mut nearest) = (ESCAPE_RADII * f64::from(radius), None);
    let mut consider = |spot: DVec2, reach: &mut f64| {
        let step = Line::new(point, spot);
        let is_in_the_way =
            |margin: &Margin| margin.covers(spot) || !margin.is_border && margin.divides(step);
        if step.length() < *reach && !margins.iter().any(is_in_the_way) {
            let stretch = level.follow(origin, spot);
            if stretch.has_arrived
                && is_free(level, stretch.end.position, radius)
                && acceptable(stretch.end)
            {
                (*reach, nearest) = (step.length(), Some(stretch.end));
            }
        }
    };
    for margin in &margins {
        if margin.line.distance_to(point) - margin.width <= reach {
            margin.for_each_candidate(point, &margins, |spot| consider(spot, &mut reach));
        }
    }
    nearest
}

fn is_free(level: &Level, feet: DVec3, radius: f32) -> bool {
    let (point, reach) = (feet.truncate(), f64::from(radius) + MARGIN);
    !level.any_segment_in((point - reach, point + reach), |segment| {
        segment.blocks_at(feet.z) && Margin::of(segment, radius).covers(point)
    })
}

/// The margins that a search from a point can meet, nearest first.
fn margins_near(level: &Level, feet: DVec3, radius: f32) -> Vec<Margin> {
    let (point, reach) = (feet.truncate(), search_reach(radius));
    let mut segments = Vec::new();
    level.any_segment_in((point - reach, point + reach), |segment| {
        let distance = Line::new(segment.from, segment.to).distance_to(point);
        if segment.blocks_at(feet.z) && distance <= reach {
            segments.push((distance.to_bits(), *segment));
        }
        false
    });
    segments.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| a.1.key().cmp(&b.1.key())));
    segments.iter().take(MOST_MARGINS).map(|(_, segment)| Margin::of(segment, radius)).collect()
}

/// The points within `width` of a line.
#[derive(Clone, Copy, PartialEq)]
struct Margin {
    line: Line,
    width: f64,
    is_border: bool,
}

impl Margin {
    fn of(segment: &Segment, radius: f32) -> Self {
        let width = f64::from(clearance_from(radius, segment.inset)) + MARGIN;
        Self { line: Line::new(segment.from, segment.to), width, is_border: segment.is_border }
    }

    fn covers(&self, point: DVec2) -> bool {
        self.line.distance_to(point) < self.width - ROUNDING
    }

    /// A step that starts on the line belongs to both sides, so the line does not divide it.
    fn divides(&self, step: Line) -> bool {
        self.line.separates(step)
            && step.side_of(self.line.from) * step.side_of(self.line.to) <= 0.0
            && self.line.distance_to(step.from) > ROUNDING
    }

    /// Visits each point of the outline that could be the nearest free one to `point`.
    fn for_each_candidate(&self, point: DVec2, others: &[Self], mut visit: impl FnMut(DVec2)) {
        for side in self.sides() {
            side.foot_of(point).into_iter().for_each(&mut visit);
        }
        let along = self.line.direction();
        for (end, outward) in [(self.line.from, -along), (self.line.to, along)] {
            visit(end + (point - end).normalize_or(outward) * self.width);
        }
        for other in others.iter().filter(|&other| other != self) {
            self.for_each_crossing(other, &mut visit);
        }
    }

    /// Leaves out this margin's ends against the sides of `other`, which come with the turn of `other`.
    fn for_each_crossing(&self, other: &Self, visit: &mut impl FnMut(DVec2)) {
        for side in self.sides() {
            for other_side in other.sides() {
                side.crossing(other_side).into_iter().for_each(&mut *visit);
            }
            for centre in other.line.ends() {
                let foot = side.at(side.fraction_of(centre));
                chord_ends((centre, other.width), foot, side.direction()).for_each(&mut *visit);
            }
        }
        for centre in self.line.ends() {
            for other_centre in other.line.ends().into_iter().filter(|&end| end != centre) {
                let (toward, apart) = (other_centre - centre).normalize_and_length();
                let excess = self.width * self.width - other.width * other.width;
                let middle = centre + toward * ((apart + excess / apart) / 2.0);
                chord_ends((centre, self.width), middle, toward.perp()).for_each(&mut *visit);
            }
        }
    }

    /// The two straight parts of the outline.
    fn sides(&self) -> [Line; 2] {
        let (Line { from, to }, offset) = (self.line, self.line.direction().perp() * self.width);
        [offset, -offset].map(|offset| Line::new(from + offset, to + offset))
    }
}

/// The ends of a circle's chord that has this middle and direction, if the circle has one.
fn chord_ends(
    (centre, radius): (DVec2, f64),
    middle: DVec2,
    direction: DVec2,
) -> impl Iterator<Item = DVec2> {
    let half_squared = radius * radius - centre.distance_squared(middle);
    let half = (half_squared >= 0.0).then(|| direction * half_squared.sqrt());
    half.into_iter().flat_map(move |half| [middle + half, middle - half])
}
