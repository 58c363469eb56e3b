//! A group's progress toward the waypoints that the host gave it.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::formation::WalkingFormation;
use super::path::GroupPath;
use crate::base::check;
use crate::base::ids::AgentId;
use crate::base::limits;
use crate::social::state::formation::FormationState;
use crate::space::ChangeIndex;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(in crate::social) struct GroupWalk {
    /// The host's waypoints, from the first that the path leads to. There is always at least one.
    pub waypoints: Vec<DVec3>,
    /// The path, once it is planned.
    pub path: Option<GroupPath>,
    /// Whether the level has changed near the path since then.
    pub is_outdated: bool,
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
            && self.path.as_ref().is_none_or(|path| {
                path.is_valid() && (0.0..=path.length()).contains(&self.travelled)
            })
            && (0.0..=*limits::SPEED.end()).contains(&self.speed)
            && (formation_state == FormationState::Stale || self.formation.is_valid(members))
    }

    /// Whether a change lies within `reach` metres of the path, or opens a way within the path's length.
    pub(in crate::social) fn is_concerned_by(&self, changes: &ChangeIndex<'_>, reach: f32) -> bool {
        self.path.as_ref().is_some_and(|path| {
            let (here, left) = (path.point_at(self.travelled), path.length() - self.travelled);
            changes.any_along((here, here), left, |change| change.opens)
                || path.legs().any(|leg| changes.any_along(leg, reach, |_| true))
        })
    }

    pub(in crate::social) fn through(waypoints: &[DVec3]) -> Self {
        Self { waypoints: waypoints.to_vec(), ..Self::default() }
    }
}
