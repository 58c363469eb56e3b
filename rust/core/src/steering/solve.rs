//! Steering's second phase: what each agent sees, and the step that it can take.
//!
//! It goes through the crowd in order of cell, and touches nothing but the crowd and the requests,
//! so that in a world of any size the neighbours are already in the cache.

use fearless_simd::Level;
use fearless_simd::prelude::*;
use glam::Vec2;

use super::batch::{Batch, Move, Obstacle, Standing, Wish};
use super::courtesy::CRAMPED_ROOM;
use super::motion::MOST_DRIFT;
use super::outlook::{Onlooker, Outlook, SIGHT, Sight};
use super::{SteeringModel, Surroundings};
use crate::lanes::{LANES, with_simd};
use crate::math::{Bounded, direction};
use crate::space::{Crowd, Edge, Found, Neighbour, Role, WallKind};

/// In a heap of bodies, each minds no more than this many of those that it overlaps.
const MOST_OVERLAPS: usize = 12;
/// How far walls are sought at least, in metres, so that the answer serves for some ticks.
const WALL_SEARCH: f32 = 1.5;

/// Memory that steering reuses, so that a steady tick allocates nothing.
#[derive(Debug, Clone)]
pub(crate) struct Scratch {
    pub(super) found: Found,
    pub(super) sight: Sight,
    pub(super) edges: Vec<Edge>,
    pub(super) holding: super::floor::Holding,

    batch: Batch,
}

impl Default for Scratch {
    fn default() -> Self {
        let (found, sight, holding) = Default::default();
        Self { found, sight, holding, edges: Vec::with_capacity(32), batch: Batch::roomy() }
    }
}

/// What is asked, by key.
#[derive(Clone, Copy)]
pub(crate) struct Questions<'a> {
    pub crowd: &'a Crowd,
    pub wishes: &'a [Wish],
    pub onlookers: &'a [Onlooker],
}

/// Where the answers go, by rank from `first` on.
pub(crate) struct Answers<'a> {
    pub first: usize,
    pub moves: &'a mut [Move],
    pub outlooks: &'a mut [Outlook],
}

pub(crate) fn solve(
    level: Level,
    questions: Questions<'_>,
    answers: Answers<'_>,
    around: &Surroundings<'_>,
    scratch: &mut Scratch,
) {
    let Answers { first, moves, outlooks } = answers;
    with_simd!(level, simd => look_about(simd, questions, first, outlooks, around, scratch));
    with_simd!(level, simd => find_steps(simd, questions, first, moves, around, scratch));
}

#[inline(always)]
fn look_about<S: Simd>(
    simd: S,
    questions: Questions<'_>,
    first: usize,
    outlooks: &mut [Outlook],
    around: &Surroundings<'_>,
    scratch: &mut Scratch,
) {
    let Questions { crowd, onlookers, .. } = questions;
    for (rank, outlook) in (first..).zip(outlooks) {
        let me = &crowd.sorted[rank];
        if me.task.looks {
            let onlooker = onlookers[crowd.grid.keys()[rank] as usize];
            around.walls.around(me.feet(), SIGHT, &mut scratch.edges);
            scratch.sight.gather(simd, rank, onlooker, crowd, &mut scratch.found);
            *outlook = scratch
                .sight
                .consider(simd, onlooker, me.velocity, &scratch.edges, around.pattern)
                .0;
        }
    }
}

#[inline(always)]
fn find_steps<S: Simd>(
    simd: S,
    questions: Questions<'_>,
    first: usize,
    moves: &mut [Move],
    around: &Surroundings<'_>,
    scratch: &mut Scratch,
) {
    let Questions { crowd, wishes, .. } = questions;
    let (mut next, end) = (first, first + moves.len());
    while next < end {
        let (mut ranks, mut lanes) = ([0; LANES], 0);
        while lanes < LANES && next < end {
            ranks[lanes] = next;
            lanes += usize::from(crowd.sorted[next].task.steps);
            next += 1;
        }
        let wish_of = |rank: usize| &wishes[crowd.grid.keys()[rank] as usize];
        // In a loop of its own, the eight fetches from memory overlap.
        for (lane, &rank) in ranks[..lanes].iter().enumerate() {
            scratch.batch.set_wish(lane, wish_of(rank), crowd.sorted[rank].velocity);
        }
        let mut wall_clearances = [0.0; LANES];
        if around.model == SteeringModel::Natural {
            for (lane, &rank) in ranks[..lanes].iter().enumerate() {
                wall_clearances[lane] =
                    gather_obstacles(simd, (lane, rank), wish_of(rank), crowd, around, scratch);
            }
        }
        scratch.batch.solve(simd, around.rhythm.dt);
        for (lane, &rank) in ranks[..lanes].iter().enumerate() {
            moves[rank - first] = scratch.batch.outcome(lane, wall_clearances[lane]);
        }
    }
}

