//! Steers a run of agents through one tick.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use glam::Vec2;

use super::courtesy::CRAMPED_ROOM;
use super::floor::{Holding, REACH};
use super::motion::{Batch, MOST_DRIFT, Move, Obstacle, Standing, Wish};
use super::outlook::{Onlooker, Outlook, SIGHT, Sight};
use super::walker::{Mode, Parked, Turn, Walker};
use super::{Marker, Report, SteeringModel, Surroundings};
use crate::agent::{Agent, Aim, Progress};
use crate::ids::{AgentId, Id};
use crate::lanes::LANES;
use crate::math::{Bounded, angle_of, direction, distance, offset, shifted, wrapped};
use crate::space::{Edge, Found, Neighbour, Role};

/// Seconds between an agent's thoughts: awake, asleep, and far from every user.
const THINKING_PERIOD: f32 = 0.2;
const SLEEPING_PERIOD: f32 = 0.5;
const REMOTE_PERIOD: f32 = 0.55;
/// In a heap of bodies, each minds no more than this many of those that it overlaps.
const MOST_OVERLAPS: usize = 12;

/// Memory that steering reuses, so that a steady tick allocates nothing.
#[derive(Debug, Clone)]
pub(crate) struct Scratch {
    found: Found,
    sight: Sight,
    batch: Batch,
    holding: Holding,
    edges: Vec<Edge>,
}

impl Default for Scratch {
    fn default() -> Self {
        let (found, sight, holding) = Default::default();
        Self { found, sight, batch: Batch::roomy(), holding, edges: Vec::with_capacity(32) }
    }
}

/// Moves the agents in these slots, or works out the velocity to ask of the host.
pub(crate) fn steer(
    level: Level,
    agents: &mut [Option<(AgentId, Agent)>],
    walkers: &mut [Walker],
    around: &Surroundings<'_>,
    scratch: &mut Scratch,
    reports: &mut Vec<Report>,
) {
    dispatch!(level, simd => sweep(simd, agents, walkers, around, scratch, reports));
}

#[inline(always)]
fn sweep<S: Simd>(
    simd: S,
    agents: &mut [Option<(AgentId, Agent)>],
    walkers: &mut [Walker],
    around: &Surroundings<'_>,
    scratch: &mut Scratch,
    reports: &mut Vec<Report>,
) {
    let mut unseen = 0..agents.len();
    while !unseen.is_empty() {
        let mut batched = [(0, Vec2::ZERO); LANES];
        let mut lanes = 0;
        while lanes < LANES
            && let Some(index) = unseen.next()
        {
            let Some((id, agent)) = &mut agents[index] else { continue };
            let mut turn = Turn { id: *id, agent, walker: &mut walkers[index], around, reports };
            if let Some(wish) = prepare(simd, &mut turn, scratch) {
                scratch.batch.set_wish(lanes, wish);
                if around.model == SteeringModel::Natural {
                    gather_obstacles(simd, &mut turn, wish, lanes, scratch);
                }
                batched[lanes] = (index, wish.free);
                lanes += 1;
            }
        }
        scratch.batch.solve(simd, around.clock.dt());
        for (lane, &(index, wished)) in batched[..lanes].iter().enumerate() {
            let Some((id, agent)) = &mut agents[index] else { continue };
            let mut turn = Turn { id: *id, agent, walker: &mut walkers[index], around, reports };
            turn.commit(scratch.batch.outcome(lane), wished);
        }
    }
}

/// Thinks, if it is time, and returns the agent's wish unless it needs no step worked out.
#[inline(always)]
fn prepare<S: Simd>(simd: S, turn: &mut Turn<'_>, scratch: &mut Scratch) -> Option<Wish> {
    if turn.agent.progress == Progress::New {
        turn.walker.begin(turn.agent);
    }
    if matches!(turn.walker.mode, Mode::Halting | Mode::Yielding | Mode::Settling) {
        turn.settle();
    }
    if let Aim::Follow { .. } = turn.walker.aim(turn.agent) {
        turn.walker.goal = turn.agent.intent.target;
    }
    match turn.walker.think_in.checked_sub(1) {
        Some(ticks) => turn.walker.think_in = ticks,
        None => think(simd, turn, scratch),
    }
    match turn.walker.mode {
        Mode::Asleep => return None,
        Mode::Travelling => turn.take_bearings(),
        _ => {}
    }
    let wish = turn.wish();
    if turn.around.model == SteeringModel::Paper && turn.walker.mode == Mode::Travelling {
        step_by_the_paper(turn, wish, scratch);
        return None;
    }
    Some(wish)
}

