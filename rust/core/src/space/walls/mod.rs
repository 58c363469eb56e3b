//! Thin obstacles. [`Walls`] holds the host's walls as they were given. [`SegmentIndex`] holds the
//! straight pieces of those and of the ground's borders, in an R-tree.

mod edge;
mod index;
mod kind;
mod segment;
mod set;

pub(crate) use edge::Edge;
pub(super) use edge::crossing;
pub(super) use index::SegmentIndex;
pub use kind::WallKind;
pub(crate) use segment::{BORDER_MARGIN, Girth, Segment, clearance_from};
pub(super) use set::{Wall, Walls};
