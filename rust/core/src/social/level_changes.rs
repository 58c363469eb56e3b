//! Outdates the rings, walks and lines of sight that a change to the level is near.

use glam::DVec3;

use super::state::{FormationState, Group, Society};
use crate::agent::Agents;
use crate::space::{Bounds, ChangeIndex, Level};
use crate::storage::Occupied;

/// A ring is laid out again for a change within this many metres of it. A ring that a wall has
/// squeezed may spread that far when the wall goes.
const RING_REACH: f32 = 4.0;
/// A line of sight is traced again for a change within this many metres of it.
const SIGHT_REACH: f32 = 1.0;

pub(crate) fn note_changes(
    society: &mut Society,
    agents: &Agents,
    level: &Level,
    changes: &ChangeIndex<'_>,
) {
    let may_open = changes.any_in(&Bounds { min: DVec3::MIN, max: DVec3::MAX }, |it| it.opens);
    for (_, group) in society.groups.iter_mut() {
        let radius = group.ring().map_or(0.0, |(_, radius)| radius);
        match &mut group.walk {
            Some(walk) => walk.is_outdated |= walk.is_concerned_by(changes, RING_REACH),
            None if changes.is_near(group.position, 2.0 * radius + RING_REACH) => {
                settle(group, level);
            }
            None => {}
        }
        if may_open {
            group.forget_failures();
        }
    }
    for (index, entry) in agents.by_index().iter().enumerate() {
        let Some(Occupied(id, agent)) = entry else { continue };
        let feet = agent.body.position;
        let is_crossed = |way: DVec3| changes.any_along((feet, feet + way), SIGHT_REACH, |_| true);
        if society.people.at(index).attention.sightline.way().is_some_and(is_crossed) {
            society.people.attention(*id).sightline.forget();
        }
    }
}

/// Snaps a standing group to the level anew. One whose ground has gone waits as it stands.
fn settle(group: &mut Group, level: &Level) {
    let site = level.site(group.home);
    if !site.is_adrift(level) {
        (group.position, group.formation_state) = (site.centre, FormationState::Stale);
    }
}
