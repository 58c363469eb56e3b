//! Traces the outlines of a tile's regions with `rerecast`, so that neighbours share their corners.

use std::collections::{BTreeMap, BTreeSet};

use glam::{IVec2, U16Vec3, Vec3Swizzles};
use rerecast::{BuildContoursFlags, CompactHeightfield, RegionId};

/// How far a simplified outline may stray from the cells, in cells.
const OUTLINE_ERROR: f32 = 1.0;

/// The edges of each region, in cells. They go clockwise round it, and anticlockwise round holes.
pub(super) fn trace(field: &CompactHeightfield) -> BTreeMap<RegionId, Vec<[IVec2; 2]>> {
    let contours = field.build_contours(OUTLINE_ERROR, 0, BuildContoursFlags::empty()).contours;
    // Where a wall touches a border at one point, `rerecast` simplifies its two sides differently.
    // Each outline therefore keeps every point that is a corner of any outline on its floor.
    let corners = contours.iter().flat_map(|contour| &contour.vertices);
    let corners: BTreeSet<_> = corners.map(|(it, _)| [it.x, it.z, it.y]).collect();
    let is_corner = |&U16Vec3 { x, y, z }: &U16Vec3| {
        let (low, high) = (y.saturating_sub(field.walkable_climb), y + field.walkable_climb);
        corners.range([x, z, low]..=[x, z, high]).next().is_some()
    };
    let mut edges = BTreeMap::<_, Vec<_>>::new();
    for contour in &contours {
        let kept = contour.raw_vertices.iter().map(|&(point, _)| point).filter(is_corner);
        let kept = kept.map(|corner| corner.xz().as_ivec2());
        let pairs = kept.clone().zip(kept.cycle().skip(1));
        edges.entry(contour.region).or_default().extend(pairs.map(|(from, to)| [from, to]));
    }
    edges
}
