//! The published model: an agent's step is the movement vector of the markers that it owns.

use fearless_simd::Simd;
use glam::Vec2;

use super::interface::{AgentUpdate, WalkingModel};
use crate::agent::{Agent, Aim};
use crate::base::math::{Bounded, angle_of, easing, wrapped};
use crate::space::Edge;
use crate::steering::behaviour::{arrival, stepping, yielding};
use crate::steering::biocrowds::{OwnedMarkers, REACH};
use crate::steering::context::AgentCtx;
use crate::steering::solver::{StepRequest, StepResult};
use crate::steering::state::{Mode, Walker};

/// The time constant of a turn, in seconds. The paper's agents have no facing.
const TURN_LAG: f32 = 0.2;

#[derive(Debug, Clone)]
pub(crate) struct Paper {
    edges: Vec<Edge>,
    owned: OwnedMarkers,
}

impl Default for Paper {
    fn default() -> Self {
        Self { edges: Vec::with_capacity(32), owned: OwnedMarkers::default() }
    }
}

impl Paper {
    fn claim_markers(&mut self, agent: &Agent, ctx: AgentCtx<'_>) {
        ctx.world.level.around(agent.body.position, 2.0 * REACH, &mut self.edges);
        self.owned.claim(ctx.index, ctx.world.marker_tile, ctx.crowd, &self.edges);
    }

    #[inline(never)]
    fn step(&mut self, AgentUpdate { agent, walker, ctx, mut reporter, .. }: AgentUpdate<'_>) {
        let (path, dt) = (&walker.path, ctx.world.rates.dt);
        self.claim_markers(agent, ctx);
        let movement = self.owned.movement(path.course(), agent.traits.extraversion);
        let longest = if path.awaits_route() { 0.0 } else { ctx.world.free_speed(agent) * dt };
        let velocity = movement.clamp_length_max(longest.at_most(path.remaining())) / dt;
        // The step trembles, so the body faces its course instead.
        let turn =
            wrapped(angle_of(path.course()) - walker.motion.heading()) * easing(dt, TURN_LAG);
        let (heading, speed) = (wrapped(walker.motion.heading() + turn), velocity.length());
        let step =
            StepResult { velocity, speed, intended: velocity, heading, turn, ..Default::default() };
        stepping::take(&step, (1, 0.0), (agent, walker), ctx, &mut reporter);
        // The paper's agents never rest in a gathering.
        if matches!(agent.intent.aim, Aim::Gather { .. }) && !walker.is_travelling() {
            walker.set_out(agent);
        }
    }
}

impl WalkingModel for Paper {
    const AVOIDS_CONTACT: bool = false;

    fn decide<S: Simd>(&mut self, _: S, update: AgentUpdate<'_>, _: f32) {
        let AgentUpdate { agent, walker, ctx, mut reporter, .. } = update;
        match walker.mode() {
            Mode::Asleep => arrival::review_rest(agent, walker, ctx, &mut reporter),
            Mode::Yielding => yielding::ask_for_room_aside(agent, walker, ctx, &mut reporter),
            _ => {}
        }
    }

    fn plan_step(&mut self, update: AgentUpdate<'_>) -> Option<(StepRequest, u8)> {
        if update.walker.is_travelling() {
            self.step(update);
            return None;
        }
        Some(stepping::plan(update.agent, update.walker, update.ctx))
    }

    fn markers(&mut self, agent: &Agent, _: &Walker, ctx: AgentCtx<'_>) -> Vec<(Vec2, f32)> {
        self.claim_markers(agent, ctx);
        let offsets = ctx.world.marker_tile.around(agent.body.position.truncate());
        offsets.map(|offset| (offset, f32::from(self.owned.offsets.contains(&offset)))).collect()
    }
}