#[inline(always)]
fn think<S: Simd>(simd: S, turn: &mut Turn<'_>, scratch: &mut Scratch) {
    let period = schedule_next_thought(turn);
    if turn.walker.is_overlapped && turn.around.model == SteeringModel::Natural {
        turn.plead_to_part();
    }
    let rests_in_gathering = turn.walker.mode == Mode::Asleep
        && turn.walker.parked == Some(Parked::Content)
        && matches!(turn.agent.intent.aim, Aim::Gather { .. });
    match turn.walker.mode {
        Mode::Asleep => turn.stir(),
        Mode::Yielding if turn.walker.velocity.length() < 0.1 => {
            let (way, length) =
                offset(turn.agent.body.position, turn.walker.aside.0).normalize_and_length();
            if length > 0.15 {
                turn.plead_to_pass(way, length);
            }
        }
        _ => {}
    }
    if turn.walker.mode == Mode::Travelling {
        turn.mind_route(period);
    }
    let is_travelling = turn.walker.mode == Mode::Travelling;
    if is_travelling {
        turn.take_bearings();
    }
    if turn.around.model == SteeringModel::Paper || !(is_travelling || rests_in_gathering) {
        return;
    }

    let mut me = turn.onlooker();
    if !is_travelling {
        me.course =
            offset(turn.agent.body.position, turn.agent.intent.target).normalize_or(Vec2::X);
    }
    let outlook = look_about(simd, turn, me, scratch);
    if is_travelling {
        turn.choose_lean(me, &outlook, period);
        turn.mind_headway(period);
    } else {
        turn.reconsider_gathering(me, &outlook);
    }
}

/// Staggers agents' thoughts by slot, and returns the seconds between this one's.
#[inline(always)]
fn schedule_next_thought(turn: &mut Turn<'_>) -> f32 {
    let (clock, position) = (turn.around.clock, turn.agent.body.position);
    let walker = &mut *turn.walker;
    walker.is_remote = turn
        .around
        .detail
        .is_some_and(|(reach, users)| users.iter().all(|&user| distance(position, user) > reach));
    let period = clock.ticks_in(match walker.mode {
        Mode::Asleep => SLEEPING_PERIOD,
        _ if walker.is_remote => REMOTE_PERIOD,
        _ => THINKING_PERIOD,
    });
    walker.think_in = (period - 1 - (clock.now + turn.id.slot() as u64) % period) as u16;
    walker.thoughts = walker.thoughts.wrapping_add(1);
    period as f32 * clock.dt()
}

#[inline(always)]
fn look_about<S: Simd>(
    simd: S,
    turn: &mut Turn<'_>,
    me: Onlooker,
    scratch: &mut Scratch,
) -> Outlook {
    find_walls(turn, SIGHT, &mut scratch.edges);
    scratch.sight.gather(simd, me, turn.around.crowd, &mut scratch.found);
    scratch
        .sight
        .consider(simd, me, turn.agent.body.velocity, &scratch.edges, turn.around.pattern)
        .0
}

/// Fills `edges` with the walls within `reach`, and spares the search when there can be none.
#[inline(always)]
fn find_walls(turn: &mut Turn<'_>, reach: f32, edges: &mut Vec<Edge>) {
    edges.clear();
    if !turn.around.walls.is_empty() && turn.walker.wall_clearance < reach {
        let searched = reach.at_least(SIGHT / 2.0);
        turn.around.walls.around(turn.agent.body.position, searched, edges);
        turn.walker.wall_clearance =
            edges.iter().fold(searched, |least, edge| edge.nearest().length().at_most(least));
    }
}

#[inline(always)]
fn gather_obstacles<S: Simd>(
    simd: S,
    turn: &mut Turn<'_>,
    wish: Wish,
    lane: usize,
    scratch: &mut Scratch,
) {
    let (crowd, key, dt) = (turn.around.crowd, turn.id.slot(), turn.around.clock.dt());
    let me = &crowd.bodies[key];
    // Beyond the first gap no slide begins, and beyond the second no step can take too much of it.
    let sliding_gap = wish.elbow_room + wish.braking_time * (wish.top_speed + 0.3);
    let gap = sliding_gap.at_least(2.0 * (wish.top_speed + MOST_DRIFT) * dt + 0.01);
    find_walls(turn, me.radius + gap, &mut scratch.edges);
    let mut count = 0;
    for edge in &scratch.edges {
        let offset = edge.nearest();
        if offset.length() < me.radius + gap && !turn.is_leaving_across(edge) {
            // A centre exactly on a wall has to pick a side.
            let offset = if offset == Vec2::ZERO {
                (edge.end - edge.start).perp().normalize_or(Vec2::X) * 1e-4
            } else {
                offset
            };
            let (drift, intended, standing) = (Vec2::ZERO, Vec2::ZERO, Standing::Wall);
            scratch.batch.set_obstacle(
                lane,
                count,
                Obstacle { offset, width: me.radius, drift, intended, standing },
            );
            count += 1;
        }
    }

    crowd.grid.search(simd, me.position, me.radius + crowd.widest + gap, &mut scratch.found);
    let mut overlaps = 0;
    for other_key in scratch.found.keys().iter().map(|&key| key as usize) {
        let other = &crowd.bodies[other_key];
        if other_key == key || !me.shares_floor_with(other) {
            continue;
        }
        let is_crowded_out = other.is_cramped & (me.role != Role::Walker);
        let width = me.radius + other.radius + if is_crowded_out { CRAMPED_ROOM } else { 0.0 };
        let mut offset = me.offset_to(other);
        if offset.length_squared() < width * width {
            overlaps += 1;
            if overlaps > MOST_OVERLAPS {
                break;
            } else if offset.length_squared() < 1e-10 {
                offset = (bearing_in_heap(other_key) - bearing_in_heap(key)) * 1e-3;
            }
        }
        let is_hidden = scratch.edges.iter().any(|edge| edge.crossing(offset).is_some());
        let standing =
            if is_hidden { Standing::Hidden } else { precedence((key, me), (other_key, other)) };
        let drift = (me.velocity + other.velocity) * 0.5;
        scratch.batch.set_obstacle(
            lane,
            count,
            Obstacle { offset, width, drift, intended: other.intended, standing },
        );
        count += 1;
    }
}

