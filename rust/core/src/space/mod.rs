//! Where things are: who is near whom, what walls lie between, and the way round them.

mod crowd;
mod grid;
mod pathfinder;
mod routes;
mod segment;
mod walls;
mod zones;

pub(crate) use crowd::{Copying, Crowd, Neighbour, Role, Task};
pub(crate) use grid::Found;
pub(crate) use pathfinder::Pathfinder;
pub(crate) use segment::Edge;
pub use walls::WallKind;
pub(crate) use walls::Walls;
pub(crate) use zones::{Zone, Zones};
