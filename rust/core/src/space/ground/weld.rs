//! Vertex welding and mesh cleaning.
//!
//! Vertices are sorted by their cell in a fine grid, and all in one cell become the first of them.
//! Two close vertices on either side of a cell's boundary stay apart, which does no harm: their
//! edges stay open, and are joined later as a crack. Each polygon is then made counter-clockwise, and
//! split unless it is planar and convex. Unwalkable and duplicate polygons are dropped.

use glam::DVec3;

use super::def::GroundDef;
use super::polygon::{Plane, Turn, WELD, area_vector, fan, is_walkable, turn_at};

/// The most corners that a face has. Every query on a face visits all of them.
pub(super) const MOST_CORNERS: usize = 12;

/// The walkable polygons, as indices into `def.vertices`: planar, convex and counter-clockwise.
pub(super) fn clean_polygons(def: &GroundDef) -> Vec<Vec<u32>> {
    let welded = weld(&def.vertices);
    let mut polygons = Vec::with_capacity(def.polygons.len());
    let mut corners = Vec::new();
    for polygon in &def.polygons {
        let mut ring: Vec<u32> = polygon.iter().map(|&vertex| welded[vertex as usize]).collect();
        ring.dedup();
        if ring.first() == ring.last() {
            ring.pop();
        }
        if ring.len() < 3 {
            continue;
        }
        orient(&mut ring, &def.vertices, &mut corners);
        if is_face(&corners) {
            polygons.push(ring);
            continue;
        }
        for mut triangle in fan(&ring) {
            orient(&mut triangle, &def.vertices, &mut corners);
            if is_face(&corners) {
                polygons.push(triangle.to_vec());
            }
        }
    }
    for ring in &mut polygons {
        let least = (0..ring.len()).min_by_key(|&index| ring[index]).unwrap_or(0);
        ring.rotate_left(least);
    }
    polygons.sort_unstable();
    polygons.dedup();
    polygons
}

/// For each vertex, the index of the one that stands for it.
fn weld(vertices: &[DVec3]) -> Vec<u32> {
    let cell = |vertex: &DVec3| (*vertex / WELD + 0.5).floor().as_ivec3().to_array();
    let mut sorted: Vec<([i32; 3], u32)> = vertices.iter().map(cell).zip(0..).collect();
    sorted.sort_unstable();
    let mut welded = vec![0; vertices.len()];
    for run in sorted.chunk_by(|a, b| a.0 == b.0) {
        run.iter().for_each(|&(_, vertex)| welded[vertex as usize] = run[0].1);
    }
    welded
}

/// Makes a ring counter-clockwise, keeping its first corner, and leaves its positions in `corners`.
fn orient(ring: &mut [u32], vertices: &[DVec3], corners: &mut Vec<DVec3>) {
    corners.clear();
    corners.extend(ring.iter().map(|&vertex| vertices[vertex as usize]));
    if area_vector(corners).z < 0.0 {
        ring[1..].reverse();
        corners[1..].reverse();
    }
}

fn is_face(corners: &[DVec3]) -> bool {
    if corners.len() > MOST_CORNERS || !is_walkable(corners) {
        return false;
    }
    let plane = Plane::through(corners);
    (0..corners.len())
        .all(|index| turn_at(corners, index) != Turn::Reflex && plane.holds(corners[index]))
}
