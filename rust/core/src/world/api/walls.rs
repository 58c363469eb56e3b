//! Adding and removing walls, fences and unwalkable ground.

use glam::DVec3;

use crate::base::error::Result;
use crate::base::ids::WallId;
use crate::space::WallKind;
use crate::world::World;

/// A wall as it was added.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct WallState<'a> {
    /// Which wall it is.
    pub id: WallId,
    /// What it keeps out.
    pub kind: WallKind,
    /// The points that it runs through.
    pub points: &'a [DVec3],
}

impl World {
    /// Adds a thin wall or fence along `points`, or marks the ground inside them as unwalkable.
    /// Each reaches 2 m up from the height of its points. Routes and rings adapt to it.
    ///
    /// # Errors
    /// There are fewer than two points, or three for unwalkable ground; a position is bad; or the
    /// world would have too many wall segments.
    pub fn add_wall(&mut self, kind: WallKind, points: &[DVec3]) -> Result<WallId> {
        self.state.walls.add(kind, points)
    }

    /// Removes a wall. Agents that it had shut in go on.
    ///
    /// # Errors
    /// The id is stale.
    pub fn remove_wall(&mut self, wall: WallId) -> Result<()> {
        self.state.walls.remove(wall)
    }

    /// Every wall.
    pub fn walls(&self) -> impl Iterator<Item = WallState<'_>> {
        self.state.walls.iter().map(|(id, kind, points)| WallState { id, kind, points })
    }
}
