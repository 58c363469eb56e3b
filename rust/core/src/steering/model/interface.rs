//! What a walking model must provide.

use fearless_simd::Simd;
use glam::Vec2;

use crate::agent::Agent;
use crate::steering::context::AgentCtx;
use crate::steering::report::Reporter;
use crate::steering::solver::{StepRequest, WallScratch};
use crate::steering::state::Walker;

/// All that a model is lent to update one agent. It passes each behaviour only the parts needed.
pub(crate) struct AgentUpdate<'a> {
    pub agent: &'a mut Agent,
    pub walker: &'a mut Walker,
    pub ctx: AgentCtx<'a>,
    pub walls: &'a mut WallScratch,
    pub reporter: Reporter<'a>,
}

/// A value of a model is one worker's scratch memory, and holds nothing that affects a result.
pub(crate) trait WalkingModel {
    /// Whether nearby bodies and walls constrain the steps that go through the solver.
    const AVOIDS_CONTACT: bool;

    /// Makes a decision that stands for `period` seconds. The agent's route is already up to date.
    fn decide<S: Simd>(&mut self, simd: S, update: AgentUpdate<'_>, period: f32);

    /// Returns an awake agent's request to the solver and the ticks that it covers, or takes the
    /// step at once and returns `None`.
    fn plan_step(&mut self, update: AgentUpdate<'_>) -> Option<(StepRequest, u8)>;

    /// Each marker within an agent's reach, as an offset, and the agent's share of it.
    fn markers(&mut self, agent: &Agent, walker: &Walker, ctx: AgentCtx<'_>) -> Vec<(Vec2, f32)>;
}
