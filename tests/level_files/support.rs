//! Reads bytes as a level.

use mingle_level::{Mesh, ReadOptions, Up, parse};

/// Leaves the file's coordinates as they are.
pub(crate) fn z_up() -> ReadOptions {
    let mut options = ReadOptions::default();
    options.up = Up::Z;
    options
}

/// The positions of each polygon's corners.
pub(crate) fn corners(mesh: &Mesh) -> Vec<Vec<[f64; 3]>> {
    let position = |&index: &u32| mesh.vertices[index as usize].to_array();
    mesh.polygons.iter().map(|polygon| polygon.iter().map(position).collect()).collect()
}

#[track_caller]
pub(crate) fn faces(name: &str, bytes: impl AsRef<[u8]>) -> Vec<Vec<[f64; 3]>> {
    corners(&parse(name, bytes.as_ref(), &z_up()).unwrap())
}

#[track_caller]
pub(crate) fn assert_refused(name: &str, bytes: impl AsRef<[u8]>, cause: &str) {
    let message = parse(name, bytes.as_ref(), &z_up()).expect_err(cause).to_string();
    assert!(message.starts_with(name) && message.contains(cause), "`{message}` lacks `{cause}`");
}
