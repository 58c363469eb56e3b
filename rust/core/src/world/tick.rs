//! One tick, as a list of phases. A parallel phase writes only to its own agents, and reads only
//! what it does not change, so neither order nor thread count can change a result.

use super::jobs::Team;
use super::state::State;
use super::workspace::{TickValues, Workspace, record_of_user};
use super::{bumps, goals, level_changes, reports, sources, spatial_sort};
use crate::agent::Focus;
use crate::ambient::{AmbientCtx, Pause};
use crate::base::index_list::{CHUNK, IndexList};
use crate::base::simd::with_simd;
use crate::expression::ExpressionCtx;
use crate::places;
use crate::social::{self, GazeChunk, GazeCtx, GazeInputs, Nearby};
use crate::space::Crowd;
use crate::steering::{self, AgentChunk, Published};
use crate::storage::Occupied;

pub(super) fn run(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    state.clock.now += 1;
    state.compact();
    level_changes::announce(state);
    workspace.fit(state, team.size());
    social::publish_discs(&state.society, &mut workspace.shared.discs);
    publish_agents(state, workspace, team);
    build_grid(state, workspace);
    bumps::announce(state, &workspace.crowd);
    steer(state, workspace, team);
    reports::handle(state, workspace, state.settings.route_budget);
    move_link_traffic(state, workspace);
    direct_passages(state, workspace);
    update_visits_and_orders(state, workspace);
    update_groups(state, workspace);
    update_expression(state, workspace);
    update_gaze(state, workspace, team);
    spatial_sort::advance(state, workspace);
    sources::run(state, workspace);
}

/// Does the parts of a tick that lead to routes, with no budget and no time passing.
pub(super) fn finish_pending_work(state: &mut State, workspace: &mut Workspace) {
    level_changes::announce(state);
    workspace.fit(state, 1);
    let Workspace { shared, pathfinder, outputs, scratches, .. } = workspace;
    let bodies = state.agents.iter().map(|(_, agent)| (agent.body.position, agent.traits.radius));
    pathfinder.prepare(&state.level, bodies);
    let world = shared.steering_ctx(TickValues::of(state), &state.level);
    for index in 0..state.agents.by_index().len() {
        if let Some(Occupied(id, _)) = state.agents.by_index()[index] {
            let (agent, reports) =
                (state.walkers.edit(&mut state.agents, id), &mut outputs[0].reports);
            steering::review_route_now((id, index), agent, (&world, &mut scratches[0]), reports);
        }
    }
    reports::handle_routes(state, workspace, u32::MAX);
    goals::handle_notices(state, &mut workspace.pathfinder);
    state.agents.iter().for_each(|(id, _)| workspace.displaced.note(id, state, &workspace.crowd));
}

/// Agents enter, cross and leave links.
fn move_link_traffic(state: &mut State, workspace: &mut Workspace) {
    let (traffic, mut ctx) = state.link_traffic();
    traffic.advance(&workspace.crowd, &mut ctx);
    workspace.displaced.note_in_tick(traffic.riders());
}

/// Agents take narrow passages in turns, and look for ways round crowded ones.
fn direct_passages(state: &mut State, workspace: &Workspace) {
    let (passages, mut ctx) = state.passages(&workspace.crowd);
    passages.advance(&mut ctx);
}

/// Each agent publishes its record, and those in the middle of a long step coast on.
fn publish_agents(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    let simd_level = workspace.simd_level();
    let Workspace { shared, crowd, points, buckets, agendas, next_records, outputs, .. } =
        workspace;
    let world = shared.steering_ctx(TickValues::of(state), &state.level);
    let cells = Crowd::cells(state.agents.len());
    let (chunks, _) =
        AgentChunk::split(&mut state.agents, &mut state.walkers, agendas, next_records);
    let published =
        crowd.bodies.chunks_mut(CHUNK).zip(points.chunks_mut(CHUNK).zip(buckets.chunks_mut(CHUNK)));
    let work = chunks.zip(published).zip(outputs);
    team.share(
        work,
        &mut workspace.scratches,
        |((chunk, (bodies, (points, buckets))), output), _| {
            output.widest = steering::publish(chunk, Published { bodies, points }, &world);
            with_simd!(simd_level, _simd => cells.find_buckets(points, buckets));
        },
    );
}

/// Adds the users who take space to the crowd, and sorts every body by cell.
fn build_grid(state: &mut State, workspace: &mut Workspace) {
    let Workspace { crowd, points, buckets, agendas, outputs, .. } = workspace;
    let (cells, host_time) = (Crowd::cells(state.agents.len()), state.fixed_step.host_time());
    for (_, user) in state.users.iter_mut() {
        user.velocity = user.estimator.sample(user.position, host_time);
    }
    crowd.reaches.clear();
    for ((bodies, agendas), output) in
        crowd.bodies.chunks(CHUNK).zip(agendas.chunks(CHUNK)).zip(outputs)
    {
        let reaches =
            bodies.iter().zip(agendas).map(|(body, agenda)| (body.position, agenda.reach()));
        crowd.reaches.add(output.widest, reaches);
    }
    for (index, (_, user)) in (state.agents.by_index().len()..).zip(state.solid_users()) {
        crowd.reaches.add(user.radius, [(user.position.truncate(), user.radius)]);
        crowd.bodies[index] = record_of_user(user);
        points[index] = crowd.bodies[index].point();
        buckets[index] = cells.bucket_of(points[index]);
    }
    crowd.grid.sort(cells, points, buckets);
    workspace.displaced.clear();
}

