//! Memory that one agent after another uses to take in its surroundings.

use super::floor::Holding;
use super::outlook::Sight;
use crate::space::{Edge, NearWalls, WallCache};

#[derive(Debug, Clone)]
pub(super) struct Senses {
    pub walls: WallCache,
    pub near: NearWalls,
    /// The same for the paper's model.
    pub edges: Vec<Edge>,
    pub sight: Sight,
    pub holding: Holding,
}

impl Default for Senses {
    fn default() -> Self {
        let (walls, near, sight, holding) = Default::default();
        Self { walls, near, edges: Vec::with_capacity(32), sight, holding }
    }
}
