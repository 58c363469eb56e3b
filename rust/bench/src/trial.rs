//! One library on one scene: runs it, and keeps what was seen.

use std::f32::consts::PI;
use std::mem;

use ::mingle::glam::DVec3;
use fastrand::Rng;

use crate::clock::Clock;
use crate::crowds::detour::Detour;
use crate::crowds::dodgy::Dodgy;
use crate::crowds::mingle::{self, Mingle};
use crate::crowds::mingle_rust::MingleRust;
use crate::crowds::{Crowd, RADIUS, TICK_RATE, TICK_SECONDS};
use crate::figures::{Figures, mean, percentile};
use crate::grid::Grid;
use crate::heap;
use crate::scenes::{DOOR_TICKS, REACH, RUSH_AGENTS, RUSH_TICKS, Scene, in_plan};

/// Timed ticks that a contender runs before the next has its turn. They hold whole periods of 10 Hz.
pub(crate) const BLOCK_TICKS: usize = 24;
/// Long enough for everybody to reach full speed and meet others.
const WARM_UP_TICKS: usize = 3 * TICK_RATE as usize;
/// Warming up goes on for at most this many spells while the first routes are being found.
const MOST_WARM_UPS: usize = 20;
/// Ticks that a crowd on a mesh walks first, so that it has reached the doors and needs new routes.
const MESH_WARM_UP_TICKS: usize = 30 * TICK_RATE as usize;
/// Bodies this many metres apart in height are on different floors.
const BODY_HEIGHT: f64 = 1.75;
/// The radius within which density is measured about each agent, in metres.
const DENSITY_RANGE: f32 = 2.0;

#[derive(Clone, Copy)]
pub(crate) enum Library {
    Mingle(mingle::Options),
    MingleRust,
    /// These two decide once in so many ticks.
    Dodgy(u32),
    Detour(u32),
}

#[derive(Clone, Copy)]
pub(crate) struct Contender<'a> {
    pub(crate) name: &'static str,
    pub(crate) library: Library,
    pub(crate) scene: Scene<'a>,
    pub(crate) agents: usize,
}

pub(crate) struct Trial<'a> {
    contender: Contender<'a>,
    crowd: Box<dyn Crowd>,
    random: Rng,
    goals: Vec<DVec3>,
    positions: Vec<DVec3>,
    previous: Vec<DVec3>,
    grid: Grid,
    bytes: usize,
    milliseconds: Vec<f64>,
    overlap: f32,
    speeds: Vec<f64>,
    /// In each tick, the mean speed at which walkers have come nearer to their goals.
    progress: Vec<f64>,
    densities: Vec<f64>,
    waiting: Vec<f64>,
}

impl<'a> Trial<'a> {
    /// Sets the scene and warms it up. Every library gets the same starts and first goals.
    pub(crate) fn new(contender: Contender<'a>) -> Self {
        let Contender { library, scene, agents, .. } = contender;
        let mut random = Rng::with_seed(1);
        let layout = scene.layout(agents, &mut random);
        let first_goal = |&start| scene.goal(agents, start, false, &mut random);
        let goals: Vec<_> = layout.walkers.iter().map(first_goal).collect();
        let (crowd, made) = heap::growth(|| {
            let mut crowd: Box<dyn Crowd> = match library {
                Library::Mingle(options) => Box::new(Mingle::new(&layout, options)),
                Library::MingleRust => Box::new(MingleRust::new(&layout)),
                Library::Dodgy(period) => Box::new(Dodgy::new(&layout.walkers, period)),
                Library::Detour(period) => Box::new(Detour::new(&layout, period)),
            };
            goals.iter().enumerate().for_each(|(agent, &goal)| crowd.send(agent, goal));
            crowd
        });
        let mut trial = Self {
            contender,
            crowd,
            random,
            goals,
            positions: Vec::with_capacity(agents),
            previous: Vec::with_capacity(agents),
            grid: Grid::default(),
            bytes: 0,
            milliseconds: Vec::new(),
            overlap: 0.0,
            speeds: Vec::new(),
            progress: Vec::new(),
            densities: Vec::new(),
            waiting: Vec::new(),
        };
        let ((), grown) = heap::growth(|| trial.warm_up());
        trial.bytes = trial.crowd.own_bytes((made + grown) as usize);
        trial
    }

