//! Takes a passage for one in turns.
//!
//! While agents want it from both ends, one mouth has the turn. Those at the other wait beside their
//! mouth, and back out first if they are inside. A turn ends when nobody uses it or its time is up, and
//! passes on once those who are in the passage have come out.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::census::{Census, PassageCtx, Passer};
use crate::agent::Agents;
use crate::base::clock::Tick;
use crate::base::math::{Bounded, distance, offset, shifted};
use crate::navigation::{CrossSection, Passage};
use crate::steering::state::{Mode, StuckDetector, Walkers};
use crate::steering::tuning::TUNING;

/// The spots beside a mouth that are tried: so many rows out from it, of so many each side.
const SPOTS: (u8, u8) = (8, 3);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Turns {
    /// The mouth that has the turn, and since when. It is `None` while nobody has to wait.
    turn: Option<(usize, Tick)>,
    waiting: Vec<Waiter>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Waiter {
    passer: Passer,
    /// Its progress before it stopped. Waiting is not being stuck, and is no fresh start either.
    progress: StuckDetector,
}

impl Turns {
    pub(super) fn is_valid(&self) -> bool {
        self.turn.is_none_or(|(mouth, _)| mouth < 2)
            && self.waiting.iter().all(|it| it.passer.is_valid() && it.progress.is_valid())
    }

    pub(super) fn is_contested(&self) -> bool {
        self.turn.is_some()
    }

    /// Drops the agents who have been removed or given other orders, and lists the rest.
    pub(super) fn waiting(&mut self, ctx: &PassageCtx<'_>) -> impl Iterator<Item = Passer> {
        self.waiting.retain(|Waiter { passer, .. }| {
            ctx.agents.find(passer.agent).is_some()
                && ctx.walkers[passer.agent].is_waiting_for_passage()
        });
        self.waiting.iter().map(|it| it.passer)
    }

    pub(super) fn advance(&mut self, passage: &Passage, census: &Census, ctx: &mut PassageCtx<'_>) {
        let zone =
            TUNING.waiting_distance + TUNING.waiting_growth * (self.waiting.len() as f32).sqrt();
        let near =
            |mouth| census.passers.iter().filter(move |it| it.mouth == mouth && it.distance < zone);
        let is_wanted = [0, 1].map(|mouth| near(mouth).next().is_some());
        let held_for = self.turn.map_or(f32::MAX, |(_, since)| ctx.clock.seconds_since(since));
        // Those who were just let go need a moment to get their routes, and to be counted again.
        let is_starting = held_for < TUNING.least_turn;
        if census.is_blocked
            || !census.is_single_file(passage)
            || is_wanted != [true; 2] && !is_starting
        {
            // The side that has waited gets a full turn.
            self.turn = self
                .waiting
                .first()
                .filter(|_| !census.is_blocked)
                .map(|it| (it.passer.mouth, ctx.clock.now));
            return self.release(|_| true, ctx.agents, ctx.walkers);
        }
        let Some(first) = census.passers.first() else { return };
        let (mut mouth, since) = *self.turn.get_or_insert((first.mouth, ctx.clock.now));
        let longest = TUNING.turn_time + TUNING.turn_time_per_metre * passage.length;
        let overtime = ctx.clock.seconds_since(since) - longest;
        let is_committed = |it: &Passer, ctx: &PassageCtx<'_>| {
            it.distance < TUNING.committed_distance
                && !ctx.walkers[it.agent].is_waiting_for_passage()
        };
        let mut is_closing = overtime > 0.0;
        if is_closing && (overtime > longest || !near(mouth).any(|it| is_committed(it, ctx))) {
            (mouth, is_closing) = (1 - mouth, false);
            self.turn = Some((mouth, ctx.clock.now));
            self.release(|it| it.mouth == mouth, ctx.agents, ctx.walkers);
        }
        for passer in near(1 - mouth).chain(near(mouth).filter(|_| is_closing)) {
            if passer.mouth != mouth || !is_committed(passer, ctx) {
                self.hold(*passer, passage, census.widest, ctx);
            }
        }
    }

    pub(super) fn release(
        &mut self,
        is_chosen: impl Fn(&Passer) -> bool,
        agents: &mut Agents,
        walkers: &mut Walkers,
    ) {
        for Waiter { passer, progress } in self.waiting.extract_if(.., |it| is_chosen(&it.passer)) {
            if agents.find(passer.agent).is_some() && walkers[passer.agent].is_waiting_for_passage()
            {
                let (agent, walker) = walkers.edit(agents, passer.agent);
                walker.resume(agent, progress);
            }
        }
    }

    /// Has an agent wait, out of the way of those who come out. `widest` is the radius of those.
    fn hold(&mut self, passer: Passer, passage: &Passage, widest: f32, ctx: &mut PassageCtx<'_>) {
        let (agent, walker) = (&ctx.agents[passer.agent], &ctx.walkers[passer.agent]);
        let (mouth, feet, radius) =
            (&passage.mouths[passer.mouth], agent.body.position, agent.traits.radius);
        let lane = radius + widest + TUNING.exit_lane_gap;
        let from_mouth = offset(mouth.centre, feet);
        let (out, left) = (-mouth.forward().dot(from_mouth), mouth.forward().perp_dot(from_mouth));
        let is_inside = passage.locate(ctx.level, feet, radius).is_some();
        let is_in_the_way = is_inside || left.abs() < lane - TUNING.exit_lane_gap;
        if !walker.is_waiting_for_passage() {
            let passer =
                Passer { distance: passer.distance.at_least(TUNING.committed_distance), ..passer };
            self.waiting.push(Waiter { passer, progress: walker.stuck.clone() });
        } else if !is_in_the_way
            || matches!(walker.mode(), Mode::Travelling | Mode::Yielding | Mode::Halting)
        {
            return;
        }
        let start = Vec2::new(
            if is_inside { 0.0 } else { out }.at_least(radius + lane / 2.0),
            lane.copysign(left),
        );
        let spot = is_in_the_way.then(|| self.spot_beside(mouth, start, passer, ctx)).flatten();
        let (agent, walker) = ctx.walkers.edit(ctx.agents, passer.agent);
        walker.wait_for_passage(agent, spot);
    }

    /// The first free spot from `start` on, which is in metres out from the mouth and to its left. With
    /// no room at the sides, it is on the axis, from where those who come out can ask for room.
    fn spot_beside(
        &self,
        mouth: &CrossSection,
        start: Vec2,
        passer: Passer,
        ctx: &PassageCtx<'_>,
    ) -> Option<DVec3> {
        let (radius, level) = (ctx.agents[passer.agent].traits.radius, ctx.level);
        let pitch = 2.0 * radius + TUNING.exit_lane_gap;
        let on_axis =
            |row: u8| shifted(mouth.centre, mouth.forward() * -(start.x + f32::from(row) * pitch));
        let rows = (0..SPOTS.0)
            .map(on_axis)
            .take_while(|&it| level.can_walk(mouth.centre, it, radius / 2.0));
        let rows: Vec<_> =
            rows.map(|it| level.moved_along(mouth.centre, offset(mouth.centre, it))).collect();
        let is_free = |spot: DVec3| {
            let others =
                self.waiting.iter().map(|it| it.passer.agent).filter(|&it| it != passer.agent);
            ctx.crowd.under(spot, radius).all(|(_, body)| body.velocity != Vec2::ZERO)
                && others
                    .map(|it| ctx.walkers[it].path.goal())
                    .all(|it| distance(it, spot) > 2.0 * radius)
        };
        let beside = |(from, side, file): (DVec3, f32, u8)| {
            let way = mouth.forward().perp()
                * side
                * (start.y + (f32::from(file) * pitch).copysign(start.y));
            let spot = level.moved_along(from, way);
            (level.can_walk(from, shifted(from, way), radius) && is_free(spot)).then_some(spot)
        };
        let sides = [1.0, -1.0].into_iter();
        let spots = sides.flat_map(|side| {
            rows.iter().flat_map(move |&row| (0..SPOTS.1).map(move |file| (row, side, file)))
        });
        { spots }.find_map(beside).or_else(|| rows.iter().copied().find(|&it| is_free(it)))
    }
}
