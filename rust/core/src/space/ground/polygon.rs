//! The geometry of one polygon, and the tolerances that the ground is built with, in metres.

use glam::{DVec2, DVec3};

use crate::base::math::Bounded;

/// The widest gap in plan that is bridged: 2 cm, and a margin for rounding.
pub(crate) const CRACK: f64 = 0.021;
/// The side of a cell of the grid in which vertices are welded.
pub(super) const WELD: f64 = 1.0 / 256.0;
/// The greatest difference in height that is joined: 0.5 m, and a margin for rounding.
pub(super) const STEP: f64 = 0.51;
/// How far in height a face's corners may lie from its plane.
pub(super) const FLATNESS: f64 = 0.005;
/// A corner that lies this near to the line between its neighbours is no corner.
const STRAIGHT: f64 = 1e-7;
/// The gradient of an 80° slope. Anything steeper is near-vertical.
const STEEPEST: f64 = 5.67;
/// How deep a dent may be before a polygon is clearly not convex.
const DENT: f64 = 0.05;

/// A plane that is not vertical.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Plane {
    origin: DVec3,
    gradient: DVec2,
}

impl Plane {
    /// The plane through the corners' mean, with Newell's normal. The polygon needs an area in plan.
    pub(super) fn through(corners: &[DVec3]) -> Self {
        let normal = area_vector(corners);
        let origin = corners.iter().sum::<DVec3>() / corners.len() as f64;
        Self { origin, gradient: -normal.truncate() / normal.z }
    }

    #[inline]
    pub(super) fn height_at(&self, point: DVec2) -> f64 {
        self.origin.z + self.gradient.dot(point - self.origin.truncate())
    }

    pub(super) fn holds(&self, point: DVec3) -> bool {
        (self.height_at(point.truncate()) - point.z).abs() <= FLATNESS
    }

    /// The foot of the perpendicular from a point.
    pub(super) fn project(&self, point: DVec3) -> DVec3 {
        let normal = (-self.gradient).extend(1.0);
        point - normal * ((point.z - self.height_at(point.truncate())) / normal.length_squared())
    }
}

/// Each item with the one after it, and the last with the first.
#[inline]
pub(super) fn edges<T: Copy>(ring: &[T]) -> impl Iterator<Item = (T, T)> + Clone {
    (0..ring.len()).map(|index| edge(ring, index))
}

#[inline]
pub(super) fn edge<T: Copy>(ring: &[T], index: usize) -> (T, T) {
    (ring[index], ring[if index + 1 == ring.len() { 0 } else { index + 1 }])
}

/// The triangles that fan out from a polygon's first corner.
pub(super) fn fan<T: Copy>(ring: &[T]) -> impl Iterator<Item = [T; 3]> {
    (2..ring.len()).map(|index| [ring[0], ring[index - 1], ring[index]])
}

/// The normal, scaled to the polygon's area. Its Z is the area in plan, positive if counter-clockwise.
pub(super) fn area_vector(corners: &[DVec3]) -> DVec3 {
    fan(corners).map(|[a, b, c]| (b - a).cross(c - a)).sum::<DVec3>() / 2.0
}

/// How far a point is to the left of a line in plan, times the length of the line.
#[inline]
pub(super) fn side(from: DVec3, to: DVec3, point: DVec2) -> f64 {
    (to - from).truncate().perp_dot(point - from.truncate())
}

/// The fraction of a segment at which it is nearest to a point in plan.
#[inline]
pub(super) fn fraction_along(from: DVec3, to: DVec3, point: DVec2) -> f64 {
    let along = (to - from).truncate();
    (along.dot(point - from.truncate()) / along.length_squared()).at_least(0.0).at_most(1.0)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    Left,
    Straight,
    /// A turn to the right, or back the same way.
    Reflex,
}

/// The turn in plan at one corner of a ring.
pub(super) fn turn_at(corners: &[DVec3], index: usize) -> Turn {
    let before = corners[index.checked_sub(1).unwrap_or(corners.len() - 1)];
    let (corner, after) = edge(corners, index);
    let (arriving, leaving) = ((corner - before).truncate(), (after - corner).truncate());
    let (cross, limit) = (arriving.perp_dot(leaving), STRAIGHT * (arriving + leaving).length());
    if cross > limit {
        Turn::Left
    } else if cross >= -limit && arriving.dot(leaving) > 0.0 {
        Turn::Straight
    } else {
        Turn::Reflex
    }
}

/// Whether a planar convex polygon is kept as ground. A near-vertical one is kept only if it is too
/// wide to be bridged and no higher than a step, because dropping it would leave a false border.
pub(super) fn is_walkable(corners: &[DVec3]) -> bool {
    let normal = area_vector(corners);
    let half_perimeter =
        edges(corners).map(|(a, b)| (b - a).truncate().length()).sum::<f64>() / 2.0;
    // This is a triangle's least width when the triangle is thin.
    let width = 2.0 * normal.z.abs() / half_perimeter;
    let gradient = normal.truncate().length() / normal.z.abs();
    width > 10.0 * STRAIGHT && (gradient <= STEEPEST || (width > CRACK && width * gradient <= STEP))
}

/// Whether a polygon of either winding is convex in plan, but for small dents.
pub(super) fn is_nearly_convex(corners: &[DVec3]) -> bool {
    if corners.len() == 3 {
        return true;
    }
    let area = area_vector(corners).z;
    let perimeter: f64 = edges(corners).map(|(a, b)| (b - a).truncate().length()).sum();
    let is_dent = |index: usize| {
        let (before, corner) = edge(corners, index);
        let after = corners[(index + 2) % corners.len()];
        side(before, after, corner.truncate()) * area.signum()
            > DENT * (after - before).truncate().length()
    };
    // The areas differ for a gradual hollow or a star, which no single corner gives away.
    !(0..corners.len()).any(is_dent)
        && (hull_area(corners) - area.abs()).abs() <= DENT * perimeter / 4.0
}

/// The area in plan of the convex hull, by Andrew's monotone chain.
fn hull_area(corners: &[DVec3]) -> f64 {
    let mut sorted: Vec<_> = corners.iter().map(|&corner| corner + 0.0).collect();
    sorted.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let (mut area, mut chain) = (0.0, Vec::new());
    for _half in 0..2 {
        for &point in &sorted {
            while matches!(chain[..], [.., a, b] if side(a, b, point.truncate()) <= 0.0) {
                chain.pop();
            }
            chain.push(point);
        }
        area += area_vector(&chain).z;
        chain.clear();
        sorted.reverse();
    }
    area
}
