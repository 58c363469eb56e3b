//! The agents that want a route, who are served within a budget of work on each tick.
//!
//! It is a multilevel feedback queue. Every search starts in the first tier, where agents near a user
//! go first, then new orders, and then agents that have an old route to follow meanwhile. A search
//! that outgrows its tier starts again in the next, so short ones never wait behind long ones. Each
//! tier has one search under way, which pauses when its share of the budget runs out.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::agent::{Agent, Agents, Aim};
use crate::base::ids::AgentId;
use crate::navigation::{Path, Pathfinder, RouteRequest, SearchSlot};
use crate::space::Level;
use crate::steering::behaviour::arrival;
use crate::steering::passages::PassageTraffic;
use crate::steering::report::{Report, Reporter};
use crate::steering::state::{RouteSource, Walker, Walkers};

/// The most work that a search may take in each tier, in cells.
const TIER_LIMITS: [u32; 3] = [1_500, 25_000, u32::MAX];
/// The tiers in the order in which they are served, each with the part of the budget that it may
/// use. The later tiers get a part first, so that they cannot starve, and then what is left.
const SHARES: [(usize, u32); 5] = [(2, 8), (1, 4), (0, 1), (1, 1), (2, 1)];

/// Who goes first in the first tier.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Urgency {
    NearUser,
    WithoutRoute,
    Replanning,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct RouteQueue {
    /// One for each [`Urgency`], and then one for each later tier.
    waiting: [VecDeque<AgentId>; 5],
    searches: [Option<Search>; 3],
}

/// A search that is under way. The path finder keeps its progress, but only as a cache: the work
/// that has been paid for it decides when it ends.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct Search {
    agent: AgentId,
    request: RouteRequest,
    /// Whether it leads back onto the agent's route, and not to its goal.
    is_way_back: bool,
    paid: u32,
}

/// What serving the queue works on.
pub(crate) struct RouteCtx<'a> {
    pub agents: &'a mut Agents,
    pub walkers: &'a mut Walkers,
    pub level: &'a Level,
    pub passages: &'a PassageTraffic,
    pub pathfinder: &'a mut Pathfinder,
    pub reports: &'a mut Vec<Report>,
}

impl RouteQueue {
    pub(crate) fn enqueue(&mut self, agent: AgentId, urgency: Urgency) {
        // Whatever the agent asked before is out of date.
        for search in &mut self.searches {
            search.take_if(|it| it.agent == agent);
        }
        self.waiting[urgency as usize].push_back(agent);
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.searches.iter().flatten().all(|search| search.request.is_valid())
    }

    /// Finds routes, and reports the agents that have none.
    pub(crate) fn serve(&mut self, budget: u32, ctx: &mut RouteCtx<'_>) {
        let mut left = budget;
        for (tier, divisor) in SHARES {
            let mut share = left.min(budget / divisor);
            while share > 0
                && let Some(search) = self.next_search(tier, ctx)
            {
                let work = self.advance(tier, search, share, ctx).clamp(1, share);
                (share, left) = (share - work, left - work);
            }
        }
    }

    fn next_search(&mut self, tier: usize, ctx: &RouteCtx<'_>) -> Option<Search> {
        let wants_route = |id: AgentId| {
            ctx.agents.find(id).is_some() && {
                let walker = &ctx.walkers[id];
                let source = walker.path.source();
                walker.is_travelling()
                    && matches!(source, RouteSource::Queued { .. } | RouteSource::Astray)
            }
        };
        let lists = if tier == 0 { 0..=2 } else { tier + 2..=tier + 2 };
        self.searches[tier].take().filter(|search| wants_route(search.agent)).or_else(|| {
            let lists = self.waiting[lists].iter_mut();
            let id = lists
                .flat_map(|list| std::iter::from_fn(|| list.pop_front()))
                .find(|&id| wants_route(id))?;
            Some(Search::for_agent(id, ctx))
        })
    }

    /// Pays up to `share` more for a search, and returns how much it took.
    fn advance(&mut self, tier: usize, search: Search, share: u32, ctx: &mut RouteCtx<'_>) -> u32 {
        let paid = search.paid;
        let limit = paid.saturating_add(share).min(TIER_LIMITS[tier]);
        match ctx.pathfinder.find_within(ctx.level, &search.request, SearchSlot(tier), limit) {
            Some((path, work)) => {
                if !search.deliver(path, ctx) {
                    self.waiting[Urgency::WithoutRoute as usize].push_front(search.agent);
                }
                return work.saturating_sub(paid);
            }
            None if limit == TIER_LIMITS[tier] && tier + 1 < TIER_LIMITS.len() => {
                self.waiting[tier + 3].push_back(search.agent);
            }
            None => self.searches[tier] = Some(Search { paid: limit, ..search }),
        }
        limit.saturating_sub(paid)
    }
}

impl Search {
    fn for_agent(id: AgentId, ctx: &RouteCtx<'_>) -> Self {
        let (agent, walker) = (&ctx.agents[id], &ctx.walkers[id]);
        let (path, radius) = (&walker.path, agent.traits.radius);
        let may_rejoin = path.source() == RouteSource::Astray && !path.must_recheck();
        let way_back = path.route().rejoining_point().filter(|_| may_rejoin);
        let to = way_back.unwrap_or(target_of(agent, walker));
        let mut request = RouteRequest::to_spot(agent.body.position, to, radius);
        request.zone_weight = agent.traits.zone_cost_factor();
        if walker.parked().is_none() {
            request.tolls = ctx.passages.tolls(id, agent, ctx.level);
        }
        match walker.aim(agent) {
            _ if way_back.is_some() => request.may_use_links = false,
            Aim::Pass { within } | Aim::Gather { radius: within } => request.within = within,
            _ => {}
        }
        Self { agent: id, request, is_way_back: way_back.is_some(), paid: 0 }
    }

    /// Gives the agent its path. It returns false if the agent needs a whole new one instead.
    fn deliver(&self, path: Path, ctx: &mut RouteCtx<'_>) -> bool {
        let (agent, walker) = ctx.walkers.edit(ctx.agents, self.agent);
        let position = agent.body.position;
        if self.is_way_back {
            let fits = path.dead_end.is_none()
                && walker.path.route().rejoining_point() == Some(self.request.to);
            if fits {
                walker.adopt_path(position, path, true);
            } else {
                walker.path.set_source(RouteSource::Queued { is_open: false });
            }
            return fits;
        }
        // An agent that follows a moving target never arrives, so it gives up where it is.
        if path.points.is_empty() || path.dead_end.is_some() && agent.intent.aim.is_following() {
            let (reason, id) = (arrival::reason_for_no_way(agent, ctx.level), self.agent);
            walker.path.set_dead_end(path.dead_end);
            arrival::give_up(
                reason,
                &mut agent.progress,
                walker,
                &mut Reporter { id, reports: ctx.reports },
            );
            return true;
        }
        let target = target_of(agent, walker);
        walker.path.reset_drift();
        walker.adopt_path(position, path, false);
        if target != self.request.to {
            walker.move_end(position, target, target.distance(self.request.to) as f32);
        }
        true
    }
}

/// A search goes to the intent's target, since a wall that moved the last route's end may be gone.
fn target_of(agent: &Agent, walker: &Walker) -> glam::DVec3 {
    if walker.parked().is_none() { agent.intent.target } else { walker.path.goal() }
}
