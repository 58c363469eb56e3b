mod attention;
mod blink;
mod joints;
mod sightline;
mod target;

pub(in crate::social) use attention::Attention;
pub(in crate::social) use joints::JointTarget;
pub use target::{Gaze, GazeTarget};
