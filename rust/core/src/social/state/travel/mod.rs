//! The data of a walking group.
//!
//! Each module imports only from those listed before it:
//!
//! - `path`: the polyline that the group's centre follows.
//! - `formation`: where each member walks, relative to the centre.
//! - `walk`: the group's progress, with both of the above.

mod formation;
mod path;
mod walk;

pub(in crate::social) use formation::WalkingFormation;
pub(in crate::social) use path::{GroupPath, PathPoint};
pub(in crate::social) use walk::GroupWalk;
