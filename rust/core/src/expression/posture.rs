//! The sway and weight shifts of a standing body, and the shoulders of a walking one.

use std::ops::Range;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::curves::{Fade, is_share, is_time, phase_of, wave};
use crate::base::random::Rng;

/// Sway is a sum of harmonics of a slow cycle, whose rate in hertz differs from agent to agent.
const SWAY_RATE: Range<f32> = 0.011..0.016;
/// The number of each harmonic, and its size in metres.
const FORWARD_SWAY: [(u32, f32); 2] = [(7, 0.007), (17, 0.003)];
const SIDEWAYS_SWAY: [(u32, f32); 2] = [(5, 0.004), (13, 0.002)];

/// Standing people fidget sideways every 49 ± 16 s, which this range of seconds matches.
const SHIFT_INTERVAL: Range<f32> = 21.0..77.0;
const SHIFT_SIZE: Range<f32> = 0.3..1.0;
/// The pelvis's offset with all the weight on one leg, in metres.
const SHIFT_REACH: f32 = 0.03;

/// The seconds that a weight shift takes, and that sway takes to fade in or out.
const SHIFTING: f32 = 1.5;
const SETTLING: f32 = 0.6;
/// The seconds in which the shoulders reach an angle, and the greatest angle in degrees.
const TURNING: f32 = 0.3;
const MOST_SHOULDER_YAW: f32 = 50.0;

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Posture {
    /// 1 while the agent stands, and 0 while it walks.
    stillness: Fade,
    weight: Fade,
    /// A share of the greatest angle, to the left.
    shoulders: Fade,
    next_shift: f64,
    sway_rate: f32,
}

impl Posture {
    pub(super) fn new(now: f64, rng: &mut Rng) -> Self {
        Self {
            weight: Fade::resting_at(rng.between(-1.0..1.0)),
            // Agents that appear together must not make their first shifts together.
            next_shift: now + f64::from(rng.unit() * rng.between(SHIFT_INTERVAL)),
            sway_rate: rng.between(SWAY_RATE),
            ..Self::default()
        }
    }

    #[inline]
    pub(super) fn update(&mut self, now: f64, is_walking: bool, rng: impl FnOnce() -> Rng) {
        self.stillness.head_for(if is_walking { 0.0 } else { 1.0 }, now, SETTLING);
        if now >= self.next_shift {
            let mut rng = rng();
            let size = rng.between(SHIFT_SIZE);
            self.weight.head_for(if self.weight.to > 0.0 { -size } else { size }, now, SHIFTING);
            self.next_shift = now + f64::from(rng.between(SHIFT_INTERVAL));
        }
    }

    /// When a body that goes on standing next needs an update.
    #[inline]
    pub(super) fn next_shift(&self) -> f64 {
        self.next_shift
    }

    /// `turn` is a share of the greatest angle, to the left. Shoulders that are turned keep their side.
    #[inline]
    pub(super) fn turn_shoulders(&mut self, turn: f32, now: f64) {
        let is_opposed = turn * self.shoulders.to < 0.0;
        self.shoulders.head_for(if is_opposed { -turn } else { turn }, now, TURNING);
    }

    #[inline]
    pub(super) fn shoulder_yaw(&self, time: f64) -> f32 {
        MOST_SHOULDER_YAW * self.shoulders.at(time, TURNING)
    }

    /// The pelvis's offset and the weight shift.
    #[inline]
    pub(super) fn stance(&self, time: f64, seed: u32) -> (Vec2, f32) {
        let phase = phase_of(time * f64::from(self.sway_rate)).wrapping_add(seed);
        let sum = |harmonics: [(u32, f32); 2]| {
            let [slow, fast] =
                harmonics.map(|(number, size)| size * wave(phase.wrapping_mul(number)));
            slow + fast
        };
        let (stillness, weight) =
            (self.stillness.at(time, SETTLING), self.weight.at(time, SHIFTING));
        let sway = Vec2::new(sum(FORWARD_SWAY), sum(SIDEWAYS_SWAY) + SHIFT_REACH * weight);
        (sway * stillness, weight * stillness)
    }

    pub(super) fn is_valid(&self) -> bool {
        [self.stillness, self.weight, self.shoulders].iter().all(Fade::is_valid)
            && is_time(self.next_shift)
            && is_share(self.sway_rate)
    }
}
