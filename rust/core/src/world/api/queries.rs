//! Questions about the level that need no agent.

use glam::DVec3;

use crate::base::check;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::math::{offset, shifted};
use crate::navigation::{RouteRequest, standing_spot};
use crate::space::FaceId;
use crate::world::World;

/// A route that [`World::find_route`] found.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct FoundRoute {
    /// The corners after the start, ending with the spot to stand on. A link shows as its two ends.
    /// There are none if a body cannot stand at the start.
    pub waypoints: Vec<DVec3>,
    /// Whether it reaches the goal. If not, it ends as near to the goal as a body can get.
    pub is_complete: bool,
}

/// Where a ray along the ground ended.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct RayEnd {
    /// The point on the ground.
    pub position: DVec3,
    /// Whether a wall, a fence, unwalkable ground or the ground's edge stopped the ray there.
    pub is_blocked: bool,
}

impl World {
    /// The nearest spot where a body of this radius can stand: on the ground, clear of walls, and off
    /// unwalkable ground. Other bodies are not looked at. It is `None` if no ground is within 1.5 m,
    /// or no room within eight radii.
    ///
    /// # Errors
    /// A value is bad.
    pub fn nearest_standing_point(&self, position: DVec3, radius: f32) -> Result<Option<DVec3>> {
        check::position("position", position)?;
        check::within("radius", radius, limits::RADIUS)?;
        Ok(standing_spot(&self.state.level, position, radius).map(|spot| spot.position))
    }

    /// The route that an agent of this radius would take. It is found at once, outside the budget.
    /// The world is borrowed mutably for its caches alone, and no result changes.
    ///
    /// # Errors
    /// A value is bad.
    pub fn find_route(&mut self, from: DVec3, to: DVec3, radius: f32) -> Result<FoundRoute> {
        check::position("from", from)?;
        check::position("to", to)?;
        check::within("radius", radius, limits::RADIUS)?;
        let request = RouteRequest::to_spot(from, to, radius);
        let path = self.workspace.pathfinder.find(&self.state.level, &request);
        Ok(FoundRoute { is_complete: path.dead_end.is_none(), waypoints: path.points })
    }

    /// Follows the ground in a straight line `from` a point toward another, whose height is ignored.
    /// It is `None` if no ground is within 1.5 m of the start.
    ///
    /// # Errors
    /// A position is bad.
    pub fn cast_ray(&self, from: DVec3, to: DVec3) -> Result<Option<RayEnd>> {
        check::position("from", from)?;
        check::position("to", to)?;
        let level = &self.state.level;
        Ok(level.foothold(from, FaceId::NONE).map(|start| {
            let (direction, length) = offset(start.position, to).normalize_and_length();
            let run = level.free_run(start.position, direction, length, 0.0);
            let end = if run < length { shifted(start.position, direction * run) } else { to };
            let stretch = level.follow(start, end.truncate());
            RayEnd {
                position: stretch.end.position,
                is_blocked: run < length || !stretch.has_arrived,
            }
        }))
    }
}