#[inline(always)]
fn precedence((key, me): (usize, &Neighbour), (other_key, other): (usize, &Neighbour)) -> Standing {
    let is_first =
        (other.way_left < me.way_left) | ((other.way_left == me.way_left) & (other_key < key));
    if is_first | matches!(other.role, Role::User { .. }) {
        Standing::First
    } else {
        Standing::Second
    }
}

/// Bodies on the very same point part as if they stood round a tiny circle, by the golden angle.
#[cold]
fn bearing_in_heap(key: usize) -> Vec2 {
    let share_of_turn = (key as u32).wrapping_mul(0x9e37_79b9) as f32 / u32::MAX as f32;
    direction(share_of_turn * std::f32::consts::TAU)
}

impl Turn<'_> {
    /// Whether the edge belongs to unwalkable ground that the agent is on, and so lets it out.
    fn is_leaving_across(&self, edge: &Edge) -> bool {
        edge.kind == crate::space::WallKind::Unwalkable
            && self.around.walls.encloses(edge, self.agent.body.position)
    }
}

/// The movement vector is the step, up to the agent's speed.
#[inline(never)]
fn step_by_the_paper(turn: &mut Turn<'_>, wish: Wish, scratch: &mut Scratch) {
    let (around, dt) = (turn.around, turn.around.clock.dt());
    find_walls(turn, 2.0 * REACH, &mut scratch.edges);
    scratch.holding.claim(turn.id.slot(), around.floor, around.crowd, &scratch.edges);
    let movement = scratch.holding.movement(turn.walker.course, turn.agent.traits.extraversion);
    let longest = if turn.walker.route.is_awaited() { 0.0 } else { turn.cruising_speed() * dt };
    let velocity = movement.clamp_length_max(longest.at_most(turn.walker.way_left)) / dt;
    // The step trembles, so the body faces its course.
    let turned =
        wrapped(angle_of(turn.walker.course) - wish.heading) * crate::math::easing(dt, 0.2);
    let heading = wrapped(wish.heading + turned);
    turn.commit(
        Move { velocity, intended: velocity, heading, turn: turned, least_gap: 0.0 },
        velocity,
    );
    if matches!(turn.agent.intent.aim, Aim::Gather { .. }) && turn.walker.mode != Mode::Travelling {
        turn.walker.set_out(turn.agent);
    }
}

/// The markers of the agent in `slot`, as it would count them now.
pub(crate) fn markers_of(
    slot: usize,
    agent: &Agent,
    walker: &Walker,
    around: &Surroundings<'_>,
) -> Vec<Marker> {
    let (position, mut scratch) = (agent.body.position, Scratch::default());
    around.walls.around(position, SIGHT, &mut scratch.edges);
    let marker = |offset: Vec2, share: f32| Marker { position: shifted(position, offset), share };
    if around.model == SteeringModel::Paper {
        scratch.holding.claim(slot, around.floor, around.crowd, &scratch.edges);
        let share = |offset| f32::from(scratch.holding.owned.contains(&offset));
        return around
            .floor
            .around(position.truncate())
            .map(|offset| marker(offset, share(offset)))
            .collect();
    }
    let course =
        if walker.mode == Mode::Travelling { walker.course } else { direction(agent.body.facing) };
    let me = Onlooker {
        key: slot,
        course,
        trend: course,
        speed: agent.traits.speed,
        way_left: f32::MAX,
        extraversion: 1.0,
        is_in_company: false,
    };
    dispatch!(Level::baseline(), simd => {
        scratch.sight.gather(simd, me, around.crowd, &mut scratch.found);
        let (_, contest) = scratch.sight.consider(simd, me, agent.body.velocity, &scratch.edges, around.pattern);
        contest.markers().map(|(offset, share)| marker(course.rotate(offset), share)).collect()
    })
}
