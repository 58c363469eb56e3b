//! The default model's markers: a pattern that an agent carries, turned toward its course.
//!
//! On the floor, markers come and go as an agent walks, and their noise makes it weave. Carried,
//! they measure the same thing, its share of the ground about it, and their weights are constants.
//! Everything here is relative to the agent, with +x along its course.

use std::f32::consts::{PI, TAU};

use fearless_simd::prelude::*;
use glam::Vec2;

use super::equations;
use super::floor_markers::{DENSITY, REACH};
use crate::base::math::{Bounded, direction};
use crate::base::simd::{FloatRow, Floats, LANES, VectorRow, Vectors, saturated, splat};
use crate::steering::tuning::TUNING;

/// Markers on each of the concentric rings. Each stands for the same area.
const RINGS: [usize; 3] = [8, 16, 24];
const ROWS: usize = 6;
const COUNT: usize = ROWS * LANES;

#[derive(Debug, Clone)]
pub(crate) struct MarkerPattern {
    offsets: [VectorRow; ROWS],
    /// The paper's direction weights, which sum to 1.
    weights: [FloatRow; ROWS],
    /// The length of the paper's movement vector for an agent alone, in metres.
    pub(crate) lone_pull: f32,
}

impl Default for MarkerPattern {
    fn default() -> Self {
        let mut markers = Vec::new();
        for count in RINGS {
            let area_within = (markers.len() + count / 2) as f32 / COUNT as f32;
            let angles = (0..count).map(|index| (index as f32 + 0.5) * TAU / count as f32);
            markers.extend(angles.map(|angle| direction(angle) * area_within.sqrt() * REACH));
        }
        let weight = |marker: Vec2| {
            equations::direction_weight(Vec2::X, marker)
                * (1.0 - TUNING.marker_rim_fade * marker.length_squared())
        };
        let total = markers.iter().fold(0.0, |sum, &marker| sum + weight(marker));
        let mut pattern =
            Self { offsets: Default::default(), weights: Default::default(), lone_pull: 0.0 };
        for (index, &marker) in markers.iter().enumerate() {
            pattern.offsets[index / LANES].set(index % LANES, marker);
            pattern.weights[index / LANES].0[index % LANES] = weight(marker) / total;
            pattern.lone_pull += marker.x * weight(marker) / total;
        }
        pattern
    }
}

/// What the owned markers say about the way ahead.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Room {
    /// The owned share of the weighted markers, from 0 to 1.
    pub share: f32,
    /// The paper's movement vector.
    pub pull: Vec2,
}

/// What the owned markers say about comfort.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Comfort {
    /// The paper's `α`: how much the goal counts against the wish for room.
    pub goal_share: f32,
    /// The mean of the owned markers: the way to more room.
    pub roomward: Vec2,
}

/// For each marker, the least lead in squared distance that the agent has over any rival.
#[derive(Clone, Copy)]
pub(crate) struct Contest<'a, S: Simd> {
    pattern: &'a MarkerPattern,
    leads: [Floats<S>; ROWS],
    simd: S,
}

impl<'a, S: Simd> Contest<'a, S> {
    #[inline(always)]
    pub(crate) fn unopposed(simd: S, pattern: &'a MarkerPattern) -> Self {
        Self { pattern, leads: [splat(simd, TUNING.marker_softness); ROWS], simd }
    }

    #[inline(always)]
    pub(crate) fn oppose(&mut self, rival: Vec2) {
        // |marker − rival|² − |marker|² is linear in the marker.
        let (base, slope) = (rival.length_squared(), Vectors::splat(self.simd, rival * -2.0));
        for row in 0..ROWS {
            self.leads[row] =
                self.leads[row].min(self.pattern.offsets[row].load(self.simd).dot(slope) + base);
        }
    }

    /// Gives up the markers behind the wall from `start` to `end`.
    #[inline(always)]
    pub(crate) fn hide_behind(&mut self, start: Vec2, end: Vec2) {
        let (start, end) = if start.perp_dot(end) < 0.0 { (end, start) } else { (start, end) };
        let (start, end) = (Vectors::splat(self.simd, start), Vectors::splat(self.simd, end));
        for row in 0..ROWS {
            let marker = self.pattern.offsets[row].load(self.simd);
            let in_shadow = start.cross(marker).simd_ge(0.0) & marker.cross(end).simd_ge(0.0);
            let is_hidden = in_shadow & (end - start).cross(marker - start).simd_lt(0.0);
            self.leads[row] =
                is_hidden.select(splat(self.simd, -TUNING.marker_softness), self.leads[row]);
        }
    }

    #[inline(always)]
    fn shares(&self, row: usize, softness: f32) -> Floats<S> {
        saturated(self.leads[row] * (0.5 / softness) + 0.5)
    }

    #[inline(always)]
    pub(crate) fn room(&self) -> Room {
        let (mut share, mut pull) = (splat(self.simd, 0.0), Vectors::splat(self.simd, Vec2::ZERO));
        for row in 0..ROWS {
            let weight = self.shares(row, TUNING.marker_softness)
                * self.pattern.weights[row].load(self.simd);
            share += weight;
            pull = pull + self.pattern.offsets[row].load(self.simd) * weight;
        }
        let share = share.reduce_sum();
        Room { share, pull: pull.sum() / share.at_least(1e-3) }
    }

    #[inline(always)]
    pub(crate) fn comfort(&self, extraversion: f32) -> Comfort {
        let (mut count, mut sum) = (splat(self.simd, 0.0), Vectors::splat(self.simd, Vec2::ZERO));
        for row in 0..ROWS {
            let share = self.shares(row, TUNING.comfort_softness);
            count += share;
            sum = sum + self.pattern.offsets[row].load(self.simd) * share;
        }
        let count = count.reduce_sum();
        let owned = count / COUNT as f32 * DENSITY * PI * REACH * REACH;
        let bias = equations::comfort_bias(equations::comfort(
            owned,
            equations::most_markers(DENSITY, REACH),
        ));
        let goal_share = equations::goal_share(owned, bias, extraversion);
        Comfort { goal_share, roomward: sum.sum() / count.at_least(1e-3) }
    }

    /// Each marker, and the agent's share of it.
    pub(crate) fn markers(&self) -> impl Iterator<Item = (Vec2, f32)> {
        (0..COUNT).map(|index| (index / LANES, index % LANES)).map(|(row, lane)| {
            (self.pattern.offsets[row].get(lane), self.shares(row, TUNING.marker_softness)[lane])
        })
    }
}
