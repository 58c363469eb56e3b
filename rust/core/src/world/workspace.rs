//! What a tick works out afresh from the state, kept between ticks only for its memory.

use std::sync::OnceLock;

use fearless_simd::Level;
use glam::{DVec3, Vec2};

use super::WorldDef;
use super::state::State;
use crate::agent::WALKING_SPEED;
use crate::agent::{Presence, User};
use crate::base::clock::Clock;
use crate::base::ids::{AgentId, Slot};
use crate::base::index_list::CHUNK;
use crate::navigation::Pathfinder;
use crate::space::{Crowd, GroupDiscs, Neighbour, NeighbourFlags, Point, Role, Walls};
use crate::steering::{
    self, Agenda, Floor, Marker, Pattern, Report, Rhythm, Scratch, SteeringModel, Surroundings,
};
use crate::storage::resize;

#[derive(Default)]
pub(super) struct Workspace {
    pub is_portable: bool,
    pub backdrop: Backdrop,
    pub crowd: Crowd,
    pub pathfinder: Pathfinder,
    /// By key.
    pub points: Vec<Point>,
    pub buckets: Vec<u32>,
    /// By place.
    pub agendas: Vec<Agenda>,
    pub previews: Vec<Neighbour>,
    /// The walls that the agendas were drawn up among.
    pub walls_version: u32,
    /// Memory for tidying.
    pub misplaced: Vec<Slot>,
    /// One for each chunk, so that their order is fixed, and one for the planner.
    pub notes: Vec<Notes>,
    /// One for each worker, and one spare.
    pub scratches: Vec<Scratch>,
}

/// What one chunk of agents has to say.
pub(super) struct Notes {
    pub reports: Vec<Report>,
    /// See [`Crowd::widest`].
    pub widest: f32,
}

/// The parts of steering's surroundings that are not in the state.
#[derive(Default)]
pub(super) struct Backdrop {
    pub discs: GroupDiscs,
    pattern: Pattern,
    floor: OnceLock<Floor>,
    user_positions: Vec<DVec3>,
}

/// The plain values among steering's surroundings.
#[derive(Clone, Copy)]
pub(super) struct Conditions {
    clock: Clock,
    host_time: f64,
    model: SteeringModel,
    speed_cap: f32,
    detail_distance: Option<f32>,
}

impl Conditions {
    pub(super) fn of(state: &State) -> Self {
        let WorldDef { model, detail_distance, scrolling_speed, .. } = state.settings;
        let speed_cap = if state.is_scrolling { scrolling_speed } else { f32::MAX };
        Self {
            clock: state.clock,
            host_time: state.fixed_step.host_time(),
            model,
            speed_cap,
            detail_distance,
        }
    }
}

impl Backdrop {
    pub(super) fn surroundings<'a>(
        &'a self,
        conditions: Conditions,
        walls: &'a Walls,
    ) -> Surroundings<'a> {
        let Conditions { clock, host_time, model, speed_cap, detail_distance } = conditions;
        let strew = || {
            if model == SteeringModel::Paper { Floor::strewn(clock.seed) } else { Floor::default() }
        };
        Surroundings {
            clock,
            rhythm: Rhythm::of(clock),
            host_time,
            model,
            walls,
            discs: &self.discs,
            pattern: &self.pattern,
            floor: self.floor.get_or_init(strew),
            speed_cap,
            detail: detail_distance.map(|reach| (reach, self.user_positions.as_slice())),
        }
    }
}

impl Workspace {
    /// The state has been replaced.
    pub(super) fn forget(&mut self) {
        *self = Self { is_portable: self.is_portable, ..Self::default() };
    }

    pub(super) fn level(&self) -> Level {
        if self.is_portable { Level::baseline() } else { Level::new() }
    }

    /// Makes room for a tick of this state by this many workers.
    pub(super) fn fit(&mut self, state: &State, workers: usize) {
        let (places, users) = (state.agents.by_index().len(), state.solid_users().count());
        resize(&mut self.crowd.bodies, places + users);
        resize(&mut self.points, places + users);
        resize(&mut self.buckets, places + users);
        resize(&mut self.agendas, places);
        resize(&mut self.previews, places);
        let notes = || Notes { reports: Vec::with_capacity(32), widest: 0.0 };
        self.notes.resize_with(places.div_ceil(CHUNK) + 1, notes);

        self.scratches.resize_with(workers + 1, Scratch::default);
        let (level, caches) = (self.level(), self.scratches.iter_mut().map(Scratch::walls));
        caches.chain([&mut self.pathfinder.cache]).for_each(|cache| cache.level = level);
        self.backdrop.user_positions.clear();
        self.backdrop.user_positions.extend(state.users.iter().map(|(_, user)| user.position));
    }

    /// Looks at every agent, so that it is right whatever the host has changed since the last tick.
    pub(super) fn markers_of(&self, id: AgentId, state: &State) -> Vec<Marker> {
        /// Nobody further off than this, in metres, can take a marker.
        const REACH: f64 = 8.0;
        let (agent, walker) = (&state.agents[id], &state.walkers[id]);
        let is_near =
            |position: DVec3| position.distance_squared(agent.body.position) < REACH * REACH;
        let others =
            state.agents.iter().filter(|&(other, it)| other != id && is_near(it.body.position));
        let others =
            others.map(|(other, it)| state.walkers[other].as_neighbour(it, state.clock.now));
        let users = state.solid_users().map(|(_, user)| as_neighbour(user));
        let crowd = Crowd::of(
            [walker.as_neighbour(agent, state.clock.now)]
                .into_iter()
                .chain(others)
                .chain(users)
                .collect(),
        );
        steering::markers_of(
            agent,
            walker,
            &crowd,
            &self.backdrop.surroundings(Conditions::of(state), &state.walls),
        )
    }
}

pub(super) fn as_neighbour(user: &User) -> Neighbour {
    let is_walking = user.velocity.length() > WALKING_SPEED;
    let role = if user.presence == Presence::NormalLife { Role::User } else { Role::HarmlessUser };
    Neighbour {
        position: user.position.truncate(),
        z: user.position.z as f32,
        radius: user.radius,
        velocity: user.velocity,
        intended: user.velocity,
        course: if is_walking { user.velocity.normalize() } else { Vec2::ZERO },
        role,
        flags: NeighbourFlags::new(role, 0, 0.0, false),
        ..Neighbour::default()
    }
}
