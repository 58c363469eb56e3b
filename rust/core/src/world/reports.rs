//! Handles steering's reports on one thread, in the order of the chunks.

use super::population;
use super::state::State;
use super::workspace::{ChunkOutput, TickValues, Workspace};
use crate::agent::StuckReason::{Blocked, Crowded};
use crate::agent::{Goal, Notice, OrderOutcome, Owner, Progress};
use crate::base::ids::AgentId;
use crate::event::EventKind;
use crate::space::UserGrid;
use crate::steering::{self, Report, RouteCtx, Urgency};
use crate::storage::Occupied;

/// An agent this many metres from a user gets its route before the others.
const NEAR_USER: f32 = 20.0;

/// Delivers yield requests, finds routes within a budget, and tells the host who has arrived or is stuck.
pub(super) fn handle(state: &mut State, workspace: &mut Workspace, route_budget: u32) {
    deliver_yield_requests(state, workspace);
    handle_routes(state, workspace, route_budget);
}

fn deliver_yield_requests(state: &mut State, Workspace { shared, crowd, outputs, .. }: &Workspace) {
    let world = shared.steering_ctx(TickValues::of(state), &state.level);
    let users = state.agents.by_index().len()..crowd.bodies.len();
    let of_users = users.flat_map(|user| steering::yield_requests_of_user(crowd, user));
    let of_agents = outputs.iter().flat_map(|output| &output.reports).copied();
    for report in of_agents.chain(of_users.map(Report::Yield)) {
        if let Report::Yield(request) = report
            && let Some(Occupied(id, _)) = state.agents.by_index()[request.to]
        {
            let (agent, walker) = state.walkers.edit(&mut state.agents, id);
            steering::handle_yield_request(request, agent, walker, crowd, &world);
        }
    }
}

/// Handles every report but the yield requests.
pub(super) fn handle_routes(state: &mut State, workspace: &mut Workspace, budget: u32) {
    let Workspace { pathfinder, outputs, crowd, shared, .. } = workspace;
    for &report in outputs.iter().flat_map(|output| &output.reports) {
        match report {
            Report::WantsOwnRoute(agent) => {
                state.route_queue.enqueue(agent, urgency_of(agent, state, &shared.users));
            }
            Report::NearLink(agent) => {
                let (traffic, mut ctx) = state.link_traffic();
                traffic.note_approach(agent, &mut ctx);
            }
            Report::HeldUp(agent) => {
                let (passages, ctx) = state.passages(crowd);
                passages.note_hold_up(agent, &ctx);
            }
            _ => {}
        }
    }
    if let Some(ChunkOutput { reports, .. }) = outputs.last_mut() {
        let State { route_queue, agents, walkers, level, passages, .. } = state;
        route_queue
            .serve(budget, &mut RouteCtx { agents, walkers, level, passages, pathfinder, reports });
    }
    for report in outputs.iter_mut().flat_map(|output| output.reports.drain(..)) {
        announce(report, state);
    }
}

fn urgency_of(agent: AgentId, state: &State, users: &UserGrid) -> Urgency {
    let position = state.agents[agent].body.position;
    if users.any_near(position, NEAR_USER, |_, feet| feet.distance(position) < NEAR_USER.into()) {
        Urgency::NearUser
    } else if state.walkers[agent].waypoints().is_empty() {
        Urgency::WithoutRoute
    } else {
        Urgency::Replanning
    }
}

fn announce(report: Report, state: &mut State) {
    match report {
        Report::Arrived(id) => note_progress(id, Progress::Arrived, state),
        Report::Stuck(id, reason) => note_progress(id, Progress::Stuck(reason), state),
        Report::WantsHostRoute(id) => {
            if let Some(to) = state.agents.find(id).map(|agent| agent.intent.target) {
                state.events.push(state.clock, EventKind::RouteWanted { agent: id, to });
            }
        }
        Report::WantsOwnRoute(_) | Report::NearLink(_) | Report::HeldUp(_) | Report::Yield(_) => {}
    }
}

/// Tells the host that an agent has arrived or is stuck, and ends its goal if that decides it.
fn note_progress(id: AgentId, progress: Progress, state: &mut State) {
    // An earlier report of this tick may have removed the agent.
    let Some(agent) = state.agents.find(id) else { return };
    let (owner, goal) = (agent.owner(), agent.goal);
    // A follower who cannot get to its station beside its leader takes a route to the leader instead.
    if owner == Owner::Goal && agent.intent.aim.is_following() {
        return;
    }
    let event = match (owner, progress, goal) {
        (Owner::Goal, Progress::Arrived, Goal::GoTo { .. } | Goal::Flee { .. }) => {
            Some(EventKind::Arrived { agent: id })
        }
        (Owner::Goal, Progress::Arrived, Goal::Approach { .. }) => {
            return state.directing.await_turn(id, state.clock);
        }
        (Owner::Goal, Progress::Arrived, Goal::Exit { .. }) => {
            population::remove(state, id);
            Some(EventKind::Exited { agent: id })
        }
        // These agents choose another target by themselves.
        (Owner::Goal | Owner::Group, _, Goal::Wander { .. } | Goal::Mingle { .. }) => None,
        // A place gives any other reason in an event of its own, once it has given up.
        (Owner::Goal | Owner::Group, Progress::Stuck(reason), _)
        | (Owner::Place, Progress::Stuck(reason @ (Crowded | Blocked)), _) => {
            Some(EventKind::Stuck { agent: id, reason })
        }
        _ => None,
    };
    event.into_iter().for_each(|event| state.events.push(state.clock, event));
    // An agent whose goal is to stay may be waiting in a routine.
    let outcome = goal.outcome_at(progress);
    if owner == Owner::Goal && goal != Goal::Stay && outcome != OrderOutcome::Running {
        state.notices.push_back((id, Notice::GoalEnded(outcome)));
    }
}