    fn warm_up(&mut self) {
        if matches!(self.contender.scene, Scene::Mesh(_)) {
            (0..MESH_WARM_UP_TICKS).for_each(|_| self.untimed_tick());
        }
        for _ in 0..MOST_WARM_UPS {
            (0..WARM_UP_TICKS).for_each(|_| self.untimed_tick());
            if self.crowd.waiting_for_routes() <= self.contender.agents / 100 {
                break;
            }
        }
    }

    /// Times a block of ticks. A profile is clearer if bodies are not `surveyed` between them.
    pub(crate) fn run_block(&mut self, clock: Clock, surveyed: bool) {
        // The last contender has left the caches cold.
        self.untimed_tick();
        for _ in 0..BLOCK_TICKS {
            let is_due = |period| self.milliseconds.len().is_multiple_of(period);
            if matches!(self.contender.scene, Scene::Rush) && is_due(DOOR_TICKS) {
                self.crowd.move_door();
                if is_due(RUSH_TICKS) {
                    self.rush();
                }
            }
            self.milliseconds.push(clock.time(|| self.crowd.tick()));
            self.read_positions();
            if surveyed {
                self.survey();
            }
            self.send_on_arrivals();
        }
        if !surveyed {
            self.survey();
        }
        self.waiting.push(self.crowd.waiting_for_routes() as f64);
    }

    fn untimed_tick(&mut self) {
        self.crowd.tick();
        self.read_positions();
        self.send_on_arrivals();
    }

    fn read_positions(&mut self) {
        mem::swap(&mut self.positions, &mut self.previous);
        self.positions.clear();
        self.crowd.positions(&mut self.positions);
    }

    fn send_on_arrivals(&mut self) {
        for agent in 0..self.goals.len() {
            if self.positions[agent].distance_squared(self.goals[agent]) < f64::from(REACH * REACH)
            {
                self.send_on(agent);
            }
        }
    }

    fn rush(&mut self) {
        let walkers = self.goals.len();
        let first = self.random.usize(..walkers);
        (0..RUSH_AGENTS.min(walkers)).for_each(|nth| self.send_on((first + nth) % walkers));
    }

    fn send_on(&mut self, agent: usize) {
        let Contender { scene, agents, .. } = self.contender;
        self.goals[agent] = scene.goal(agents, self.positions[agent], true, &mut self.random);
        self.crowd.send(agent, self.goals[agent]);
    }

    /// Measures overlap, density, speed and progress from positions alone, so alike for every library.
    fn survey(&mut self) {
        self.grid.fill(self.positions.iter().copied().map(in_plan));
        let heights: Vec<_> = self.grid.order().map(|agent| self.positions[agent].z).collect();
        let (mut near, mut neighbours, mut closest) = (Vec::new(), 0, f32::INFINITY);
        for place in 0..self.positions.len() {
            self.grid.near(place, DENSITY_RANGE, &mut near);
            near.retain(|it| (heights[it.place as usize] - heights[place]).abs() < BODY_HEIGHT);
            neighbours += near.len();
            closest = near.iter().map(|it| it.distance_squared).fold(closest, f32::min);
        }
        self.overlap = self.overlap.max(2.0 * RADIUS - closest.sqrt());

        let agents = self.positions.len() as f64;
        // No other centre can lie within two radii, so that ground does not count.
        let area = PI * (DENSITY_RANGE.powi(2) - (2.0 * RADIUS).powi(2));
        self.densities.push(neighbours as f64 / agents / f64::from(area));
        let steps = self
            .positions
            .iter()
            .zip(&self.previous)
            .map(|(to, from)| (to - from).truncate().length());
        self.speeds.push(steps.sum::<f64>() / agents / f64::from(TICK_SECONDS));
        let gains = (self.goals.iter().zip(self.positions.iter().zip(&self.previous)))
            .map(|(goal, (to, from))| goal.distance(*from) - goal.distance(*to));
        self.progress.push(gains.sum::<f64>() / agents / f64::from(TICK_SECONDS));
    }

    pub(crate) fn figures(&self) -> Figures {
        let blocks: Vec<_> = self.milliseconds.chunks(BLOCK_TICKS).map(mean).collect();
        Figures {
            name: self.contender.name,
            agents: self.contender.agents,
            cost: percentile(&blocks, 50),
            median: percentile(&self.milliseconds, 50),
            p99: percentile(&self.milliseconds, 99),
            bytes: self.bytes,
            overlap: self.overlap.into(),
            speed: mean(&self.speeds),
            progress: mean(&self.progress),
            density: mean(&self.densities),
            waiting: mean(&self.waiting),
            hash: self.crowd.state_hash(),
        }
    }
}
