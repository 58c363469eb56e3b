//! Reads glTF 2.0, as JSON or in a GLB container.
//!
//! The `gltf` crate parses the document. Its validation and accessor iterators are not used, since
//! they panic on some bad indices and counts, and refuse a level over materials that nothing uses.
//! Each index is instead checked where it is followed.

mod accessors;
mod buffers;
mod index;
mod nodes;
mod primitives;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use encoding_rs::UTF_8;
use glam::DAffine3;
use gltf::Glb;
use gltf::json::{self, Root};

use crate::error::{Error, ErrorKind, Result};
use crate::mesh::{Mesh, validate_size};
use accessors::Accessors;
use buffers::Buffers;
pub(super) use buffers::LoadBuffer;
use index::item;

/// Extensions whose names start with one of these are implemented, or leave geometry unchanged.
const ACCEPTED_EXTENSIONS: [&str; 8] = [
    "EXT_mesh_gpu_instancing",
    "KHR_mesh_quantization",
    "KHR_materials_",
    "KHR_texture_",
    "EXT_texture_",
    "MSFT_texture_",
    "KHR_lights_",
    "EXT_lights_",
];

pub(super) fn parse(bytes: &[u8], load_buffer: LoadBuffer<'_>) -> Result<Mesh> {
    let glb = bytes.starts_with(b"glTF").then(|| split_glb(bytes)).transpose()?;
    let text = UTF_8.decode(glb.as_ref().map_or(bytes, |glb| &glb.json)).0;
    let malformed = |cause| Error::invalid(format_args!("the file is not valid glTF 2.0: {cause}"));
    let root: Root = json::deserialize::from_str(&text).map_err(malformed)?;
    check_support(&root)?;
    let graph: nodes::Graph = json::deserialize::from_str(&text).map_err(malformed)?;
    let binary_chunk = glb.as_ref().and_then(|glb| glb.bin.as_deref());
    let mut accessors = Accessors::new(&root, Buffers::new(&root, binary_chunk, load_buffer));

    // Everything is counted first, so that a small file of many instances allocates little.
    let placements = graph.placements(&root)?;
    let mut parts = BTreeMap::new();
    let (mut vertices, mut triangles) = (0_usize, 0_usize);
    for placement in &placements {
        let part = match parts.entry(placement.mesh) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let mesh = item(&root.meshes, placement.mesh, "mesh")?;
                let part = primitives::decode(mesh, &mut accessors);
                new.insert(part.map_err(|it| it.within(format_args!("mesh {}", placement.mesh)))?)
            }
        };
        let copies = placement.instance_count(&mut accessors)?;
        vertices = vertices.saturating_add(part.vertices.len().saturating_mul(copies));
        triangles = triangles.saturating_add(part.polygons.len().saturating_mul(copies));
        validate_size(vertices, triangles)?;
    }
    let mut level = Mesh::new(Vec::with_capacity(vertices), Vec::with_capacity(triangles));
    for placement in placements.iter().filter(|it| !parts[&it.mesh].polygons.is_empty()) {
        for transform in placement.instances(&mut accessors)? {
            append(&mut level, &parts[&placement.mesh], &transform);
        }
    }
    Ok(level)
}

fn split_glb(bytes: &[u8]) -> Result<Glb<'_>> {
    const HEADER_BYTES: u32 = 12;
    let damaged = |cause: &dyn std::fmt::Display| {
        Error::invalid(format_args!("the GLB container is damaged: {cause}"))
    };
    // `Glb` subtracts the header from the stated length without a check.
    match bytes.as_chunks().0.get(2).copied().map(u32::from_le_bytes) {
        Some(HEADER_BYTES..) => Glb::from_slice(bytes).map_err(|cause| damaged(&cause)),
        _ => Err(damaged(&"it is shorter than its header")),
    }
}

fn check_support(root: &Root) -> Result<()> {
    let is_accepted = |name: &str| ACCEPTED_EXTENSIONS.iter().any(|it| name.starts_with(it));
    let cause = if !root.asset.version.starts_with("2.") {
        format!("glTF version {:.20} is not supported: export version 2.0", root.asset.version)
    } else if let Some(name) = root.extensions_required.iter().find(|name| !is_accepted(name)) {
        format!("the required extension {name:.80} is not supported: export the level without it")
    } else {
        return Ok(());
    };
    Err(Error::new(ErrorKind::Unsupported, cause))
}

fn append(level: &mut Mesh, part: &Mesh, transform: &DAffine3) {
    let first = level.vertices.len() as u32;
    level.vertices.extend(part.vertices.iter().map(|&vertex| transform.transform_point3(vertex)));
    // glTF reverses the winding under a mirroring transform.
    let order = if transform.matrix3.determinant() < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
    level.polygons.extend(part.polygons.iter().map(|it| order.map(|k| first + it[k]).to_vec()));
}
