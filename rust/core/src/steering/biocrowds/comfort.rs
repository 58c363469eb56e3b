//! The default model's measure of comfort: a disc of markers that an agent carries with it.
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
use crate::base::simd::{FloatRow, LANES, VectorRow, Vectors, saturated, splat};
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
    lone_pull: f32,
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

/// What the owned markers say about comfort. Vectors are shares of a lone agent's movement vector.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Comfort {
    /// The paper's `α`: how much the goal counts against the wish for room.
    pub goal_share: f32,
    /// The mean of the owned markers: the way to more room.
    pub roomward: Vec2,
    /// The paper's movement vector.
    pub pull: Vec2,
}

impl MarkerPattern {
    /// The comfort of an agent among neighbours at these offsets.
    #[inline(always)]
    pub(crate) fn comfort<S: Simd>(
        &self,
        simd: S,
        neighbours: impl Iterator<Item = Vec2>,
        extraversion: f32,
    ) -> Comfort {
        // Each marker's least lead in squared distance over any neighbour, which is linear in the marker.
        let mut leads = [splat(simd, TUNING.comfort_softness); ROWS];
        for offset in neighbours {
            let (base, slope) = (offset.length_squared(), Vectors::splat(simd, offset * -2.0));
            for (lead, markers) in leads.iter_mut().zip(&self.offsets) {
                *lead = lead.min(markers.load(simd).dot(slope) + base);
            }
        }
        let nothing = (splat(simd, 0.0), Vectors::splat(simd, Vec2::ZERO));
        let ((mut count, mut sum), (mut weight, mut pull)) = (nothing, nothing);
        for (lead, (markers, weights)) in
            leads.into_iter().zip(self.offsets.iter().zip(&self.weights))
        {
            let share = saturated(lead * (0.5 / TUNING.comfort_softness) + 0.5);
            let (markers, weighted) = (markers.load(simd), share * weights.load(simd));
            (count, sum) = (count + share, sum + markers * share);
            (weight, pull) = (weight + weighted, pull + markers * weighted);
        }
        let count = count.reduce_sum();
        let owned = count / COUNT as f32 * DENSITY * PI * REACH * REACH;
        let comfort = equations::comfort(owned, equations::most_markers(DENSITY, REACH));
        let goal_share =
            equations::goal_share(owned, equations::comfort_bias(comfort), extraversion);
        let roomward = sum.sum() / (count.at_least(1e-3) * self.lone_pull);
        let goalward = pull.sum() / (weight.reduce_sum().at_least(1e-3) * self.lone_pull);
        Comfort { goal_share, roomward, pull: roomward.lerp(goalward, goal_share) }
    }
}
