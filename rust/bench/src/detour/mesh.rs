//! Packs a polygon mesh into one of Detour's tiles.

use std::ffi::{c_int, c_void};

use super::Point;
use crate::meshes::poly_mesh::{MOST_CORNERS, Patch, PolyMesh};
use crate::meshes::{bounds, sides};

/// Marks an unused corner, or a side with no neighbour.
const NONE: u16 = u16::MAX;
/// Detour keeps the top bit of a neighbour's number for sides that lead to other tiles.
const MOST_POLYGONS: usize = 0x7fff;
/// Detour takes corners as 16-bit steps, and this many span the mesh.
const STEPS: f64 = 65_000.0;

/// The fields are those of `Tile` in detour.cpp.
#[repr(C)]
struct Tile {
    corners: *const [u16; 3],
    polygons: *const [[u16; MOST_CORNERS]; 2],
    details: *const [u32; 4],
    detail_vertices: *const Point,
    detail_triangles: *const [u8; 4],
    corner_count: c_int,
    polygon_count: c_int,
    detail_vertex_count: c_int,
    detail_triangle_count: c_int,
    min: Point,
    max: Point,
    step: f32,
}

unsafe extern "C" {
    fn detour_create_mesh(tile: &Tile) -> *mut c_void;
    fn detour_destroy_mesh(mesh: *mut c_void);
}

pub(crate) struct NavMesh(*mut c_void);

impl NavMesh {
    pub(crate) fn new(mesh: &PolyMesh) -> Self {
        let (min, max) = bounds(&mesh.vertices);
        let step = (max - min).max_element() / STEPS;
        let mut used: Vec<_> = mesh.polygons.iter().flat_map(|it| &it.ring).copied().collect();
        used.sort_unstable();
        used.dedup();
        assert!(
            used.len() < NONE.into() && mesh.polygons.len() <= MOST_POLYGONS,
            "the mesh is too large for one of Detour's tiles"
        );
        let in_steps = |&it: &usize| Point::from(((mesh.vertices[it] - min) / step).round());
        let corners: Vec<_> = used.iter().map(|it| in_steps(it).0.map(|it| it as u16)).collect();

        let (mut polygons, mut details) = (Vec::new(), Vec::new());
        let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
        for (patch, neighbours) in mesh.polygons.iter().zip(mesh.neighbours()) {
            let mut polygon = [[NONE; MOST_CORNERS]; 2];
            for (side, (vertex, neighbour)) in patch.ring.iter().zip(neighbours).enumerate() {
                polygon[0][side] = used.partition_point(|it| it < vertex) as u16;
                polygon[1][side] = neighbour.map_or(NONE, |it| it as u16);
            }
            polygons.push(polygon);
            let (own_vertices, own_triangles) = detail(patch);
            let ranges = [vertices.len(), own_vertices.len(), triangles.len(), own_triangles.len()];
            details.push(ranges.map(|it| it as u32));
            vertices.extend(own_vertices.iter().map(|&it| Point::from(mesh.vertices[it])));
            triangles.extend(own_triangles);
        }
        let tile = Tile {
            corners: corners.as_ptr(),
            polygons: polygons.as_ptr(),
            details: details.as_ptr(),
            detail_vertices: vertices.as_ptr(),
            detail_triangles: triangles.as_ptr(),
            corner_count: corners.len() as c_int,
            polygon_count: polygons.len() as c_int,
            detail_vertex_count: vertices.len() as c_int,
            detail_triangle_count: triangles.len() as c_int,
            min: min.into(),
            max: max.into(),
            step: step as f32,
        };
        // SAFETY: each list is alive, and as long as is stated.
        let mesh = unsafe { detour_create_mesh(&tile) };
        assert!(!mesh.is_null(), "Detour could not make its mesh");
        Self(mesh)
    }

    pub(crate) fn as_ptr(&self) -> *mut c_void {
        self.0
    }
}

impl Drop for NavMesh {
    fn drop(&mut self) {
        // SAFETY: it came from `detour_create_mesh`, and is not used again.
        unsafe { detour_destroy_mesh(self.0) }
    }
}

/// A polygon's vertices, corners first, and its triangles as three indices into them. The fourth
/// number of a triangle has two bits for each side, which say whether that is on the outline.
fn detail(patch: &Patch) -> (Vec<usize>, Vec<[u8; 4]>) {
    let (mut vertices, border) = (patch.ring.clone(), patch.border());
    let pack = |triangle: &[usize; 3]| {
        let [a, b, c] = triangle.map(|vertex| {
            let known = vertices.iter().position(|&it| it == vertex);
            known.unwrap_or_else(|| {
                vertices.push(vertex);
                vertices.len() - 1
            }) as u8
        });
        let is_outer = sides(triangle).map(|(a, b)| border.contains(&(a.min(b), a.max(b))));
        [a, b, c, is_outer.enumerate().map(|(side, it)| u8::from(it) << (2 * side)).sum()]
    };
    let triangles = patch.triangles.iter().map(pack).collect();
    (vertices, triangles)
}
