//! BioCrowds: agents compete for markers on the ground, and move toward those that they own.

mod carried_markers;
pub mod equations;
mod floor_markers;

pub(crate) use carried_markers::MarkerPattern;
pub(super) use carried_markers::{Comfort, Contest, Room};
pub(crate) use floor_markers::MarkerTile;
pub(super) use floor_markers::{OwnedMarkers, REACH};
