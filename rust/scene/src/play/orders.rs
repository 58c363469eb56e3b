//! Waits for the orders whose outcomes the script asks for, and records each as it ends.

use mingle::{AgentId, EventKind, GroupId, OrderOutcome};

use super::cast::Skip;
use super::{Label, Player, Record};
use crate::plan::Cue;

#[derive(Debug, Clone, Copy)]
enum Subject {
    Agent(AgentId),
    Group(GroupId),
}

#[derive(Debug)]
pub(super) struct AwaitedOrder {
    subject: Subject,
    number: u32,
    /// The record to add, but for its time and its outcome.
    record: Record,
}

impl Player {
    /// Starts waiting for the order that a cue has just given.
    pub(super) fn await_order(&mut self, cue: &Cue) -> Result<(), Skip> {
        let names = cue.action.subjects();
        let (subject, number) = if let Some(name) = names.agent {
            let agent = self.cast.agent(name)?;
            (Subject::Agent(agent), self.world.last_order(agent)?)
        } else {
            let group = self.cast.group(names.group.unwrap_or_default())?;
            (Subject::Group(group), self.world.last_group_order(group)?)
        };
        self.awaited.push(AwaitedOrder { subject, number, record: Record::about(cue) });
        Ok(())
    }

    /// Call it before the world's events are taken, because they tell an exit from a removal.
    pub(super) fn note_ended_orders(&mut self) {
        let outcomes: Vec<_> = self.awaited.iter().map(|order| self.outcome_of(order)).collect();
        for (order, outcome) in std::mem::take(&mut self.awaited).into_iter().zip(outcomes) {
            if outcome == OrderOutcome::Running {
                self.awaited.push(order);
            } else {
                let Record { t, event, .. } = Record::new(self.world.time(), "order_ended");
                self.note(Record { t, event, outcome: Some(outcome.label()), ..order.record });
            }
        }
    }

    fn outcome_of(&self, order: &AwaitedOrder) -> OrderOutcome {
        let outcome = match order.subject {
            Subject::Agent(agent)
                if self.world.events().any(|it| it.kind == EventKind::Exited { agent }) =>
            {
                Ok(OrderOutcome::Done)
            }
            Subject::Agent(agent) => self.world.order_outcome(agent, order.number),
            Subject::Group(group) => self.world.group_order_outcome(group, order.number),
        };
        outcome.unwrap_or(OrderOutcome::Failed)
    }
}
