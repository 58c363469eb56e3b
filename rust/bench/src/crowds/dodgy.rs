//! ORCA from `dodgy_2d`. Its own `Simulator` compares every pair, so this one uses a grid.

use std::borrow::Cow;

use dodgy_2d::{Agent, AvoidanceOptions, Vec2};
use mingle::glam::DVec3;

use super::{Crowd, NEIGHBOUR_RANGE, RADIUS, SPEED, TICK_SECONDS};
use crate::grid::Grid;
use crate::scenes::{in_plan, on_ground};

const MOST_NEIGHBOURS: usize = 10;
const OPTIONS: AvoidanceOptions =
    AvoidanceOptions { obstacle_margin: RADIUS, time_horizon: 2.0, obstacle_time_horizon: 2.0 };

pub(crate) struct Dodgy {
    agents: Vec<Agent>,
    goals: Vec<Vec2>,
    grid: Grid,
    /// The agents as the tick found them, in the grid's order so that neighbours share cache lines.
    sorted: Vec<Agent>,
    /// The ticks between decisions, and the ticks so far.
    period: u32,
    ticks: u32,
}

impl Dodgy {
    pub(crate) fn new(starts: &[DVec3], period: u32) -> Self {
        let agent = |&start| Agent {
            position: in_plan(start),
            velocity: Vec2::ZERO,
            radius: RADIUS,
            avoidance_responsibility: 1.0,
        };
        Self {
            agents: starts.iter().map(agent).collect(),
            goals: starts.iter().copied().map(in_plan).collect(),
            grid: Grid::default(),
            sorted: Vec::new(),
            period,
            ticks: 0,
        }
    }

    fn decide(&mut self) {
        self.grid.fill(self.agents.iter().map(|agent| agent.position));
        self.sorted.clear();
        self.sorted.extend(self.grid.order().map(|index| self.agents[index].clone()));

        let (mut near, mut neighbours) = (Vec::new(), Vec::new());
        for (place, (index, agent)) in self.grid.order().zip(&self.sorted).enumerate() {
            self.grid.near(place, NEIGHBOUR_RANGE, &mut near);
            if near.len() > MOST_NEIGHBOURS {
                // The bits of floats that are not negative sort as the floats do, and faster.
                near.select_nth_unstable_by_key(MOST_NEIGHBOURS, |it| {
                    it.distance_squared.to_bits()
                });
                near.truncate(MOST_NEIGHBOURS);
            }
            neighbours.clear();
            neighbours.extend(near.iter().map(|it| Cow::Borrowed(&self.sorted[it.place as usize])));

            let wanted = (self.goals[index] - agent.position).normalize_or_zero() * SPEED;
            let velocity = agent.compute_avoiding_velocity(
                &neighbours,
                &[],
                wanted,
                SPEED,
                TICK_SECONDS * self.period as f32,
                &OPTIONS,
            );
            self.agents[index].velocity = velocity;
        }
    }
}

impl Crowd for Dodgy {
    fn send(&mut self, agent: usize, goal: DVec3) {
        self.goals[agent] = in_plan(goal);
    }

    fn tick(&mut self) {
        if self.ticks.is_multiple_of(self.period) {
            self.decide();
        }
        self.ticks += 1;
        self.agents.iter_mut().for_each(|agent| agent.position += agent.velocity * TICK_SECONDS);
    }

    fn positions(&self, positions: &mut Vec<DVec3>) {
        positions.extend(self.agents.iter().map(|agent| on_ground(agent.position)));
    }
}
