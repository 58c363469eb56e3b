//! Reads game levels from OBJ and glTF files, and bakes navigation meshes for Mingle.
//!
//! Every [`Mesh`] is in metres, right-handed, with Z up. [`bake`] finds the walkable surface of a
//! level's own triangles. The default feature `files` adds `read`, `parse` and `parse_with`.
//!
//! ```
//! use mingle_level::{BakeSettings, DVec3, Mesh, bake};
//!
//! let corners = [(0.0, 0.0), (8.0, 0.0), (8.0, 5.0), (0.0, 5.0)];
//! let floor = Mesh::new(corners.map(|(x, y)| DVec3::new(x, y, 1.0)).into(), vec![vec![0, 1, 2, 3]]);
//! let baked = bake(&floor.triangles()?, &BakeSettings::default())?;
//! assert_eq!(baked.inset, 0.2);
//! assert!(baked.mesh.vertices.iter().all(|vertex| vertex.z == 1.0));
//! # Ok::<(), mingle_level::Error>(())
//! ```

#![forbid(unsafe_code)]

mod axes;
mod bake;
mod error;
pub mod limits;
mod mesh;
#[cfg(feature = "files")]
mod read;
mod write;

pub use axes::Up;
pub use bake::{BakeSettings, Baked, bake};
pub use error::{Error, ErrorKind};
pub use glam::DVec3;
pub use mesh::Mesh;
#[cfg(feature = "files")]
pub use read::{ReadOptions, parse, parse_with, read};
pub use write::write_obj;
