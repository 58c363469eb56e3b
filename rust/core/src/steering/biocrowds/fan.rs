//! The default model's markers: a fan that an agent carries ahead of it.
//!
//! Each marker serves twice. As a patch of ground, it is shared with the neighbours near it, and the
//! agent's mean share sets its speed. As a candidate velocity, it is claimed by each neighbour and wall
//! that it would bring the agent too near to, and the least claimed markers set the direction.
//! Everything here is relative to the agent, with +x along its course and +y to the left.

use fearless_simd::prelude::*;
use glam::Vec2;

use crate::base::math::{Bounded, direction};
use crate::base::simd::{
    FloatRow, Floats, LANES, Mask, VectorRow, Vectors, first_lanes, only, splat,
};
use crate::steering::tuning::TUNING;

/// Two rows of markers have length 1, and the last row is for slowing down.
const ROWS: usize = 3;

#[derive(Debug, Clone)]
pub(crate) struct MarkerFan {
    markers: [VectorRow; ROWS],
    lengths: [FloatRow; ROWS],
    /// The direction of the fan's left edge.
    edge: Vec2,
    /// The mean length that an agent chooses when nothing claims a marker.
    lone_length: f32,
}

impl Default for MarkerFan {
    fn default() -> Self {
        let mut fan = Self {
            markers: Default::default(),
            lengths: Default::default(),
            edge: direction(TUNING.fan_angle),
            lone_length: 0.0,
        };
        let (mut weights, mut lengths) = (0.0, 0.0);
        let ring = |count: usize, length: f32| {
            let angle = move |index: usize| ((2 * index + 1) as f32 - count as f32) / count as f32;
            (0..count)
                .map(move |index| (direction(angle(index) * TUNING.fan_angle) * length, length))
        };
        let all = || ring(2 * LANES, 1.0).chain(ring(LANES, TUNING.slow_marker_length));
        let best = all().fold(0.0, |best, (marker, _)| marker.x.at_least(best));
        for (index, (marker, length)) in all().enumerate() {
            fan.markers[index / LANES].set(index % LANES, marker);
            fan.lengths[index / LANES].0[index % LANES] = length;
            let closeness = (1.0 - (best - marker.x) / TUNING.choice_softness).at_least(0.0);
            weights += closeness * closeness;
            lengths += closeness * closeness * length;
        }
        Self { lone_length: lengths / weights, ..fan }
    }
}

/// The markers as ground.
pub(crate) struct Room<'a, S: Simd> {
    fan: &'a MarkerFan,
    /// The agent's own weight on each marker, which is 1, plus its neighbours'.
    sharers: [Floats<S>; ROWS],
    is_seen: [Mask<S>; ROWS],
}

impl<'a, S: Simd> Room<'a, S> {
    #[inline(always)]
    pub(crate) fn empty(simd: S, fan: &'a MarkerFan) -> Self {
        Self { fan, sharers: [splat(simd, 1.0); ROWS], is_seen: [first_lanes(simd, LANES); ROWS] }
    }

    /// Set for the neighbours at these offsets who may be near a marker.
    #[inline(always)]
    pub(crate) fn is_shared_with(&self, offset: Vectors<S>) -> Mask<S> {
        let reach = TUNING.marker_reach + TUNING.room_radius;
        let rearmost = self.fan.edge.x * TUNING.slow_marker_length * TUNING.marker_reach;
        offset.dot(offset).simd_lt(reach * reach) & offset.x.simd_gt(rearmost - TUNING.room_radius)
    }

    /// Shares the ground round `offset` with a neighbour of this weight.
    #[inline(always)]
    pub(crate) fn share_with(&mut self, offset: Vec2, weight: f32) {
        let (simd, scale) = (self.sharers[0].simd, TUNING.room_radius.recip());
        let neighbour = Vectors::splat(simd, offset * scale);
        for (sharers, markers) in self.sharers.iter_mut().zip(&self.fan.markers) {
            let apart = markers.load(simd) * (TUNING.marker_reach * scale) - neighbour;
            let nearness = (-apart.dot(apart) + 1.0).max(0.0);
            *sharers += nearness * nearness * weight;
        }
    }

    /// Leaves out the markers behind the wall from `start` to `end`.
    #[inline(always)]
    pub(crate) fn hide_behind(&mut self, start: Vec2, end: Vec2) {
        let simd = self.sharers[0].simd;
        let (start, end) = if start.perp_dot(end) < 0.0 { (end, start) } else { (start, end) };
        let along = Vectors::splat(simd, (end - start) * TUNING.marker_reach);
        let (area, [start, end]) =
            (start.perp_dot(end), [start, end].map(|it| Vectors::splat(simd, it)));
        for (is_seen, markers) in self.is_seen.iter_mut().zip(&self.fan.markers) {
            let marker = markers.load(simd);
            let in_shadow = start.cross(marker).min(marker.cross(end));
            *is_seen &= in_shadow.min(marker.cross(along) - area).simd_lt(0.0);
        }
    }

    #[inline(always)]
    fn shares(&self, row: usize) -> Floats<S> {
        only(self.is_seen[row], splat(self.sharers[row].simd, 1.0) / self.sharers[row])
    }

    /// The agent's mean share of the markers that it sees, from 0 to 1.
    #[inline(always)]
    pub(crate) fn share(&self) -> f32 {
        let sum = (self.shares(0) + self.shares(1) + self.shares(2)).reduce_sum();
        let seen: u32 = self.is_seen.iter().map(|row| row.to_bitmask().count_ones()).sum();
        if seen > 0 { sum / seen as f32 } else { 1.0 }
    }

