//! Adding, moving and removing walls, fences and unwalkable ground.

use glam::DVec3;

use crate::base::error::Result;
use crate::base::ids::WallId;
use crate::space::WallKind;
use crate::world::World;

/// A wall as it is now.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct WallState<'a> {
    /// Which wall it is.
    pub id: WallId,
    /// What it keeps out.
    pub kind: WallKind,
    /// The points that it runs through.
    pub points: &'a [DVec3],
    /// See [`World::set_wall_open`].
    pub is_open: bool,
}

impl World {
    /// Adds a thin wall or fence along `points`, or marks the ground inside them as unwalkable.
    /// Each reaches 2 m up from the height of its points. Routes and rings adapt to it.
    ///
    /// # Errors
    /// There are fewer than two points, or three for unwalkable ground; a position is bad; or the
    /// world would have too many wall segments.
    pub fn add_wall(&mut self, kind: WallKind, points: &[DVec3]) -> Result<WallId> {
        self.edit_level(None, |level, changes| level.add_wall(kind, points, changes))
    }

    /// Removes a wall. Agents that it had shut in go on.
    ///
    /// # Errors
    /// The id is stale.
    pub fn remove_wall(&mut self, wall: WallId) -> Result<()> {
        self.edit_level(None, |level, changes| level.remove_wall(wall, changes))
    }

    /// Opens or shuts a wall, as a door. An open wall keeps its id and its points, and blocks nothing.
    /// Setting the state that it has already costs nothing, so this can be called on every frame.
    ///
    /// # Errors
    /// The id is stale.
    pub fn set_wall_open(&mut self, wall: WallId, is_open: bool) -> Result<()> {
        self.edit_level(None, |level, changes| {
            level.edit_wall(wall, |it| it.is_open = is_open, changes)
        })
    }

    /// Gives a wall new points, as a door that swings or slides. A body that it now touches steps away.
    ///
    /// # Errors
    /// The id is stale, or [`World::add_wall`] would refuse the points.
    pub fn move_wall(&mut self, wall: WallId, points: &[DVec3]) -> Result<()> {
        self.edit_level(None, |level, changes| {
            level.edit_wall(wall, |it| it.points = points.to_vec(), changes)
        })
    }

    /// Every wall.
    pub fn walls(&self) -> impl Iterator<Item = WallState<'_>> {
        self.state.level.walls().map(|(id, wall)| WallState {
            id,
            kind: wall.kind,
            points: &wall.points,
            is_open: wall.is_open,
        })
    }
}
