//! The queue of agents that want a route, served within a budget on each tick.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Report;
use super::route::Source;
use super::walker::{Mode, Parked, Walker};
use crate::agent::{Agents, Aim, Progress, StuckReason};
use crate::base::ids::AgentId;
use crate::base::math::distance;
use crate::navigation::Pathfinder;
use crate::space::Walls;
use crate::storage::Column;

/// The work allowed on each tick, in about microseconds: at least this, and one for so many agents,
/// so that routes cost a share of the tick and never a hitch.
const LEAST_BUDGET: usize = 45;
const AGENTS_PER_UNIT: usize = 24;
/// A route whose length differs by more than this many metres is another way.
const OTHER_WAY: f32 = 0.5;
/// About the work that a route takes for each metre to its goal.
const WORK_PER_METRE: f32 = 0.3;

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
        let allowed = LEAST_BUDGET.max(agents.len() / AGENTS_PER_UNIT) as i64;
        let mut budget = allowed - i64::from(self.debt);
        let first_budget = budget;
        while budget > 0
            && let Some(id) = self.queue.pop_front()
        {
            let Some(agent) = agents.find_mut(id) else { continue };
            let walker = &mut walkers[id];
            if walker.mode != Mode::Travelling
                || !matches!(walker.route.source, Source::Queued { .. } | Source::Astray)
            {
                continue;
            }
            let (from, radius) = (agent.body.position, agent.traits.radius);
            // The target, not the end of the last route: a wall that moved that end may be gone.
            let to = if walker.parked.is_none() { agent.intent.target } else { walker.goal };
            let rejoining = walker
                .route
                .rejoining_point()
                .filter(|_| walker.route.source == Source::Astray && walker.knows(walls));
            // One long route may overrun the budget, but not on top of others.
            if budget < first_budget
                && distance(from, rejoining.unwrap_or(to)) * WORK_PER_METRE > budget as f32
            {
                self.queue.push_front(id);
                break;
            }
            let within = match walker.aim(agent) {
                Aim::Pass { within } => within,
                Aim::Gather { radius } => radius,
                _ => radius + 0.05,
            };
            let mut find = |to, within, points: &mut _| {
                let (is_found, work) = pathfinder.extend(walls, (from, to), radius, within, points);
                budget -= i64::from(work.max(1));
                is_found
            };
            let is_found = rejoining
                .is_some_and(|point| walker.route.rejoin(|points| find(point, radius, points)))
                || walker.route.replace(Source::Own, |points| find(to, within, points));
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
        let way_left = distance(position, waypoint) + beyond;
        // Small changes are undone as corners are cut, and that would pass for headway.
        if self.record < f32::MAX && (way_left - self.way_left).abs() > OTHER_WAY {
            self.record += way_left - self.way_left;
        }
        (self.goal, self.way_left, self.cruise) = (end, way_left, None);
    }
}
