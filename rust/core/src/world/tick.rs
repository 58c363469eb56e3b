//! One tick, as a list of phases. The parallel ones write only to their own agents and read only
//! what no phase is changing, so neither order nor thread count can change a result.

use super::state::State;
use super::workers::Team;
use super::workspace::{Conditions, Workspace, as_neighbour};
use crate::agent::Goal;
use crate::ambient::{Pause, Street};
use crate::event::EventKind;
use crate::math::Bounded;
use crate::social::Scenery;
use crate::space::{Copying, Crowd, Neighbour};
use crate::steering::{self, Agenda, Answers, CHUNK, Questions, Report, Request, Solved};

pub(super) fn run(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    state.clock.now += 1;
    workspace.fit(state, team.size());
    state.society.survey(&mut workspace.backdrop.zones);
    state_wishes(state, workspace, team);
    sort_crowd(state, workspace, team);
    find_steps(state, workspace, team);
    take_steps(state, workspace, team);
    hear_reports(state, workspace);
    socialise(state, workspace);
    look(state, workspace, team);
}

/// Each agent minds its route, says what it wants, and shows itself to the others.
fn state_wishes(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    let Workspace {
        backdrop, crowd, buckets, agendas, wishes, onlookers, notes, scratches, ..
    } = workspace;
    let around = backdrop.surroundings(Conditions::of(state), &state.walls);
    let cells = Crowd::cells(state.agents.len());
    let agents =
        state.agents.slots_mut().chunks_mut(CHUNK).zip(state.walkers.slots_mut().chunks_mut(CHUNK));
    let requests = crowd
        .bodies
        .chunks_mut(CHUNK)
        .zip(wishes.chunks_mut(CHUNK).zip(onlookers.chunks_mut(CHUNK)));
    let summaries = buckets.chunks_mut(CHUNK).zip(agendas.chunks_mut(CHUNK));
    let chunks = agents
        .zip(requests)
        .zip(summaries.zip(notes.iter_mut().zip(state.roamers.slots().chunks(CHUNK))));
    team.share(chunks, scratches, |chunk, _| {
        let (
            ((agents, walkers), (bodies, (wishes, onlookers))),
            ((buckets, agendas), (notes, roamers)),
        ) = chunk;
        let (mut widest, mut has_roamers) = (0.0_f32, false);
        for (index, slot) in agents.iter_mut().enumerate() {
            let body = &mut bodies[index];
            if let Some((id, agent)) = slot {
                let request =
                    Request { body, wish: &mut wishes[index], onlooker: &mut onlookers[index] };
                agendas[index] = steering::prepare(
                    (*id, agent),
                    &mut walkers[index],
                    request,
                    &around,
                    &mut notes.reports,
                );
                widest = widest.at_least(walkers[index].reach(agent, body.coasting, &around));
                has_roamers |= roamers[index].is_needed(agent);
            } else {
                (*body, agendas[index]) = (Neighbour::default(), Agenda::default());
            }
            buckets[index] = body.bucket(cells);
        }
        (notes.widest, notes.has_roamers) = (widest, has_roamers);
    });
}

/// Adds the users who take space, and sorts every body by cell.
fn sort_crowd(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    let Workspace { crowd, buckets, notes, scratches, .. } = workspace;
    let (cells, host_time) = (Crowd::cells(state.agents.len()), state.frames.host_time());
    for (_, user) in state.users.iter_mut() {
        user.velocity = user.tracker.sample(user.position, host_time);
    }
    crowd.widest = notes.iter().fold(0.0, |widest, notes| notes.widest.at_least(widest));
    for (key, (_, user)) in (state.agents.slots().len()..).zip(state.solid_users()) {
        crowd.widest = crowd.widest.at_least(user.radius);
        crowd.bodies[key] = as_neighbour(user);
        buckets[key] = crowd.bodies[key].bucket(cells);
    }
    team.share(crowd.sort(cells, buckets, 4 * CHUNK), scratches, |piece, _| Copying::run(piece));
}

/// Works out what each agent sees, and the step that it can take.
fn find_steps(state: &State, workspace: &mut Workspace, team: Team<'_>) {
    let level = workspace.level();
    let Workspace { backdrop, crowd, wishes, onlookers, moves, outlooks, scratches, .. } =
        workspace;
    let around = backdrop.surroundings(Conditions::of(state), &state.walls);
    let questions = Questions { crowd, wishes, onlookers };
    let chunks = moves.chunks_mut(CHUNK).zip(outlooks.chunks_mut(CHUNK)).enumerate();
    team.share(chunks, scratches, |(index, (moves, outlooks)), scratch| {
        steering::solve(
            level,
            questions,
            Answers { first: index * CHUNK, moves, outlooks },
            &around,
            scratch,
        );
    });
}

/// Everybody takes a step, and wanderers choose their way.
fn take_steps(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    let Workspace {
        backdrop,
        crowd,
        agendas,
        wishes,
        onlookers,
        moves,
        outlooks,
        notes,
        scratches,
        ..
    } = workspace;
    let around = backdrop.surroundings(Conditions::of(state), &state.walls);
    let solved = Solved { questions: Questions { crowd, wishes, onlookers }, moves, outlooks };
    let street = Street { clock: around.clock, crowd, walls: around.walls, zones: around.zones };
    let agents =
        state.agents.slots_mut().chunks_mut(CHUNK).zip(state.walkers.slots_mut().chunks_mut(CHUNK));
    let chunks = agents
        .zip(state.roamers.slots_mut().chunks_mut(CHUNK))
        .zip(agendas.chunks(CHUNK).enumerate().zip(notes));
    team.share(
        chunks,
        scratches,
        |(((agents, walkers), roamers), ((index, agendas), notes)), scratch| {
            steering::conclude(
                (index * CHUNK, agendas),
                agents,
                walkers,
                solved,
                &around,
                scratch,
                &mut notes.reports,
            );
            if notes.has_roamers {
                for (slot, roamer) in agents.iter_mut().zip(roamers) {
                    if let Some((id, agent)) = slot {
                        roamer.tick(*id, agent, &street);
                    }
                }
            }
        },
    );
}

/// Passes on pleas for room, finds routes, and tells the host who has arrived or is stuck.
fn hear_reports(state: &mut State, workspace: &mut Workspace) {
    let Workspace { backdrop, crowd, pathfinder, notes, .. } = workspace;
    let around = backdrop.surroundings(Conditions::of(state), &state.walls);
    let users = state.agents.slots().len()..crowd.bodies.len();
    let of_users = users.flat_map(|key| steering::pleas_of_user(crowd, key)).map(Report::Pleads);
    for report in notes.iter().flat_map(|notes| &notes.reports).copied().chain(of_users) {
        match report {
            Report::Pleads(plea) => {
                if let Some((id, agent)) = &state.agents.slots()[plea.to] {
                    steering::hear_plea(plea, agent, &mut state.walkers[*id], crowd, &around);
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
    let (society, mut stage) = state.social();
    society.tick(
        &mut stage,
        &workspace.crowd,
        &mut workspace.backdrop.zones,
        &mut workspace.pathfinder,
    );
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
                let is_resting = || roamers[*id].pause() == Some(Pause::Rest);
                person.look(*id, agent, is_resting, &scenery);
            }
        }
    });
}
