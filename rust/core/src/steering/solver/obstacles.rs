//! The broad phase: finds the walls and bodies that are near enough to constrain a step.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::constraints::{Bodies, Constraints};
use super::io::StepRequest;
use super::right_of_way::Pairs;
use crate::base::math::{Bounded, direction};
use crate::base::simd::{
    LANES, VectorRow, Vectors, Words, each, gather, gather_words, has, lanes, only, set_lanes,
};
use crate::base::vector_list::VectorList;
use crate::space::{
    Crowd, Cylinder, Level, NearWalls, Neighbour, NeighbourFlags, SearchResults, WallCache,
    WallQuery,
};
use crate::steering::tuning::TUNING;

/// In a heap of bodies, an agent is constrained by no more than this many that it overlaps.
const MOST_OVERLAPS: usize = 12;
/// Marks the index of a body behind a wall, which gives a hard constraint and no soft one.
const HIDDEN: u32 = 1 << 31;

/// One worker's memory for wall queries.
#[derive(Debug, Clone, Default)]
pub(crate) struct WallScratch {
    pub cache: WallCache,
    pub near: NearWalls,
    /// For a second query while `near` is in use.
    pub spare: NearWalls,
}

/// The part of [`Obstacles`] that belongs to one step.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct ObstacleRange {
    first_body: u32,
    bodies: u32,
    first_wall: u32,
    walls: u32,
    /// No wall is nearer to the agent's centre than this.
    pub wall_clearance: f32,
}

impl ObstacleRange {
    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        (self.bodies + self.walls) as usize
    }
}

/// The obstacles of many steps, end to end.
#[derive(Debug, Clone)]
pub(crate) struct Obstacles {
    bodies: SearchResults,
    /// The offset to the nearest point of each wall.
    walls: VectorList,
}

impl Obstacles {
    pub(crate) fn with_room(steps: usize) -> Self {
        Self {
            bodies: SearchResults::with_room(12 * steps),
            walls: VectorList::with_room(2 * steps),
        }
    }

    pub(crate) fn clear(&mut self) {
        self.bodies.truncate(0);
        self.walls.clear();
    }

    /// Adds the obstacles of the agent at this index. `tick` is the length of a tick, in seconds.
    #[inline(always)]
    pub(crate) fn find<S: Simd>(
        &mut self,
        simd: S,
        (index, request): (usize, &StepRequest),
        crowd: &Crowd,
        (level, tick): (&Level, f32),
        scratch: &mut WallScratch,
    ) -> ObstacleRange {
        let me = &crowd.bodies[index];
        // No step can use more than its share of a gap that is wider than this.
        let contact_gap = 2.0 * (request.top_speed * request.dt + TUNING.most_drift * tick) + 0.01;
        let soft_gap = request.slide_reach.at_least(TUNING.back_off_gap).at_least(TUNING.heap_gap);
        let reach = me.radius + contact_gap.at_least(soft_gap);

        let (first_body, first_wall) = (self.bodies.keys().len(), self.walls.len());
        let around =
            crowd.on_floor(me.position, me.z, reach + crowd.reaches.near(me.position, reach));
        let is_whole = crowd.grid.search(simd, around, index, &mut self.bodies);
        if self.bodies.keys().len() - first_body > MOST_OVERLAPS {
            let overlaps = self.thin_out(first_body, (me, reach), crowd, tick);
            // Only a body that is already in a heap may miss a neighbour.
            if !is_whole && overlaps <= MOST_OVERLAPS {
                self.search_slowly(first_body, (index, reach), (crowd, around), tick);
            }
        }
        self.bodies.prefetch(first_body, &crowd.bodies);
        let mut wall_clearance = request.wall_clearance;
        let wall_time = request.dt.at_least(request.slide_time / TUNING.wall_slide);
        let wall_reach =
            me.radius + (request.top_speed * wall_time + 0.01).at_least(TUNING.back_off_gap);
        let is_beyond_clearance = |&index: &u32| {
            let other = &crowd.bodies[index as usize];
            me.offset_to(other).length() - other.radius > request.wall_clearance
        };
        // The walls are queried only if one may constrain the step, or may hide a body.
        if level.has_obstacles()
            && (wall_clearance <= wall_reach
                || wall_clearance < reach
                    && self.bodies.keys()[first_body..].iter().any(is_beyond_clearance))
        {
            let (WallScratch { cache, near, .. }, reach) = (scratch, reach.at_least(wall_reach));
            let query =
                WallQuery { feet: me.feet(), radius: me.radius, reach, may_leave_unwalkable: true };
            wall_clearance = cache.around(simd, level, query, near);
            self.add_walls_within(simd, near, wall_reach);
            self.mark_hidden(simd, first_body, me, crowd, near);
        }
        ObstacleRange {
            first_body: first_body as u32,
            bodies: (self.bodies.keys().len() - first_body) as u32,
            first_wall: first_wall as u32,
            walls: (self.walls.len() - first_wall) as u32,
            wall_clearance,
        }
    }

    /// Drops the bodies that do not come within `reach` of the agent's centre, and most of a heap. It
    /// returns how many bodies the agent overlaps.
    #[inline(never)]
    fn thin_out(
        &mut self,
        first: usize,
        (me, reach): (&Neighbour, f32),
        crowd: &Crowd,
        tick: f32,
    ) -> usize {
        let mut overlaps = 0;
        self.bodies.revise(first, |index| {
            is_obstacle(&crowd.bodies[index as usize], (me, reach), tick, &mut overlaps)
                .then_some(index)
        });
        overlaps
    }

