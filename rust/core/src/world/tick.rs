//! One tick, as a list of phases. The parallel ones write only to their own agents and read only
//! what no phase is changing, so neither order nor thread count can change a result.

use super::jobs::Team;
use super::spatial_sort;
use super::state::State;
use super::workspace::{Conditions, Workspace, as_neighbour};
use crate::agent::{Agent, Goal};
use crate::ambient::{AmbientCtx, Pause};
use crate::base::ids::AgentId;
use crate::base::index_list::{CHUNK, IndexList};
use crate::base::math::Bounded;
use crate::base::simd::with_simd;
use crate::event::EventKind;
use crate::social::{self, GazeChunk, GazeCtx, GazeInputs};
use crate::space::{Crowd, Neighbour};
use crate::steering::{self, Agenda, Report, Shown, Troop, Walker};
use crate::storage::{Entry, Occupied};

pub(super) fn run(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    state.clock.now += 1;
    workspace.fit(state, team.size());
    social::publish_discs(&state.society, &mut workspace.backdrop.discs);
    show_agents(state, workspace, team);
    sort_crowd(state, workspace);
    steer(state, workspace, team);
    hear_reports(state, workspace);
    socialise(state, workspace);
    look(state, workspace, team);
    spatial_sort::tidy(state, workspace);
}

fn troops<'a>(
    agents: &'a mut [Entry<AgentId, Agent>],
    walkers: &'a mut [Walker],
    unchanged: &'a mut [bool],
    (agendas, previews): (&'a mut [Agenda], &'a mut [Neighbour]),
) -> impl DoubleEndedIterator<Item = Troop<'a>> + ExactSizeIterator {
    let own = agents.chunks_mut(CHUNK).zip(walkers.chunks_mut(CHUNK));
    let chunks = own.zip(
        unchanged.chunks_mut(CHUNK).zip(agendas.chunks_mut(CHUNK).zip(previews.chunks_mut(CHUNK))),
    );
    chunks.enumerate().map(|(index, ((agents, walkers), (unchanged, (agendas, previews))))| Troop {
        first: index * CHUNK,
        agents,
        walkers,
        unchanged,
        agendas,
        previews,
    })
}

/// Each agent shows itself to the others, and those in the middle of a step go on with it.
fn show_agents(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    let level = workspace.level();
    let Workspace { backdrop, crowd, points, buckets, agendas, previews, notes, scratches, .. } =
        workspace;
    let around = backdrop.surroundings(Conditions::of(state), &state.walls);
    let cells = Crowd::cells(state.agents.len());
    let (agents, unchanged, _) = state.agents.by_index_mut();
    if std::mem::replace(&mut workspace.walls_version, state.walls.version())
        != state.walls.version()
    {
        unchanged.fill(false);
    }
    let shown =
        crowd.bodies.chunks_mut(CHUNK).zip(points.chunks_mut(CHUNK).zip(buckets.chunks_mut(CHUNK)));
    let chunks = troops(agents, state.walkers.by_index_mut(), unchanged, (agendas, previews))
        .zip(shown)
        .zip(notes);
    team.share(chunks, scratches, |((troop, (bodies, (points, buckets))), notes), _| {
        notes.widest = steering::show(troop, Shown { bodies, points }, &around);
        with_simd!(level, _simd => cells.find_buckets(points, buckets));
    });
}

/// Adds the users who take space, and sorts every body by cell.
fn sort_crowd(state: &mut State, workspace: &mut Workspace) {
    let Workspace { crowd, points, buckets, notes, .. } = workspace;
    let (cells, host_time) = (Crowd::cells(state.agents.len()), state.fixed_step.host_time());
    for (_, user) in state.users.iter_mut() {
        user.velocity = user.estimator.sample(user.position, host_time);
    }
    crowd.widest = notes.iter().fold(0.0, |widest, notes| notes.widest.at_least(widest));
    for (key, (_, user)) in (state.agents.by_index().len()..).zip(state.solid_users()) {
        crowd.widest = crowd.widest.at_least(user.radius);
        crowd.bodies[key] = as_neighbour(user);
        points[key] = crowd.bodies[key].point();
        buckets[key] = cells.bucket_of(points[key]);
    }
    crowd.grid.sort(cells, points, buckets);
}