/// Returns a distance within which there is no wall.
#[inline(always)]
fn gather_obstacles<S: Simd>(
    simd: S,
    (lane, rank): (usize, usize),
    wish: &Wish,
    crowd: &Crowd,
    around: &Surroundings<'_>,
    scratch: &mut Scratch,
) -> f32 {
    let (me, tick) = (&crowd.sorted[rank], around.rhythm.dt);
    // Beyond this gap no step can take too much of it.
    let contact_gap = 2.0 * (wish.top_speed * wish.dt + MOST_DRIFT * tick) + 0.01;
    let all_round = contact_gap.at_least(wish.elbow_room).at_least(wish.back_off_gap);
    // Only those ahead are slid past, so the search is moved that way by half of its extra reach.
    let lead = wish.free * (0.5 * wish.braking_time);
    let reach = me.radius + all_round + lead.length();

    scratch.edges.clear();
    let (mut count, mut wall_clearance) = (0, wish.wall_clearance);
    if !around.walls.is_empty() && wall_clearance < reach + lead.length() {
        (count, wall_clearance) = gather_walls(lane, me, reach + lead.length(), around, scratch);
    }
    crowd.grid.search(
        simd,
        me.position + lead.as_dvec2(),
        reach + crowd.widest,
        rank,
        &mut scratch.found,
    );
    let mut overlaps = 0;
    for other_rank in scratch.found.ranks() {
        let other = &crowd.sorted[other_rank];
        let (mut offset, mut width) = (me.offset_to(other), me.radius + other.radius);
        let is_usual = me.shares_floor_with(other)
            & !other.is_cramped
            & (offset.length_squared() >= width * width);
        if !is_usual {
            overlaps +=
                usize::from(me.shares_floor_with(other) && offset.length_squared() < width * width);
            if !me.shares_floor_with(other) {
                continue;
            } else if overlaps > MOST_OVERLAPS {
                break;
            } else if offset.length_squared() < 1e-10 {
                offset = (bearing_in_heap(other_rank) - bearing_in_heap(rank)) * 1e-3;
            }
            width += if other.is_cramped && me.role != Role::Walker { CRAMPED_ROOM } else { 0.0 };
        }
        let is_hidden = scratch.edges.iter().any(|edge| edge.crossing(offset).is_some());
        let standing =
            if is_hidden { Standing::Hidden } else { precedence((rank, me), (other_rank, other)) };
        let (velocity, coasting) = (other.velocity, tick * f32::from(other.coasting));
        scratch.batch.set_obstacle(
            lane,
            count,
            Obstacle { offset, width, velocity, coasting, intended: other.intended, standing },
        );
        count += 1;
    }
    wall_clearance
}

/// Returns how many walls are within `reach`, and a distance within which there is none.
#[inline(never)]
fn gather_walls(
    lane: usize,
    me: &Neighbour,
    reach: f32,
    around: &Surroundings<'_>,
    scratch: &mut Scratch,
) -> (usize, f32) {
    let (mut count, mut clearance) = (0, WALL_SEARCH.at_least(reach + 0.3));
    around.walls.around(me.feet(), clearance, &mut scratch.edges);
    for edge in &scratch.edges {
        let (mut offset, length) = (edge.nearest(), edge.nearest().length());
        clearance = clearance.at_most(length);
        // One who is on unwalkable ground is let off it.
        if length > reach
            || edge.kind == WallKind::Unwalkable && around.walls.encloses(edge, me.feet())
        {
            continue;
        } else if length == 0.0 {
            offset = (edge.end - edge.start).perp().normalize_or(Vec2::X) * 1e-4;
        }
        let (velocity, coasting, intended, standing) =
            (Vec2::ZERO, 0.0, Vec2::ZERO, Standing::Wall);
        scratch.batch.set_obstacle(
            lane,
            count,
            Obstacle { offset, width: me.radius, velocity, coasting, intended, standing },
        );
        count += 1;
    }
    (count, clearance)
}

#[inline(always)]
fn precedence(
    (rank, me): (usize, &Neighbour),
    (other_rank, other): (usize, &Neighbour),
) -> Standing {
    let is_first =
        (other.way_left < me.way_left) | ((other.way_left == me.way_left) & (other_rank < rank));
    if is_first | other.role.is_user() {
        Standing::First
    } else if matches!(other.role, Role::Stander(_)) {
        Standing::Still
    } else {
        Standing::Second
    }
}

/// Bodies on the very same point part as if they stood round a tiny circle, by the golden angle.
#[cold]
fn bearing_in_heap(rank: usize) -> Vec2 {
    let share_of_turn = (rank as u32).wrapping_mul(0x9e37_79b9) as f32 / u32::MAX as f32;
    direction(share_of_turn * std::f32::consts::TAU)
}
