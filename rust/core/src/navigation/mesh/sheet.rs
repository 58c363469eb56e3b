//! The surfaces that the mesh divides.

use glam::{DVec2, DVec3, dvec2};

use crate::navigation::geometry::Polygon;
use crate::space::{Bounds, Face, FaceId, Foothold, Level};

/// Heights share a plane if they lie between the same two multiples of this many metres. The
/// multiples have planes of their own, so floors at round heights see exactly the right walls.
const PLANE_SPACING: f64 = 0.25;
/// Half the side of a plane, in metres. It leaves room to walk round walls at the world's edge.
const PLANE_HALF_SIDE: f64 = 262_144.0;
/// A plane is centred off the origin, so that its tiles do not run along walls at round coordinates.
const PLANE_CENTRE: DVec2 = dvec2(0.379, 0.617);

/// A convex, planar part of the walking surface.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::navigation) enum Sheet {
    Face(FaceId),
    /// In a level without ground, the plane at so many half spacings above zero.
    Plane(i32),
}

impl Sheet {
    pub(in crate::navigation) fn plane_at(height: f64) -> Self {
        let spacings = height / PLANE_SPACING;
        Self::Plane((spacings.floor() + spacings.ceil()) as i32)
    }

    pub(super) fn height_of_plane(number: i32) -> f64 {
        f64::from(number) * PLANE_SPACING / 2.0
    }

    #[inline]
    pub(in crate::navigation) fn face(self) -> FaceId {
        if let Self::Face(face) = self { face } else { FaceId::NONE }
    }

    /// The sheet must be of this level.
    pub(in crate::navigation) fn surface(self, level: &Level) -> Surface<'_> {
        let height =
            if let Self::Plane(number) = self { Self::height_of_plane(number) } else { 0.0 };
        Surface { sheet: self, level, face: level.ground().face(self.face()), height }
    }
}

/// A sheet with its shape.
#[derive(Clone, Copy)]
pub(in crate::navigation) struct Surface<'a> {
    pub sheet: Sheet,
    pub level: &'a Level,
    pub face: Option<Face<'a>>,
    /// Only for a plane.
    height: f64,
}

impl Surface<'_> {
    pub(super) fn outline(&self) -> Polygon {
        let square = [dvec2(-1.0, -1.0), dvec2(1.0, -1.0), dvec2(1.0, 1.0), dvec2(-1.0, 1.0)];
        match self.face {
            Some(face) => Polygon::of(face.corners().iter().map(|corner| corner.truncate())),
            None => Polygon::of(square.into_iter().map(|it| PLANE_CENTRE + it * PLANE_HALF_SIDE)),
        }
    }

    pub(in crate::navigation) fn raise(&self, point: DVec2) -> DVec3 {
        point.extend(self.face.map_or(self.height, |face| face.height_at(point)))
    }

    pub(in crate::navigation) fn foothold(&self, point: DVec2) -> Foothold {
        Foothold { position: self.raise(point), face: self.sheet.face() }
    }

    pub(super) fn bounds_of(&self, polygon: &Polygon) -> Bounds {
        Bounds::of(polygon.corners().map(|corner| self.raise(corner)))
    }
}
