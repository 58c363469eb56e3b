//! The navigation mesh: convex cells, and the portals between them.
//!
//! Each `sheet`, a face of the ground or a level plane, is the root of a k-d tree of `region`s. A
//! region that holds few enough `obstacles` is a `tile`, which a binary space partition cuts along
//! every wall, zone edge and `bottleneck`. The pieces are `cell`s, whose `openings` lead to portals.
//!
//! All of it is built when a search first asks, and is a function of the level near it. So a change
//! discards only the tiles that it touches, and no answer depends on what was built before.

mod bottleneck;
mod cell;
mod navmesh;
mod obstacles;
mod openings;
mod region;
mod sheet;
mod tile;

pub(super) use cell::{Cell, CellIndex, Portal, PortalEnd};
pub(super) use navmesh::NavMesh;
pub(super) use sheet::Sheet;
