//! Where an open edge touches a face, by Cyrus–Beck clipping.
//!
//! The edge is moved outwards by a hair, and clipped to the face's half-planes. What remains has
//! that face just beyond it, whether the two abut, meet in a T-junction or overlap. A face that lies
//! only behind the edge is never found, so no true border is lost. To bridge cracks, the face's
//! edges that look back at the open edge are first moved towards it by the width of a crack. Last,
//! the stretch is clipped to where the heights differ by a step at most, so floors never join.

use super::face::{Face, FaceId};
use super::polygon::{CRACK, STEP, edge, edges, side};
use crate::base::math::Bounded;

/// How far beyond an edge ground is looked for, in metres: far more than any rounding error.
const PROBE: f64 = 1e-6;
/// A shorter contact, in metres, is only a touch at a corner.
const SHORTEST: f64 = 1e-3;
/// Two edges look at each other if the cosine between their directions is below this: within 18°.
const FACING: f64 = -0.95;

/// A stretch of an edge that no polygon of the same piece shares exactly.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct OpenEdge {
    /// The index of its face within the piece.
    pub face: u32,
    pub edge: u8,
    /// Where the stretch starts, as a fraction of the edge.
    pub from: f64,
    pub to: f64,
}

/// A part of an open edge that could lead into a face.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Contact {
    /// Where the part starts, as a fraction of the whole edge.
    pub from: f64,
    pub to: f64,
    pub face: FaceId,
    /// How far the face is from the middle of the part, in metres. The nearest face wins.
    pub distance: f64,
}

/// The contact between an open edge of `owner` and the face `other`, whose id is `id`.
pub(super) fn find(
    open: &OpenEdge,
    owner: Face<'_>,
    other: Face<'_>,
    id: FaceId,
) -> Option<Contact> {
    let (start, end) = edge(owner.corners, open.edge.into());
    let length = (end - start).truncate().length();
    let direction = (end - start).truncate() / length;
    let outwards = -direction.perp() * PROBE;
    let (first, last) = (start.truncate() + outwards, end.truncate() + outwards);

    // Moving an edge also lengthens a sharp corner, so the face's own extent bounds the contact.
    let along =
        other.corners.iter().map(|corner| direction.dot(corner.truncate() - first) / length);
    let (low, high) =
        along.fold((f64::MAX, f64::MIN), |(low, high), at| (low.at_most(at), high.at_least(at)));
    let mut span = (low.at_least(open.from), high.at_most(open.to));
    for (a, b) in edges(other.corners) {
        let size = (b - a).truncate().length();
        let slack =
            if direction.dot((b - a).truncate()) < FACING * size { CRACK * size } else { 0.0 };
        span = clip(span, side(a, b, first) + slack, side(a, b, last) + slack)?;
    }

    let step = STEP.at_most(f64::from(owner.headroom.at_most(other.headroom)) / 2.0);
    let plane = other.data.plane;
    let rise = [plane.height_at(first) - start.z, plane.height_at(last) - end.z];
    span = clip(span, step - rise[0], step - rise[1])?;
    let (from, to) = clip(span, step + rise[0], step + rise[1])?;
    if to - from < (SHORTEST / length).at_most((open.to - open.from) / 2.0) {
        return None;
    }
    let middle = start + (end - start) * ((from + to) / 2.0);
    let probe = middle.truncate() + outwards;
    let distance =
        other.nearest_in_plan(probe).distance(probe) + (other.height_at(probe) - middle.z).abs();
    Some(Contact { from, to, face: id, distance })
}

/// The part of `span` where a linear function, given by its values at 0 and 1, is not negative.
fn clip((from, to): (f64, f64), at_start: f64, at_end: f64) -> Option<(f64, f64)> {
    let root = at_start / (at_start - at_end);
    let (from, to) = match (at_start >= 0.0, at_end >= 0.0) {
        (true, true) => (from, to),
        (true, false) => (from, root.at_most(to)),
        (false, true) => (root.at_least(from), to),
        (false, false) => return None,
    };
    (from < to).then_some((from, to))
}
