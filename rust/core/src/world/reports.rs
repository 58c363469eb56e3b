//! Handles steering's reports on one thread, in the order of the chunks.

use super::state::State;
use super::workspace::{ChunkOutput, TickValues, Workspace};
use crate::agent::{Agent, Goal, OrderOutcome, Progress};
use crate::base::ids::AgentId;
use crate::event::EventKind;
use crate::steering::{self, Report, RouteCtx, Urgency};
use crate::storage::Occupied;

/// An agent this many metres from a user gets its route before the others.
const NEAR_USER: f64 = 20.0;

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
    let Workspace { pathfinder, outputs, crowd, .. } = workspace;
    for &report in outputs.iter().flat_map(|output| &output.reports) {
        match report {
            Report::WantsOwnRoute(agent) => {
                state.route_queue.enqueue(agent, urgency_of(agent, state));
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

fn urgency_of(agent: AgentId, state: &State) -> Urgency {
    let position = state.agents[agent].body.position;
    if state
        .users
        .iter()
        .any(|(_, user)| user.position.distance_squared(position) < NEAR_USER * NEAR_USER)
    {
        Urgency::NearUser
    } else if state.walkers[agent].waypoints().is_empty() {
        Urgency::WithoutRoute
    } else {
        Urgency::Replanning
    }
}

fn announce(report: Report, state: &mut State) {
    match report {
        Report::Arrived(agent) => settle_order(state.agents.find_mut(agent), Progress::Arrived),
        Report::Stuck(agent, reason) => {
            settle_order(state.agents.find_mut(agent), Progress::Stuck(reason));
        }
        _ => {}
    }
    let event = match report {
        // An earlier report of this tick has removed the agent.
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
            // These agents choose another target by themselves.
            Goal::Wander { .. } | Goal::Mingle { .. } => return,
            _ => EventKind::Stuck { agent, reason },
        },
        Report::WantsHostRoute(agent) => {
            EventKind::RouteWanted { agent, to: state.agents[agent].intent.target }
        }
        Report::WantsOwnRoute(_) | Report::NearLink(_) | Report::HeldUp(_) | Report::Yield(_) => {
            return;
        }
    };
    state.events.push(state.clock, event);
}

/// Ends the order that gave an agent its goal, if this progress decides it. An agent whose goal is
/// to stay may be on its way to a group, and the social layer ends that order.
fn settle_order(agent: Option<&mut Agent>, progress: Progress) {
    let Some(agent) = agent.filter(|agent| agent.goal != Goal::Stay) else { return };
    let outcome = agent.goal.outcome_at(progress);
    if outcome != OrderOutcome::Running {
        agent.orders.end(outcome);
    }
}
