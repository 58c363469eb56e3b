//! The settings of a bake, in metres and in cells.

use glam::DVec3;

use crate::error::{Error, Result};

/// The height of a voxel in metres. Recast counts heights in 16 bits, and headroom in 8.
pub(super) const CELL_HEIGHT: f64 = 0.05;
/// The side of a tile in cells. A larger one could hold an outline too long for `rerecast` to trace.
pub(super) const TILE_CELLS: u16 = 128;
/// In degrees. It leaves a margin below the 80 at which a world ignores a polygon.
pub(super) const STEEPEST_SLOPE: f32 = 75.0;
/// The share of a cell by which an `f32` setting may miss a whole number of cells.
const ROUNDING: f64 = 1e-3;

/// Who walks on a level, and how finely it is sampled. Heights are resolved to 0.05 m.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct BakeSettings {
    /// The highest step that can be climbed, from 0.05 to 5 m and below `headroom`. The default is
    /// 0.4. A slope that rises by more than this across two cells is also too steep.
    pub step: f32,
    /// The steepest slope that can be walked, from 0 to 75 degrees. The default is 45.
    pub slope: f32,
    /// The lowest ceiling that can be walked under, from 0.2 to 10 m. The default is 2.
    pub headroom: f32,
    /// The side of a cell in plan, from 0.02 to 2 m. The default is 0.1. Halving it finds narrower
    /// gaps, and takes about four times as long.
    pub cell_size: f32,
    /// How far to keep the mesh's edges from walls and drops, from 0 to 2 m. The default is 0.2. It
    /// is rounded up to one or more whole cells, and should not exceed the smallest agent's radius.
    pub inset: f32,
}

impl Default for BakeSettings {
    fn default() -> Self {
        Self { step: 0.4, slope: 45.0, headroom: 2.0, cell_size: 0.1, inset: 0.2 }
    }
}

/// Validated settings, with lengths in cells unless stated.
pub(super) struct Config {
    /// In metres.
    pub cell_size: f64,
    pub climb: u16,
    pub clearance: u16,
    pub erosion: u16,
    slope_cosine: f64,
}

impl BakeSettings {
    /// Checks the settings, as [`bake`](crate::bake) does.
    ///
    /// # Errors
    /// A setting is out of its range.
    pub fn check(&self) -> Result<()> {
        let Self { step, slope, headroom, cell_size, inset } = *self;
        for (name, value, low, high, unit) in [
            ("step", step, 0.05, 5.0, "m"),
            ("slope", slope, 0.0, STEEPEST_SLOPE, "degrees"),
            ("headroom", headroom, 0.2, 10.0, "m"),
            ("cell_size", cell_size, 0.02, 2.0, "m"),
            ("inset", inset, 0.0, 2.0, "m"),
        ] {
            if !(low..=high).contains(&value) {
                let cause = format!("`{name}` must be from {low} to {high} {unit}, not {value:?}");
                return Err(Error::invalid(cause));
            }
        }
        if step >= headroom {
            let cause = format!("`step` must be below the `headroom` of {headroom} m, not {step}");
            return Err(Error::invalid(cause));
        }
        Ok(())
    }

    pub(super) fn config(&self) -> Result<Config> {
        self.check()?;
        // Rounding makes 0.1_f32 into 0.1, so that the grid does not drift across a large level.
        let cell_size = (f64::from(self.cell_size) * 1e6).round() / 1e6;
        let covering = |length: f32, cell: f64| (f64::from(length) / cell - ROUNDING).ceil() as u16;
        Ok(Config {
            cell_size,
            climb: covering(self.step, CELL_HEIGHT),
            // A floor and a ceiling each fill a voxel, which takes one from the gap between them.
            clearance: (f64::from(self.headroom) / CELL_HEIGHT + ROUNDING) as u16 - 1,
            // Simplifying an outline moves it by up to a cell, which could erase a thin wall.
            erosion: covering(self.inset, cell_size).max(1),
            // The margin admits a ramp that was built at exactly the limit.
            slope_cosine: libm::cos((f64::from(self.slope) + 0.01).to_radians()),
        })
    }
}

impl Config {
    /// In metres.
    pub(super) fn inset(&self) -> f32 {
        (f64::from(self.erosion) * self.cell_size) as f32
    }

    /// The cells around a tile that are voxelised with it, so that neighbours erode alike.
    pub(super) fn border(&self) -> u16 {
        self.erosion + 3
    }

    pub(super) fn is_walkable(&self, &[a, b, c]: &[DVec3; 3]) -> bool {
        let normal = (b - a).cross(c - a);
        normal.z.abs() > normal.length() * self.slope_cosine
    }
}
