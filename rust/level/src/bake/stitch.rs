//! Joins the triangles of all tiles into one mesh without cracks.
//!
//! Each region is triangulated alone, so the two sides of a border can have different vertices.
//! Vertices that coincide in plan are welded, and an open edge is split at each vertex that lies on
//! it. Distinct floors are at least the headroom apart, so points within half of it in height belong
//! to one floor.

use std::collections::BTreeSet;

use glam::DVec3;
use rstar::primitives::GeomWithData;
use rstar::{AABB, RTree};

use super::settings::{CELL_HEIGHT, Config};
use crate::error::Result;
use crate::mesh::{Mesh, validate_size};

/// Coordinates are rounded to this many parts of a metre, which keeps files short.
const RESOLUTION: f64 = 1e5;

type Index = RTree<GeomWithData<[f64; 3], u32>>;

pub(super) struct Stitcher {
    vertices: Vec<DVec3>,
    triangles: Vec<[u32; 3]>,
    index: Index,
    /// Points that are this near along each axis are the same point, in metres.
    tolerance: DVec3,
}

impl Stitcher {
    pub(super) fn new(config: &Config) -> Self {
        let in_plan = config.cell_size / 500.0;
        let tolerance =
            DVec3::new(in_plan, in_plan, f64::from(config.clearance) * CELL_HEIGHT / 2.0);
        Self { vertices: Vec::new(), triangles: Vec::new(), index: Index::new(), tolerance }
    }

    /// Adds triangles that are anticlockwise, and relative to `origin`.
    pub(super) fn add(&mut self, triangles: &[[DVec3; 3]], origin: DVec3) -> Result<()> {
        for &[a, b, c] in triangles {
            let [ab, ac, bc] = [b - a, c - a, c - b].map(DVec3::truncate);
            let longest = ab.length().max(ac.length()).max(bc.length());
            // A triangle between three samples of one edge has no area in plan.
            if ab.perp_dot(ac) > 2.0 * longest * self.tolerance.x {
                let welded = [a, b, c].map(|corner| self.weld(origin + corner));
                self.triangles.push(welded);
            }
        }
        validate_size(self.vertices.len(), self.triangles.len())
    }

    fn weld(&mut self, point: DVec3) -> u32 {
        let known = self.within(point, point).min();
        known.unwrap_or_else(|| {
            let (point, index) =
                ((point * RESOLUTION).round() / RESOLUTION, self.vertices.len() as u32);
            self.vertices.push(point);
            self.index.insert(GeomWithData::new(point.to_array(), index));
            index
        })
    }

    /// The vertices in the box that two points span.
    fn within(&self, a: DVec3, b: DVec3) -> impl Iterator<Item = u32> {
        let (low, high) = (a.min(b) - self.tolerance, a.max(b) + self.tolerance);
        self.index
            .locate_in_envelope(AABB::from_corners(low.to_array(), high.to_array()))
            .map(|it| it.data)
    }

    pub(super) fn finish(self) -> Mesh {
        let edges: BTreeSet<_> =
            self.triangles.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]).collect();
        let mut polygons = Vec::with_capacity(self.triangles.len());
        for &[a, b, c] in &self.triangles {
            let splits = [(a, b), (b, c), (c, a)].map(|(from, to)| {
                if edges.contains(&(to, from)) { Vec::new() } else { self.vertices_on(from, to) }
            });
            split([a, b, c], splits.each_ref().map(Vec::as_slice), &mut polygons);
        }
        Mesh::new(self.vertices, polygons)
    }

    /// The vertices that lie strictly between two others, in order.
    fn vertices_on(&self, from: u32, to: u32) -> Vec<u32> {
        let (start, end) = (self.vertices[from as usize], self.vertices[to as usize]);
        let along = (end - start).truncate();
        let on_edge = self.within(start, end).filter_map(|index| {
            let point = self.vertices[index as usize];
            let share = (point - start).truncate().dot(along) / along.length_squared();
            let is_near = (point - start.lerp(end, share))
                .abs()
                .cmple(self.tolerance / DVec3::new(2.0, 2.0, 1.0))
                .all();
            (is_near && share > 0.0 && share < 1.0 && index != to).then_some((share, index))
        });
        let mut found: Vec<_> = on_edge.collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        found.into_iter().map(|(_, index)| index).collect()
    }
}

/// Cuts a triangle from each vertex on one of its edges to the opposite corner.
fn split(mut corners: [u32; 3], mut on_edges: [&[u32]; 3], polygons: &mut Vec<Vec<u32>>) {
    let Some(edge) = on_edges.iter().position(|vertices| !vertices.is_empty()) else {
        return polygons.push(corners.to_vec());
    };
    corners.rotate_left(edge);
    on_edges.rotate_left(edge);
    let ([a, b, c], [on_ab, on_bc, on_ca]) = (corners, on_edges);
    let middle = on_ab.len() / 2;
    split([a, on_ab[middle], c], [&on_ab[..middle], &[], on_ca], polygons);
    split([on_ab[middle], b, c], [&on_ab[middle + 1..], on_bc, &[]], polygons);
}
