//! The navigation meshes on which routes and crowds are measured.

pub(crate) mod generated;
mod patch;
pub(crate) mod poly_mesh;
pub(crate) mod site;

use mingle::GroundDef;
use mingle::glam::DVec3;

/// The piece's polygons as fans of triangles, in indices of its vertices.
fn triangles(ground: &GroundDef) -> impl Iterator<Item = [usize; 3]> {
    ground.polygons.iter().flat_map(|ring| {
        ring[1..].windows(2).map(|pair| [ring[0], pair[0], pair[1]].map(|index| index as usize))
    })
}

/// The area in plan, which is positive if the corners run anticlockwise.
fn signed_area([a, b, c]: [DVec3; 3]) -> f64 {
    (b - a).truncate().perp_dot((c - a).truncate()) / 2.0
}

/// The corners of the least box that holds the points.
pub(crate) fn bounds(points: &[DVec3]) -> (DVec3, DVec3) {
    points.iter().fold((DVec3::MAX, DVec3::MIN), |(min, max), &it| (min.min(it), max.max(it)))
}

/// The sides of a closed outline.
pub(crate) fn sides(ring: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// Gives each of `count` things the least number among those to which `pairs` connect it.
fn components(count: usize, pairs: impl Iterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut parents: Vec<_> = (0..count).collect();
    for pair in pairs {
        let [a, b] = <[usize; 2]>::from(pair).map(|mut it| {
            while parents[it] != it {
                parents[it] = parents[parents[it]];
                it = parents[it];
            }
            it
        });
        parents[a.max(b)] = a.min(b);
    }
    for it in 0..count {
        parents[it] = parents[parents[it]];
    }
    parents
}