/// Those whose turn it is think and take a step, and wanderers choose their way.
fn steer(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    let level = workspace.level();
    let Workspace { backdrop, crowd, agendas, previews, notes, scratches, .. } = workspace;
    let around = backdrop.surroundings(Conditions::of(state), &state.walls);
    let (agents, unchanged, slot_map) = state.agents.by_index_mut();
    let ambient = AmbientCtx {
        clock: around.clock,
        crowd,
        slot_map,
        walls: around.walls,
        discs: around.discs,
    };
    let troops = troops(agents, state.walkers.by_index_mut(), unchanged, (agendas, previews));
    let chunks = troops.zip(state.roamers.by_index_mut().chunks_mut(CHUNK)).zip(notes);
    team.share(chunks, scratches, |((mut troop, roamers), notes), scratch| {
        steering::steer(level, &mut troop, crowd, &around, scratch, &mut notes.reports);
        let roaming = roamers
            .iter()
            .zip(&*troop.agendas)
            .map(|(roamer, agenda)| roamer.is_roaming() | agenda.may_roam);
        for index in IndexList::of(roaming.enumerate()).iter() {
            if let Some(Occupied(id, agent)) = &mut troop.agents[index] {
                roamers[index].roam(*id, agent, &ambient);
                troop.unchanged[index] = false;
            }
        }
    });
}

/// Passes on pleas for room, finds routes, and tells the host who has arrived or is stuck.
fn hear_reports(state: &mut State, workspace: &mut Workspace) {
    let Workspace { backdrop, crowd, pathfinder, notes, .. } = workspace;
    let around = backdrop.surroundings(Conditions::of(state), &state.walls);
    let users = state.agents.by_index().len()..crowd.bodies.len();
    let of_users = users.flat_map(|key| steering::pleas_of_user(crowd, key)).map(Report::Pleads);
    for report in notes.iter().flat_map(|notes| &notes.reports).copied().chain(of_users) {
        match report {
            Report::Pleads(plea) => {
                if let Some(Occupied(id, _)) = state.agents.by_index()[plea.to] {
                    let (agent, walker) = (&mut state.agents[id], &mut state.walkers[id]);
                    steering::hear_plea(plea, agent, walker, crowd, &around);
                }
            }
            Report::WantsOwnRoute(agent) => state.planner.enqueue(agent),
            _ => {}
        }
    }
    if let Some(last) = notes.last_mut() {
        state.planner.serve(
            &mut state.agents,
            &mut state.walkers,
            (&state.walls, pathfinder),
            &mut last.reports,
        );
    }
    notes
        .iter_mut()
        .flat_map(|notes| notes.reports.drain(..))
        .for_each(|report| announce(report, state));
}

fn announce(report: Report, state: &mut State) {
    let event = match report {
        // It has exited since it said so.
        Report::Arrived(agent) | Report::Stuck(agent, _) | Report::WantsHostRoute(agent)
            if state.agents.find(agent).is_none() =>
        {
            return;
        }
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
            EventKind::RouteWanted { agent, to: state.agents[agent].intent.target }
        }
        Report::WantsOwnRoute(_) | Report::Pleads(_) => return,
    };
    state.events.push(state.clock, event);
}

/// Groups notice users, take in members, form, talk and walk; minglers make up their minds.
fn socialise(state: &mut State, workspace: &mut Workspace) {
    let (society, mut ctx) = state.social();
    social::update(
        society,
        &mut ctx,
        &workspace.crowd,
        &mut workspace.backdrop.discs,
        &mut workspace.pathfinder,
    );
}

/// Everybody chooses what to look at, and turns eyes, head and torso toward it.
fn look(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    let State { clock, agents, users, walls, walkers, roamers, society, .. } = state;
    let (persons, gaze_timers) = society.people.by_index_mut();
    let ctx = GazeCtx::new(*clock, agents, users, walls, &society.groups, &workspace.crowd);
    let has_detail_levels = state.settings.detail_distance.is_some();
    let inputs = GazeInputs {
        is_low_detail: |place: usize| has_detail_levels && walkers.by_index()[place].is_remote(),
        is_resting: |place: usize| roamers.by_index()[place].pause() == Some(Pause::Rest),
    };
    let chunks = persons.chunks_mut(CHUNK).zip(gaze_timers.chunks_mut(CHUNK)).enumerate();
    team.share(chunks, &mut workspace.scratches, |(index, (persons, gaze_timers)), scratch| {
        GazeChunk { first: index * CHUNK, persons, gaze_timers }.update(
            &ctx,
            &inputs,
            scratch.walls(),
        );
    });
}
