//! Path finding, for a disc of any radius, among walls and over ground alike.
//!
//! The walking surface is divided into convex cells as searches reach it. Walls are not inflated.
//! Instead every bottleneck between two obstacles becomes a portal that knows the widest body that
//! it passes, so one mesh serves many radii. A* chooses the way through the cells, and the line that
//! it finds is then pulled taut and given the body's width.
//!
//! | Module | Job |
//! |---|---|
//! | `geometry` | Lines and convex polygons in plan |
//! | `passage` | Doors, gates and corridors, as stretches between two walls |
//! | `tolls` | What a route pays for a crowded passage |
//! | `request` | What a search is asked, and what it answers |
//! | `free_spot` | The nearest place where a body can stand |
//! | `mesh` | Cells and portals |
//! | `search` | A* that can pause, and that stops early at a goal that is shut in |
//! | `path` | From the search's line to waypoints |
//! | `pathfinder` | The meshes and the paused searches, which answer requests |

// Each module imports only from those listed above it.
mod geometry;
mod passage;

mod tolls;

mod request;

mod free_spot;
mod mesh;

mod search;

mod path;

mod pathfinder;

#[cfg(test)]
mod tests;

pub(crate) use free_spot::standing_spot;
pub(crate) use passage::{CrossSection, Passage, WIDEST_PASSAGE};
pub(crate) use pathfinder::{Pathfinder, SearchSlot};
pub(crate) use request::{LinkStep, Path, RouteRequest};
pub(crate) use tolls::Toll;
