//! Handles steering's reports on one thread, in the order of the chunks.

use super::state::State;
use super::workspace::{TickValues, Workspace};
use crate::agent::Goal;
use crate::event::EventKind;
use crate::steering::{self, Report};
use crate::storage::Occupied;

/// Delivers yield requests, finds routes, and tells the host who has arrived or is stuck.
pub(super) fn handle(state: &mut State, workspace: &mut Workspace) {
    let Workspace { shared, crowd, pathfinder, outputs, .. } = workspace;
    let world = shared.steering_ctx(TickValues::of(state), &state.walls);
    let users = state.agents.by_index().len()..crowd.bodies.len();
    let of_users = users.flat_map(|user| steering::yield_requests_of_user(crowd, user));
    let of_agents = outputs.iter().flat_map(|output| &output.reports).copied();
    for report in of_agents.chain(of_users.map(Report::Yield)) {
        match report {
            Report::Yield(request) => {
                if let Some(Occupied(id, _)) = state.agents.by_index()[request.to] {
                    let (agent, walker) = state.walkers.edit(&mut state.agents, id);
                    steering::handle_yield_request(request, agent, walker, crowd, &world);
                }
            }
            Report::WantsOwnRoute(agent) => state.route_queue.enqueue(agent),
            _ => {}
        }
    }
    if let Some(last) = outputs.last_mut() {
        let State { route_queue, agents, walkers, walls, .. } = state;
        route_queue.serve(agents, walkers, (walls, pathfinder), &mut last.reports);
    }
    for report in outputs.iter_mut().flat_map(|output| output.reports.drain(..)) {
        announce(report, state);
    }
}

fn announce(report: Report, state: &mut State) {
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
        Report::WantsOwnRoute(_) | Report::Yield(_) => return,
    };
    state.events.push(state.clock, event);
}
