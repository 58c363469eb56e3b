//! A face of the ground, and the ways out of it.

use std::ops::Range;

use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

use super::polygon::{Plane, edge, edges, fraction_along, side};
use crate::base::math::Bounded;

/// Names a face while its piece exists. After that it names nothing, or a face of a later piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct FaceId {
    pub(super) slot: u32,
    pub(super) index: u32,
}

impl FaceId {
    /// Names no face.
    pub(crate) const NONE: Self = Self { slot: u32::MAX, index: 0 };

    /// The slot of the face's piece, and the face's index within that piece.
    #[inline]
    pub(crate) fn indices(self) -> (usize, usize) {
        (self.slot as usize, self.index as usize)
    }
}

impl Default for FaceId {
    fn default() -> Self {
        Self::NONE
    }
}

/// A stretch of an edge that leads into another face.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Join {
    /// The edge runs from the corner with this index to the next.
    pub edge: u8,
    /// Where the stretch starts, as a fraction of the edge.
    pub from: f64,
    pub to: f64,
    pub face: FaceId,
}

/// A stretch of an edge beyond which there is no ground. The ground is on its left.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Border {
    pub from: DVec3,
    pub to: DVec3,
    pub inset: f32,
    pub headroom: f32,
    /// Unique among the present borders, and independent of the order in which pieces were added.
    pub(super) key: (FaceId, u32),
}

/// What a piece stores for each face.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct FaceData {
    /// The face's part of the piece's list of corners.
    pub corners: Range<u32>,
    pub plane: Plane,
    pub lowest: f64,
    pub highest: f64,
    pub joins: Vec<Join>,
}

/// A convex polygon of ground, planar to about 5 mm.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Face<'a> {
    pub(super) corners: &'a [DVec3],
    pub(super) data: &'a FaceData,
    /// The headroom of the face's piece, in metres.
    pub(super) headroom: f32,
}

impl<'a> Face<'a> {
    /// Counter-clockwise from above.
    #[inline]
    pub(crate) fn corners(&self) -> &'a [DVec3] {
        self.corners
    }

    /// In order round the face. Joins and borders together cover every edge once.
    #[inline]
    pub(crate) fn joins(&self) -> &'a [Join] {
        &self.data.joins
    }

    /// The height of the face's plane, kept within the heights of its corners.
    #[inline]
    pub(crate) fn height_at(&self, point: DVec2) -> f64 {
        self.data.plane.height_at(point).at_least(self.data.lowest).at_most(self.data.highest)
    }

    /// Whether a point is inside the face or on its edge, in plan.
    #[inline]
    pub(crate) fn contains(&self, point: DVec2) -> bool {
        edges(self.corners).all(|(from, to)| side(from, to, point) >= -1e-9)
    }

    /// The ends of one of this face's joins.
    #[inline]
    pub(crate) fn portal(&self, join: &Join) -> (DVec3, DVec3) {
        self.stretch(join.edge, join.from, join.to)
    }

    #[inline]
    pub(super) fn stretch(&self, index: u8, from: f64, to: f64) -> (DVec3, DVec3) {
        let (start, end) = edge(self.corners, index.into());
        let at = |fraction: f64| start * (1.0 - fraction) + end * fraction;
        (at(from), at(to))
    }

    /// The point of the face that is nearest in plan.
    pub(crate) fn nearest_in_plan(&self, point: DVec2) -> DVec2 {
        if self.contains(point) {
            return point;
        }
        let on_edges = edges(self.corners)
            .map(|(a, b)| (a + (b - a) * fraction_along(a, b, point)).truncate());
        on_edges
            .min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
            .unwrap_or(point)
    }

    /// The mean of the corners, which lies inside the face.
    pub(crate) fn centre(&self) -> DVec3 {
        self.corners.iter().sum::<DVec3>() / self.corners.len() as f64
    }

    /// The point of the face that is nearest in space.
    pub(super) fn nearest(&self, point: DVec3) -> DVec3 {
        let foot = self.data.plane.project(point);
        if self.contains(foot.truncate()) {
            return foot;
        }
        let on_edges = edges(self.corners).map(|(a, b)| {
            a + (b - a)
                * ((b - a).dot(point - a) / a.distance_squared(b)).at_least(0.0).at_most(1.0)
        });
        on_edges
            .min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
            .unwrap_or(foot)
    }
}
