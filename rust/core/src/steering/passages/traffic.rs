//! The passages that are known, and what they mean for routes.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::census::{Census, PassageCtx, legs_ahead};
use super::turns::Turns;
use crate::agent::{Agent, Agents, Routing};
use crate::base::clock::Tick;
use crate::base::ids::AgentId;
use crate::base::math::{Bounded, distance, nearest_on_segment, offset};
use crate::navigation::{CrossSection, Passage, Toll};
use crate::space::{ChangeIndex, Level};
use crate::steering::state::Walkers;
use crate::steering::tuning::TUNING;

/// A route pays the tolls of no more than this many passages, the nearest first.
const MOST_TOLLS: usize = 16;
/// A survey tries points up to this many radii along a route, one radius apart.
const SURVEY_POINTS: u8 = 16;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct PassageTraffic {
    known: Vec<Traffic>,
    /// One survey a tick bounds their cost. An agent that is still held up asks again.
    surveyed_at: Tick,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Traffic {
    passage: Passage,
    census: Census,
    turns: Turns,
    /// When the passage was found, which staggers the censuses, and when it last held anybody up.
    found_at: Tick,
    troubled_at: Tick,
    /// When it last sent an agent to look for another way.
    diverted_at: Tick,
}

impl PassageTraffic {
    pub(crate) fn is_valid(&self) -> bool {
        self.known
            .iter()
            .all(|it| it.passage.is_valid() && it.census.is_valid() && it.turns.is_valid())
    }

    pub(crate) fn passages(&self) -> impl Iterator<Item = &Passage> {
        self.known.iter().map(|it| &it.passage)
    }

    /// Looks for the passage in which an agent is held up, unless that is known.
    pub(crate) fn note_hold_up(&mut self, id: AgentId, ctx: &PassageCtx<'_>) {
        let (agent, walker, now) = (&ctx.agents[id], &ctx.walkers[id], ctx.clock.now);
        let radius = agent.traits.radius;
        let is_at = |Traffic { passage, census, .. }: &Traffic| {
            let near = 0.0..TUNING.waiting_distance;
            let range = passage.bounds.distance_in_plan(agent.body.position.truncate());
            range < f64::from(TUNING.census_range)
                && census.passers.iter().any(|it| it.agent == id && near.contains(&it.distance))
        };
        if let Some(traffic) = self.known.iter_mut().find(|it| is_at(it)) {
            traffic.troubled_at = now;
            return;
        }
        if std::mem::replace(&mut self.surveyed_at, now) == now {
            return;
        }
        let points =
            legs_ahead(agent, walker, f32::from(SURVEY_POINTS) * radius).flat_map(|(from, to)| {
                let (course, length) = offset(from, to).normalize_and_length();
                let metres = (0..SURVEY_POINTS)
                    .map(|it| f32::from(it) * radius)
                    .take_while(move |&it| it < length);
                metres.map(move |it| (ctx.level.moved_along(from, course * it), course))
            });
        let Some(passage) =
            Passage::survey(ctx.level, points, radius, TUNING.single_file_width * radius)
        else {
            return;
        };
        if !self.known.iter().any(|it| it.passage.overlaps(&passage, ctx.level)) {
            let census = Census { widest: radius, ..Census::default() };
            self.known.push(Traffic {
                passage,
                census,
                turns: Turns::default(),
                found_at: now,
                troubled_at: now,
                diverted_at: 0,
            });
        }
    }

    /// Forgets the passages near a change to the level. They are surveyed again if they still matter.
    pub(crate) fn note_changes(
        &mut self,
        changes: &ChangeIndex<'_>,
        agents: &mut Agents,
        walkers: &mut Walkers,
    ) {
        let is_changed = |it: &mut Traffic| {
            changes.any_in(&it.passage.bounds.grown(it.passage.width.into(), 1.0), |_| true)
        };
        self.known
            .extract_if(.., is_changed)
            .for_each(|mut it| it.turns.release(|_| true, agents, walkers));
    }

    /// Takes the censuses that are due, and acts on them.
    pub(crate) fn advance(&mut self, ctx: &mut PassageCtx<'_>) {
        let (clock, period) = (ctx.clock, ctx.clock.ticks_in(TUNING.census_period));
        self.known.retain_mut(|traffic| {
            if clock.now.wrapping_sub(traffic.found_at).is_multiple_of(period) {
                let Traffic { passage, census, turns, .. } = traffic;
                census.take(passage, turns.waiting(ctx), ctx);
                turns.advance(passage, census, ctx);
                let may_divert =
                    clock.seconds_since(traffic.diverted_at) >= TUNING.diversion_period;
                if may_divert && traffic.divert_one(ctx) {
                    (traffic.diverted_at, traffic.troubled_at) = (clock.now, clock.now);
                }
                if traffic.turns.is_contested() {
                    traffic.troubled_at = clock.now;
                }
            }
            traffic.turns.is_contested()
                || clock.seconds_since(traffic.troubled_at) < TUNING.passage_memory
        });
    }

    /// The tolls for an agent's route.
    pub(in crate::steering) fn tolls(
        &self,
        id: AgentId,
        agent: &Agent,
        level: &Level,
    ) -> Vec<Toll> {
        let (position, speed) = (agent.body.position, agent.traits.speed);
        let toll = |Traffic { passage, census, .. }: &Traffic| {
            let outside = |mouth: usize| {
                offset(position, passage.mouths[mouth].centre).dot(passage.mouths[mouth].forward())
            };
            let mouth = usize::from(outside(1) > outside(0));
            let (line, own) =
                (passage.mouths[mouth], census.passers.iter().find(|it| it.agent == id));
            let range = own.map_or(distance(position, line.centre), |it| it.distance);
            let delay =
                (range < TUNING.toll_range).then(|| census.delay(passage, mouth, range, speed))?;
            let delay = if own.is_some() { discounted(delay) } else { delay };
            (delay > 0.0 && (census.is_blocked || !is_committed_to(&line, agent, level)))
                .then_some(Toll { line, cost: delay * speed })
        };
        let mut tolls: Vec<_> = self.known.iter().filter_map(toll).collect();
        let range = |toll: &Toll| DVec3::distance(position, toll.line.centre);
        tolls.sort_by(|a, b| range(a).total_cmp(&range(b)));
        tolls.truncate(MOST_TOLLS);
        tolls
    }
}

impl Traffic {
    /// Has the last agent that stands to lose much time look for a better way, and returns whether there
    /// was such an agent. Going one at a time keeps a whole crowd from rushing to the same other door.
    fn divert_one(&self, ctx: &mut PassageCtx<'_>) -> bool {
        let Self { passage, census, .. } = self;
        let chosen = census.last_to_first().find(|&(it, counts)| {
            let (agent, walker) = (&ctx.agents[it.agent], &ctx.walkers[it.agent]);
            let speed = agent.traits.speed.at_least(0.5);
            let is_free_to_go = || {
                it.distance > TUNING.committed_distance
                    && !is_committed_to(&passage.mouths[it.mouth], agent, ctx.level)
            };
            discounted(census.delay_behind(counts, passage, it.distance, speed)) > 0.0
                && agent.routing == Routing::Mingle
                && walker.may_reconsider_route(agent, ctx.clock.now)
                && (census.is_blocked || is_free_to_go())
        });
        if let Some((passer, _)) = chosen {
            let until = ctx.clock.after(TUNING.reconsider_period);
            ctx.walkers.edit(ctx.agents, passer.agent).1.reconsider_route(until);
        }
        chosen.is_some()
    }
}

/// The delay that is worth avoiding at the passage that an agent already heads for. It is less than the
/// whole, so that the agent changes its way only for a clear gain.
fn discounted(delay: f32) -> f32 {
    delay * TUNING.loyalty - TUNING.least_gain
}

/// Whether an agent is at a mouth, or in a corridor that leads to it. Turning back there would mean
/// pushing through those who follow, so it stays in the queue.
fn is_committed_to(mouth: &CrossSection, agent: &Agent, level: &Level) -> bool {
    let (position, sizes) = (agent.body.position, (agent.traits.radius, TUNING.widest_corridor));
    let to_centre = offset(position, mouth.centre);
    let to_line = nearest_on_segment(to_centre - mouth.left, to_centre + mouth.left);
    let course = to_centre.normalize_or_zero();
    let ahead = level.moved_along(position, course * TUNING.committed_distance);
    let leads_there = |section: CrossSection| section.forward().dot(course) > 0.9;
    level.is_undivided(position, mouth.centre)
        && (to_line.length() < TUNING.committed_distance
            || CrossSection::at(level, ahead, course, sizes).is_some_and(leads_there))
}
