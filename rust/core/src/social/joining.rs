//! The walk to a group, from being sent to becoming a member or giving up.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::ground::nearest_approach;
use super::group::{Group, Stage, Tie, party_of};
use super::side::{is_open_to, meeting_point};
use super::society::Society;
use crate::agent::{Agent, Aim, Intent, Progress, StuckReason};
use crate::base::ids::{AgentId, GroupId};
use crate::base::limits;
use crate::base::math::{distance, same_floor};
use crate::event::{EventKind, JoinFailure};
use crate::space::Walls;

/// A walking group is chased this many metres at a time.
const CHASE_STEP: f64 = 1.0;

/// An agent on its way to a group.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Joiner {
    pub agent: AgentId,
    /// The group's meeting point when the agent was last directed.
    sent_to: DVec3,
}

enum Approach {
    Underway,
    /// The group is no longer where the joiner heads.
    Misdirected,
    Near,
    Failed(JoinFailure),
}

impl Society {
    /// Sends an agent walking to a group, and returns whether it is on its way.
    pub(crate) fn send_to(
        &mut self,
        agent: AgentId,
        group: GroupId,
        stage: &mut Stage<'_>,
    ) -> bool {
        match self.people[agent].tie {
            Tie::Member(own) if own == group => return false,
            Tie::Joining(own) if own == group => return true,
            _ => {}
        }
        if let Some(reason) = self.groups[group].refusal_of(&stage.agents[agent]) {
            stage.announce(EventKind::JoinFailed { group, agent, reason });
            return false;
        }
        self.release(agent, stage);
        self.people[agent].tie = Tie::Joining(group);
        let joiner = self.direct(agent, group, stage);
        self.groups[group].joiners.push(joiner);
        true
    }

    /// Makes members of the joiners who are near enough, and gives up on those who cannot come.
    pub(super) fn receive_joiners(&mut self, id: GroupId, stage: &mut Stage<'_>) {
        let mut index = 0;
        while let Some(&Joiner { agent, sent_to }) = self.groups[id].joiners.get(index) {
            match self.groups[id].approach_of(&stage.agents[agent], sent_to, stage.walls) {
                Approach::Underway => index += 1,
                Approach::Misdirected => {
                    self.groups[id].joiners[index] = self.direct(agent, id, stage);
                    index += 1;
                }
                Approach::Near => {
                    self.groups[id].joiners.remove(index);
                    self.enrol(agent, id, stage);
                }
                Approach::Failed(reason) => self.turn_away(agent, id, reason, stage),
            }
        }
    }

    pub(super) fn turn_away(
        &mut self,
        agent: AgentId,
        group: GroupId,
        reason: JoinFailure,
        stage: &mut Stage<'_>,
    ) {
        self.release(agent, stage);
        stage.announce(EventKind::JoinFailed { group, agent, reason });
    }

    fn direct(&self, agent: AgentId, group: GroupId, stage: &mut Stage<'_>) -> Joiner {
        let (side, walker) = (self.groups[group].side(stage.walls), &mut stage.agents[agent]);
        let sent_to = meeting_point(side, walker.traits.radius, stage.walls);
        let within = nearest_approach(sent_to, walker.traits.radius, stage.walls);
        let pass = Intent::new(Aim::Pass { within }, sent_to);
        walker.intend(Intent { party: party_of(group), ..pass });
        Joiner { agent, sent_to }
    }
}

impl Group {
    pub(super) fn refusal_of(&self, agent: &Agent) -> Option<JoinFailure> {
        if self.members.len() >= limits::MEMBERS {
            return Some(JoinFailure::Full);
        }
        (!self.settings.has_room_for(agent.traits.radius)).then_some(JoinFailure::TooWide)
    }

    fn approach_of(&self, joiner: &Agent, sent_to: DVec3, walls: &Walls) -> Approach {
        let (position, centre, side) = (joiner.body.position, self.position, self.side(walls));
        let slack = if self.journey.is_some() { CHASE_STEP } else { 0.0 };
        let is_misdirected =
            sent_to.distance(meeting_point(side, joiner.traits.radius, walls)) > slack;
        // A large table can keep a joiner beyond the join distance.
        let is_at_the_end = joiner.progress == Progress::Arrived && !is_misdirected;
        let is_near = (distance(position, centre) - self.radius < self.settings.join_distance
            || is_at_the_end)
            && same_floor(position, centre)
            && is_open_to(position, side, walls);
        match joiner.progress {
            _ if is_near => self.refusal_of(joiner).map_or(Approach::Near, Approach::Failed),
            _ if is_misdirected => Approach::Misdirected,
            // A crowd passes.
            Progress::New | Progress::Underway | Progress::Stuck(StuckReason::Crowded) => {
                Approach::Underway
            }
            Progress::Arrived | Progress::Stuck(_) => Approach::Failed(JoinFailure::Unreachable),
        }
    }
}