    /// Searches again without a limit, as for a very wide body among very small ones.
    #[cold]
    fn search_slowly(
        &mut self,
        first: usize,
        (own, reach): (usize, f32),
        (crowd, around): (&Crowd, Cylinder),
        tick: f32,
    ) {
        self.bodies.truncate(first);
        let (me, mut overlaps) = (&crowd.bodies[own], 0);
        for (index, _) in crowd.grid.near(around).filter(|&(index, _)| index != own) {
            if is_obstacle(&crowd.bodies[index], (me, reach), tick, &mut overlaps) {
                self.bodies.push(index as u32);
            } else if overlaps > MOST_OVERLAPS {
                break;
            }
        }
    }

    /// Adds the walls within `reach`.
    #[inline(always)]
    fn add_walls_within<S: Simd>(&mut self, simd: S, near: &NearWalls, reach: f32) {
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
        for index in &mut self.bodies.keys_mut()[first..] {
            *index |= if near.hide(simd, me.offset_to(&crowd.bodies[*index as usize])) {
                HIDDEN
            } else {
                0
            };
        }
    }

    /// Adds the constraints of the agents at these indices.
    #[inline(always)]
    pub(super) fn constrain<S: Simd>(
        &self,
        constraints: &mut Constraints<'_, S>,
        indices: [usize; LANES],
        ranges: &[&ObstacleRange; LANES],
        crowd: &Crowd,
    ) {
        let simd = constraints.simd();
        let mine = lanes(|lane| &crowd.bodies[indices[lane]]);
        let radius = gather(simd, &mine, |it| it.radius);
        for row in 0..gather_words(simd, ranges, |it| it.walls).reduce_max() {
            let way = |it: &ObstacleRange| self.walls.get((it.first_wall + row) as usize);
            let is_there = gather_words(simd, ranges, |it| it.walls).simd_gt(row);
            constraints.add_walls(
                is_there,
                Vectors::gather(simd, ranges, way).only(is_there),
                only(is_there, radius),
            );
        }

        let (counts, found) = (gather_words(simd, ranges, |it| it.bodies), self.bodies.keys());
        let own_indices = Words::load_array(simd, lanes(|lane| indices[lane] as u32));
        let remaining = gather(simd, &mine, |it| it.remaining);
        let own_flags = gather_words(simd, &mine, |it| it.flags.0);
        let is_standing = has(own_flags, NeighbourFlags::STANDER);

        let seen_velocity = Vectors::gather(simd, &mine, |it| it.velocity);
        for row in 0..counts.reduce_max() {
            // A lane whose own list has ended reads on into the next, and is masked.
            let marked =
                each(ranges, |it| found[((it.first_body + row) as usize).min(found.len() - 1)]);
            let others = lanes(|lane| &crowd.bodies[(marked[lane] & !HIDDEN) as usize]);
            let (marked, flags) =
                (Words::load_array(simd, marked), gather_words(simd, &others, |it| it.flags.0));
            let is_there = counts.simd_gt(row);
            let mut offset = Vectors::of(simd, lanes(|lane| mine[lane].offset_to(others[lane])));
            let is_on_the_spot = is_there & offset.dot(offset).simd_lt(1e-10);
            if is_on_the_spot.any_true() {
                let parted = Vectors::of(simd, offsets_in_heap(indices, marked.to_array()));
                offset = Vectors::select(is_on_the_spot, parted, offset);
            }
            let width = radius + gather(simd, &others, |it| it.radius);
            let is_seen = is_there & !has(marked, HIDDEN);
            let velocity = Vectors::gather(simd, &others, |it| it.velocity).only(is_there);
            let drift = (velocity + seen_velocity) * 0.5;
            let lead = Pairs { mine: &mine, others: &others, offset, drift }.lead(
                is_seen,
                [own_flags, flags],
                remaining,
            );
            let is_ahead = lead.simd_gt(0.0) | (lead.simd_eq(0.0) & marked.simd_lt(own_indices));
            let is_first = is_seen & (is_ahead | has(flags, NeighbourFlags::USER));

            let is_in_heap = is_seen & is_standing & has(flags, NeighbourFlags::STANDER);
            let pressure = only(is_in_heap, NeighbourFlags::payloads(flags));
            constraints.add_bodies(Bodies {
                is_there,
                is_first,
                is_second: is_seen & !is_first,
                pressure,
                is_pressing: pressure.simd_gt(NeighbourFlags::payloads(own_flags)),
                offset: offset.only(is_there),
                width: only(is_there, width),
                velocity,
                drift,
                coasting: (flags & NeighbourFlags::COASTING).cast_signed().to_float(),
                intended: Vectors::gather(simd, &others, |it| it.intended),
                preferred: Vectors::gather(simd, &others, |it| it.preferred),
            });
        }
    }
}

/// Whether a body comes within `reach` of an agent's centre, and is not one overlap too many.
#[inline]
fn is_obstacle(
    other: &Neighbour,
    (me, reach): (&Neighbour, f32),
    tick: f32,
    overlaps: &mut usize,
) -> bool {
    let distance = me.offset_to(other).length();
    let is_overlap = distance < me.radius + other.radius;
    *overlaps += usize::from(is_overlap);
    if is_overlap { *overlaps <= MOST_OVERLAPS } else { distance <= reach + other.reach(tick) }
}

/// Bodies on the very same point part as if they stood round a tiny circle, by the golden angle.
#[cold]
fn offsets_in_heap(indices: [usize; LANES], others: [u32; LANES]) -> [Vec2; LANES] {
    let bearing = |index: u32| {
        let share_of_turn = index.wrapping_mul(0x9e37_79b9) as f32 / u32::MAX as f32;
        direction(share_of_turn * std::f32::consts::TAU)
    };
    lanes(|lane| (bearing(others[lane] & !HIDDEN) - bearing(indices[lane] as u32)) * 1e-3)
}
