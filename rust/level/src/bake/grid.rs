//! Sorts a level's triangles into tiles, and refuses a level that would take too long to bake.

use std::collections::BTreeMap;

use glam::{DVec2, DVec3, IVec2};

use super::settings::{CELL_HEIGHT, Config, TILE_CELLS};
use crate::error::{Error, Result};
use crate::limits::{BAKE_CELLS, BAKE_HEIGHT, BAKE_TILES};

/// The tiles that the bounding box of some triangle touches.
pub(super) struct Grid {
    origin: DVec3,
    /// In metres.
    tile_size: f64,
    tiles: BTreeMap<[i32; 2], Vec<u32>>,
}

pub(super) struct Tile<'a> {
    /// The tile's least corner, below the whole level.
    pub origin: DVec3,
    pub triangles: &'a [u32],
}

pub(super) fn bounds(points: &[DVec3]) -> (DVec3, DVec3) {
    let empty = (DVec3::INFINITY, DVec3::NEG_INFINITY);
    points.iter().fold(empty, |(low, high), &point| (low.min(point), high.max(point)))
}

impl Grid {
    pub(super) fn new(triangles: &[[DVec3; 3]], config: &Config) -> Result<Self> {
        let (low, high) = bounds(triangles.as_flattened());
        if high.z - low.z > BAKE_HEIGHT {
            return Err(Error::too_large(format!(
                "the level is {:.0} m high, past the limit of {BAKE_HEIGHT} m: check its scale",
                high.z - low.z
            )));
        }
        let cell = config.cell_size;
        // Walls and floors at round distances then lie in mid-cell, where rounding cannot move them.
        let origin = low - DVec3::new(cell, cell, CELL_HEIGHT) / 2.0;
        let tile_size = f64::from(TILE_CELLS) * cell;
        let border = f64::from(config.border()) * cell;
        let tile_of = |point: DVec2| ((point - origin.truncate()) / tile_size).floor().as_ivec2();
        let last_tile = tile_of(high.truncate());

        let (mut tiles, mut cells) = (BTreeMap::<_, Vec<_>>::new(), 0.0);
        for (index, triangle) in triangles.iter().enumerate() {
            let (low, high) = bounds(triangle);
            let first = tile_of(low.truncate() - border).max(IVec2::ZERO);
            let last = tile_of(high.truncate() + border).min(last_tile);
            for key in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| [x, y])) {
                tiles.entry(key).or_default().push(index as u32);
                if tiles.len() > BAKE_TILES {
                    return Err(too_large(format!("{BAKE_TILES} tiles of {tile_size:.1} m")));
                }
            }
            cells += cells_rasterised(triangle, (last - first + 1).element_product(), cell);
            if cells > BAKE_CELLS as f64 {
                return Err(too_large(format!("{BAKE_CELLS} rasterised cells")));
            }
        }
        Ok(Self { origin, tile_size, tiles })
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = Tile<'_>> {
        self.tiles.iter().map(|(&key, triangles)| {
            let offset = IVec2::from_array(key).as_dvec2() * self.tile_size;
            Tile { origin: self.origin + offset.extend(0.0), triangles }
        })
    }
}

/// An estimate: the triangle's area, its outline, and the rows that are clipped in each tile.
fn cells_rasterised(triangle: &[DVec3; 3], tiles: i32, cell: f64) -> f64 {
    let [a, b, c] = *triangle;
    let (low, high) = bounds(triangle);
    let size = (high - low) / cell;
    let area = (b - a).cross(c - a).z.abs() / (2.0 * cell * cell);
    area + size.x + f64::from(tiles) * (size.y + 1.0).min(TILE_CELLS.into())
}

fn too_large(limit: String) -> Error {
    Error::too_large(format!(
        "the level is past the limit of {limit}: check its scale, raise `cell_size`, or bake it in parts"
    ))
}
