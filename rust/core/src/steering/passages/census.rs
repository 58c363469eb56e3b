//! Who uses a passage, and how long it will hold up somebody else.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use crate::agent::{Agent, Agents, Aim};
use crate::base::clock::Clock;
use crate::base::ids::AgentId;
use crate::base::math::{Bounded, distance, offset, shifted};
use crate::base::validate;
use crate::navigation::Passage;
use crate::space::{Crowd, Cylinder, Level, Point, Role};
use crate::steering::state::{Walker, Walkers, toward};
use crate::steering::tuning::TUNING;
use crate::storage::Occupied;

/// What the traffic works on.
pub(crate) struct PassageCtx<'a> {
    pub clock: Clock,
    pub agents: &'a mut Agents,
    pub walkers: &'a mut Walkers,
    pub level: &'a Level,
    pub crowd: &'a Crowd,
}

/// An agent that walks toward a passage or through it.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Passer {
    pub agent: AgentId,
    /// The index of the mouth by which it enters.
    pub mouth: usize,
    /// The metres to that mouth, which are negative once it is inside.
    pub distance: f32,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Census {
    /// In order of distance.
    pub passers: Vec<Passer>,
    /// The greatest radius among them, in metres.
    pub widest: f32,
    /// Whether a user stands in the passage, and leaves no room to get by.
    pub is_blocked: bool,
    /// Whether the two streams have stopped each other. That holds for as long as both keep coming.
    pub is_jammed: bool,
}

impl Census {
    pub(super) fn is_valid(&self) -> bool {
        validate::number(self.widest) && self.passers.iter().all(Passer::is_valid)
    }

    /// `waiting` are the agents who have stopped for their turn.
    pub(super) fn take(
        &mut self,
        passage: &Passage,
        waiting: impl Iterator<Item = Passer>,
        ctx: &PassageCtx<'_>,
    ) {
        let old = self.passers.len();
        self.passers.extend(waiting);
        let bounds = passage.bounds;
        let reach = TUNING.census_range + distance(bounds.min, bounds.max) / 2.0;
        // An agent on a staircase is counted once it is within a storey of the passage.
        let rise = (bounds.max.z - bounds.min.z) as f32 / 2.0 + ctx.crowd.storey;
        let middle = bounds.min.midpoint(bounds.max);
        let centre = Point::at(middle.truncate(), middle.z as f32);
        let near = ctx.crowd.grid.near(Cylinder { centre, radius: reach, rise });
        for (index, _) in near.filter(|&(index, _)| ctx.crowd.bodies[index].role == Role::Walker) {
            if let Some(Occupied(id, agent)) = &ctx.agents.by_index()[index] {
                let before =
                    || self.passers[..old].iter().find(|it| it.agent == *id).map(|it| it.mouth);
                let walker = &ctx.walkers.by_index()[index];
                let passer = Passer::of((*id, agent, walker), passage, ctx.level, before);
                self.passers.extend(passer);
            }
        }
        self.passers.drain(..old);
        self.passers
            .sort_unstable_by(|a, b| a.distance.total_cmp(&b.distance).then(a.agent.cmp(&b.agent)));
        let radii = self.passers.iter().map(|it| ctx.agents[it.agent].traits.radius);
        self.widest = radii.reduce(Bounded::at_least).unwrap_or(self.widest);
        let is_stopped = |it: &Passer| {
            it.distance < TUNING.committed_distance
                && ctx.walkers[it.agent].stuck.time_without_progress() > TUNING.passage_patience
        };
        let jams = |mouth| {
            self.passers.iter().any(|it| it.mouth == mouth && (self.is_jammed || is_stopped(it)))
        };
        self.is_jammed = jams(0) && jams(1);
        self.is_blocked = ctx.crowd.bodies[ctx.agents.by_index().len()..].iter().any(|user| {
            user.is_standing_user()
                && passage.width < 2.0 * (user.radius + 2.0 * self.widest)
                && passage.locate(ctx.level, user.feet(), user.radius + self.widest).is_some()
        });
    }

    /// Whether the passage lets only one stream through at a time.
    pub(super) fn is_single_file(&self, passage: &Passage) -> bool {
        self.is_jammed || passage.width < TUNING.single_file_width * self.widest
    }

    /// The seconds that an agent would lose, if it were `distance` metres from a mouth at this speed.
    pub(super) fn delay(&self, passage: &Passage, mouth: usize, distance: f32, speed: f32) -> f32 {
        let ahead =
            self.passers.iter().filter(|it| it.mouth == mouth && it.distance < distance).count();
        let oncoming = self.passers.iter().filter(|it| it.mouth != mouth).count();
        self.delay_behind((ahead, oncoming), passage, distance, speed)
    }

