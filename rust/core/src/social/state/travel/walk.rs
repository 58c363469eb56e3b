//! A group's progress toward the waypoints that the host gave it.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::formation::WalkingFormation;
use super::path::GroupPath;
use crate::base::check;
use crate::base::ids::AgentId;
use crate::base::limits;
use crate::social::state::formation::FormationState;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(in crate::social) struct GroupWalk {
    /// The host's waypoints, from the first that the path leads to. There is always at least one.
    pub waypoints: Vec<DVec3>,
    /// The path once it is planned, and the version of the walls that it was planned against.
    pub path: Option<(GroupPath, u32)>,
    /// How far along the path the centre is, in metres.
    pub travelled: f32,
    pub speed: f32,
    pub formation: WalkingFormation,
}

impl GroupWalk {
    /// A stale formation is not checked, because it is rebuilt before it is used.
    pub(in crate::social) fn is_valid(
        &self,
        members: &[AgentId],
        formation_state: FormationState,
    ) -> bool {
        check::path("waypoints", &self.waypoints, 1, limits::WAYPOINTS).is_ok()
            && self.path.as_ref().is_none_or(|(path, _)| {
                path.is_valid() && (0.0..=path.length()).contains(&self.travelled)
            })
            && (0.0..=*limits::SPEED.end()).contains(&self.speed)
            && (formation_state == FormationState::Stale || self.formation.is_valid(members))
    }

    pub(in crate::social) fn through(waypoints: &[DVec3]) -> Self {
        Self { waypoints: waypoints.to_vec(), ..Self::default() }
    }
}
