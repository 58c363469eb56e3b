//! Thin walls. [`Walls`] holds them in an R-tree and answers any query. Each worker's
//! [`WallCache`] answers the frequent ones faster, from per-tile lists in SIMD rows.

mod cache;
mod edge_row;
mod kind;
mod nearby;
mod persist;
mod segment;
mod set;
mod tiles;

pub(crate) use cache::{View, WallCache};
pub use kind::WallKind;
pub(crate) use nearby::NearWalls;
pub(crate) use segment::{Edge, crossing};
pub(crate) use set::Walls;
