//! Agents who enter late, and what waits for them.

use std::collections::BTreeMap;

use mingle::GroupId;

use super::{Cast, Player, Record};
use crate::file::Action;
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

    /// Makes an agent a member when it enters, if it is still to.
    pub(super) fn promise(&mut self, name: usize, group: GroupId) {
        self.waiting.entry(name).and_modify(|welcome| welcome.group = Some(group));
    }

    /// Takes over an action whose agent is still to enter. `Remove` calls the entrance off, and
    /// any other waits for it.
    pub(super) fn put_off(&mut self, cue: usize, action: &Action, cast: &Cast) -> bool {
        let name = action.subjects().agent.and_then(|agent| cast.roster.number(agent));
        match name.filter(|name| self.waiting.contains_key(name)) {
            None => return false,
            Some(name) if matches!(action, Action::Remove { .. }) => {
                self.waiting.remove(&name);
            }
            Some(name) => self.waiting.entry(name).or_default().cues.push(cue),
        }
        true
    }
}

impl Player {
    /// Adds each agent whose time has come and whose spot is free.
    pub(super) fn let_in(&mut self) -> mingle::Result<()> {
        let (plan, now) = (self.plan.clone(), self.world.ticks());
        while let Some((_, name)) = self.entrances.later.pop_if(|(tick, _)| *tick <= now) {
            self.entrances.due.push(name);
        }
        for name in std::mem::take(&mut self.entrances.due) {
            let is_awaited = self.entrances.waiting.contains_key(&name);
            let Some(agent) = plan.agent(name).filter(|_| is_awaited) else { continue };
            if !self.world.is_spot_free(agent.def.position, agent.def.traits.radius)? {
                self.entrances.due.push(name);
                continue;
            }
            let id = self.add_agent(agent)?;
            let welcome = self.entrances.waiting.remove(&name).unwrap_or_default();
            if let Some(group) = welcome.group
                && let Err(refusal) = self.world.add_member(id, group)
            {
                let (group, agent) = (Some(self.cast.name(group)), Some(self.cast.name(id)));
                let reason = Some(self.cast.explain(refusal.into()));
                let skipped = Record::new(self.world.time(), "action_skipped");
                self.note(Record { group, agent, reason, ..skipped });
            }
            welcome.cues.into_iter().for_each(|cue| self.carry_out(&plan.script[cue]));
        }
        Ok(())
    }
}
