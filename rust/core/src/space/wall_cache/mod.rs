//! Each worker's [`WallCache`] answers the frequent questions about walls and borders from per-tile
//! lists in SIMD rows, and leaves the rest to the level's tree.

mod cache;
mod edge_row;
mod nearby;
mod tiles;

pub(crate) use cache::{View, WallCache, WallQuery};
pub(crate) use nearby::NearWalls;
