//! Detour's path finder.

use std::ffi::{c_int, c_void};

use mingle::glam::DVec3;

use super::Point;
use super::mesh::NavMesh;
use crate::meshes::poly_mesh::PolyMesh;

unsafe extern "C" {
    fn detour_create_finder(mesh: *mut c_void, polygons: c_int) -> *mut c_void;
    fn detour_destroy_finder(finder: *mut c_void);
    fn detour_find(
        finder: *mut c_void,
        from: &Point,
        to: &Point,
        corners: *mut Point,
        capacity: c_int,
    ) -> c_int;
}

pub(crate) struct Finder {
    finder: *mut c_void,
    corners: Vec<Point>,
    _mesh: NavMesh,
}

impl Finder {
    pub(crate) fn new(polygons: &PolyMesh) -> Self {
        let (mesh, count) = (NavMesh::new(polygons), polygons.polygons.len());
        // SAFETY: the mesh is kept for as long as the finder.
        let finder = unsafe { detour_create_finder(mesh.as_ptr(), count as c_int) };
        assert!(!finder.is_null(), "Detour could not make its query");
        Self { finder, corners: vec![Point::default(); count + 2], _mesh: mesh }
    }

    /// The corners of the straightened path, if it reaches the goal.
    pub(crate) fn find(&mut self, from: DVec3, to: DVec3) -> Option<&[Point]> {
        let (corners, capacity) = (self.corners.as_mut_ptr(), self.corners.len() as c_int);
        // SAFETY: the finder is alive, and the list is as long as is stated.
        let count =
            unsafe { detour_find(self.finder, &from.into(), &to.into(), corners, capacity) };
        (count > 0).then(|| &self.corners[..count as usize])
    }
}

impl Drop for Finder {
    fn drop(&mut self) {
        // SAFETY: it came from `detour_create_finder`, and is not used again.
        unsafe { detour_destroy_finder(self.finder) }
    }
}
