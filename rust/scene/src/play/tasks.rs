//! Turns tasks into the world's goals, and holds back those whose leaders have not yet entered.

use std::sync::Arc;

use mingle::{AgentId, Control, Goal, PlaceId, SourceId};

use super::cast::{Cast, Skip};
use super::{Player, Record};
use crate::error::{Checked, Fault};
use crate::file::{Leader, Names, Resolved, Task};
use crate::roster::Named;

impl Names for Cast {
    fn place(&self, name: &str) -> Checked<PlaceId> {
        match self.find(name) {
            Some(Named::Place(id)) => Ok(id),
            _ => Err(Fault::new(Skip::absence_of(name))),
        }
    }

    fn kind(&self, _: &str) -> Checked {
        Ok(())
    }

    fn leader(&self, leader: &Leader) -> Checked<mingle::Leader> {
        let (Leader::Agent { name } | Leader::User { name }) = leader;
        match self.find(name) {
            Some(Named::Agent(id)) => Ok(mingle::Leader::Agent(id)),
            Some(Named::User(id)) => Ok(mingle::Leader::User(id)),
            _ => Err(Fault::new(Skip::absence_of(name))),
        }
    }
}

/// Who waits for a task, until everybody that the task names has entered.
#[derive(Debug)]
pub(super) enum Idler {
    Agent(AgentId, Arc<Task>),
    /// A source, by its place in the plan's list.
    Source(usize),
}

impl Player {
    /// The goal that has an agent at this height carry out a task. Agents share their routines.
    pub(super) fn goal_for(&mut self, task: &Task, height: f64) -> Result<Goal, Skip> {
        let def = match task.resolve(height, &self.cast)? {
            Resolved::Goal(goal) => return Ok(goal),
            Resolved::Routine(def) => def,
        };
        let is_same = |&routine: &_| self.world.routine(routine) == Ok(&def);
        let routine = match self.last_routine.filter(is_same) {
            Some(routine) => routine,
            None => self.world.add_routine(&def)?,
        };
        self.last_routine = Some(routine);
        Ok(Goal::Routine { routine })
    }

    /// Starts the tasks that can now be started. One that names something which has gone is dropped.
    pub(super) fn start_tasks(&mut self) {
        for idler in std::mem::take(&mut self.idlers) {
            match self.start_task(&idler) {
                Ok(()) => {}
                Err(Skip::Because(_)) => self.idlers.push(idler),
                Err(refusal) => {
                    let reason = Some(self.cast.explain(refusal));
                    let agent = if let Idler::Agent(id, _) = idler {
                        Some(self.cast.name(id))
                    } else {
                        None
                    };
                    self.note(Record {
                        agent,
                        reason,
                        ..Record::new(self.world.time(), "action_skipped")
                    });
                }
            }
        }
    }

    fn start_task(&mut self, idler: &Idler) -> Result<(), Skip> {
        match idler {
            Idler::Agent(agent, task) => {
                // A group or the script may have given the agent something else to do meanwhile.
                if self.world.last_order(*agent)? == 0 {
                    let goal = self.goal_for(task, self.world.agent(*agent)?.position.z)?;
                    self.world.set_goal(*agent, goal)?;
                }
            }
            Idler::Source(index) => {
                let source = &self.plan.clone().sources[*index];
                let mut def = source.def.clone();
                def.goal = self.goal_for(&source.task, def.floor_height)?;
                self.cast.bind(source.name, Named::Source(self.world.add_source(&def)?));
            }
        }
        Ok(())
    }

    /// Takes in an agent that a source has added: it gets a name, and a body if the host is to move it.
    pub(super) fn welcome(&mut self, agent: AgentId, source: SourceId) {
        self.cast.name_after(agent, source);
        let is_hosted = self.world.source(source).is_ok_and(|it| it.def.control == Control::Host);
        self.hosted.extend(is_hosted.then_some(agent));
    }

    /// Whether a source may still add somebody.
    pub(super) fn has_open_source(&self) -> bool {
        let is_open = |until: Option<f64>| until.is_none_or(|until| self.world.time() <= until);
        self.world.sources().any(|(_, source)| is_open(source.def.until))
    }
}
