//! BioCrowds: agents compete for markers on the ground, and move toward those that they own.

mod comfort;
pub mod equations;
mod fan;
mod floor_markers;

pub(super) use comfort::Comfort;
pub(crate) use comfort::MarkerPattern;
pub(crate) use fan::MarkerFan;
pub(super) use fan::{Claims, Rival, Room};
pub(crate) use floor_markers::MarkerTile;
pub(super) use floor_markers::{OwnedMarkers, REACH};