/// The agents that are due decide and step, and wanderers choose their way.
fn steer(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    let simd_level = workspace.simd_level();
    let Workspace { shared, crowd, agendas, next_records, outputs, scratches, .. } = workspace;
    let world = shared.steering_ctx(TickValues::of(state), &state.level);
    let (chunks, slot_map) =
        AgentChunk::split(&mut state.agents, &mut state.walkers, agendas, next_records);
    let ambient =
        AmbientCtx { clock: world.clock, crowd, slot_map, level: world.level, discs: world.discs };
    let work = chunks.zip(state.roamers.by_index_mut().chunks_mut(CHUNK)).zip(outputs);
    team.share(work, scratches, |((mut chunk, roamers), output), scratch| {
        steering::update(simd_level, &mut chunk, crowd, &world, scratch, &mut output.reports);
        let roaming = (roamers.iter().zip(chunk.agendas()))
            .map(|(roamer, agenda)| roamer.is_roaming() | agenda.may_roam);
        for offset in IndexList::of(roaming.enumerate()).iter() {
            if let Some(Occupied(id, agent)) = chunk.edit(offset) {
                roamers[offset].roam(*id, agent, &ambient);
                chunk.note_rest(offset, roamers[offset].pause() == Some(Pause::Rest), &world);
            }
        }
    });
}

/// Places serve their visitors, agents react and follow, and routines go on from the goals that ended.
fn update_visits_and_orders(state: &mut State, workspace: &mut Workspace) {
    let Workspace { crowd, pathfinder, .. } = workspace;
    goals::handle_notices(state, pathfinder);
    let (all_places, mut ctx) = state.places();
    places::update(all_places, crowd, &mut ctx);
    goals::handle_notices(state, pathfinder);
    let (directing, mut ctx) = state.directing();
    directing.update(crowd, &mut ctx);
    goals::handle_notices(state, pathfinder);
    let (directing, mut ctx) = state.directing();
    directing.advance_routines(&mut ctx);
    goals::handle_notices(state, pathfinder);
}

/// Groups notice users, take in members, form, talk and walk, and minglers make their decisions.
fn update_groups(state: &mut State, workspace: &mut Workspace) {
    let Workspace { crowd, shared, pathfinder, near_users, .. } = workspace;
    let (mut expression, now) = (state.expression.take(), state.clock.seconds());
    let (society, mut ctx) = state.social();
    let nearby = Nearby { crowd, discs: &mut shared.discs, users: &shared.users, near_users };
    social::update(society, &mut ctx, nearby, pathfinder, |id, group| {
        expression.iter_mut().for_each(|layer| layer.observe(id, group, now));
    });
    state.expression = expression;
}

/// The agents that are due choose what to look at, and aim their eyes, head and torso at it.
fn update_gaze(state: &mut State, workspace: &mut Workspace, team: Team<'_>) {
    let State { clock, agents, users, level, walkers, roamers, society, places, directing, .. } =
        state;
    let (persons, gaze_timers) = society.people.by_index_mut();
    let ctx = GazeCtx::new(
        *clock,
        agents,
        users,
        level,
        &society.groups,
        (&workspace.crowd, &workspace.shared.users),
    );
    let has_levels = state.settings.detail_distance.is_some();
    let inputs = GazeInputs {
        is_low_detail: |index: usize| has_levels && walkers.by_index()[index].is_low_detail(),
        is_resting: |index: usize| roamers.by_index()[index].pause() == Some(Pause::Rest),
        focus: |index: usize| {
            let Occupied(id, agent) = agents.by_index()[index].as_ref()?;
            let performer = || places.focus_of(*id).map(Focus::Point);
            directing.reactions.focus_of(*id, agent).or_else(performer)
        },
    };
    let chunks = persons.chunks_mut(CHUNK).zip(gaze_timers.chunks_mut(CHUNK)).enumerate();
    team.share(chunks, &mut workspace.scratches, |(number, (persons, gaze_timers)), scratch| {
        let chunk = GazeChunk { first: number * CHUNK, persons, gaze_timers };
        chunk.update(&ctx, &inputs, scratch.walls());
    });
}

/// Plans nods, gestures and postures, if the host has turned body language on.
fn update_expression(state: &mut State, workspace: &Workspace) {
    let State { clock, agents, users, level, society, expression, .. } = state;
    if let Some(layer) = expression {
        let (clock, crowd) = (*clock, &workspace.crowd);
        layer.update(ExpressionCtx { clock, agents, users, society, level, crowd });
    }
}
