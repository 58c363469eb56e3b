//! Finds the walls and bodies that are near enough to matter to a step.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::Surroundings;
use super::courtesy::CRAMPED_ROOM;
use super::limits::{Bodies, ELBOW_ROOM, Limits, MOST_DRIFT, WALL_BRAKING};
use super::moves::Wish;
use super::precedence::Pairs;
use super::senses::Senses;
use crate::base::math::{Bounded, direction};
use crate::base::simd::{
    LANES, VectorRow, Vectors, Words, each, gather, gather_words, has, lanes, only, set_lanes,
    splat,
};
use crate::base::vector_list::VectorList;
use crate::space::{Crowd, NearWalls, Neighbour, NeighbourFlags, SearchResults};

/// In a heap of bodies, each minds no more than this many of those that it overlaps.
const MOST_OVERLAPS: usize = 12;
/// Added to the key of a body behind a wall: it must not be touched, and is otherwise ignored.
const HIDDEN: u32 = 1 << 31;

/// Where in [`Obstacles`] those of one step are.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Hemming {
    first_body: u32,
    bodies: u32,
    first_wall: u32,
    walls: u32,
    /// No wall is nearer to the agent's centre than this.
    pub wall_clearance: f32,
}

impl Hemming {
    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        (self.bodies + self.walls) as usize
    }
}

/// Those of many steps, end to end.
#[derive(Debug, Clone)]
pub(super) struct Obstacles {
    bodies: SearchResults,
    /// The way to the nearest point of each.
    walls: VectorList,
}

impl Obstacles {
    pub(super) fn with_room(steps: usize) -> Self {
        Self {
            bodies: SearchResults::with_room(12 * steps),
            walls: VectorList::with_room(2 * steps),
        }
    }

    pub(super) fn clear(&mut self) {
        self.bodies.truncate(0);
        self.walls.clear();
    }

    /// Adds those of the agent with this key.
    #[inline(always)]
    pub(super) fn find<S: Simd>(
        &mut self,
        simd: S,
        (key, wish): (usize, &Wish),
        crowd: &Crowd,
        around: &Surroundings<'_>,
        senses: &mut Senses,
    ) -> Hemming {
        let me = &crowd.bodies[key];
        // Beyond this gap no step can take too much of it.
        let contact_gap = 2.0 * (wish.top_speed * wish.dt + MOST_DRIFT * around.rhythm.dt) + 0.01;
        let all_round = contact_gap.at_least(wish.elbow_room).at_least(wish.back_off_gap);
        // Only those ahead are slid past, so the search is moved that way by half of its extra reach.
        let lead = wish.free * (0.5 * wish.braking_time);
        let reach = me.radius + all_round + lead.length();

        let (first_body, first_wall) = (self.bodies.keys().len(), self.walls.len());
        crowd.grid.search(
            simd,
            me.position + lead.as_dvec2(),
            reach + crowd.widest,
            key,
            &mut self.bodies,
        );
        if self.bodies.keys().len() - first_body > MOST_OVERLAPS {
            self.thin_out(first_body, me, crowd);
        }
        self.bodies.prefetch(first_body, &crowd.bodies);
        let mut wall_clearance = wish.wall_clearance;
        let felt = me.radius
            + all_round.at_least(WALL_BRAKING * 2.0 * lead.length() + wish.elbow_room - ELBOW_ROOM);
        let is_beyond_clearance = |&key: &u32| {
            let other = &crowd.bodies[key as usize];
            me.offset_to(other).length() - other.radius > wish.wall_clearance
        };
        // A wall matters if it may be felt, or may hide a body.
        if !around.walls.is_empty()
            && (wall_clearance <= felt
                || wall_clearance < reach + lead.length()
                    && self.bodies.keys()[first_body..].iter().any(is_beyond_clearance))
        {
            let (Senses { walls, near, .. }, circle) = (senses, (me.feet(), reach + lead.length()));
            // One who is on unwalkable ground is let off it.
            wall_clearance = walls.around(simd, around.walls, circle, felt, near);
            self.feel(simd, near, felt);
            self.mark_hidden(simd, first_body, me, crowd, near);
        }
        Hemming {
            first_body: first_body as u32,
            bodies: (self.bodies.keys().len() - first_body) as u32,
            first_wall: first_wall as u32,
            walls: (self.walls.len() - first_wall) as u32,
            wall_clearance,
        }
    }

    /// Drops those on other floors, and most of a heap.
    #[inline(never)]
    fn thin_out(&mut self, first: usize, me: &Neighbour, crowd: &Crowd) {
        let mut overlaps = 0;
        self.bodies.revise(first, |key| {
            let other = &crowd.bodies[key as usize];
            let width = me.radius + other.radius;
            let is_overlap = me.offset_to(other).length_squared() < width * width;
            overlaps += usize::from(me.shares_floor_with(other) && is_overlap);
            (me.shares_floor_with(other) && overlaps <= MOST_OVERLAPS).then_some(key)
        });
    }