    /// Where each marker lies on the ground, and the agent's share of it.
    pub(crate) fn markers(&self) -> impl Iterator<Item = (Vec2, f32)> {
        (0..ROWS * LANES).map(|index| (index / LANES, index % LANES)).map(|(row, lane)| {
            (self.fan.markers[row].get(lane) * TUNING.marker_reach, self.shares(row)[lane])
        })
    }
}

/// Something round that moves at a constant velocity, and that the agent keeps clear of.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Rival {
    pub offset: Vec2,
    pub velocity: Vec2,
    /// The distance between centres that the agent wants to keep, in metres.
    pub berth: f32,
    /// The cost of a marker that leads squarely into the rival at once.
    pub weight: f32,
}

/// The markers as candidate velocities.
pub(crate) struct Claims<'a, S: Simd> {
    fan: &'a MarkerFan,
    velocities: [Vectors<S>; ROWS],
    costs: [Floats<S>; ROWS],
    speed: f32,
    /// The seconds until the agent stops. Nothing after that is a collision.
    time_left: f32,
}

impl<'a, S: Simd> Claims<'a, S> {
    #[inline(always)]
    pub(crate) fn none(simd: S, fan: &'a MarkerFan, speed: f32, time_left: f32) -> Self {
        let [a, b, c] = &fan.markers;
        let velocities = [a.load(simd) * speed, b.load(simd) * speed, c.load(simd) * speed];
        Self { fan, velocities, costs: [splat(simd, 0.0); ROWS], speed, time_left }
    }

    /// Lets the claims that are added from now on look no further ahead than this.
    #[inline(always)]
    pub(crate) fn shorten(&mut self, seconds: f32) {
        self.time_left = self.time_left.at_most(seconds);
    }

    /// Set for the rivals whose berths the best aimed marker could reach in time. No other claims any.
    #[inline(always)]
    pub(crate) fn may_meet(
        &self,
        offset: Vectors<S>,
        velocity: Vectors<S>,
        berth: Floats<S>,
    ) -> Mask<S> {
        let ((toward, distance), edge) = (offset.direction_and_length(), self.fan.edge);
        let past_the_edge = (toward.x * edge.x + toward.y.abs() * edge.y).max(0.0);
        let aim = toward.x.simd_gt(edge.x).select(splat(berth.simd, 1.0), past_the_edge);
        let closing = aim * self.speed - toward.dot(velocity);
        (closing * TUNING.contest_horizon.at_most(self.time_left))
            .simd_gt((distance - berth).max(0.0))
    }

    /// A rival claims a marker by how deep and how soon the closest approach cuts into its berth. If
    /// the agent is inside the berth already, only getting nearer counts.
    #[inline(always)]
    pub(crate) fn add_rival(&mut self, Rival { offset, velocity, berth, weight }: Rival) {
        let simd = self.costs[0].simd;
        let (depth_now, weight) =
            ((berth * berth - offset.length_squared()).at_most(0.0), weight / (berth * berth));
        let [offset, velocity] = [offset, velocity].map(|it| Vectors::splat(simd, it));
        let horizon = TUNING.contest_horizon.at_most(self.time_left);
        for (cost, &candidate) in self.costs.iter_mut().zip(&self.velocities) {
            let closing = candidate - velocity;
            let (approach, speed_squared) = (offset.dot(closing), closing.dot(closing) + 1e-4);
            let time = (approach / speed_squared).max(0.0).min(horizon);
            let depth = (time * (approach + approach - time * speed_squared) + depth_now).max(0.0);
            let urgency = time * -TUNING.contest_horizon.recip() + 1.0;
            *cost += depth * urgency * urgency * weight;
        }
    }

    /// A wall, `gap` metres off in the direction `normal`, claims a marker by how far past it that leads.
    #[inline(always)]
    pub(crate) fn add_wall(&mut self, normal: Vec2, gap: f32) {
        let horizon = TUNING.wall_horizon.at_most(self.time_left);
        let normal = Vectors::splat(self.costs[0].simd, normal * horizon);
        for (cost, candidate) in self.costs.iter_mut().zip(&self.velocities) {
            *cost += (candidate.dot(normal) - gap).max(0.0) * TUNING.wall_claim;
        }
    }

    /// The mean of the cheapest markers, as a share of the speed. Progress lowers a marker's cost, and
    /// each unit that it leads to the left adds `lean`.
    #[inline(always)]
    pub(crate) fn choose(mut self, lean: f32) -> Vec2 {
        let simd = self.costs[0].simd;
        for (cost, markers) in self.costs.iter_mut().zip(&self.fan.markers) {
            *cost += markers.y.load(simd) * lean - markers.x.load(simd);
        }
        let least = self.costs[0].min(self.costs[1]).min(self.costs[2]).reduce_min();
        let zero = splat(simd, 0.0);
        let (mut weights, mut lengths, mut sum) = (zero, zero, Vectors { x: zero, y: zero });
        for row in 0..ROWS {
            let closeness =
                ((self.costs[row] - least) * -TUNING.choice_softness.recip() + 1.0).max(0.0);
            let weight = closeness * closeness;
            weights += weight;
            lengths += self.fan.lengths[row].load(simd) * weight;
            sum = sum + self.fan.markers[row].load(simd) * weight;
        }
        let pace = lengths.reduce_sum() / (weights.reduce_sum() * self.fan.lone_length);
        sum.sum().normalize_or(Vec2::X) * pace.at_most(1.0)
    }
}
