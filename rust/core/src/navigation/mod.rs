//! Path finding. The layers above see only [`Pathfinder`], and nothing of the mesh behind it.

mod pathfinder;
mod planar;

pub(crate) use pathfinder::Pathfinder;
