//! The queue of agents that want a route, served within a budget on each tick.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Report;
use super::route::Source;
use super::walker::{Mode, Parked, Walker};
use crate::agent::{Agents, Aim, Progress, StuckReason};
use crate::arena::Column;
use crate::ids::AgentId;
use crate::space::{Pathfinder, Walls};

/// The work allowed on each tick, in about microseconds: some always, and some for each agent,
/// so that routes cost a share of the tick and never a hitch.
const BASE_BUDGET: i64 = 120;
const AGENTS_PER_UNIT: usize = 8;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Planner {
    queue: VecDeque<AgentId>,
    /// Work beyond the budget, to be made up on later ticks.
    debt: u32,
}

impl Planner {
    pub(crate) fn enqueue(&mut self, agent: AgentId) {
        self.queue.push_back(agent);
    }

    /// Finds routes, and reports the agents that have none.
    pub(crate) fn serve(
        &mut self,
        agents: &mut Agents,
        walkers: &mut Column<Walker>,
        (walls, pathfinder): (&Walls, &mut Pathfinder),
        reports: &mut Vec<Report>,
    ) {
        let mut budget =
            BASE_BUDGET + (agents.len() / AGENTS_PER_UNIT) as i64 - i64::from(self.debt);
        while budget > 0
            && let Some(id) = self.queue.pop_front()
        {
            let Some(agent) = agents.find_mut(id) else { continue };
            let walker = &mut walkers[id];
            if walker.mode != Mode::Travelling
                || !matches!(walker.route.source, Source::Queued { .. })
            {
                continue;
            }
            let radius = agent.traits.radius;
            let within = match walker.aim(agent) {
                Aim::Pass { within } => within,
                Aim::Gather { radius } => radius,
                _ => radius + 0.05,
            };
            // The target, not the end of the last route: a wall that moved that end may be gone.
            let to = if walker.parked.is_none() { agent.intent.target } else { walker.goal };
            let (is_found, work) = walker.route.replace(Source::Own, |points| {
                pathfinder.extend(walls, (agent.body.position, to), radius, within, points)
            });
            budget -= i64::from(work.max(1));
            walker.note_walls(walls);
            if let Some(&end) = walker.route.waypoints().last().filter(|_| is_found) {
                walker.take_route_to(end, agent.body.position);
                continue;
            }
            walker.park(Parked::Stuck(StuckReason::NoRoute));
            if ![Progress::Arrived, Progress::Stuck(StuckReason::NoRoute)].contains(&agent.progress)
            {
                agent.progress = Progress::Stuck(StuckReason::NoRoute);
                reports.push(Report::Stuck(id, StuckReason::NoRoute));
            }
        }
        self.debt = u32::try_from(-budget).unwrap_or(0);
    }
}

impl Walker {
    /// A longer way moves the record with it, but its age stands: replanning is not headway.
    fn take_route_to(&mut self, end: glam::DVec3, position: glam::DVec3) {
        let (waypoint, beyond) = self.route.corner().unwrap_or((end, 0.0));
        let way_left = crate::math::distance(position, waypoint) + beyond;
        if self.record < f32::MAX {
            self.record += way_left - self.way_left;
        }
        (self.goal, self.way_left) = (end, way_left);
    }
}
