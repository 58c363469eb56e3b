//! Finds the walkable voxels of a tile with `rerecast`. It has Y up, so Y and Z are swapped.

use std::iter::successors;

use glam::{DVec3, Vec3, Vec3Swizzles};
use rerecast::{Aabb3d, AreaType, CompactHeightfield, HeightfieldBuilder};

use super::settings::{CELL_HEIGHT, Config, TILE_CELLS};
use crate::error::{Error, Result};
use crate::limits::{BAKE_FLOORS, BAKE_HEIGHT};

/// The solid layers in a tile's average column, walkable or not. This bounds memory.
const MOST_LAYERS: usize = 2 * BAKE_FLOORS;

/// The walkable spans of a tile and its border. The triangles are relative to the tile's origin.
pub(super) fn voxelise(
    floors: &[[DVec3; 3]],
    obstacles: &[[DVec3; 3]],
    config: &Config,
) -> Result<CompactHeightfield> {
    let near = (-f64::from(config.border()) * config.cell_size) as f32;
    let far = (f64::from(TILE_CELLS + config.border()) * config.cell_size) as f32;
    let aabb = Aabb3d {
        min: Vec3::new(near, 0.0, near),
        max: Vec3::new(far, BAKE_HEIGHT as f32 + 1.0, far),
    };
    let builder = HeightfieldBuilder {
        aabb,
        cell_size: config.cell_size as f32,
        cell_height: CELL_HEIGHT as f32,
    };
    let mut field = builder.build().map_err(Error::internal)?;
    // Floors go first: one that is rasterised after a wall makes the wall's top walkable.
    for (triangles, area) in
        [(floors, AreaType::DEFAULT_WALKABLE), (obstacles, AreaType::NOT_WALKABLE)]
    {
        for triangle in triangles {
            let corners = triangle.map(|corner| corner.xzy().as_vec3().into());
            field.rasterize_triangle(corners, area, config.climb).map_err(Error::internal)?;
            if field.allocated_spans.len() > MOST_LAYERS * field.spans.len() {
                return Err(too_many_floors());
            }
        }
    }
    field.filter_low_hanging_walkable_obstacles(config.climb);
    field.filter_ledge_spans(config.clearance, config.climb);
    field.filter_walkable_low_height_spans(config.clearance);
    for &lowest in &field.spans {
        let column = successors(lowest, |&key| field.span(key).next);
        if column.filter(|&key| field.span(key).area.is_walkable()).count() > BAKE_FLOORS {
            return Err(too_many_floors());
        }
    }
    let mut field = field.into_compact(config.clearance, config.climb).map_err(Error::internal)?;
    field.erode_walkable_area(config.erosion);
    Ok(field)
}

fn too_many_floors() -> Error {
    Error::too_large(format!(
        "the level is past the limit of {BAKE_FLOORS} floors above one another"
    ))
}
