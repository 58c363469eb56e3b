mod formation;
mod path;
mod walk;

pub(in crate::social) use formation::WalkingFormation;
pub(in crate::social) use path::{GroupPath, PathPoint};
pub(in crate::social) use walk::GroupWalk;
