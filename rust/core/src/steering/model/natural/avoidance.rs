//! Chooses an agent's velocity from its markers. Results have +x along the agent's course.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::perception::Seen;
use crate::agent::Traits;
use crate::base::math::{Bounded, ramp};
use crate::base::simd::{
    FloatRow, Floats, VectorRow, Vectors, Words, has, only, saturated, set_lanes, splat,
};
use crate::space::{NearWalls, NeighbourFlags};
use crate::steering::biocrowds::{Claims, Comfort, Rival, Room};
use crate::steering::context::SteeringCtx;
use crate::steering::tuning::TUNING;

/// One agent's surroundings at a decision.
pub(super) struct Outlook<'a, S: Simd> {
    pub simd: S,
    pub seen: &'a Seen<S>,
    pub walls: &'a NearWalls,
    pub world: &'a SteeringCtx<'a>,
    /// A unit vector, in the world.
    pub course: Vec2,
    pub traits: &'a Traits,
    /// See [`Intent::abreast`](crate::agent::Intent::abreast). It is `None` for one who walks alone.
    pub abreast: Option<f32>,
}

impl<'a, S: Simd> Outlook<'a, S> {
    /// Neighbours on the agent's own line of travel take its room. Those who cross it soon pass.
    #[inline(always)]
    pub(super) fn room(&self) -> Room<'a, S> {
        let (forward, mut room) = (self.forward(), Room::empty(self.simd, self.world.fan));
        for row in &self.seen.rows {
            let offset = row.offset.seen_from(forward) * in_human_scale(row.width);
            let alignment = row.course.dot(forward);
            let weight =
                alignment * alignment * (1.0 - TUNING.crossing_weight) + TUNING.crossing_weight;
            let is_near = row.is_there & room.is_shared_with(offset);
            let (offsets, weights) = (VectorRow::of(offset), FloatRow::of(weight));
            for lane in set_lanes(is_near.to_bitmask()) {
                room.share_with(offsets.get(lane), weights.0[lane]);
            }
        }
        for index in 0..self.walls.len() {
            let (start, end) = self.walls.ends(index);
            room.hide_behind(self.turned(start), self.turned(end));
        }
        room
    }

    /// The velocity to walk at, as a share of `free_speed`. `share` is the agent's share of its markers,
    /// and it stops after `distance` metres, and has turned its next corner after `leg`.
    #[inline(always)]
    pub(super) fn velocity(
        &self,
        share: f32,
        free_speed: f32,
        (distance, leg): (f32, f32),
    ) -> Vec2 {
        let pace = ramp(share, TUNING.packed_share, TUNING.ample_share).at_least(TUNING.least_pace);
        let speed = (free_speed * pace).at_least(1e-3);
        let mut claims = Claims::none(self.simd, self.world.fan, speed, distance / speed);
        let oncoming = self.claim_for_neighbours(&mut claims);
        // A party's formation is already fitted between the walls.
        if self.abreast.is_none() {
            claims.shorten(leg / speed);
            self.claim_for_walls(&mut claims);
        }
        // Only a crowded agent leans to its passing side, which sorts a dense counterflow into lanes.
        claims.choose(TUNING.lane_lean * oncoming * (1.0 - pace) * self.world.passing_side.sign())
            * pace
    }

    /// Returns how many of the neighbours ahead come head-on.
    #[inline(always)]
    fn claim_for_neighbours(&self, claims: &mut Claims<'_, S>) -> f32 {
        let (simd, forward, side) = (self.simd, self.forward(), self.world.passing_side.sign());
        let (mut oncoming, own_abreast) = (splat(simd, 0.0), self.abreast.unwrap_or(0.0));
        let personal_space = self.world.personal_space * self.traits.distance_factor();
        for row in &self.seen.rows {
            // Companions dodge and are dodged as one body, which is as wide as their rank.
            let abreast = NeighbourFlags::abreast(row.flags);
            let mut offset = (row.offset - row.course.perp() * abreast).seen_from(forward);
            offset.y += own_abreast;
            let space = (row.width * TUNING.slim_width.recip()).min(1.0) * personal_space;
            let berths = FloatRow::of(row.width + space + abreast.abs() + own_abreast.abs());
            let velocity = row.velocity.seen_from(forward);
            let head_on = only(row.is_there, saturated(row.course.dot(forward) * -2.0 - 1.0));
            oncoming += only(offset.x.simd_gt(0.0), head_on);
            let is_still = row.course.dot(row.course).simd_eq(0.0);
            let least = is_still
                .select(splat(simd, TUNING.least_miss_of_stander), splat(simd, TUNING.least_miss));
            offset.y =
                off_the_line(offset.y + head_on * (TUNING.passing_shift * side), least, side);
            let may_meet = row.is_there & claims.may_meet(offset, velocity, berths.load(simd));
            let (offsets, velocities) = (VectorRow::of(offset), VectorRow::of(velocity));
            let weights = FloatRow::of(self.claim_weights(row.flags));
            for lane in set_lanes(may_meet.to_bitmask()) {
                let (offset, velocity) = (offsets.get(lane), velocities.get(lane));
                let (berth, weight) = (berths.0[lane], weights.0[lane]);
                claims.add_rival(Rival { offset, velocity, berth, weight });
            }
        }
        oncoming.reduce_sum()
    }

    /// Of two walkers, the one who defers more takes more of the swerve.
    #[inline(always)]
    fn claim_weights(&self, flags: Words<S>) -> Floats<S> {
        let own = splat(self.simd, self.traits.deference().into());
        let steps = (own - NeighbourFlags::deferences(flags)) / f32::from(Traits::COURTESY_STEPS);
        let is_walker = !has(flags, NeighbourFlags::STANDER | NeighbourFlags::USER);
        let share = only(is_walker, steps.max(-1.0).min(1.0)) * TUNING.deference_shift + 1.0;
        share * (TUNING.neighbour_claim * self.traits.swerving_factor())
    }

    /// The end of a wall is walked round like a body, and its side is walked along.
    #[inline(always)]
    fn claim_for_walls(&self, claims: &mut Claims<'_, S>) {
        let mut last_end = Vec2::NAN;
        for index in 0..self.walls.len() {
            let (start, end) = self.walls.ends(index);
            let (offset, along) = (self.turned(self.walls.way(index)), end - start);
            if start.dot(along) < 0.0 && end.dot(along) > 0.0 {
                let (normal, distance) = offset.normalize_and_length();
                claims.add_wall(normal, (distance - self.traits.radius).at_least(0.0));
            } else if std::mem::replace(&mut last_end, offset) != offset {
                let berth = self.traits.radius + TUNING.corner_gap;
                claims.add_rival(Rival {
                    offset,
                    velocity: Vec2::ZERO,
                    berth,
                    weight: TUNING.corner_claim,
                });
            }
        }
    }

    /// The metres between the nearest walls on the agent's left and right.
    #[inline(always)]
    pub(super) fn width_between_walls(&self) -> Option<f32> {
        let nearest = |side: f32| {
            let ways = (0..self.walls.len()).map(|index| self.walls.way(index));
            ways.filter(|&way| self.course.perp_dot(way) * side > 0.0)
                .min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
        };
        Some(nearest(1.0)?.distance(nearest(-1.0)?))
    }

    /// Users who take only space cost no comfort.
    #[inline(always)]
    pub(super) fn comfort(&self, own_velocity: Vec2) -> Comfort {
        let (forward, own_velocity) = (self.forward(), Vectors::splat(self.simd, own_velocity));
        let mut soon = [(VectorRow::default(), 0); 2];
        for (soon, row) in soon.iter_mut().zip(&self.seen.rows) {
            let offset = row.offset * in_human_scale(row.width)
                + (row.velocity - own_velocity) * TUNING.comfort_foresight;
            let intrudes = row.is_there & !has(row.flags, NeighbourFlags::HARMLESS);
            *soon = (VectorRow::of(offset.seen_from(forward)), intrudes.to_bitmask());
        }
        let offsets =
            soon.iter().flat_map(|(row, lanes)| set_lanes(*lanes).map(|lane| row.get(lane)));
        self.world.pattern.comfort(self.simd, offsets, self.traits.extraversion)
    }

    #[inline(always)]
    fn forward(&self) -> Vectors<S> {
        Vectors::splat(self.simd, self.course)
    }

    #[inline(always)]
    fn turned(&self, vector: Vec2) -> Vec2 {
        Vec2::new(self.course.dot(vector), self.course.perp_dot(vector))
    }
}

/// The factor that makes a pair of very small or very large bodies as wide as a pair of people.
#[inline(always)]
fn in_human_scale<S: Simd>(width: Floats<S>) -> Floats<S> {
    width.max(TUNING.slim_width).min(TUNING.usual_width) / width
}

/// Moves a neighbour who is dead ahead a little aside, since the two ways round it would cancel out.
#[inline(always)]
fn off_the_line<S: Simd>(left: Floats<S>, least: Floats<S>, passing_side: f32) -> Floats<S> {
    let tie_break = if passing_side < 0.0 { -1e-3 } else { 1e-3 };
    let size = left.abs().max(least);
    (left + tie_break).simd_lt(0.0).select(-size, size)
}
