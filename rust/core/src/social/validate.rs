//! Validation of the social state in a loaded snapshot.

use glam::DVec3;

use super::state::{Group, Membership, Society};
use crate::agent::{Agents, UserState, Users};
use crate::base::ids::{AgentId, GroupId};
use crate::base::limits;
use crate::base::validate;

/// An upper bound on a ring's radius, in metres.
const WIDEST_RING: f32 = 100.0;

/// Whether every value is in range, and groups and agents agree on who belongs where.
pub(crate) fn is_valid(society: &Society, agents: &Agents, users: &Users) -> bool {
    let is_listed_once = |agent: AgentId| {
        let (Membership::Member(group) | Membership::Joining(group)) =
            society.people[agent].membership
        else {
            return true;
        };
        society.groups.find(group).is_some_and(|it| {
            listed_memberships(it, group).filter(|membership| membership.0 == agent).count() == 1
        })
    };
    let is_mutual = |(agent, membership)| {
        agents.find(agent).is_some() && society.people[agent].membership == membership
    };
    society.groups.is_valid(|id, group| {
        listed_memberships(group, id).all(is_mutual) && is_group_valid(group, users)
    }) && agents.iter().all(|(id, _)| is_listed_once(id) && society.people[id].attention.is_valid())
        && society.changed_rings.iter().copied().all(is_ring)
}

/// Each member and joiner that a group lists, with the membership that the agent must have.
fn listed_memberships(group: &Group, id: GroupId) -> impl Iterator<Item = (AgentId, Membership)> {
    let members = group.members.iter().map(move |&member| (member, Membership::Member(id)));
    members.chain(group.joiners.iter().map(move |joiner| (joiner.agent, Membership::Joining(id))))
}

fn is_group_valid(group: &Group, users: &Users) -> bool {
    let members = &group.members;
    let are_engagements_valid = group.engagements.iter().enumerate().all(|(index, engagement)| {
        engagement.state != UserState::Idle
            && users.find(engagement.user).is_some()
            && validate::angle(engagement.gap)
            && group.engagements[..index].iter().all(|earlier| earlier.user != engagement.user)
    });
    members.len() <= limits::MEMBERS
        && group.settings.check().is_ok()
        && group.radius == group.settings.ring_radius(members.len())
        && validate::position(group.position)
        && group.footprint.is_none_or(is_ring)
        && group.slots.iter().all(|slot| members.contains(&slot.member) && slot.is_valid())
        && group.turn.speaker.is_none_or(|speaker| members.contains(&speaker))
        && group.playback.as_ref().is_none_or(|playback| playback.is_valid(members))
        && group.walk.as_ref().is_none_or(|walk| walk.is_valid(members, group.formation_state))
        && are_engagements_valid
}

fn is_ring((centre, radius): (DVec3, f32)) -> bool {
    validate::position(centre) && (0.0..=WIDEST_RING).contains(&radius)
}
