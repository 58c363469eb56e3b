//! Joining and leaving, and groups' beginnings and ends.

use super::def::{GroupDef, SpawnDef};
use super::gaze::Attention;
use super::group::{Group, Person, Stage, Tie, party_of};
use super::society::Society;
use crate::agent::{Agent, Aim, Intent, Progress, StuckReason};
use crate::clock::Clock;
use crate::error::Result;
use crate::event::{EventKind, JoinFailure};
use crate::ids::{AgentId, GroupId};
use crate::limits;
use crate::math::{distance, same_floor};
use crate::random::Purpose;

impl Society {
    /// Takes note of a new agent.
    pub(crate) fn admit(&mut self, agent: AgentId, stage: &mut Stage<'_>) {
        self.people.set(
            agent,
            Person { attention: Attention::new(agent, stage.clock), ..Person::default() },
        );
        self.note_goal(agent, stage);
    }

    /// Lets go of an agent that is about to be removed.
    pub(crate) fn dismiss(&mut self, agent: AgentId, stage: &mut Stage<'_>) {
        self.release(agent, stage);
        self.people.set(agent, Person::default());
    }

    pub(crate) fn found(&mut self, def: &GroupDef) -> GroupId {
        self.groups.insert(Group::new(def))
    }

    pub(crate) fn dissolve(&mut self, id: GroupId, stage: &mut Stage<'_>) {
        self.stop_dialogue(id, stage);
        while let Some(&(agent, _)) = self.groups[id].joiners.first() {
            self.turn_away(agent, id, JoinFailure::GroupRemoved, stage);
        }
        while let Some(&agent) = self.groups[id].members.first() {
            self.release(agent, stage);
        }
        while let Some(user) = self.groups[id].visits.first().map(|visit| visit.user) {
            self.circle(id, stage).forget_user(user);
        }
        self.vacated.extend(self.groups.remove(id).ok().and_then(|group| group.footprint));
    }

    /// Ends a group that minglers made.
    pub(super) fn break_up(&mut self, group: GroupId, stage: &mut Stage<'_>) {
        self.dissolve(group, stage);
        stage.announce(EventKind::GroupEnded { group });
    }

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
        let centre = self.groups[group].position;
        self.groups[group].joiners.push((agent, centre));
        self.point_to(agent, group, stage);
        true
    }

    fn point_to(&self, agent: AgentId, id: GroupId, stage: &mut Stage<'_>) {
        let (group, joiner) = (&self.groups[id], &mut stage.agents[agent]);
        // The centre may lie on a table, and then the ring is as near as anyone gets.
        let is_open = stage.walls.can_stand(group.position, joiner.traits.radius);
        let is_unwalkable = stage.walls.way_off_unwalkable(group.position, 0.0).is_some();
        let within = if is_open {
            0.1
        } else if is_unwalkable {
            group.radius
        } else {
            joiner.traits.radius + 0.1
        };
        joiner.intend(Intent {
            party: party_of(id),
            ..Intent::new(Aim::Pass { within }, group.position)
        });
    }

    /// Makes members of the joiners who are near enough, and gives up on those who cannot come.
    pub(super) fn receive_joiners(&mut self, id: GroupId, stage: &mut Stage<'_>) {
        let mut index = 0;
        while let Some(&(agent, sent_to)) = self.groups[id].joiners.get(index) {
            let (group, joiner) = (&self.groups[id], &stage.agents[agent]);
            let position = joiner.body.position;
            let is_near = distance(position, group.position) - group.radius
                < group.settings.join_distance
                && same_floor(position, group.position)
                && stage.walls.is_undivided(position, group.position);
            // A walking group is chased a metre at a time.
            let has_moved =
                sent_to.distance(group.position) > if group.journey.is_some() { 1.0 } else { 0.0 };
            let is_stuck = matches!(joiner.progress, Progress::Stuck(reason) if reason != StuckReason::Crowded);
            let is_as_near_as_it_gets = joiner.progress == Progress::Arrived;
            match group.refusal_of(joiner) {
                Some(reason) if is_near => self.turn_away(agent, id, reason, stage),
                None if is_near => {
                    self.groups[id].joiners.remove(index);
                    self.enrol(agent, id, stage);
                }
                _ if has_moved => {
                    self.groups[id].joiners[index].1 = group.position;
                    self.point_to(agent, id, stage);
                    index += 1;
                }
                _ if is_stuck || is_as_near_as_it_gets => {
                    self.turn_away(agent, id, JoinFailure::Unreachable, stage);
                }
                _ => index += 1,
            }
        }
    }

    fn turn_away(
        &mut self,
        agent: AgentId,
        group: GroupId,
        reason: JoinFailure,
        stage: &mut Stage<'_>,
    ) {
        self.release(agent, stage);
        stage.announce(EventKind::JoinFailed { group, agent, reason });
    }

    /// Makes a member of an agent that is in no group.
    pub(crate) fn enrol(&mut self, agent: AgentId, group: GroupId, stage: &mut Stage<'_>) {
        self.people[agent].tie = Tie::Member(group);
        self.groups[group].members.push(agent);
        self.groups[group].reshape();
        stage.announce(EventKind::Joined { group, agent });
        self.circle(group, stage).offer_part();
        self.plan_stay(agent, stage);
    }

    /// Takes an agent out of its group, or off its way to one, and has it stop.
    pub(crate) fn release(&mut self, agent: AgentId, stage: &mut Stage<'_>) {
        match std::mem::take(&mut self.people[agent].tie) {
            Tie::None => return,
            Tie::Joining(group) => {
                self.groups[group].joiners.retain(|&(joiner, _)| joiner != agent);
            }
            Tie::Member(id) => {
                let group = &mut self.groups[id];
                group.members.retain(|&member| member != agent);
                group.slots.retain(|slot| slot.member != agent);
                group.reshape();
                self.circle(id, stage).write_out(agent);
                self.people[agent].attention.lose_interest();
                stage.announce(EventKind::Left { group: id, agent });
            }
        }
        stage.agents[agent].halt();
        self.plan_solitude(agent, stage);
    }

    /// Refuses a radius that is too wide for the agent's group, and otherwise makes room for it.
    pub(crate) fn resize_member(&mut self, agent: AgentId, radius: f32) -> Result<()> {
        if let Some(group) = self.people[agent].group() {
            self.groups[group].settings.check_room_for(radius)?;
            self.groups[group].reshape();
        }
        Ok(())
    }
}

impl Group {
    pub(super) fn refusal_of(&self, agent: &Agent) -> Option<JoinFailure> {
        if self.members.len() >= limits::MEMBERS {
            return Some(JoinFailure::Full);
        }
        self.settings.check_room_for(agent.traits.radius).err().map(|_| JoinFailure::TooWide)
    }
}

/// The type of each agent to spawn: shuffled rounds, so that each comes once before any repeats.
pub(crate) fn deal_types(spawn: &SpawnDef, group: GroupId, clock: Clock) -> Vec<usize> {
    let mut dice = clock.dice(group, Purpose::SpawnTypes);
    let round = |_| {
        let mut types: Vec<_> = (0..spawn.types.len()).collect();
        dice.shuffle(&mut types);
        types
    };
    (0..spawn.size).flat_map(round).take(spawn.size).collect()
}
