//! Every agent's walker.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::walker::Walker;
use crate::agent::{Agent, Agents, Body, PoseReport, ReportedMove};
use crate::base::ids::AgentId;
use crate::base::math::{from_degrees, wrapped};
use crate::storage::{AnyColumn, Column};

/// An agent's published record is cached until the agent is borrowed mutably. A walker is therefore
/// lent only together with its agent, so that no change to it can go unpublished.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Walkers(Column<Walker>);

impl Walkers {
    /// The id must be alive.
    #[inline]
    pub(crate) fn edit<'a>(
        &'a mut self,
        agents: &'a mut Agents,
        id: AgentId,
    ) -> (&'a mut Agent, &'a mut Walker) {
        (&mut agents[id], &mut self.0[id])
    }

    /// Moves a body to where the host says that it is. The publish phase reads the pose of such a
    /// body on every tick, so its record stays cached.
    #[inline(always)]
    pub(crate) fn take_report<'a>(
        &mut self,
        agents: &'a mut Agents,
        report: &PoseReport,
        host_time: f64,
    ) -> (&'a Body, ReportedMove) {
        let index = agents.slot_map().index_of(report.agent);
        let body = &mut agents.unmarked_mut(index).body;
        let (shift, facing) =
            ((report.position - body.position).as_vec3(), from_degrees(report.facing));
        let seconds =
            self.0.by_index_mut()[index].note_reported_pose(shift, report.velocity, host_time);
        let turn = wrapped(facing - body.facing);
        (body.position, body.facing) = (report.position, facing);
        (body, ReportedMove { shift, turn, seconds })
    }

    /// See [`Column::set`].
    pub(crate) fn set(&mut self, id: AgentId, walker: Walker) {
        self.0.set(id, walker);
    }

    /// The column, for the operations that every column of agents shares.
    pub(crate) fn column(&mut self) -> &mut dyn AnyColumn {
        &mut self.0
    }

    #[inline]
    pub(crate) fn by_index(&self) -> &[Walker] {
        self.0.by_index()
    }

    /// Only for steering's own phases, which keep the published records up to date themselves.
    pub(in crate::steering) fn by_index_mut(&mut self) -> &mut [Walker] {
        self.0.by_index_mut()
    }
}

impl From<Column<Walker>> for Walkers {
    fn from(column: Column<Walker>) -> Self {
        Self(column)
    }
}

impl Index<AgentId> for Walkers {
    type Output = Walker;

    #[inline]
    fn index(&self, id: AgentId) -> &Walker {
        &self.0[id]
    }
}
