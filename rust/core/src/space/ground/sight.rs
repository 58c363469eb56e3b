//! Line of sight, by a segment query through the trees.
//!
//! A node is entered if the segment's line passes through it in plan. A face blocks the segment if
//! the ends are on opposite sides of its plane and the crossing is on the face. An occluder is tested
//! by the Möller–Trumbore method. Both tests include edges, so sight does not leak between neighbours.

use glam::DVec3;

use super::face::Face;
use super::polygon::{CRACK, FLATNESS};
use super::set::Ground;
use crate::base::ids::Slot;
use crate::space::bounds::{Bounds, meets_line};
use crate::storage::Occupied;

/// The margin for rounding, as a fraction of a triangle or of the segment.
const ROUNDING: f64 = 1e-9;

impl Ground {
    /// Whether a face or an occluder lies across a segment. One that an end only rests on does not.
    pub(crate) fn blocks_sight(&self, from: DVec3, to: DVec3) -> bool {
        let bounds = Bounds::of([from, to]).grown(CRACK, FLATNESS);
        let (start, end) = (from.truncate(), to.truncate());
        let is_on_line = |min, max| meets_line(start, end, CRACK, min, max);
        self.pieces.tree.any(&bounds, is_on_line, |leaf| {
            let piece = self.pieces.get(leaf.index);
            piece
                .face_tree
                .any(&bounds, is_on_line, |leaf| crosses_face(from, to, piece.face(leaf.index)))
                || self.defs.in_slot(Slot(piece.slot)).is_some_and(|Occupied(_, def)| {
                    piece.occluder_tree.any(&bounds, is_on_line, |leaf| {
                        crosses_triangle(from, to, def.occluders[leaf.index as usize])
                    })
                })
        })
    }
}

fn crosses_face(from: DVec3, to: DVec3, face: Face<'_>) -> bool {
    let [start, end] =
        [from, to].map(|point| point.z - face.data.plane.height_at(point.truncate()));
    if start * end >= 0.0 || start.abs() <= 2.0 * FLATNESS || end.abs() <= 2.0 * FLATNESS {
        return false;
    }
    let crossing = (from + (to - from) * (start / (start - end))).truncate();
    face.nearest_in_plan(crossing).distance(crossing) <= CRACK / 2.0
}

fn crosses_triangle(from: DVec3, to: DVec3, [a, b, c]: [DVec3; 3]) -> bool {
    let (along, first, second, offset) = (to - from, b - a, c - a, from - a);
    let (p, q) = (along.cross(second), offset.cross(first));
    let determinant = first.dot(p);
    // A segment in the triangle's plane, or a triangle with no area, leaves only rounding error.
    if determinant.abs() <= ROUNDING * first.abs().element_sum() * p.abs().element_sum() {
        return false;
    }
    let [u, v, fraction] =
        [offset.dot(p), along.dot(q), second.dot(q)].map(|value| value / determinant);
    u >= -ROUNDING
        && v >= -ROUNDING
        && u + v <= 1.0 + ROUNDING
        && fraction > ROUNDING
        && fraction < 1.0 - ROUNDING
}
