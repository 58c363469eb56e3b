//! Lets agents across links, one at a time and in the order in which they came.
//!
//! An agent that nears a free link gets the turn and walks on to the entry. One that nears a taken
//! link stops, and stands like anybody else until its turn comes. A crossing ends with a new route.

use std::collections::{BTreeMap, VecDeque};

use glam::{DVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::agent::{Agents, Body, Mover};
use crate::base::clock::{Clock, Tick};
use crate::base::ids::{AgentId, LinkId};
use crate::base::math::{Bounded, angle_of, distance, easing, offset, wrapped};
use crate::base::persist::Persist;
use crate::base::validate;
use crate::event::{EventKind, Events};
use crate::snapshot::stored;
use crate::space::{Crowd, Level, LinkDef};
use crate::steering::state::{Parked, Walker, Walkers};
use crate::steering::tuning::TUNING;

/// A body on a link that is shorter than this in plan, in metres, keeps its facing.
const UPRIGHT: f32 = 0.1;
/// A body's velocity along a link is reported as at most this, in metres a second.
const FASTEST: f32 = 100.0;

/// Only the links that somebody crosses or waits for are listed.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct LinkTraffic(BTreeMap<LinkId, Traffic>);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct Traffic {
    turn: Option<Turn>,
    waiting: VecDeque<AgentId>,
}

/// One agent's use of a link.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Turn {
    agent: AgentId,
    /// When the agent got the turn, or else when it entered.
    since: Tick,
    /// Where the agent entered, once it has. Its walker's goal is then the exit.
    entered_at: Option<DVec3>,
}

/// What the traffic works on.
pub(crate) struct LinkCtx<'a> {
    pub clock: Clock,
    pub agents: &'a mut Agents,
    pub walkers: &'a mut Walkers,
    pub level: &'a Level,
    pub events: &'a mut Events,
}

impl LinkTraffic {
    /// Gives an agent that is near its next link the turn, or has it wait.
    pub(crate) fn note_approach(&mut self, id: AgentId, ctx: &mut LinkCtx<'_>) {
        let Some((way, [entry, _])) = ctx.walkers[id].path.route().link_at_corner() else { return };
        let (traffic, position) =
            (self.0.entry(way.link).or_default(), ctx.agents[id].body.position);
        let reach = TUNING.link_waiting_distance
            + TUNING.link_waiting_growth * (traffic.waiting.len() as f32).sqrt();
        if distance(position, entry) > reach || !ctx.level.same_floor(position, entry) {
            return;
        }
        match traffic.turn {
            Some(turn) if turn.agent == id => {}
            None if traffic.waiting.is_empty() => traffic.turn = Some(Turn::of(id, ctx.clock)),
            _ => {
                ctx.walkers.edit(ctx.agents, id).1.park(Parked::AwaitingLink);
                traffic.waiting.push_back(id);
            }
        }
    }

    /// Moves each link's traffic on by a tick.
    pub(crate) fn advance(&mut self, crowd: &Crowd, ctx: &mut LinkCtx<'_>) {
        self.0.retain(|&link, traffic| {
            let (def, is_contested) = (ctx.level.links().find(link), !traffic.waiting.is_empty());
            traffic.turn = traffic.turn.and_then(|turn| match turn.entered_at {
                Some(entry) => turn.cross((link, def), entry, crowd, ctx),
                None => def.and_then(|_| turn.approach(link, is_contested, ctx)),
            });
            while traffic.turn.is_none()
                && let Some(id) = traffic.waiting.pop_front()
            {
                if ctx.agents.find(id).is_some() && ctx.walkers[id].is_waiting_for_link() {
                    let (agent, walker) = ctx.walkers.edit(ctx.agents, id);
                    walker.set_out(agent);
                    traffic.turn = def.map(|_| Turn::of(id, ctx.clock));
                }
            }
            traffic.turn.is_some()
        });
    }

