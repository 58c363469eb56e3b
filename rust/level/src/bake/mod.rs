//! Bakes a navigation mesh from a level's triangles, by the Recast method.
//!
//! The level is cut into square tiles, each baked about its own corner, so that memory is bounded
//! and `f32` is as precise far from the origin as at it. `rerecast` voxelises a tile, erodes its
//! walkable surface and traces the outlines. `spade` triangulates them, with heights from the
//! level's own triangles, and the tiles are stitched into one mesh.
//!
//! The later stages of `rerecast` 0.5 are not used. They cannot take a region that has a hole or
//! winds over itself, and they panic or loop for ever on some tiles.

mod cliffs;
mod grid;
mod heights;
mod outlines;
mod regions;
mod settings;
mod stitch;
mod tile;
mod triangulate;
mod voxels;

use glam::DVec3;

use crate::error::{Error, ErrorKind, Result};
use crate::mesh::{Mesh, validate_size, validate_vertex};
use grid::Grid;
pub use settings::BakeSettings;
use stitch::Stitcher;

/// A baked navigation mesh.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Baked {
    /// Triangles that share their vertices, anticlockwise from above.
    pub mesh: Mesh,
    /// How far the mesh's edges lie from walls and drops, in metres: the setting, rounded up to
    /// whole cells. A particular edge may be about one cell nearer, or two further.
    pub inset: f32,
}

/// Finds where people can walk among `triangles`, which are in metres with Z up.
///
/// Winding is ignored: every triangle is solid, and its upper side is a floor if it is flat enough.
/// The top of a ceiling and the inside of a large hollow box therefore become islands of the mesh.
/// Islands under 0.5 m² are dropped, unless they touch the border of a tile.
///
/// # Errors
/// A setting is out of range, a number is not finite, nothing is walkable, or the level is past the
/// [`limits`](crate::limits). Where panics unwind, one in `rerecast` is an [`ErrorKind::Internal`].
pub fn bake(triangles: &[[DVec3; 3]], settings: &BakeSettings) -> Result<Baked> {
    let config = settings.config()?;
    validate_size(0, triangles.len())?;
    triangles.as_flattened().iter().copied().try_for_each(validate_vertex)?;
    let grid = Grid::new(triangles, &config)?;
    let mut stitcher = Stitcher::new(&config);
    for tile in grid.tiles() {
        let local =
            tile.triangles.iter().map(|&it| triangles[it as usize].map(|it| it - tile.origin));
        let surface = tile::bake(local, &config).map_err(|error| {
            error.within(format_args!("the tile at ({:.0}, {:.0})", tile.origin.x, tile.origin.y))
        })?;
        stitcher.add(&surface, tile.origin)?;
    }
    let mut mesh = stitcher.finish();
    cliffs::ease(&mut mesh);
    if mesh.polygons.is_empty() {
        let cause = "nothing in the level is walkable: check its up axis and its scale";
        return Err(Error::new(ErrorKind::Empty, cause));
    }
    Ok(Baked { mesh, inset: config.inset() })
}
