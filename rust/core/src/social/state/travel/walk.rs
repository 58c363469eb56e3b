//! A group's progress toward the waypoints that the host gave it.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::formation::WalkingFormation;
use super::path::GroupPath;
use crate::base::check;
use crate::base::ids::AgentId;
use crate::base::limits;
use crate::social::state::formation::FormationState;
use crate::space::{Bounds, Change, ChangeIndex};

/// A path is replanned for an opening only if a way through that could save this many metres.
const LEAST_SAVING: f64 = 1.0;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(in crate::social) struct GroupWalk {
    /// The host's waypoints, from the first that the path leads to. There is always at least one.
    pub waypoints: Vec<DVec3>,
    /// The path, once it is planned.
    pub path: Option<GroupPath>,
    /// Whether the level has changed near the path since then.
    pub is_outdated: bool,
    /// Whether the last waypoint has moved since the path was led to it.
    pub has_end_moved: bool,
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

    /// Whether a change lies within `reach` metres of the rest of the path, or may open a shorter one.
    pub(in crate::social) fn is_concerned_by(&self, changes: &ChangeIndex<'_>, reach: f32) -> bool {
        self.path.as_ref().is_some_and(|path| {
            let (here, end) = (path.point_at(self.travelled), path.point_at(path.length()));
            let left = f64::from(path.length() - self.travelled);
            let is_shortcut = |Change { bounds, opens, .. }: &Change| {
                let via = [here, end].map(|point| bounds.distance_in_plan(point.truncate()));
                *opens && via[0] + via[1] < left - LEAST_SAVING
            };
            let surroundings = Bounds::of([here.midpoint(end)]).grown(left / 2.0, left);
            changes.any_in(&surroundings, is_shortcut)
                || path.legs_from(self.travelled).any(|leg| changes.any_along(leg, reach, |_| true))
        })
    }

    /// Replaces the waypoints that are left with the last of these, which are near them.
    pub(in crate::social) fn move_waypoints(&mut self, waypoints: &[DVec3]) {
        let pairs = self.waypoints.iter_mut().rev().zip(waypoints.iter().rev());
        for (from_end, (old, new)) in pairs.enumerate().filter(|(_, (old, new))| **old != **new) {
            *old = *new;
            self.has_end_moved |= from_end == 0;
            self.is_outdated |= from_end > 0;
        }
    }
}
