//! Divides a cell's edges into the stretches that a body can cross.

use glam::DVec2;

use super::cell::{Opening, PortalEnd};
use super::sheet::{Sheet, Surface};
use crate::base::math::Bounded;
use crate::navigation::geometry::{INNER, Line, Polygon, SAME_PLACE, Splitter};
use crate::space::CRACK;

/// A cut this near to an edge, in metres, lies along it.
const ALONG: f64 = 2e-5;
/// A shorter opening or portal, in metres, is dropped. A body that fits there has others beside it.
pub(super) const SHORTEST: f64 = 1e-3;

/// A line along which a tile is cut.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cut {
    pub line: Line,
    /// The greatest radius that can cross it, in metres: 0 for a wall, and infinite for a zone's edge.
    pub widest: f32,
}

/// A corner of an obstacle or a zone, and its inset.
pub(super) type Corner = (DVec2, f32);

/// What can close or bound the openings of one tile.
pub(super) struct Surroundings<'a> {
    pub surface: &'a Surface<'a>,
    pub cuts: &'a [Cut],
    pub corners: &'a [Corner],
}

impl Surroundings<'_> {
    pub(super) fn openings_of(&self, polygon: &Polygon) -> Vec<Opening> {
        let mut openings = Vec::new();
        for (edge, label) in polygon.edges() {
            if label == INNER {
                self.add_openings(edge, ALONG, self.surface.sheet, &mut openings);
            } else if let Some(face) = self.surface.face {
                for join in face.joins().iter().filter(|join| join.edge == label) {
                    let (from, to) = face.portal(join);
                    let span =
                        [from, to].map(|end| edge.fraction_of(end.truncate()).clamp(0.0, 1.0));
                    let shared = Line::new(edge.at(span[0]), edge.at(span[1]));
                    // A wall in the crack between two faces belongs to neither, so each must see it.
                    self.add_openings(shared, CRACK, Sheet::Face(join.face), &mut openings);
                }
            }
        }
        openings
    }

    /// A cut up to `outward` metres beyond the edge closes it too.
    fn add_openings(&self, edge: Line, outward: f64, beyond: Sheet, openings: &mut Vec<Opening>) {
        let length = edge.length();
        if length < SHORTEST {
            return;
        }
        let across = Splitter::along(edge);
        let along = |point| edge.fraction_of(point).clamp(0.0, 1.0) + 0.0;
        let limits: Vec<_> = (self.cuts.iter().filter(|cut| cut.widest.is_finite()))
            .filter_map(|cut| {
                let offsets = (across.offset_of(cut.line.from), across.offset_of(cut.line.to));
                let [start, end] = cut.line.clipped(offsets, (-outward, ALONG))?.ends().map(along);
                let span = start.at_most(end)..start.at_least(end);
                ((span.end - span.start) * length >= 2.5 * ALONG).then_some((span, cut.widest))
            })
            .collect();
        let is_on_edge = |&&(corner, _): &&Corner| edge.distance_to(corner) < SAME_PLACE;
        let corners: Vec<_> = self.corners.iter().filter(is_on_edge).copied().collect();

        let mut stops = vec![0.0, 1.0];
        stops.extend(limits.iter().flat_map(|(span, _)| [span.start, span.end]));
        stops.extend(corners.iter().map(|&(corner, _)| along(corner)));
        stops.sort_unstable_by(f64::total_cmp);
        for stop in stops.windows(2).filter(|stop| (stop[1] - stop[0]) * length >= SHORTEST) {
            let middle = stop[0].midpoint(stop[1]);
            let covering = limits.iter().filter(|(span, _)| span.contains(&middle));
            let widest = covering.fold(f32::INFINITY, |least, &(_, widest)| least.at_most(widest));
            if widest > 0.0 {
                let line = Line::new(edge.at(stop[0]), edge.at(stop[1]));
                let [right, left] = line.ends().map(|end| portal_end(end, &corners));
                openings.push(Opening { right, left, widest, beyond, line });
            }
        }
    }
}

/// An end that only rounding keeps off a corner is moved onto it, so that all the portals there agree exactly.
fn portal_end(point: DVec2, corners: &[Corner]) -> PortalEnd {
    let near = corners.iter().filter(|(corner, _)| corner.distance(point) < 2.0 * SAME_PLACE);
    match near.min_by_key(|(corner, inset)| (inset.to_bits(), corner.distance(point).to_bits())) {
        Some(&(point, inset)) => PortalEnd { point, inset: Some(inset) },
        None => PortalEnd { point, inset: None },
    }
}
