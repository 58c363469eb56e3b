//! Runs a world tick by tick, and measures what happened.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::collections::BTreeMap;

use mingle::glam::{DVec2, DVec3};
use mingle::{AgentDef, AgentId, AgentState, Event, EventKind, Goal, WallKind, World, WorldDef};

pub(crate) fn at(x: f64, y: f64) -> DVec3 {
    DVec3::new(x, y, 0.0)
}

pub(crate) fn apart(first: DVec3, second: DVec3) -> f64 {
    first.truncate().distance(second.truncate())
}

pub(crate) fn world(seed: u64) -> World {
    let mut def = WorldDef::default();
    def.seed = seed;
    World::new(&def).unwrap()
}

pub(crate) fn stander(world: &mut World, position: DVec3) -> AgentId {
    world.add_agent(&AgentDef::at(position)).unwrap()
}

/// A user whom agents must walk round.
pub(crate) fn player(world: &mut World, position: DVec3) -> mingle::UserId {
    let mut def = mingle::UserDef::default();
    (def.position, def.presence) = (position, mingle::Presence::BioCrowds);
    world.add_user(&def).unwrap()
}

pub(crate) fn walker(world: &mut World, from: DVec3, to: DVec3) -> AgentId {
    world.add_agent(&AgentDef::at(from).with_goal(Goal::GoTo { to })).unwrap()
}

pub(crate) fn wall(world: &mut World, points: &[(f64, f64)]) -> mingle::WallId {
    let points: Vec<_> = points.iter().map(|&(x, y)| at(x, y)).collect();
    world.add_wall(WallKind::Solid, &points).unwrap()
}

/// Seeded numbers for laying out scenes.
pub(crate) struct Dice(pub u64);

impl Dice {
    pub(crate) fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_add(1);
        let bits = xxhash_rust::xxh64::xxh64(&self.0.to_le_bytes(), 0);
        low + (high - low) * (bits >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub(crate) fn seeded(seed: u64) -> Self {
        Self(seed << 32)
    }

    /// Points in a box, none closer than `spacing`.
    pub(crate) fn scatter(
        &mut self,
        count: usize,
        min: DVec3,
        max: DVec3,
        spacing: f64,
    ) -> Vec<DVec3> {
        let mut points = Vec::new();
        while points.len() < count {
            let point = at(self.between(min.x, max.x), self.between(min.y, max.y));
            if points.iter().all(|&other| apart(point, other) >= spacing) {
                points.push(point);
            }
        }
        points
    }
}

/// Every agent's state after each tick, and the events.
#[derive(Default)]
pub(crate) struct Record {
    pub frames: Vec<Vec<AgentState>>,
    pub events: Vec<Event>,
}

pub(crate) fn run(world: &mut World, seconds: f64) -> Record {
    run_with(world, seconds, |_| ())
}

/// Calls `before_tick` before each tick.
pub(crate) fn run_with(
    world: &mut World,
    seconds: f64,
    mut before_tick: impl FnMut(&mut World),
) -> Record {
    let mut record = Record::default();
    for _ in 0..(seconds * f64::from(world.settings().tick_rate)).round() as u64 {
        before_tick(world);
        world.tick().unwrap();
        record.frames.push(world.agents().collect());
        record.events.extend(world.drain_events());
    }
    record
}

impl Record {
    pub(crate) fn of(&self, agent: AgentId) -> impl Iterator<Item = &AgentState> + Clone {
        self.frames.iter().flatten().filter(move |state| state.id == agent)
    }

    pub(crate) fn kinds(&self) -> Vec<EventKind> {
        self.events.iter().map(|event| event.kind.clone()).collect()
    }

    pub(crate) fn times(&self, is_wanted: impl Fn(&EventKind) -> bool) -> Vec<f64> {
        self.events.iter().filter(|event| is_wanted(&event.kind)).map(|event| event.time).collect()
    }

    /// The deepest that two bodies on one floor reach into each other, in metres.
    pub(crate) fn worst_overlap(&self) -> f64 {
        self.frames.iter().map(|frame| overlap(frame)).fold(0.0, f64::max)
    }

    /// The deepest that a body reaches into one of the world's walls, in metres.
    pub(crate) fn worst_wall_depth(&self, world: &World) -> f64 {
        let segments: Vec<_> = world.walls().flat_map(|wall| wall.points.windows(2)).collect();
        let depth = |state: &AgentState, ends: &[DVec3]| {
            let (start, along): (DVec2, DVec2) =
                ((ends[0] - state.position).truncate(), (ends[1] - ends[0]).truncate());
            let share = (-start.dot(along) / along.length_squared()).clamp(0.0, 1.0);
            f64::from(state.radius) - (start + along * share).length()
        };
        let depths = self
            .frames
            .iter()
            .flatten()
            .flat_map(|state| segments.iter().map(|ends| depth(state, ends)));
        depths.fold(0.0, f64::max)
    }

    /// The longest way that any one agent walks, in metres.
    pub(crate) fn most_walked(&self) -> f64 {
        let mut walks = BTreeMap::new();
        for state in self.frames.iter().flatten() {
            let (last, walked) = walks.entry(state.id).or_insert((state.position, 0.0));
            *walked += apart(std::mem::replace(last, state.position), state.position);
        }
        walks.values().map(|&(_, walked)| walked).fold(0.0, f64::max)
    }

    pub(crate) fn top_speed(&self) -> f32 {
        self.frames.iter().flatten().map(|state| state.velocity.length()).fold(0.0, f32::max)
    }
}

pub(crate) fn overlap(states: &[AgentState]) -> f64 {
    let mut sorted: Vec<_> = states.iter().collect();
    sorted.sort_by(|a, b| a.position.x.total_cmp(&b.position.x));
    let widest = sorted.iter().map(|state| state.radius).fold(0.0, f32::max);
    let mut worst = 0.0_f64;
    for (index, a) in sorted.iter().enumerate() {
        let near = sorted[index + 1..]
            .iter()
            .take_while(|b| b.position.x - a.position.x < f64::from(2.0 * widest));
        for b in near.filter(|b| (a.position.z - b.position.z).abs() < 2.0) {
            worst = worst.max(f64::from(a.radius + b.radius) - apart(a.position, b.position));
        }
    }
    worst
}
