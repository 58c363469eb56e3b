//! Closed polygons in plan, such as unwalkable patches and zones.

use glam::DVec3;

use super::bounds::Bounds;
use crate::base::math::STOREY;

/// Each side, the closing one included.
pub(super) fn sides(points: &[DVec3]) -> impl Iterator<Item = (DVec3, DVec3)> + Clone {
    points.iter().copied().zip(points.iter().copied().cycle().skip(1))
}

/// The box that holds an outline and the floors that it concerns.
pub(super) fn bounds_of(points: &[DVec3]) -> Bounds {
    Bounds::of(points.iter().copied()).grown(0.0, STOREY)
}

/// Whether a point is inside by the even-odd rule, and less than a storey above or below the outline.
/// A point on a side that two outlines share is inside exactly one of them.
pub(super) fn encloses(points: &[DVec3], point: DVec3) -> bool {
    let lies_east = |&(from, to): &(DVec3, DVec3)| {
        let (start, end) = ((from - point).truncate(), (to - point).truncate());
        let (low, high) = if start.y < end.y { (start, end) } else { (end, start) };
        low.y <= 0.0 && high.y > 0.0 && low.perp_dot(high) > 0.0
    };
    sides(points).filter(lies_east).count() % 2 == 1
        && points.iter().any(|corner| corner.z - STOREY < point.z)
        && points.iter().any(|corner| corner.z + STOREY > point.z)
}
