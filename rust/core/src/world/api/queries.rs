//! Questions about the level and who is in it, which need no agent.

use glam::DVec3;

use crate::base::check;
use crate::base::error::Result;
use crate::base::ids::AgentId;
use crate::base::limits;
use crate::base::math::{distance, offset, shifted};
use crate::navigation::{RouteRequest, standing_spot};
use crate::space::FaceId;
use crate::world::workspace::Workspace;
use crate::world::{World, nearby_agents};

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
    /// The agents on a point's floor whose centres are within `reach` metres of it in plan, nearest first.
    ///
    /// # Errors
    /// A value is bad, or the reach is not from 0 to 10,000.
    pub fn agents_near(&self, position: DVec3, reach: f32) -> Result<Vec<AgentId>> {
        check::position("position", position)?;
        check::within("reach", reach, 0.0..=10_000.0)?;
        let (state, Workspace { displaced, crowd, .. }) = (&self.state, &self.workspace);
        let feet = |id: AgentId| state.agents[id].body.position;
        let near = displaced.near((state, crowd), position, reach);
        let mut found: Vec<_> =
            near.filter(|&id| state.level.same_floor(position, feet(id))).collect();
        found.sort_by_cached_key(|&id| (distance(position, feet(id)).to_bits(), id));
        found.dedup();
        Ok(found)
    }

    /// Whether a body of this radius could stand there without overlapping an agent, a user who takes
    /// space, or the ground that a walker has reserved for the step that it is taking.
    ///
    /// # Errors
    /// A value is bad.
    pub fn is_spot_free(&self, position: DVec3, radius: f32) -> Result<bool> {
        check::position("position", position)?;
        check::within("radius", radius, limits::RADIUS)?;
        let Workspace { displaced, crowd, .. } = &self.workspace;
        Ok(nearby_agents::is_spot_free(&self.state, (displaced, crowd), position, radius))
    }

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
        let level = &self.state.level;
        // A level with neither ground nor links is searched on the start's floor alone.
        let is_on_floor = level.spans_floors() || level.same_floor(from, to);
        Ok(FoundRoute {
            is_complete: path.dead_end.is_none() && is_on_floor,
            waypoints: path.points,
        })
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