    /// The link that an agent is crossing.
    pub(crate) fn link_of(&self, agent: AgentId) -> Option<LinkId> {
        self.crossings().find(|(_, turn, _)| turn.agent == agent).map(|(link, ..)| link)
    }

    /// Ends an agent's crossing now. It returns false if the agent is on no link.
    pub(crate) fn finish(&mut self, agent: AgentId, ctx: &mut LinkCtx<'_>) -> bool {
        let link = self.link_of(agent).filter(|_| ctx.walkers[agent].is_on_link());
        let turn = link.and_then(|link| self.0.get_mut(&link)?.turn.take());
        link.zip(turn).map(|(link, turn)| turn.leave(link, ctx)).is_some()
    }

    /// The agent that is crossing a link.
    pub(crate) fn rider_of(&self, link: LinkId) -> Option<AgentId> {
        self.0.get(&link)?.turn.filter(|turn| turn.entered_at.is_some()).map(|turn| turn.agent)
    }

    /// The agents that are on links.
    pub(crate) fn riders(&self) -> impl Iterator<Item = AgentId> {
        self.crossings().map(|(_, turn, _)| turn.agent)
    }

    fn crossings(&self) -> impl Iterator<Item = (LinkId, Turn, DVec3)> {
        self.0
            .iter()
            .filter_map(|(&link, traffic)| Some((link, traffic.turn?, traffic.turn?.entered_at?)))
    }

    /// Whether a run could have left this traffic, in which every agent on a link has a crossing.
    pub(crate) fn is_valid(&self, agents: &Agents, walkers: &Walkers, now: Tick) -> bool {
        let mut on_links = agents.iter().filter(|&(id, _)| walkers[id].is_on_link());
        self.0.values().filter_map(|traffic| traffic.turn).all(|turn| turn.since <= now)
            && self.crossings().all(|(.., entry)| validate::position(entry))
            && on_links.all(|(id, _)| self.link_of(id).is_some())
    }

    /// An agent that has the turn but has not entered is not stored. It asks again as it walks on.
    pub(crate) fn store(&self) -> Vec<stored::LinkTraffic> {
        let store = |(link, Traffic { turn, waiting }): (&LinkId, &Traffic)| stored::LinkTraffic {
            link: link.store(),
            crossing: turn.and_then(|Turn { agent, since, entered_at }| {
                Some(stored::Crossing {
                    agent: agent.store(),
                    since,
                    entered_at: entered_at?.store(),
                })
            }),
            waiting: waiting.iter().map(Persist::store).collect(),
        };
        self.0.iter().map(store).collect()
    }

    pub(crate) fn load(stored: Vec<stored::LinkTraffic>) -> Self {
        let load = |stored::LinkTraffic { link, crossing, waiting }| {
            let turn = crossing.map(|stored::Crossing { agent, since, entered_at }| Turn {
                agent: Persist::load(agent),
                since,
                entered_at: Some(Persist::load(entered_at)),
            });
            (LinkId::load(link), Traffic { turn, waiting: Vec::load(waiting).into() })
        };
        Self(stored.into_iter().map(load).collect())
    }
}

impl Turn {
    fn of(agent: AgentId, clock: Clock) -> Self {
        Self { agent, since: clock.now, entered_at: None }
    }

    /// The turn after a tick of walking to the entry, unless the agent has lost it.
    fn approach(self, link: LinkId, is_contested: bool, ctx: &mut LinkCtx<'_>) -> Option<Self> {
        let body = ctx.agents.find(self.agent)?.body;
        let walker = &ctx.walkers[self.agent];
        let reach = TUNING.link_entry_reach + body.velocity.length() * ctx.clock.dt();
        if let Some((way, [entry, exit])) = walker.path.route().link_at_corner()
            && way.link == link
            && distance(body.position, entry) < reach
            && ctx.level.is_level_with(body.position, entry)
        {
            let (agent, walker) = ctx.walkers.edit(ctx.agents, self.agent);
            walker.enter_link(exit);
            agent.body.velocity = Vec2::ZERO;
            ctx.events
                .push(ctx.clock, EventKind::LinkEntered { agent: self.agent, link, to: exit });
            return Some(Self { since: ctx.clock.now, entered_at: Some(body.position), ..self });
        }
        let is_late = is_contested && ctx.clock.seconds_since(self.since) > TUNING.link_patience;
        (may_take(walker, link) && !is_late).then_some(self)
    }

