//! Taking in the poses of the bodies that the host moves.

use crate::agent::{Mover, POSE_BYTES, PoseReport};
use crate::base::error::{Error, Result};
use crate::steering::Walker;
use crate::storage::{prefetch, prefetch_start};
use crate::world::World;
use crate::world::state::State;
use crate::world::workspace::Workspace;

/// The prefetch distance, in reports. The host's order is not the agents' order in memory.
const AHEAD: usize = 16;

impl World {
    /// Reports where the bodies with [`Control::Host`](crate::Control::Host) really are. Call it before each step.
    ///
    /// # Errors
    /// An id is stale, a value is bad, or Mingle moves that body. No report is then taken.
    pub fn report_poses(&mut self, reports: &[PoseReport]) -> Result<()> {
        let (state, Workspace { displaced, crowd, .. }) = (&mut self.state, &mut self.workspace);
        check(reports, state)?;
        let host_time = state.fixed_step.host_time();
        for (number, report) in reports.iter().enumerate() {
            if let Some([sooner, .., later]) = reports.get(number + AHEAD / 2..number + AHEAD) {
                let index = state.agents.slot_map().index_of(later.agent);
                prefetch_start(state.agents.by_index(), index, POSE_BYTES);
                prefetch_start(state.walkers.by_index(), index, Walker::FAST_PATH_BYTES);
                prefetch(&crowd.bodies, index);
                state.society.people.prefetch(index);
                state.walkers[sooner.agent].prefetch_estimator();
            }
            let (body, moved) = state.walkers.take_report(&mut state.agents, report, host_time);
            state.society.people.note_reported_move(report.agent, body, moved);
            displaced.note_move(report.agent, report.position, state, crowd);
        }
        Ok(())
    }
}

fn check(reports: &[PoseReport], state: &State) -> Result<()> {
    for (number, report) in reports.iter().enumerate() {
        if let Some(later) = reports.get(number + 2 * AHEAD) {
            state.agents.prefetch(later.agent, POSE_BYTES);
        }
        if state.agents.get(report.agent)?.body.mover != Mover::Host {
            let problem = format!("of {} must be Host for its pose to be reported", report.agent);
            return Err(Error::invalid("control", problem));
        }
        report.check()?;
    }
    Ok(())
}
