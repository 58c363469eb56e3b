//! One tick, as a list of phases. The parallel ones write only to their own agents and read only
//! what no phase is changing, so neither order nor thread count can change a result.

use std::sync::OnceLock;

use fearless_simd::Level;
use glam::{DVec3, Vec2};

use super::state::State;
use super::workers::Team;
use crate::agent::Goal;
use crate::ambient::{Pause, Street};
use crate::event::EventKind;
use crate::ids::{AgentId, Id};
use crate::social::Scenery;
use crate::space::{Crowd, Neighbour, Pathfinder, Role, Zones};
use crate::steering::{self, Floor, Marker, Pattern, Report, Scratch, SteeringModel, Surroundings};
use crate::user::{Presence, User};

/// Agents in one piece of parallel work.
const CHUNK: usize = 256;

pub(super) fn run(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    state.clock.now += 1;
    workspace.prepare(state, team);
    survey_bodies(state, workspace, team);
    socialise(state, workspace);
    walk(state, workspace, team);
    hear_reports(state, workspace);
    look(state, workspace, team);
}

/// What a tick works out afresh from the state, kept only for its memory.
#[derive(Default)]
pub(super) struct Workspace {
    is_portable: bool,
    crowd: Crowd,
    zones: Zones,
    pattern: Pattern,
    floor: OnceLock<Floor>,
    pathfinder: Pathfinder,
    user_positions: Vec<DVec3>,
    /// One for each worker, and one spare.
    scratches: Vec<Scratch>,
    /// One list for each chunk, so that their order is fixed.
    reports: Vec<Vec<Report>>,
}

impl Workspace {
    pub(super) fn set_portable(&mut self, is_portable: bool) {
        self.is_portable = is_portable;
    }

    /// The state has been replaced.
    pub(super) fn forget(&mut self) {
        *self = Self { is_portable: self.is_portable, ..Self::default() };
    }

    /// Looks at every agent, so that it is right whatever the host has changed since the last tick.
    pub(super) fn markers_of(&self, id: AgentId, state: &State) -> Vec<Marker> {
        let agent = &state.agents[id];
        let is_near =
            |body: &Neighbour| body.position.distance(agent.body.position.truncate()) < 8.0;
        let others = state.agents.iter().filter(|&(other, _)| other != id);
        let others = others.map(|(other, it)| state.walkers[other].as_neighbour(it));
        let others =
            others.chain(state.solid_users().map(|(_, user)| as_neighbour(user))).filter(is_near);
        let mut crowd = Crowd::default();
        crowd.bodies.extend([state.walkers[id].as_neighbour(agent)].into_iter().chain(others));
        crowd.sort(crowd.bodies.len());
        let around = Surroundings {
            crowd: &crowd,
            ..self.surroundings(&Conditions::of(state), &state.walls)
        };
        steering::markers_of(0, agent, &state.walkers[id], &around)
    }

    fn prepare(&mut self, state: &State, team: Team<'_>) {
        self.scratches.resize_with(team.size() + 1, Scratch::default);
        self.reports
            .resize_with(state.agents.slots().len().div_ceil(CHUNK) + 1, || Vec::with_capacity(16));
        self.user_positions.clear();
        self.user_positions.extend(state.users.iter().map(|(_, user)| user.position));
    }

    fn surroundings<'a>(
        &'a self,
        conditions: &Conditions,
        walls: &'a crate::space::Walls,
    ) -> Surroundings<'a> {
        let Conditions { clock, model, speed_cap, detail_distance } = *conditions;
        let strew = || {
            if model == SteeringModel::Paper { Floor::strewn(clock.seed) } else { Floor::default() }
        };
        Surroundings {
            clock,
            model,
            crowd: &self.crowd,
            walls,
            zones: &self.zones,
            pattern: &self.pattern,
            floor: self.floor.get_or_init(strew),
            speed_cap,
            detail: detail_distance.map(|reach| (reach, self.user_positions.as_slice())),
        }
    }
}

/// The plain values among steering's surroundings.
struct Conditions {
    clock: crate::clock::Clock,
    model: SteeringModel,
    speed_cap: f32,
    detail_distance: Option<f32>,
}

impl Conditions {
    fn of(state: &State) -> Self {
        Self {
            clock: state.clock,
            model: state.settings.model,
            speed_cap: if state.is_scrolling { state.settings.scrolling_speed } else { f32::MAX },
            detail_distance: state.settings.detail_distance,
        }
    }
}

fn as_neighbour(user: &User) -> Neighbour {
    let is_walking = user.velocity.length() > crate::agent::WALKING_SPEED;
    Neighbour {
        position: user.position.truncate(),
        z: user.position.z as f32,
        radius: user.radius,
        velocity: user.velocity,
        intended: user.velocity,
        course: if is_walking { user.velocity.normalize() } else { Vec2::ZERO },
        role: Role::User { costs_comfort: user.presence == Presence::NormalLife },
        ..Neighbour::default()
    }
}

