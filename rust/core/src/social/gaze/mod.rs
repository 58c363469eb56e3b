//! Where agents look: `choice` picks a target, `attention` holds it, and `head` turns toward it.

mod attention;
mod choice;
mod head;
mod state;

pub(crate) use attention::{Attention, Scenery};
pub use state::{Gaze, GazeTarget};
