//! Fades, waves and hashes that are cheap enough to evaluate for every agent in every frame.

use serde::{Deserialize, Serialize};

use crate::base::math::Bounded;

/// The start of a motion that has never been played.
pub(super) const LONG_AGO: f64 = -1e6;
/// A time that no run reaches.
pub(super) const NEVER: f64 = 1e15;

/// Whether a restored time is one that a run could have left.
pub(super) fn is_time(time: f64) -> bool {
    time.abs() <= NEVER
}

pub(super) fn is_share(value: f32) -> bool {
    (0.0..=1.0).contains(&value)
}

/// A value from -1 to 1 that moves in a straight line, and then stays.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Fade {
    start: f64,
    from: f32,
    pub to: f32,
}

impl Fade {
    pub(super) fn resting_at(value: f32) -> Self {
        Self { start: 0.0, from: value, to: value }
    }

    #[inline]
    pub(super) fn at(&self, time: f64, seconds: f32) -> f32 {
        let share = ((time - self.start) as f32 * seconds.recip()).at_least(0.0).at_most(1.0);
        self.from + (self.to - self.from) * share
    }

    /// Heads for a new value from wherever it is now, so that it never jumps.
    pub(super) fn head_for(&mut self, to: f32, now: f64, seconds: f32) {
        if to != self.to {
            *self = Self { start: now, from: self.at(now, seconds).clamp(-1.0, 1.0), to };
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        is_time(self.start) && is_share(self.from.abs()) && is_share(self.to.abs())
    }
}

/// The fraction of a number of cycles, as a share of 2³².
#[inline]
pub(super) fn phase_of(cycles: f64) -> u32 {
    (cycles * (1_u64 << 32) as f64) as i64 as u32
}

/// Nearly a sine, made of two parabolas.
#[inline]
pub(super) fn wave(phase: u32) -> f32 {
    let x = phase.cast_signed() as f32 / (1_u32 << 31) as f32;
    4.0 * x * (1.0 - x.abs())
}

/// Rises from 0 to 1 and falls again as `share` goes from 0 to 1, with no speed at either end.
#[inline]
pub(super) fn bump(share: f32) -> f32 {
    let arch = 4.0 * share * (1.0 - share);
    arch * arch
}

/// A number from 0 up to 1 that looks random in its key.
#[inline]
pub(super) fn noise(key: u32) -> f32 {
    let mixed = key.wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8) as f32 / (1 << 24) as f32
}
