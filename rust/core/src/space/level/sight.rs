//! What can be seen from where.

use glam::DVec3;

use super::Level;
use crate::agent::{Agent, User};
use crate::base::math::Bounded;
use crate::space::ground::FaceId;
use crate::space::walls::WallKind;

/// A navigation mesh may float this many metres above the floor that it stands for.
const MESH_FLOAT: f64 = 0.3;

/// One end of a line of sight. Floors and scenery are tested at the eyes. A wall has no height, so it
/// hides wherever it would block the feet.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Viewpoint {
    pub feet: DVec3,
    /// In metres above the feet.
    pub eye_height: f32,
}

impl Viewpoint {
    #[inline]
    pub(crate) fn of_agent(agent: &Agent) -> Self {
        Self { feet: agent.body.position, eye_height: agent.eye_height() }
    }

    #[inline]
    pub(crate) fn of_user(user: &User) -> Self {
        Self { feet: user.position, eye_height: user.eye_height }
    }

    fn eyes(self) -> DVec3 {
        self.feet + DVec3::Z * f64::from(self.eye_height)
    }
}

impl Level {
    /// Whether no solid wall, floor or scenery lies between two viewpoints. Without ground, the walls
    /// of the first one's floor count.
    pub(crate) fn can_see(&self, from: Viewpoint, to: Viewpoint) -> bool {
        let is_solid = |kind| kind == WallKind::Solid;
        if !self.has_ground() {
            return !self.blocks_leg(from.feet, to.feet.with_z(from.feet.z), is_solid);
        }
        !self.blocks_leg(from.feet, to.feet, is_solid)
            && !self.ground.blocks_sight(from.eyes(), to.eyes())
    }

    /// The far end of a line of sight to a bare point. The point is given feet as near to the
    /// watcher's floor as somebody of the watcher's height could have them.
    pub(crate) fn viewpoint_at(&self, point: DVec3, watcher: Viewpoint) -> Viewpoint {
        let surface = self.foothold_under(point, FaceId::NONE).map(|it| it.position.z);
        let is_just_over = |z: &f64| (point.z..point.z + MESH_FLOAT).contains(z);
        let height =
            surface.filter(|z| is_just_over(z) && *z < watcher.eyes().z).unwrap_or(point.z);
        let eye_height =
            ((height - watcher.feet.z) as f32).at_least(0.0).at_most(watcher.eye_height);
        Viewpoint { feet: point.with_z(height - f64::from(eye_height)), eye_height }
    }
}
