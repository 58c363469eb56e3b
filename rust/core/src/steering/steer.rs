//! Steering's second phase: the agents whose turn it is think, and take a step.
//!
//! A run of agents goes through each stage together. Short loops let the processor work on several
//! agents at once, and the last stage takes eight at a time.

use fearless_simd::Level;
use fearless_simd::prelude::*;

use super::limits::{LimitRow, Limits};
use super::motion;
use super::moves::{Move, Wish};
use super::obstacles::{Hemming, Obstacles};
use super::senses::Senses;
use super::show::is_foreseeable;
use super::turn::Turn;
use super::walker::{Mode, Walker};
use super::{Report, SteeringModel, Surroundings, Troop};
use crate::agent::POSE_BYTES;
use crate::base::index_list::{CHUNK, IndexList};
use crate::base::simd::{LANES, each, lanes, with_simd};
use crate::space::{Crowd, Neighbour, NeighbourFlags, WallCache};
use crate::storage::{Occupied, prefetch, prefetch_start};

/// How many agents ahead memory is fetched.
const AHEAD: usize = 8;
/// In a tidy crowd, those in sight are within about this many places, times the root of its size.
const SIGHT_IN_PLACES: usize = 10;
/// Steps with this many obstacles or more are not told apart.
const MANY_OBSTACLES: usize = 15;

/// Memory that steering reuses, so that a steady tick allocates nothing.
#[derive(Debug, Clone)]
pub(crate) struct Scratch {
    senses: Senses,
    obstacles: Obstacles,
    steps: Vec<Step>,
    limits: Vec<LimitRow>,
}

impl Scratch {
    pub(crate) fn walls(&mut self) -> &mut WallCache {
        &mut self.senses.walls
    }
}

impl Default for Scratch {
    fn default() -> Self {
        Self {
            senses: Senses::default(),
            obstacles: Obstacles::with_room(CHUNK),
            steps: Vec::with_capacity(CHUNK),
            limits: Vec::with_capacity(32),
        }
    }
}

/// A step that is yet to be worked out.
#[derive(Debug, Clone, Copy)]
struct Step {
    wish: Wish,
    hemming: Hemming,
    index: u8,
    ticks: u8,
    /// Whether nothing about the agent but its motion can change.
    is_cruise: bool,
}

/// A run of agents in the middle of being steered.
struct Drill<'a, 'b> {
    troop: &'a mut Troop<'b>,
    crowd: &'a Crowd,
    around: &'a Surroundings<'a>,
    senses: &'a mut Senses,
    reports: &'a mut Vec<Report>,
}

pub(crate) fn steer(
    level: Level,
    troop: &mut Troop<'_>,
    crowd: &Crowd,
    around: &Surroundings<'_>,
    scratch: &mut Scratch,
    reports: &mut Vec<Report>,
) {
    let due = IndexList::of(troop.agendas.iter().map(|agenda| agenda.wait == 0).enumerate());
    let thinkers = IndexList::of(due.iter().map(|index| (index, troop.agendas[index].thinks)));
    thinkers.iter().take(2).chain(due.iter().take(AHEAD)).for_each(|index| troop.prefetch(index));

    let Scratch { senses, obstacles, steps, limits } = scratch;
    let mut drill = Drill { troop, crowd, around, senses, reports };
    with_simd!(level, simd => drill.think(simd, &thinkers));
    with_simd!(level, simd => drill.wish(simd, &due, steps, obstacles));
    with_simd!(level, simd => drill.step(simd, steps, obstacles, limits));
}

