//! Where agents look: `choice` picks a target, `attention` holds it, and `head` turns toward it.

mod attention;
mod choice;
mod eyelids;
mod head;
mod looking;
mod scenery;
mod sightline;
mod state;

pub(crate) use attention::Attention;

pub(crate) use looking::{Moods, Onlookers};
pub(crate) use scenery::Scenery;
pub use state::{Gaze, GazeTarget};
