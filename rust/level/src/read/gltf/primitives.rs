//! Assembles the triangles of a glTF mesh from its lists, strips and fans.

use std::collections::BTreeMap;

use glam::DVec3;
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::{Invalid, Valid};

use super::accessors::Accessors;
use super::index::item;
use crate::error::{Error, Result};
use crate::mesh::{Mesh, validate_size};

/// The triangles of `source` in its own coordinates.
pub(super) fn decode(source: &gltf::json::Mesh, accessors: &mut Accessors<'_>) -> Result<Mesh> {
    let mut mesh = Mesh::default();
    for primitive in &source.primitives {
        append(&mut mesh, primitive, accessors)?;
    }
    Ok(mesh)
}

fn append(mesh: &mut Mesh, primitive: &Primitive, accessors: &mut Accessors<'_>) -> Result<()> {
    let corners_of: fn(usize) -> [usize; 3] = match primitive.mode {
        Valid(Mode::Triangles) => |n| [3 * n, 3 * n + 1, 3 * n + 2],
        Valid(Mode::TriangleStrip) => |n| [n, n + 1 + n % 2, n + 2 - n % 2],
        Valid(Mode::TriangleFan) => |n| [0, n + 1, n + 2],
        Valid(Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip) => return Ok(()),
        Invalid => return Err(Error::invalid("a primitive has an unknown mode")),
    };
    // The specification says to skip a primitive without positions.
    let Some(positions) = primitive.attributes.get(&Valid(Semantic::Positions)) else {
        return Ok(());
    };
    let positions = accessors.numbers(positions.value(), 3)?;
    let positions = positions.as_chunks::<3>().0;
    let indices = primitive.indices.map(|it| accessors.numbers(it.value(), 1)).transpose()?;
    let count = indices.as_ref().map_or(positions.len(), |indices| indices.len());
    let triangles = match primitive.mode {
        Valid(Mode::Triangles) if count.is_multiple_of(3) => count / 3,
        Valid(Mode::Triangles) => {
            return Err(Error::invalid(format!("{count} corners do not make whole triangles")));
        }
        _ => count.saturating_sub(2),
    };
    validate_size(mesh.vertices.len(), mesh.polygons.len() + triangles)?;

    // Primitives often share one large array of positions, so only those in use are copied.
    let mut copied = BTreeMap::new();
    let mut vertex_at = |corner: usize| -> Result<u32> {
        let index = indices.as_ref().map_or(corner as f64, |indices| indices[corner]);
        if index < 0.0 || index.fract() != 0.0 {
            return Err(Error::invalid(format!("{index:?} is not a vertex index")));
        }
        let position = *item(positions, index as usize, "vertex")?;
        Ok(*copied.entry(index as usize).or_insert_with(|| {
            mesh.vertices.push(DVec3::from_array(position));
            mesh.vertices.len() as u32 - 1
        }))
    };
    for corners in (0..triangles).map(corners_of) {
        let [a, b, c] = corners.map(&mut vertex_at);
        mesh.polygons.push(vec![a?, b?, c?]);
    }
    Ok(())
}
