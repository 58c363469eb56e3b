//! Caches and scratch memory. All of it is derived from the state, so dropping it changes no result.

use std::sync::OnceLock;

use crate::base::simd::SimdLevel;
use glam::{DVec3, Vec2};

use super::WorldDef;
use super::nearby_agents::Displaced;
use super::state::State;
use crate::agent::WALKING_SPEED;
use crate::agent::{Presence, User};
use crate::base::clock::Clock;
use crate::base::ids::{AgentId, Slot, UserId};
use crate::base::index_list::CHUNK;
use crate::navigation::Pathfinder;
use crate::space::{
    Bearing, Crowd, GroupDiscs, Level, Neighbour, NeighbourFlags, Point, Role, UserGrid,
};
use crate::steering::{
    self, Agenda, Marker, MarkerFan, MarkerPattern, MarkerTile, PassingSide, Report, Scratch,
    SteeringCtx, SteeringModel, UpdateRates,
};
use crate::storage::resize;

#[derive(Default)]
pub(super) struct Workspace {
    pub is_portable: bool,
    pub shared: SharedData,
    pub crowd: Crowd,
    pub displaced: Displaced,
    pub pathfinder: Pathfinder,
    /// One for each body of the crowd.
    pub points: Vec<Point>,
    pub buckets: Vec<u32>,
    /// One for each agent index.
    pub agendas: Vec<Agenda>,
    pub next_records: Vec<Neighbour>,
    /// Memory for the spatial sort.
    pub sort_batch: Vec<Slot>,
    /// Memory for the users whom one group attends to.
    pub near_users: Vec<UserId>,
    /// One for each chunk, so that their order is fixed, and one for the route queue.
    pub outputs: Vec<ChunkOutput>,
    /// One for each worker, and one spare.
    pub scratches: Vec<Scratch>,
}

/// What one chunk of agents passes to the serial phases.
pub(super) struct ChunkOutput {
    pub reports: Vec<Report>,
    /// The furthest that any of its bodies reaches from its centre, in metres.
    pub widest: f32,
}

/// The parts of steering's context that are not in the state.
#[derive(Default)]
pub(super) struct SharedData {
    pub discs: GroupDiscs,
    pub users: UserGrid,
    fan: MarkerFan,
    pattern: MarkerPattern,
    marker_tile: OnceLock<MarkerTile>,
}

/// The plain values of steering's context, copied so that the state can be borrowed mutably.
#[derive(Clone, Copy)]
pub(super) struct TickValues {
    clock: Clock,
    host_time: f64,
    model: SteeringModel,
    passing_side: PassingSide,
    personal_space: f32,
    speed_cap: f32,
    detail_distance: Option<f32>,
}

impl TickValues {
    pub(super) fn of(state: &State) -> Self {
        let WorldDef {
            model, detail_distance, scrolling_speed, passing_side, personal_space, ..
        } = state.settings;
        let speed_cap = if state.is_scrolling { scrolling_speed } else { f32::MAX };
        Self {
            clock: state.clock,
            host_time: state.fixed_step.host_time(),
            model,
            passing_side,
            personal_space,
            speed_cap,
            detail_distance,
        }
    }
}

impl SharedData {
    pub(super) fn steering_ctx<'a>(
        &'a self,
        values: TickValues,
        level: &'a Level,
    ) -> SteeringCtx<'a> {
        let TickValues {
            clock,
            host_time,
            model,
            passing_side,
            personal_space,
            speed_cap,
            detail_distance,
        } = values;
        let scatter = || {
            if model == SteeringModel::Paper {
                MarkerTile::scattered(clock.seed)
            } else {
                MarkerTile::default()
            }
        };
        SteeringCtx {
            clock,
            rates: UpdateRates::of(clock),
            host_time,
            model,
            passing_side,
            personal_space,
            level,
            discs: &self.discs,
            fan: &self.fan,
            pattern: &self.pattern,
            marker_tile: self.marker_tile.get_or_init(scatter),
            speed_cap,
            detail: detail_distance.map(|reach| (reach, &self.users)),
        }
    }
}

impl Workspace {
    /// Drops the caches, because the state has been replaced. The navigation mesh is kept if the level
    /// is the same.
    pub(super) fn forget(&mut self, is_level_kept: bool) {
        let pathfinder = if is_level_kept {
            std::mem::take(&mut self.pathfinder)
        } else {
            Pathfinder::default()
        };
        *self = Self { is_portable: self.is_portable, pathfinder, ..Self::default() };
    }

    pub(super) fn simd_level(&self) -> SimdLevel {
        if self.is_portable { SimdLevel::baseline() } else { SimdLevel::new() }
    }

    /// Makes room for a tick of this state by this many workers.
    pub(super) fn fit(&mut self, state: &State, workers: usize) {
        let (indices, users) = (state.agents.by_index().len(), state.solid_users().count());
        resize(&mut self.crowd.bodies, indices + users);
        resize(&mut self.points, indices + users);
        resize(&mut self.buckets, indices + users);
        resize(&mut self.agendas, indices);
        resize(&mut self.next_records, indices);
        let output = || ChunkOutput { reports: Vec::with_capacity(32), widest: 0.0 };
        self.outputs.resize_with(indices.div_ceil(CHUNK) + 1, output);

        self.scratches.resize_with(workers + 1, Scratch::default);
        let (simd_level, caches) =
            (self.simd_level(), self.scratches.iter_mut().map(Scratch::walls));
        caches.for_each(|cache| cache.simd_level = simd_level);
        self.crowd.storey = state.level.storey();
        self.shared.users.rebuild(&state.users);
    }

    /// This scans every agent, so that it is right whatever the host has changed since the last tick.
    pub(super) fn markers_of(&self, id: AgentId, state: &State) -> Vec<Marker> {
        /// Nobody further off than this, in metres, can take a marker.
        const REACH: f64 = 8.0;
        let (agent, walker) = (&state.agents[id], &state.walkers[id]);
        let is_near =
            |position: DVec3| position.distance_squared(agent.body.position) < REACH * REACH;
        let others =
            state.agents.iter().filter(|&(other, it)| other != id && is_near(it.body.position));
        let others = others.map(|(other, it)| state.walkers[other].record(it, state.clock.now));
        let users = state.solid_users().map(|(_, user)| record_of_user(user));
        let crowd = Crowd::of(
            [walker.record(agent, state.clock.now)]
                .into_iter()
                .chain(others)
                .chain(users)
                .collect(),
            state.level.storey(),
            state.clock.dt(),
        );
        steering::markers_of(
            agent,
            walker,
            &crowd,
            &self.shared.steering_ctx(TickValues::of(state), &state.level),
        )
    }
}

pub(super) fn record_of_user(user: &User) -> Neighbour {
    let is_walking = user.velocity.length() > WALKING_SPEED;
    let role = if user.presence == Presence::NormalLife { Role::User } else { Role::HarmlessUser };
    Neighbour {
        position: user.position.truncate(),
        z: user.position.z as f32,
        radius: user.radius,
        velocity: user.velocity,
        intended: user.velocity,
        preferred: user.velocity,
        course: Bearing::of(if is_walking { user.velocity.normalize() } else { Vec2::ZERO }),
        role,
        flags: NeighbourFlags::new(role, 0),
        ..Neighbour::default()
    }
}
