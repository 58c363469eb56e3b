//! What a body does.

use serde::{Deserialize, Serialize};

/// What the body does, for an animation graph. Each activity lasts at least a quarter of a second.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Activity {
    /// Stands still.
    Standing,
    /// Moves over the ground.
    Walking,
    /// Turns on the spot.
    Turning,
    /// Rests, and looks about.
    LookingAround,
}