impl Drill<'_, '_> {
    #[inline(always)]
    fn turn(&mut self, index: usize) -> Option<Turn<'_>> {
        let Self { troop, crowd, around, senses, reports } = self;
        let Occupied(id, agent) = troop.agents[index].as_mut()?;
        let (key, walker) = (troop.first + index, &mut troop.walkers[index]);
        Some(Turn { id: *id, key, agent, walker, around, crowd, senses, reports })
    }

    #[inline(always)]
    fn think<S: Simd>(&mut self, simd: S, thinkers: &IndexList) {
        for ((index, next), (_, later)) in thinkers.with_later(1).zip(thinkers.with_later(2)) {
            self.troop.prefetch(later);
            self.troop.walkers[next].route.prefetch();
            if let Some(mut turn) = self.turn(index) {
                turn.think(simd);
            }
        }
    }

    /// Lists the step that each agent would like to take, and what hems it in.
    #[inline(always)]
    fn wish<S: Simd>(
        &mut self,
        simd: S,
        due: &IndexList,
        steps: &mut Vec<Step>,
        obstacles: &mut Obstacles,
    ) {
        let (is_natural, first) = (self.around.model == SteeringModel::Natural, self.troop.first);
        let hemming = Hemming::default();
        steps.clear();
        obstacles.clear();
        // Cruisers go first, while the rest of what the others need is fetched.
        let others = IndexList::of(due.with_later(AHEAD).map(|(index, later)| {
            prefetch_start(self.troop.walkers, later, Walker::CRUISE_BYTES);
            let walker = &mut self.troop.walkers[index];
            let Some(cruise) = walker.cruise else {
                self.troop.prefetch(index);
                return (index, true);
            };
            let ticks = walker.ticks_in_stride(first + index, &self.around.rhythm);
            let wish = cruise.wish(walker, ticks, self.around);
            steps.push(Step { wish, hemming, index: index as u8, ticks, is_cruise: true });
            (index, false)
        }));
        for (index, later) in others.with_later(AHEAD / 2) {
            self.troop.walkers[later].route.prefetch();
            if let Some((wish, ticks)) = self.turn(index).and_then(|mut turn| turn.plan_step()) {
                steps.push(Step { wish, hemming, index: index as u8, ticks, is_cruise: false });
            }
        }
        for step in steps.iter_mut().filter(|_| is_natural) {
            let key = first + usize::from(step.index);
            prefetch_start(self.troop.agents, step.index.into(), POSE_BYTES);
            prefetch(self.troop.previews, step.index.into());
            step.hemming =
                obstacles.find(simd, (key, &step.wish), self.crowd, self.around, self.senses);
        }
    }

    #[inline(always)]
    fn step<S: Simd>(
        &mut self,
        simd: S,
        steps: &[Step],
        obstacles: &Obstacles,
        rows: &mut Vec<LimitRow>,
    ) {
        let order = by_obstacles(steps);
        // The kernel leaves memory idle, so it fetches the bodies that later chunks will see.
        let horizon =
            self.troop.first + 2 * CHUNK + SIGHT_IN_PLACES * self.crowd.bodies.len().isqrt();
        self.crowd.grid.prefetch(horizon..horizon + CHUNK);
        for (number, batch) in order[..steps.len()].chunks(LANES).enumerate() {
            (0..3 * LANES)
                .for_each(|body| prefetch(&self.crowd.bodies, horizon + number * 3 * LANES + body));
            // Spare lanes repeat the last step.
            let eight = lanes(|lane| &steps[usize::from(batch[lane.min(batch.len() - 1)])]);
            let keys = each(&eight, |step| self.troop.first + usize::from(step.index));
            let (wishes, hemmings) =
                (each(&eight, |step| &step.wish), each(&eight, |step| &step.hemming));
            let mut limits = Limits::new(simd, &wishes, rows, self.around.rhythm.dt);
            obstacles.impose(&mut limits, keys, &hemmings, self.crowd);
            let moves = motion::solve(&wishes, &limits);
            for (lane, step) in eight.iter().enumerate().take(batch.len()) {
                if step.is_cruise {
                    self.cruise_on(step, &moves.get(lane));
                } else {
                    self.take_step(step, &moves.get(lane));
                }
            }
        }
    }

    #[inline(always)]
    fn cruise_on(&mut self, step: &Step, outcome: &Move) {
        let (troop, index, around) = (&mut *self.troop, usize::from(step.index), self.around);
        let (Some(Occupied(_, agent)), walker) =
            (&mut troop.agents[index], &mut troop.walkers[index])
        else {
            return;
        };
        walker.take(
            outcome,
            Some(&mut agent.body),
            (step.ticks, step.hemming.wall_clearance),
            around,
        );
        walker.way_left -= walker.course.dot(outcome.velocity) * step.wish.dt;
        let before = &self.crowd.bodies[troop.first + index];
        troop.previews[index] = Neighbour {
            position: agent.body.position.truncate(),
            velocity: outcome.velocity,
            intended: outcome.intended,
            way_left: walker.way_left,
            flags: NeighbourFlags(before.flags.0 | u32::from(step.ticks - 1)),
            ..*before
        };
        troop.agendas[index].note_step(walker, around);
    }

    #[inline(always)]
    fn take_step(&mut self, step: &Step, outcome: &Move) {
        let (index, around) = (usize::from(step.index), self.around);
        let Some(mut turn) = self.turn(index) else { return };
        turn.take_step(outcome, step.ticks, step.hemming.wall_clearance);
        if let Some(Occupied(_, agent)) = &self.troop.agents[index] {
            let walker = &self.troop.walkers[index];
            self.troop.previews[index] = walker.as_neighbour(agent, around.clock.now + 1);
            self.troop.agendas[index].note_step(walker, around);
            self.troop.unchanged[index] =
                is_foreseeable(agent, walker, around) && walker.mode != Mode::Asleep;
        }
    }
}

/// Eight steps cost as much as the one with most obstacles, so those with as many go together.
#[inline(always)]
fn by_obstacles(steps: &[Step]) -> [u8; CHUNK] {
    let class = |step: &Step| step.hemming.count().min(MANY_OBSTACLES);
    let (mut starts, mut order) = ([0; MANY_OBSTACLES + 2], [0; CHUNK]);
    steps.iter().for_each(|step| starts[class(step) + 1] += 1);
    (1..starts.len()).for_each(|class| starts[class] += starts[class - 1]);
    for (index, step) in steps.iter().enumerate() {
        order[starts[class(step)]] = index as u8;
        starts[class(step)] += 1;
    }
    order
}