    /// Each passer, the furthest first, with the numbers who are ahead of it and who come the other way.
    pub(super) fn last_to_first(&self) -> impl Iterator<Item = (&Passer, (usize, usize))> {
        let totals = [0, 1].map(|mouth| self.passers.iter().filter(|it| it.mouth == mouth).count());
        self.passers.iter().rev().scan(totals, move |ahead, passer| {
            ahead[passer.mouth] -= 1;
            Some((passer, (ahead[passer.mouth], totals[1 - passer.mouth])))
        })
    }

    /// The delay of an agent with so many ahead of it, and so many coming the other way.
    pub(super) fn delay_behind(
        &self,
        (ahead, oncoming): (usize, usize),
        passage: &Passage,
        distance: f32,
        speed: f32,
    ) -> f32 {
        let flow = TUNING.passage_flow * passage.width.at_least(0.5);
        let in_queue = (ahead as f32 / flow - distance.at_least(0.0) / speed).at_least(0.0);
        let shut_out = if self.is_blocked {
            TUNING.blocked_delay
        } else if oncoming > 0 && self.is_single_file(passage) {
            oncoming as f32 / flow + passage.length / speed + TUNING.changeover_delay
        } else {
            0.0
        };
        in_queue + shut_out
    }
}

impl Passer {
    pub(super) fn is_valid(&self) -> bool {
        self.mouth < 2 && validate::number(self.distance)
    }

    /// `before` gives the mouth by which the last census counted the agent.
    fn of(
        (id, agent, walker): (AgentId, &Agent, &Walker),
        passage: &Passage,
        level: &Level,
        before: impl Fn() -> Option<usize>,
    ) -> Option<Self> {
        if !walker.is_travelling() || walker.parked().is_some() {
            return None;
        }
        let along = passage.locate(level, agent.body.position, 2.0 * agent.traits.radius);
        let inside = |mouth: usize| {
            let depth = along.map(|along| if mouth == 0 { along } else { passage.length - along });
            depth.filter(|&it| it >= 0.0).map(|it| Self { agent: id, mouth, distance: -it })
        };
        let (reach, mut walked) =
            (TUNING.census_range + along.map_or(0.0, |_| passage.length), 0.0);
        for (from, to) in legs_ahead(agent, walker, reach) {
            if !passage.may_meet(from, to) {
                walked += distance(from, to);
                continue;
            }
            let crossing = |mouth: usize, [from, to]: [DVec3; 2]| {
                let line = &passage.mouths[mouth];
                let share = line.passing(offset(line.centre, from), offset(line.centre, to))?;
                level.same_floor(from.lerp(to, share.into()), line.centre).then_some(share)
            };
            if let Some((mouth, share)) =
                (0..2).find_map(|it| Some((it, crossing(it, [from, to])?)))
            {
                return Some(Self {
                    agent: id,
                    mouth,
                    distance: walked + share * distance(from, to),
                });
            } else if let Some(exit) = (0..2).find(|&it| crossing(it, [to, from]).is_some()) {
                // One who only steps back out of a mouth is not part of a stream that comes the other way.
                let is_leaving =
                    |it: &Self| passage.length + it.distance < TUNING.committed_distance;
                return inside(1 - exit).filter(|it| !is_leaving(it) || before() == Some(it.mouth));
            }
            walked += distance(from, to);
        }
        // The agent has just come out, or its way ends inside.
        along.and_then(|_| inside(before()?))
    }
}

/// The first `metres` of an agent's way. One who follows a moving target is taken to go on past it.
pub(super) fn legs_ahead(
    agent: &Agent,
    walker: &Walker,
    metres: f32,
) -> impl Iterator<Item = (DVec3, DVec3)> {
    let (goal, waypoints) = (walker.path.goal(), walker.waypoints());
    let onward = match agent.intent.aim {
        Aim::Follow { velocity } => velocity.normalize_or_zero() * TUNING.waiting_distance,
        _ => Vec2::ZERO,
    };
    let corners = waypoints.iter().copied().take(waypoints.len().saturating_sub(1));
    corners.chain([goal, shifted(goal, onward)]).scan(
        (agent.body.position, metres),
        |(from, left), to| {
            let leg = (*from, toward(*from, to, *left));
            let is_reached = *left > 0.0;
            (*from, *left) = (to, *left - distance(*from, to));
            is_reached.then_some(leg)
        },
    )
}
