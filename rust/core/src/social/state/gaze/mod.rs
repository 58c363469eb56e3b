//! The gaze data of one agent.
//!
//! Each module imports only from those listed before it:
//!
//! - `target`: the public types by which the host sets and reads gaze.
//! - `blink`: the timing of blinks.
//! - `joints`: the motion of torso, head and eyes.
//! - `sightline`: the cached line from the eyes to the target.
//! - `attention`: the current target, with all of the above.
//! - `persist`: converts it to and from a snapshot's stored types.

mod attention;
mod blink;
mod joints;
mod persist;
mod sightline;
mod target;

pub(in crate::social) use attention::Attention;
pub(in crate::social) use joints::JointTarget;
pub use target::{Gaze, GazeTarget};
