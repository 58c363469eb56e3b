//! Whether a restored society is one that a run could have left.

use glam::DVec3;

use super::group::{Group, Tie};
use super::society::Society;
use crate::agent::Agents;
use crate::agent::{UserState, Users};
use crate::base::ids::{AgentId, GroupId};
use crate::base::limits;
use crate::base::validate;

/// Wider than any ring, in metres.
const WIDEST_RING: f32 = 100.0;

impl Society {
    pub(crate) fn is_valid(&self, agents: &Agents, users: &Users) -> bool {
        let is_listed_once = |agent: AgentId| {
            let (Tie::Member(group) | Tie::Joining(group)) = self.people[agent].tie else {
                return true;
            };
            self.groups
                .find(group)
                .is_some_and(|it| it.ties(group).filter(|tie| tie.0 == agent).count() == 1)
        };
        let is_mutual =
            |(agent, tie)| agents.find(agent).is_some() && self.people[agent].tie == tie;
        self.groups.is_valid(|id, group| group.ties(id).all(is_mutual) && group.is_valid(users))
            && agents
                .iter()
                .all(|(id, _)| is_listed_once(id) && self.people[id].attention.is_valid())
            && self.changed_ground.iter().copied().all(is_ring)
    }
}

impl Group {
    /// The tie that each agent on its lists must have.
    fn ties(&self, id: GroupId) -> impl Iterator<Item = (AgentId, Tie)> {
        let members = self.members.iter().map(move |&member| (member, Tie::Member(id)));
        members.chain(self.joiners.iter().map(move |joiner| (joiner.agent, Tie::Joining(id))))
    }

    fn is_valid(&self, users: &Users) -> bool {
        let members = &self.members;
        let are_visits_valid = self.visits.iter().enumerate().all(|(index, visit)| {
            visit.state != UserState::Idle
                && users.find(visit.user).is_some()
                && validate::angle(visit.gap)
                && self.visits[..index].iter().all(|earlier| earlier.user != visit.user)
        });
        members.len() <= limits::MEMBERS
            && self.settings.check().is_ok()
            && self.radius == self.settings.ring_radius(members.len())
            && validate::position(self.position)
            && self.footprint.is_none_or(is_ring)
            && self.slots.iter().all(|slot| members.contains(&slot.member) && slot.is_valid())
            && self.floor.speaker.is_none_or(|speaker| members.contains(&speaker))
            && self.performance.as_ref().is_none_or(|performance| performance.is_valid(members))
            && self.journey.as_ref().is_none_or(|journey| journey.is_valid(members, self.shape))
            && are_visits_valid
    }
}

fn is_ring((centre, radius): (DVec3, f32)) -> bool {
    validate::position(centre) && (0.0..=WIDEST_RING).contains(&radius)
}
