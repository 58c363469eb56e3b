//! Agents who enter late, and what waits for them.

use std::collections::btree_map::{BTreeMap, Entry};

use mingle::{AgentId, Error, GroupId, JoinFailure};

use super::{Label, Player, Record};
use crate::file::Action;
use crate::footing::on_ground;
use crate::plan::Plan;

#[derive(Debug)]
pub(super) struct Entrances {
    /// The tick and name of each agent whose time has not come, the soonest last.
    later: Vec<(u64, usize)>,
    /// Those whose time has come, in the order in which it did.
    due: Vec<usize>,
    /// Everybody who is still to enter, by name.
    waiting: BTreeMap<usize, Welcome>,
}

/// What happens as an agent enters.
#[derive(Debug, Default)]
struct Welcome {
    /// The group that lists it as a member.
    group: Option<GroupId>,
    /// The actions that fell due before it was there, as places in the plan's script.
    cues: Vec<usize>,
}

impl Entrances {
    pub(super) fn new(plan: &Plan) -> Self {
        let mut later: Vec<_> =
            plan.agents.iter().filter_map(|agent| Some((agent.enter?, agent.name))).collect();
        later.sort_unstable_by(|a, b| b.cmp(a));
        let waiting = later.iter().map(|&(_, name)| (name, Welcome::default())).collect();
        Self { later, due: Vec::new(), waiting }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn awaits(&self, name: usize) -> bool {
        self.waiting.contains_key(&name)
    }

    /// Makes an agent a member when it enters, if it is still to.
    pub(super) fn promise(&mut self, name: usize, group: GroupId) {
        self.waiting.entry(name).and_modify(|welcome| welcome.group = Some(group));
    }
}

impl Player {
    /// Takes over the action at this place in the plan's script, if its agent is still to enter.
    /// `Remove` calls the entrance off, and any other waits for it.
    pub(super) fn put_off(&mut self, cue: usize) -> bool {
        let plan = self.plan.clone();
        let action = &plan.script[cue].action;
        let name = action.subjects().agent.and_then(|agent| self.cast.roster.number(agent));
        let Some(Entry::Occupied(mut welcome)) = name.map(|it| self.entrances.waiting.entry(it))
        else {
            return false;
        };
        if matches!(action, Action::Remove { .. }) {
            // With nobody to act on, each is skipped and says so.
            welcome.remove().cues.into_iter().for_each(|cue| self.carry_out(&plan.script[cue]));
        } else {
            welcome.get_mut().cues.push(cue);
        }
        true
    }

    /// Adds each agent whose time has come and whose spot is free.
    pub(super) fn let_in(&mut self) -> mingle::Result<()> {
        let (plan, now) = (self.plan.clone(), self.world.ticks());
        while let Some((_, name)) = self.entrances.later.pop_if(|(tick, _)| *tick <= now) {
            self.entrances.due.push(name);
        }
        for name in std::mem::take(&mut self.entrances.due) {
            let Some(agent) = plan.agent(name).filter(|_| self.entrances.awaits(name)) else {
                continue;
            };
            let spot = on_ground(&self.world, agent.def.position).unwrap_or(agent.def.position);
            if !self.world.is_spot_free(spot, agent.def.traits.radius)? {
                self.entrances.due.push(name);
                continue;
            }
            let id = self.add_agent(agent)?;
            let welcome = self.entrances.waiting.remove(&name).unwrap_or_default();
            if let Some(group) = welcome.group {
                self.enrol(id, group);
            }
            welcome.cues.into_iter().for_each(|cue| self.carry_out(&plan.script[cue]));
        }
        self.hand_out_dialogues()
    }

    /// The group may have ended, filled up or closed ranks since it listed the agent.
    fn enrol(&mut self, agent: AgentId, group: GroupId) {
        let reason = match self.world.add_member(agent, group) {
            Ok(()) => return,
            Err(Error::StaleId { .. }) => JoinFailure::GroupRemoved,
            Err(Error::TooMany { .. }) => JoinFailure::Full,
            Err(_) => JoinFailure::TooWide,
        };
        let record = Record {
            group: Some(self.cast.name(group)),
            agent: Some(self.cast.name(agent)),
            reason: Some(reason.label().into()),
            ..Record::new(self.world.time(), "join_failed")
        };
        self.note(record);
    }
}
