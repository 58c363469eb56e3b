//! Spatial queries: which bodies, walls and standing groups are near a point.

mod group_discs;
mod neighbours;
mod walls;

pub(crate) use group_discs::{GroupDisc, GroupDiscs};
pub(crate) use neighbours::{
    Bearing, Crowd, Neighbour, NeighbourFlags, Point, Priority, PriorityClass, Role, SearchResults,
};
pub use walls::WallKind;
pub(crate) use walls::{Edge, NearWalls, View, WallCache, Walls, crossing};
