//! The second phase: the agents that are due make their decisions, and take their steps.
//!
//! A chunk goes through three stages: decide, plan and solve. Short loops let the processor overlap
//! the work of several agents, and the last stage handles eight at a time.

use crate::base::simd::SimdLevel;
use fearless_simd::prelude::*;

use super::chunk::{AgentChunk, is_predictable};
use crate::agent::{Agent, POSE_BYTES};
use crate::base::ids::AgentId;
use crate::base::index_list::{CHUNK, IndexList};
use crate::base::simd::{LANES, each, lanes, with_simd};
use crate::space::{Crowd, WallCache};
use crate::steering::behaviour::{fast_path, path_following, stepping};
use crate::steering::context::{AgentCtx, SteeringCtx, SteeringModel};
use crate::steering::model::{AgentUpdate, Natural, Paper, WalkingModel};
use crate::steering::report::{Report, Reporter};
use crate::steering::solver::{
    Batch, ObstacleRange, Obstacles, Solver, StepRequest, StepResult, WallScratch,
};
use crate::steering::state::{Mode, Walker};
use crate::storage::{Occupied, prefetch, prefetch_start};

/// The prefetch distance, in agents.
const AHEAD: usize = 8;
/// In a spatially sorted crowd, the indices of the agents in sight of one differ from its own by
/// about this much at most, times the square root of the crowd's size.
const SIGHT_IN_INDICES: usize = 10;
/// Steps with this many obstacles or more are batched as one class.
const MANY_OBSTACLES: usize = 15;

/// One worker's memory, which is reused so that a steady tick allocates nothing.
#[derive(Debug, Clone)]
pub(crate) struct Scratch {
    natural: Natural,
    paper: Paper,
    walls: WallScratch,
    obstacles: Obstacles,
    steps: Vec<PlannedStep>,
    solver: Solver,
}

impl Scratch {
    pub(crate) fn walls(&mut self) -> &mut WallCache {
        &mut self.walls.cache
    }
}

impl Default for Scratch {
    fn default() -> Self {
        let (natural, paper, walls, solver) = Default::default();
        let (obstacles, steps) = (Obstacles::with_room(CHUNK), Vec::with_capacity(CHUNK));
        Self { natural, paper, walls, obstacles, steps, solver }
    }
}

/// A step that waits for the solver.
#[derive(Debug, Clone, Copy)]
struct PlannedStep {
    request: StepRequest,
    obstacles: ObstacleRange,
    /// The agent's offset in its chunk.
    offset: u8,
    ticks: u8,
    is_cruise: bool,
}

impl PlannedStep {
    #[inline(always)]
    fn new(offset: usize, (request, ticks): (StepRequest, u8), is_cruise: bool) -> Self {
        Self { request, obstacles: Default::default(), offset: offset as u8, ticks, is_cruise }
    }
}

pub(crate) fn update(
    simd_level: SimdLevel,
    chunk: &mut AgentChunk<'_>,
    crowd: &Crowd,
    world: &SteeringCtx<'_>,
    scratch: &mut Scratch,
    reports: &mut Vec<Report>,
) {
    let Scratch { natural, paper, walls, obstacles, steps, solver } = scratch;
    let mut update = ChunkUpdate { chunk, crowd, world, walls, reports };
    match world.model {
        SteeringModel::Natural => update.decide_and_plan(simd_level, natural, steps, obstacles),
        SteeringModel::Paper => update.decide_and_plan(simd_level, paper, steps, obstacles),
    }
    with_simd!(simd_level, simd => update.solve(simd, steps, obstacles, solver));
}

