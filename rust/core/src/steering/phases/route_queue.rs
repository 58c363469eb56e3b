//! The queue of agents that want a route, which is served within a budget on each tick.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::agent::{Agents, Aim, StuckReason};
use crate::base::ids::AgentId;
use crate::base::math::distance;
use crate::navigation::Pathfinder;
use crate::space::Walls;
use crate::steering::behaviour::arrival;
use crate::steering::report::{Report, Reporter};
use crate::steering::state::{RouteSource, Walkers};

/// The work allowed on each tick, in about microseconds. It is at least the first number, and one
/// unit for so many agents, so that routes cost a share of the tick and never a hitch.
const LEAST_BUDGET: usize = 45;
const AGENTS_PER_UNIT: usize = 24;
/// About the work that a route takes for each metre to its goal.
const WORK_PER_METRE: f32 = 0.3;
/// A route to a spot may end this many metres more than a radius from it.
const END_SLACK: f32 = 0.05;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct RouteQueue {
    queue: VecDeque<AgentId>,
    /// Work beyond the budget, to be made up on later ticks.
    debt: u32,
}

impl RouteQueue {
    pub(crate) fn enqueue(&mut self, agent: AgentId) {
        self.queue.push_back(agent);
    }

    /// Finds routes, and reports the agents that have none.
    pub(crate) fn serve(
        &mut self,
        agents: &mut Agents,
        walkers: &mut Walkers,
        (walls, pathfinder): (&Walls, &mut Pathfinder),
        reports: &mut Vec<Report>,
    ) {
        let allowed = LEAST_BUDGET.max(agents.len() / AGENTS_PER_UNIT) as i64;
        let mut budget = allowed - i64::from(self.debt);
        let first_budget = budget;
        while budget > 0
            && let Some(id) = self.queue.pop_front()
        {
            if agents.find(id).is_none() {
                continue;
            }
            let (agent, walker) = walkers.edit(agents, id);
            let source = walker.path.source();
            if !walker.is_travelling()
                || !matches!(source, RouteSource::Queued { .. } | RouteSource::Astray)
            {
                continue;
            }
            let (from, radius) = (agent.body.position, agent.traits.radius);
            // The search goes to the target, since a wall that moved the last route's end may be gone.
            let to =
                if walker.parked().is_none() { agent.intent.target } else { walker.path.goal() };
            let may_rejoin = source == RouteSource::Astray && walker.path.knows(walls);
            let rejoining = walker.path.route().rejoining_point().filter(|_| may_rejoin);
            // One long route may overrun the budget, but not on top of others.
            if budget < first_budget
                && distance(from, rejoining.unwrap_or(to)) * WORK_PER_METRE > budget as f32
            {
                self.queue.push_front(id);
                break;
            }
            let within = match walker.aim(agent) {
                Aim::Pass { within } | Aim::Gather { radius: within } => within,
                _ => radius + END_SLACK,
            };
            let mut find = |to, within, points: &mut _| {
                let (is_found, work) = pathfinder.extend(walls, (from, to), radius, within, points);
                budget -= i64::from(work.max(1));
                is_found
            };
            let path = &mut walker.path;
            let is_found = rejoining
                .is_some_and(|point| path.rejoin_route(|points| find(point, radius, points)))
                || path.replace_route(RouteSource::Own, |points| find(to, within, points));
            walker.note_walls(walls);
            if is_found {
                walker.adopt_route(from);
            } else {
                let reporter = &mut Reporter { id, reports };
                arrival::give_up(StuckReason::NoRoute, &mut agent.progress, walker, reporter);
            }
        }
        self.debt = u32::try_from(-budget).unwrap_or(0);
    }
}
