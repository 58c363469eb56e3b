//! Neighbour search: a table of every body, and a uniform grid over it that is rebuilt each tick.

mod cells;
mod crowd;
mod grid;
mod layers;
mod neighbour;
mod priority;
mod reaches;
mod results;
mod users;

pub(crate) use cells::{Cylinder, Point};
pub(crate) use crowd::Crowd;
pub(super) use grid::Grid;
pub(crate) use neighbour::{Bearing, Neighbour, NeighbourFlags, Role};
pub(crate) use priority::{Priority, PriorityClass};
pub(crate) use results::SearchResults;
pub(crate) use users::UserGrid;
