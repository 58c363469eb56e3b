//! Runs the stages of a bake on one tile.

use std::panic::catch_unwind;

use glam::DVec3;

use super::heights::{Floors, Heights};
use super::settings::Config;
use super::{outlines, regions, triangulate, voxels};
use crate::error::{Error, Result};

/// The walkable surface among `triangles`. Both are relative to the tile's origin.
pub(super) fn bake(
    triangles: impl Iterator<Item = [DVec3; 3]>,
    config: &Config,
) -> Result<Vec<[DVec3; 3]>> {
    let (floors, obstacles): (Vec<_>, Vec<_>) = triangles.partition(|it| config.is_walkable(it));
    if floors.is_empty() {
        return Ok(Vec::new());
    }
    catch_unwind(|| surface(&floors, &obstacles, config)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        Err(Error::internal(message.or(panic.downcast_ref().copied()).unwrap_or("a panic")))
    })
}

fn surface(
    floors: &[[DVec3; 3]],
    obstacles: &[[DVec3; 3]],
    config: &Config,
) -> Result<Vec<[DVec3; 3]>> {
    let mut field = voxels::voxelise(floors, obstacles, config)?;
    regions::partition(&mut field, config)?;
    let (floors, mut surface) = (Floors::new(floors), Vec::new());
    let to_metres = DVec3::new(config.cell_size, config.cell_size, 1.0);
    for (region, edges) in outlines::trace(&field) {
        let triangles =
            triangulate::region(&edges, &Heights::new(&field, region, &floors, config))?;
        surface.extend(triangles.into_iter().map(|it| it.map(|corner| corner * to_metres)));
    }
    Ok(surface)
}
