//! Turning body language on, and reading it and the predicted trajectories.

use crate::agent::{Agent, Progress};
use crate::base::check;
use crate::base::error::{Error, Result};
use crate::base::ids::AgentId;
use crate::expression::{self, Course, Expression, ExpressionLayer, Trajectory};
use crate::storage::SlotRun;
use crate::world::{AgentStatus, World};

impl World {
    /// Turns body language on or off. It is off in a new world, where it costs no time or memory.
    /// It never changes where anybody walks or looks, or any event.
    pub fn set_expression_enabled(&mut self, is_enabled: bool) {
        let layer = self.state.expression.take();
        self.state.expression = is_enabled.then(|| layer.unwrap_or_default());
    }

    /// Whether body language is on.
    pub fn is_expression_enabled(&self) -> bool {
        self.state.expression.is_some()
    }

    /// One agent's body language.
    ///
    /// # Errors
    /// The id is stale, or body language is off.
    pub fn expression(&self, agent: AgentId) -> Result<Expression> {
        self.state.agents.get(agent)?;
        Ok(self.expression_layer()?.expression(agent, self.shown_time()))
    }

    /// Every agent's body language, in the order of [`World::agents`].
    ///
    /// # Errors
    /// Body language is off.
    #[inline]
    pub fn expressions(&self) -> Result<impl Iterator<Item = Expression>> {
        Ok(self.expressions_in(self.expression_layer()?, self.state.agents.slots()))
    }

    /// The same as [`World::copy_agents`], for [`World::expressions`].
    ///
    /// # Errors
    /// Body language is off.
    pub fn copy_expressions<T: From<Expression> + Send>(
        &self,
        expressions: &mut [T],
    ) -> Result<usize> {
        let layer = self.expression_layer()?;
        Ok(self.copy(expressions, |slots| self.expressions_in(layer, slots)))
    }

    /// Reports how loud a speaker's sound is now, from 0 to 1 on any linear scale, such as its RMS.
    /// While reports come at least twice a second, beats fall on the sound's peaks, nods in its
    /// pauses, and the mouth follows it. A report for an agent that does not have the turn does
    /// nothing, because a sound can outlast its line.
    ///
    /// # Errors
    /// The id is stale, the value is out of range, or body language is off.
    pub fn report_loudness(&mut self, agent: AgentId, loudness: f32) -> Result<()> {
        self.state.agents.get(agent)?;
        check::within("loudness", loudness, 0.0..=1.0)?;
        let (now, group) = (self.time(), self.state.society.people[agent].group());
        let layer = self.state.expression.as_mut().ok_or_else(disabled)?;
        group.into_iter().for_each(|group| layer.report_loudness(agent, group, loudness, now));
        Ok(())
    }

    /// Where one agent means to be in the next second. This needs no body language.
    ///
    /// # Errors
    /// The id is stale.
    pub fn trajectory(&self, agent: AgentId) -> Result<Trajectory> {
        Ok(self.predict(agent, self.state.agents.get(agent)?))
    }

    /// Every agent's trajectory, in the order of [`World::agents`].
    pub fn trajectories(&self) -> impl Iterator<Item = Trajectory> {
        self.trajectories_in(self.state.agents.slots())
    }

    /// The same as [`World::copy_agents`], for [`World::trajectories`].
    pub fn copy_trajectories<T: From<Trajectory> + Send>(&self, trajectories: &mut [T]) -> usize {
        self.copy(trajectories, |slots| self.trajectories_in(slots))
    }

    fn expression_layer(&self) -> Result<&ExpressionLayer> {
        self.state.expression.as_deref().ok_or_else(disabled)
    }

    /// The time of the poses that the host reads.
    fn shown_time(&self) -> f64 {
        self.time() - f64::from(self.state.fixed_step.lag() * self.state.clock.dt())
    }

    #[inline]
    fn expressions_in(
        &self,
        layer: &ExpressionLayer,
        slots: SlotRun,
    ) -> impl Iterator<Item = Expression> {
        let time = self.shown_time();
        self.state
            .agents
            .iter_prefetching(slots, |_| ())
            .map(move |(id, _)| layer.expression(id, time))
    }

    fn trajectories_in(&self, slots: SlotRun) -> impl Iterator<Item = Trajectory> {
        self.state.agents.iter_prefetching(slots, |_| ()).map(|(id, agent)| self.predict(id, agent))
    }

    fn predict(&self, id: AgentId, agent: &Agent) -> Trajectory {
        let state = self.describe(id, agent);
        let course = match state.status {
            AgentStatus::Underway => Course::Walking(self.state.walkers[id].waypoints()),
            AgentStatus::Queueing if agent.progress == Progress::Underway => Course::Walking(&[]),
            AgentStatus::OnLink | AgentStatus::MakingWay => Course::Coasting,
            _ => Course::Halting,
        };
        expression::predict((id, agent), (state.position, state.facing.to_radians()), course)
    }
}

fn disabled() -> Error {
    Error::invalid("expression", "must be enabled first, with set_expression_enabled")
}