/// Takes in the poses that the host has reported, and sorts every body by cell.
fn survey_bodies(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    let host_time = state.frames.host_time();
    for (_, user) in state.users.iter_mut() {
        user.velocity = user.tracker.sample(user.position, host_time);
    }
    let bodies = &mut workspace.crowd.bodies;
    bodies.resize(state.agents.slots().len(), Neighbour::default());
    let chunks = (state.agents.slots_mut().chunks_mut(CHUNK))
        .zip(state.walkers.slots_mut().chunks_mut(CHUNK))
        .zip(bodies.chunks_mut(CHUNK));
    team.share(chunks, &mut workspace.scratches, |((agents, walkers), bodies), _| {
        for ((slot, walker), body) in agents.iter_mut().zip(walkers).zip(bodies) {
            *body = slot
                .as_mut()
                .map_or_else(Neighbour::default, |(_, agent)| walker.publish(agent, host_time));
        }
    });
    bodies.extend(state.solid_users().map(|(_, user)| as_neighbour(user)));
    workspace.crowd.sort(state.agents.len() + state.users.len());
}

/// Groups notice users, take in members, form, talk and walk; minglers make up their minds.
fn socialise(state: &mut State, workspace: &mut Workspace) {
    let (society, mut stage) = state.social();
    society.tick(&mut stage, &workspace.crowd, &mut workspace.zones, &mut workspace.pathfinder);
}

/// Wanderers choose their way, and everybody takes a step.
fn walk(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    let level = if workspace.is_portable { Level::baseline() } else { Level::new() };
    let (mut scratches, mut reports) =
        (std::mem::take(&mut workspace.scratches), std::mem::take(&mut workspace.reports));
    let around = workspace.surroundings(&Conditions::of(state), &state.walls);
    let street = Street {
        clock: around.clock,
        crowd: around.crowd,
        walls: around.walls,
        zones: around.zones,
    };
    let chunks = (state.agents.slots_mut().chunks_mut(CHUNK))
        .zip(state.walkers.slots_mut().chunks_mut(CHUNK))
        .zip(state.roamers.slots_mut().chunks_mut(CHUNK))
        .zip(&mut reports);
    team.share(chunks, &mut scratches, |(((agents, walkers), roamers), reports), scratch| {
        for (slot, roamer) in agents.iter_mut().zip(roamers) {
            if let Some((id, agent)) = slot {
                roamer.tick(*id, agent, &street);
            }
        }
        steering::steer(level, agents, walkers, &around, scratch, reports);
    });
    (workspace.scratches, workspace.reports) = (scratches, reports);
}

/// Passes on pleas for room, finds routes, and tells the host who has arrived or is stuck.
fn hear_reports(state: &mut State, workspace: &mut Workspace) {
    let mut reports = std::mem::take(&mut workspace.reports);
    let around = workspace.surroundings(&Conditions::of(state), &state.walls);
    let users = state.agents.slots().len()..around.crowd.bodies.len();
    let of_users =
        users.flat_map(|key| steering::pleas_of_user(around.crowd, key)).map(Report::Pleads);
    for report in reports.iter().flatten().copied().chain(of_users) {
        match report {
            Report::Pleads(plea) => {
                if let Some((id, agent)) = &state.agents.slots()[plea.to] {
                    steering::hear_plea(plea, agent, &mut state.walkers[*id], &around);
                }
            }
            Report::WantsOwnRoute(agent) => state.planner.enqueue(agent),
            _ => {}
        }
    }
    if let Some(last) = reports.last_mut() {
        state.planner.serve(
            &mut state.agents,
            &mut state.walkers,
            (&state.walls, &mut workspace.pathfinder),
            last,
        );
    }
    reports.iter_mut().flat_map(|list| list.drain(..)).for_each(|report| announce(report, state));
    workspace.reports = reports;
}

fn announce(report: Report, state: &mut State) {
    let event = match report {
        Report::Arrived(agent) => match state.agents[agent].goal {
            Goal::GoTo { .. } => EventKind::Arrived { agent },
            Goal::Exit { .. } => {
                state.remove_agent(agent);
                EventKind::Exited { agent }
            }
            _ => return,
        },
        Report::Stuck(agent, reason) => match state.agents[agent].goal {
            // They choose somewhere else by themselves.
            Goal::Wander { .. } | Goal::Mingle { .. } => return,
            _ => EventKind::Stuck { agent, reason },
        },
        Report::WantsHostRoute(agent) => {
            let Some(asker) = state.agents.find(agent) else { return };
            EventKind::RouteWanted { agent, to: asker.intent.target }
        }
        Report::WantsOwnRoute(_) | Report::Pleads(_) => return,
    };
    state.events.push(state.clock, event);
}

/// Everybody chooses what to look at, and turns eyes, head and torso toward it.
fn look(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    let State { clock, agents, users, walls, walkers, roamers, society, .. } = state;
    let (groups, people) = (&society.groups, society.people.slots_mut());
    let scenery = Scenery::new(*clock, agents, users, walls, groups, &workspace.crowd);
    let chunks = agents.slots().chunks(CHUNK).zip(people.chunks_mut(CHUNK));
    let has_detail_levels = state.settings.detail_distance.is_some();
    team.share(chunks, &mut workspace.scratches, |(agents, people), _| {
        for (slot, person) in agents.iter().zip(people) {
            let Some((id, agent)) = slot else { continue };
            if has_detail_levels && walkers[*id].is_remote() {
                person.attention.doze();
            } else {
                let is_resting = || roamers.slots()[id.slot()].pause() == Some(Pause::Rest);
                person.look(*id, agent, is_resting, &scenery);
            }
        }
    });
}
