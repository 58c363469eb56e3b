//! Chooses the way through the mesh.
//!
//! `astar` runs over portals, and measures each with the shortest line that a `funnel` gives. A
//! route is split into `section`s wherever its cost changes or it takes a link. Beside it runs the
//! `enclosure` flood from the goal. `ends` places the start, the goal and links in the mesh, and
//! `trip` drives all of these, turning to the nearest point when the goal cannot be reached.

mod astar;
mod enclosure;
mod ends;
mod funnel;
mod marks;
mod section;
mod trip;

pub(super) use ends::OFF_THE_EDGE;
pub(super) use funnel::Bend;
pub(super) use section::Leg;
pub(super) use trip::{Found, Trip};
