//! Where things are: who is near whom, what walls lie between, and the way round them.

mod cells;
mod crowd;
mod edge_row;
mod found;
mod grid;
mod near_walls;
mod pathfinder;
mod routes;
mod segment;
mod tiles;
mod wall_cache;
mod walls;
mod zones;

pub(crate) use cells::Point;
pub(crate) use crowd::{Bearing, Crowd, Neighbour, Role, Signs};
pub(crate) use found::Found;
pub(crate) use near_walls::NearWalls;
pub(crate) use pathfinder::Pathfinder;
pub(crate) use segment::Edge;
pub(crate) use wall_cache::{View, WallCache};
pub use walls::WallKind;
pub(crate) use walls::Walls;
pub(crate) use zones::{Zone, Zones};