    /// The turn after a tick of crossing, unless that has ended it. A link that was removed has no `def`.
    fn cross(
        self,
        (link, def): (LinkId, Option<&LinkDef>),
        entry: DVec3,
        crowd: &Crowd,
        ctx: &mut LinkCtx<'_>,
    ) -> Option<Self> {
        // The agent was removed or teleported.
        if ctx.agents.find(self.agent).is_none() || !ctx.walkers[self.agent].is_on_link() {
            ctx.events.push(ctx.clock, EventKind::LinkLeft { agent: self.agent, link });
            return None;
        }
        let elapsed = ctx.clock.seconds_since(self.since);
        let Some(def) =
            def.filter(|def| def.seconds.is_none_or(|it| elapsed < it + ctx.clock.dt()))
        else {
            self.leave(link, ctx);
            return None;
        };
        let (agent, walker) = ctx.walkers.edit(ctx.agents, self.agent);
        let (exit, radius) = (walker.path.goal(), agent.traits.radius);
        match def.seconds {
            Some(seconds) => {
                let share = (elapsed / seconds.at_least(1e-3)).at_most(1.0);
                carry(
                    &mut agent.body,
                    entry.lerp(exit, share.into()),
                    offset(entry, exit),
                    ctx.clock.dt(),
                );
                walker.motion.set_heading(agent.body.facing);
            }
            None => (agent.body.last_step, agent.body.last_turn) = (Vec3::ZERO, 0.0),
        }
        // Whoever sleeps on the exit is woken, and then parts from the spot that is held there.
        for (index, _) in crowd.under(exit, radius) {
            if let Some(Some(other)) =
                ctx.agents.by_index().get(index).map(|it| it.as_ref().map(|it| it.0))
            {
                ctx.walkers.edit(ctx.agents, other).1.wake();
            }
        }
        Some(self)
    }

    fn leave(self, link: LinkId, ctx: &mut LinkCtx<'_>) {
        let (agent, walker) = ctx.walkers.edit(ctx.agents, self.agent);
        if agent.body.mover == Mover::Mingle {
            agent.body = Body::at_rest(Mover::Mingle, walker.path.goal(), agent.body.facing);
        }
        (agent.body.last_step, agent.body.last_turn) = (Vec3::ZERO, 0.0);
        walker.leave_link(agent);
        ctx.events.push(ctx.clock, EventKind::LinkLeft { agent: self.agent, link });
    }
}

/// Whether an agent's route leads over a link first, or may once the agent has it.
fn may_take(walker: &Walker, link: LinkId) -> bool {
    walker.is_travelling()
        && (walker.path.is_pending()
            || walker.path.route().link_ahead().is_some_and(|it| it.way.link == link))
}

/// Moves a body to a point of a link in one tick, and turns it the way that the link runs.
fn carry(body: &mut Body, to: DVec3, along: Vec2, dt: f32) {
    let off_course =
        if along.length() > UPRIGHT { wrapped(angle_of(along) - body.facing) } else { 0.0 };
    let (step, turn) =
        ((to - body.position).as_vec3(), off_course * easing(dt, TUNING.link_turn_lag));
    (body.position, body.facing) = (to, wrapped(body.facing + turn));
    body.velocity = (step.truncate() / dt).clamp_length_max(FASTEST);
    (body.last_step, body.last_turn) = (step, turn);
}
