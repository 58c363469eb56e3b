//! One agent in the middle of being steered, and how it tells the world that it is there or stuck.

use super::senses::Senses;
use super::walker::{Parked, Walker};
use super::{Report, Surroundings};
use crate::agent::{Agent, Progress, StuckReason};
use crate::base::ids::AgentId;
use crate::space::Crowd;

/// One agent's turn at steering.
pub(super) struct Turn<'a> {
    pub id: AgentId,
    /// Its key in the crowd.
    pub key: usize,
    pub agent: &'a mut Agent,
    pub walker: &'a mut Walker,
    pub around: &'a Surroundings<'a>,
    pub crowd: &'a Crowd,
    pub senses: &'a mut Senses,
    pub reports: &'a mut Vec<Report>,
}

impl Turn<'_> {
    pub(super) fn arrive(&mut self) {
        if std::mem::replace(&mut self.agent.progress, Progress::Arrived) != Progress::Arrived {
            self.reports.push(Report::Arrived(self.id));
        }
    }

    /// Says so once, and not at all for one who has arrived and only returns to its spot.
    pub(super) fn report_stuck(&mut self, reason: StuckReason) {
        if ![Progress::Arrived, Progress::Stuck(reason)].contains(&self.agent.progress) {
            self.agent.progress = Progress::Stuck(reason);
            self.reports.push(Report::Stuck(self.id, reason));
        }
    }

    pub(super) fn give_up(&mut self, reason: StuckReason) {
        self.report_stuck(reason);
        self.walker.park(Parked::Stuck(reason));
    }
}
