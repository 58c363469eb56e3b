//! Who belongs to which group, and groups' beginnings and ends.

use super::def::{GroupDef, SpawnDef};
use super::gaze::Attention;
use super::group::{Group, Person, Stage, Tie};
use super::mingling::Spell;
use super::society::Society;
use crate::base::clock::Clock;
use crate::base::error::Result;
use crate::base::ids::{AgentId, GroupId};
use crate::base::random::Purpose;
use crate::event::{EventKind, JoinFailure};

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
        while let Some(agent) = self.groups[id].joiners.first().map(|joiner| joiner.agent) {
            self.turn_away(agent, id, JoinFailure::GroupRemoved, stage);
        }
        while let Some(&agent) = self.groups[id].members.first() {
            self.release(agent, stage);
        }
        while let Some(user) = self.groups[id].visits.first().map(|visit| visit.user) {
            self.circle(id, stage).forget_user(user);
        }
        self.changed_ground.extend(self.groups.remove(id).ok().and_then(|group| group.footprint));
    }

    /// Ends a group that minglers made.
    pub(super) fn break_up(&mut self, group: GroupId, stage: &mut Stage<'_>) {
        self.dissolve(group, stage);
        stage.announce(EventKind::GroupEnded { group });
    }

    /// Makes a member of an agent that is in no group.
    pub(crate) fn enrol(&mut self, agent: AgentId, group: GroupId, stage: &mut Stage<'_>) {
        self.people[agent].tie = Tie::Member(group);
        self.groups[group].members.push(agent);
        self.groups[group].reshape();
        stage.announce(EventKind::Joined { group, agent });
        self.circle(group, stage).fill_parts();
        self.begin_spell(agent, Spell::Staying, stage);
    }

    /// Takes an agent out of its group, or off its way to one, and has it stop.
    pub(crate) fn release(&mut self, agent: AgentId, stage: &mut Stage<'_>) {
        match std::mem::take(&mut self.people[agent].tie) {
            Tie::None => return,
            Tie::Joining(group) => {
                self.groups[group].joiners.retain(|joiner| joiner.agent != agent);
            }
            Tie::Member(id) => {
                let group = &mut self.groups[id];
                group.members.retain(|&member| member != agent);
                group.slots.retain(|slot| slot.member != agent);
                group.reshape();
                self.circle(id, stage).write_out(agent);
                self.people.attention(agent).lose_interest();
                self.people[agent].last_group = Some(id);
                stage.announce(EventKind::Left { group: id, agent });
            }
        }
        stage.agents[agent].halt();
        self.begin_spell(agent, Spell::Alone, stage);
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

/// The type of each agent to spawn: shuffled rounds, so that each comes once before any repeats.
pub(crate) fn deal_types(spawn: &SpawnDef, group: GroupId, clock: Clock) -> Vec<usize> {
    let mut rng = clock.rng(group, Purpose::SpawnTypes);
    let round = |_| {
        let mut types: Vec<_> = (0..spawn.types.len()).collect();
        rng.shuffle(&mut types);
        types
    };
    (0..spawn.size).flat_map(round).take(spawn.size).collect()
}