/// Has an agent take up its intent and ask for the route that it needs, outside a tick.
pub(crate) fn review_route_now(
    (id, index): (AgentId, usize),
    (agent, walker): (&mut Agent, &mut Walker),
    (world, scratch): (&SteeringCtx<'_>, &mut Scratch),
    reports: &mut Vec<Report>,
) {
    walker.take_in_orders(agent, index, world);
    if walker.is_travelling() {
        let reporter = &mut Reporter { id, reports };
        path_following::maintain_route(agent, walker, 0.0, (world, scratch.walls()), reporter);
    }
}

struct ChunkUpdate<'a, 'b> {
    chunk: &'a mut AgentChunk<'b>,
    crowd: &'a Crowd,
    world: &'a SteeringCtx<'a>,
    walls: &'a mut WallScratch,
    reports: &'a mut Vec<Report>,
}

impl ChunkUpdate<'_, '_> {
    #[inline(always)]
    fn agent(&mut self, offset: usize) -> Option<AgentUpdate<'_>> {
        let Self { chunk, crowd, world, walls, reports } = self;
        let Occupied(id, agent) = chunk.agents[offset].as_mut()?;
        let ctx = AgentCtx { index: chunk.first + offset, crowd, world };
        let (walker, reporter) = (&mut chunk.walkers[offset], Reporter { id: *id, reports });
        Some(AgentUpdate { agent, walker, ctx, walls, reporter })
    }

    #[inline(never)]
    fn decide_and_plan(
        &mut self,
        simd_level: SimdLevel,
        model: &mut impl WalkingModel,
        steps: &mut Vec<PlannedStep>,
        obstacles: &mut Obstacles,
    ) {
        let chunk = &*self.chunk;
        let due = IndexList::of(chunk.agendas.iter().map(|agenda| agenda.wait == 0).enumerate());
        let deciding = IndexList::of(due.iter().map(|it| (it, chunk.agendas[it].decides)));
        deciding.iter().take(3).chain(due.iter().take(AHEAD)).for_each(|it| chunk.prefetch(it));
        with_simd!(simd_level, simd => self.decide(simd, model, &deciding));
        with_simd!(simd_level, simd => self.plan(simd, model, &due, steps, obstacles));
    }

    #[inline(always)]
    fn decide<S: Simd>(&mut self, simd: S, model: &mut impl WalkingModel, deciding: &IndexList) {
        let ahead = deciding.with_later(1).zip(deciding.with_later(2).zip(deciding.with_later(3)));
        for ((offset, next), ((_, later), (_, latest))) in ahead {
            // Each of the walker, its route and the waypoints is found through the one before.
            self.chunk.prefetch(latest);
            self.chunk.walkers[later].path.prefetch_route();
            self.chunk.walkers[next].path.route().prefetch();
            let Some(mut update) = self.agent(offset) else { continue };
            let AgentUpdate { agent, walker, ctx, walls, reporter } = &mut update;
            walker.schedule.set_low_detail(ctx.world.is_low_detail_at(agent.body.position));
            let period = walker.begin_decision(ctx.index, ctx.world);
            path_following::track_target(agent, walker);
            if walker.is_travelling() {
                let walls = (ctx.world, &mut walls.cache);
                path_following::maintain_route(agent, walker, period, walls, reporter);
            }
            model.decide(simd, update, period);
        }
    }

    /// Lists the step that each agent requests, and the obstacles near it.
    #[inline(always)]
    fn plan<S: Simd, M: WalkingModel>(
        &mut self,
        simd: S,
        model: &mut M,
        due: &IndexList,
        steps: &mut Vec<PlannedStep>,
        obstacles: &mut Obstacles,
    ) {
        let (first, world) = (self.chunk.first, self.world);
        steps.clear();
        obstacles.clear();
        // The fast path goes first, while the rest of what the other agents need is prefetched.
        let others = IndexList::of(due.with_later(AHEAD).map(|(offset, later)| {
            prefetch_start(self.chunk.walkers, later, Walker::FAST_PATH_BYTES);
            let walker = &mut self.chunk.walkers[offset];
            let Some(cruise) = walker.cruise() else {
                self.chunk.prefetch(offset);
                return (offset, true);
            };
            let plan = fast_path::request(cruise, walker, first + offset, world);
            steps.push(PlannedStep::new(offset, plan, true));
            (offset, false)
        }));
        for (offset, later) in others.with_later(AHEAD / 2) {
            self.chunk.walkers[later].path.route().prefetch();
            let Some(update) = self.agent(offset) else { continue };
            path_following::update_course(update.agent, update.walker);
            if !matches!(update.walker.mode(), Mode::Asleep | Mode::OnLink)
                && let Some(plan) = model.plan_step(update)
            {
                steps.push(PlannedStep::new(offset, plan, false));
            }
        }
        for step in steps.iter_mut().filter(|_| M::AVOIDS_CONTACT) {
            let offset = usize::from(step.offset);
            prefetch_start(self.chunk.agents, offset, POSE_BYTES);
            prefetch(self.chunk.next_records, offset);
            let (agent, walls) = ((first + offset, &step.request), (world.level, world.rates.dt));
            step.obstacles = obstacles.find(simd, agent, self.crowd, walls, self.walls);
        }
    }

    #[inline(always)]
    fn solve<S: Simd>(
        &mut self,
        simd: S,
        steps: &[PlannedStep],
        obstacles: &Obstacles,
        solver: &mut Solver,
    ) {
        let (order, first, crowd) = (by_obstacle_count(steps), self.chunk.first, self.crowd);
        // The solver leaves the memory bus idle, so it prefetches the bodies that later chunks see.
        let horizon = first + 2 * CHUNK + SIGHT_IN_INDICES * crowd.bodies.len().isqrt();
        crowd.grid.prefetch(horizon..horizon + CHUNK);
        for (number, chosen) in order[..steps.len()].chunks(LANES).enumerate() {
            let start = horizon + number * 3 * LANES;
            (0..3 * LANES).for_each(|body| prefetch(&crowd.bodies, start + body));
            // Spare lanes repeat the last step.
            let eight = lanes(|lane| &steps[usize::from(chosen[lane.min(chosen.len() - 1)])]);
            let batch = Batch {
                indices: each(&eight, |step| first + usize::from(step.offset)),
                requests: each(&eight, |step| &step.request),
                ranges: each(&eight, |step| &step.obstacles),
            };
            let results = solver.solve(simd, &batch, obstacles, crowd, self.world.rates.dt);
            for (lane, step) in eight.iter().enumerate().take(chosen.len()) {
                if step.is_cruise {
                    self.take_cruising_step(step, &results.get(lane));
                } else {
                    self.take_step(step, &results.get(lane));
                }
            }
        }
    }

    #[inline(always)]
    fn take_cruising_step(&mut self, step: &PlannedStep, result: &StepResult) {
        let (chunk, offset, world) = (&mut *self.chunk, usize::from(step.offset), self.world);
        let Some(Occupied(_, agent)) = &mut chunk.agents[offset] else { return };
        let walker = &mut chunk.walkers[offset];
        let extent = (step.ticks, step.obstacles.wall_clearance);
        let ticks = stepping::move_body(&mut agent.body, walker, (result, true), extent, world);
        walker.path.reckon(result.velocity, world.rates.dt * f32::from(ticks));
        let before = &self.crowd.bodies[chunk.first + offset];
        chunk.next_records[offset] = walker.record_after_cruise(before, &agent.body, ticks);
        chunk.agendas[offset].note_step(agent.body.mover, walker, world);
    }

    #[inline(always)]
    fn take_step(&mut self, step: &PlannedStep, result: &StepResult) {
        let (offset, world) = (usize::from(step.offset), self.world);
        let Some(AgentUpdate { agent, walker, ctx, mut reporter, .. }) = self.agent(offset) else {
            return;
        };
        let extent = (step.ticks, step.obstacles.wall_clearance);
        stepping::take(result, extent, (agent, walker), ctx, &mut reporter);
        let is_unchanged = is_predictable(agent, walker, world) && walker.mode() != Mode::Asleep;
        let mover = agent.body.mover;
        if is_unchanged {
            self.chunk.next_records[offset] = walker.record(agent, world.clock.now + 1);
        }
        let chunk = &mut *self.chunk;
        chunk.unchanged[offset] = is_unchanged;
        chunk.agendas[offset].note_step(mover, &chunk.walkers[offset], world);
    }
}

/// Orders the steps by a counting sort, since a batch costs as much as its step with most obstacles.
#[inline(always)]
fn by_obstacle_count(steps: &[PlannedStep]) -> [u8; CHUNK] {
    let class = |step: &PlannedStep| step.obstacles.count().min(MANY_OBSTACLES);
    let (mut starts, mut order) = ([0; MANY_OBSTACLES + 2], [0; CHUNK]);
    steps.iter().for_each(|step| starts[class(step) + 1] += 1);
    (1..starts.len()).for_each(|class| starts[class] += starts[class - 1]);
    for (index, step) in steps.iter().enumerate() {
        order[starts[class(step)]] = index as u8;
        starts[class(step)] += 1;
    }
    order
}
