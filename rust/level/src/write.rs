//! Writes a mesh as Wavefront OBJ.

use std::io::{self, Write};

use glam::DVec3;

use crate::axes::Up;
use crate::mesh::Mesh;

/// Writes `mesh` as OBJ text that reads back to the same positions, with `comment` at the top.
///
/// The writes are small, so `out` should be buffered.
///
/// # Errors
/// Writing to `out` failed.
pub fn write_obj(mut out: impl Write, mesh: &Mesh, up: Up, comment: &str) -> io::Result<()> {
    for line in comment.split(['\n', '\r']).filter(|line| !line.is_empty()) {
        writeln!(out, "# {line}")?;
    }
    for &vertex in &mesh.vertices {
        let DVec3 { x, y, z } = up.to_file(vertex);
        writeln!(out, "v {x} {y} {z}")?;
    }
    for polygon in &mesh.polygons {
        write!(out, "f")?;
        polygon.iter().try_for_each(|&index| write!(out, " {}", u64::from(index) + 1))?;
        writeln!(out)?;
    }
    Ok(())
}
