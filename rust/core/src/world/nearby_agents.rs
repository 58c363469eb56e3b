//! Finds the agents near a point without looking at the others.
//!
//! The crowd's grid lists every agent where it was when the last tick began. A walker has gone at most
//! one stride since, so a search that is wider by a stride finds it. The agents that have come, jumped
//! or changed their index since then are listed by cell in a set of their own, until the next tick.

use std::collections::BTreeSet;

use glam::{DVec3, IVec2, Vec2};

use super::state::State;
use crate::base::ids::AgentId;
use crate::base::limits;
use crate::base::math::{Bounded, distance, nearest_on_segment, offset};
use crate::space::{Crowd, Cylinder, Neighbour, Point};
use crate::storage::Occupied;

/// The side of a cell of the set, in metres.
const CELL: f64 = 4.0;
/// An agent this many metres from its record in the grid is still found through the grid.
const STRIDE: f32 = 0.3 + *limits::SPEED.end() / *limits::TICK_RATE.start() as f32;
/// No walker reserves more than this many metres ahead of it.
const LONGEST_STEP: f32 = 0.3 * *limits::SPEED.end();

/// The agents that the crowd's grid would miss.
#[derive(Debug, Default)]
pub(super) struct Displaced {
    /// Each one's row, column and id. An agent may be listed where it no longer is. No entry has
    /// `None`, which serves to bound a range.
    by_cell: BTreeSet<(i32, i32, Option<AgentId>)>,
    /// Those that the tick itself displaced. They are few, and a list needs no new memory on each tick.
    by_tick: Vec<AgentId>,
    /// The greatest radius of any agent that has come or grown since the grid was built, in metres.
    widest: f32,
}

impl Displaced {
    /// The grid has just been built.
    pub(super) fn clear(&mut self) {
        self.by_cell.clear();
        self.by_tick.clear();
        self.widest = 0.0;
    }

    /// The host has added, moved or resized an agent.
    pub(super) fn note(&mut self, id: AgentId, state: &State, crowd: &Crowd) {
        let agent = &state.agents[id];
        self.widest = self.widest.at_least(agent.traits.radius);
        self.note_move(id, agent.body.position, state, crowd);
    }

    /// The host has moved an agent, and left its size alone.
    #[inline(always)]
    pub(super) fn note_move(&mut self, id: AgentId, position: DVec3, state: &State, crowd: &Crowd) {
        let index = state.agents.slot_map().index_of(id);
        let is_listed = |record: &Neighbour| {
            record.is_agent() && offset(record.feet(), position).length_squared() < STRIDE * STRIDE
        };
        if !crowd.bodies.get(index).is_some_and(is_listed) {
            self.list(id, position);
        }
    }

    #[inline(never)]
    fn list(&mut self, id: AgentId, position: DVec3) {
        let cell = cell_of(position);
        self.by_cell.insert((cell.y, cell.x, Some(id)));
    }

    /// Makes room for the most agents that a phase can displace, so that a steady tick allocates nothing.
    pub(super) fn reserve_in_tick(&mut self, count: usize) {
        self.by_tick.reserve(count);
    }

    pub(super) fn note_in_tick(&mut self, ids: impl Iterator<Item = AgentId>) {
        self.by_tick.extend(ids);
    }

    pub(super) fn note_added_in_tick(&mut self, id: AgentId, radius: f32) {
        self.by_tick.push(id);
        self.widest = self.widest.at_least(radius);
    }

    /// No agent's radius is greater than this, in metres.
    fn widest(&self, crowd: &Crowd) -> f32 {
        self.widest.at_least(crowd.reaches.greatest())
    }

    /// The agents on any floor whose centres are within `reach` of a point, in no fixed order. One may
    /// come more than once.
    pub(super) fn near<'a>(
        &'a self,
        (state, crowd): (&'a State, &'a Crowd),
        point: DVec3,
        reach: f32,
    ) -> impl Iterator<Item = AgentId> {
        let centre = Point::at(point.truncate(), 0.0);
        let in_grid = crowd
            .grid
            .near(Cylinder { centre, radius: reach + STRIDE, rise: f32::MAX })
            .filter_map(|(index, _)| {
                state.agents.by_index().get(index)?.as_ref().map(|&Occupied(id, _)| id)
            });
        let [first, last] = [-reach, reach].map(|it| cell_of(point + f64::from(it)));
        let rows = (first.y..=last.y).map(move |row| (row, first.x, None)..(row, last.x + 1, None));
        let in_set = rows.flat_map(|row| self.by_cell.range(row)).filter_map(|&(.., id)| id);
        in_grid.chain(in_set).chain(self.by_tick.iter().copied()).filter(move |&id| {
            state.agents.find(id).is_some_and(|agent| distance(agent.body.position, point) <= reach)
        })
    }
}

/// Whether a disc is clear of every body, and of the ground that walkers have reserved for their steps.
pub(super) fn is_spot_free(
    state: &State,
    (displaced, crowd): (&Displaced, &Crowd),
    position: DVec3,
    radius: f32,
) -> bool {
    let near =
        displaced.near((state, crowd), position, radius + displaced.widest(crowd) + LONGEST_STEP);
    let agents = near.map(|id| {
        let (agent, ticks) = (&state.agents[id], state.walkers[id].reserved_ticks(state.clock.now));
        (agent.body.position, agent.body.last_step.truncate() * ticks, agent.traits.radius)
    });
    let users = state.solid_users().map(|(_, user)| (user.position, Vec2::ZERO, user.radius));
    let is_clear = |(other, step, other_radius): (DVec3, Vec2, f32)| {
        let start = offset(position, other);
        nearest_on_segment(start, start + step).length() >= radius + other_radius
            || (position.z - other.z).abs() >= state.level.storey().into()
    };
    agents.chain(users).all(is_clear)
}

fn cell_of(position: DVec3) -> IVec2 {
    (position.truncate() / CELL).floor().as_ivec2()
}
