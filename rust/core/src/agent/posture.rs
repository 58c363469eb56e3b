//! How a body is held.

use serde::{Deserialize, Serialize};

/// How the user of a slot holds its body.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Posture {
    /// Upright, as everybody is who uses no slot.
    #[default]
    Standing,
    /// On a chair or a bench.
    Seated,
    /// Against a bar or a wall.
    Leaning,
}

impl Posture {
    /// The height of the eyes, as a share of their height when standing.
    #[inline]
    pub(crate) fn eye_share(self) -> f32 {
        match self {
            Self::Standing => 1.0,
            Self::Seated => 0.74,
            Self::Leaning => 0.95,
        }
    }
}