    /// Adds the walls within `reach`.
    #[inline(always)]
    fn feel<S: Simd>(&mut self, simd: S, near: &NearWalls, reach: f32) {
        for first in near.rows() {
            let (is_there, ways) = near.ways(simd, first);
            let (length, mut ways) = (ways.length(), VectorRow::of(ways));
            for lane in set_lanes((is_there & length.simd_eq(0.0)).to_bitmask()) {
                let (start, end) = near.ends(first + lane);
                ways.set(lane, (end - start).perp().normalize_or(Vec2::X) * 1e-4);
            }
            self.walls.add(is_there & length.simd_le(reach), ways.load(simd));
        }
    }

    #[inline(always)]
    fn mark_hidden<S: Simd>(
        &mut self,
        simd: S,
        first: usize,
        me: &Neighbour,
        crowd: &Crowd,
        near: &NearWalls,
    ) {
        for key in &mut self.bodies.keys_mut()[first..] {
            *key |= if near.hide(simd, me.offset_to(&crowd.bodies[*key as usize])) {
                HIDDEN
            } else {
                0
            };
        }
    }

    /// Tells the limits what hems in the agents with these keys.
    #[inline(always)]
    pub(super) fn impose<S: Simd>(
        &self,
        limits: &mut Limits<'_, S>,
        keys: [usize; LANES],
        hemmings: &[&Hemming; LANES],
        crowd: &Crowd,
    ) {
        let simd = limits.simd();
        let mine = lanes(|lane| &crowd.bodies[keys[lane]]);
        let radius = gather(simd, &mine, |it| it.radius);
        for row in 0..gather_words(simd, hemmings, |it| it.walls).reduce_max() {
            let way = |it: &Hemming| self.walls.get((it.first_wall + row) as usize);
            let is_there = gather_words(simd, hemmings, |it| it.walls).simd_gt(row);
            limits.mind_walls(
                is_there,
                Vectors::gather(simd, hemmings, way).only(is_there),
                only(is_there, radius),
            );
        }

        let (counts, found) = (gather_words(simd, hemmings, |it| it.bodies), self.bodies.keys());
        let own_keys = Words::load_array(simd, lanes(|lane| keys[lane] as u32));
        let (z, way_left) = (gather(simd, &mine, |it| it.z), gather(simd, &mine, |it| it.way_left));
        let is_standing = has(gather_words(simd, &mine, |it| it.flags.0), NeighbourFlags::STANDER);

        let seen_velocity = Vectors::gather(simd, &mine, |it| it.velocity);
        for row in 0..counts.reduce_max() {
            // A lane whose own list has ended reads on into the next, and is masked.
            let marked =
                each(hemmings, |it| found[((it.first_body + row) as usize).min(found.len() - 1)]);
            let others = lanes(|lane| &crowd.bodies[(marked[lane] & !HIDDEN) as usize]);
            let (marked, flags) =
                (Words::load_array(simd, marked), gather_words(simd, &others, |it| it.flags.0));
            let is_there =
                counts.simd_gt(row) & Neighbour::share_floors(z, gather(simd, &others, |it| it.z));
            let mut offset = Vectors::of(simd, lanes(|lane| mine[lane].offset_to(others[lane])));
            let is_on_the_spot = is_there & offset.dot(offset).simd_lt(1e-10);
            if is_on_the_spot.any_true() {
                let parted = Vectors::of(simd, ways_in_heap(keys, marked.to_array()));
                offset = Vectors::select(is_on_the_spot, parted, offset);
            }
            let width = radius + gather(simd, &others, |it| it.radius);
            let room =
                only(is_standing & has(flags, NeighbourFlags::CRAMPED), splat(simd, CRAMPED_ROOM));
            let is_seen = is_there & !has(marked, HIDDEN);
            let velocity = Vectors::gather(simd, &others, |it| it.velocity).only(is_there);
            let drift = (velocity + seen_velocity) * 0.5;
            let lead =
                Pairs { mine: &mine, others: &others, offset, drift }.lead(is_seen, way_left);
            let is_ahead = lead.simd_gt(0.0) | (lead.simd_eq(0.0) & marked.simd_lt(own_keys));
            let is_first = is_seen & (is_ahead | has(flags, NeighbourFlags::USER));

            limits.mind_bodies(Bodies {
                is_there,
                is_first,
                is_second: is_seen & !is_first,
                is_still: is_seen & !is_first & has(flags, NeighbourFlags::STANDER),
                offset: offset.only(is_there),
                width: only(is_there, width + room),
                velocity,
                drift,
                coasting: (flags & NeighbourFlags::COASTING).cast_signed().to_float(),
                intended: Vectors::gather(simd, &others, |it| it.intended),
            });
        }
    }
}

/// Bodies on the very same point part as if they stood round a tiny circle, by the golden angle.
#[cold]
fn ways_in_heap(keys: [usize; LANES], others: [u32; LANES]) -> [Vec2; LANES] {
    let bearing = |key: u32| {
        let share_of_turn = key.wrapping_mul(0x9e37_79b9) as f32 / u32::MAX as f32;
        direction(share_of_turn * std::f32::consts::TAU)
    };
    lanes(|lane| (bearing(others[lane] & !HIDDEN) - bearing(keys[lane] as u32)) * 1e-3)
}
