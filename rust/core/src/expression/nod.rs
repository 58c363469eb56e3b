//! One nod: two or three dips of the head, each smaller than the last.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::curves::{LONG_AGO, bump, is_share, is_time};
use crate::base::random::Rng;

/// The first dip of the strongest nod, in degrees.
const DEEPEST: f32 = 9.0;
const STRENGTH: Range<f32> = 0.45..1.0;
/// Dips a second. Listeners' nods lie from 2.6 to 6.5 Hz, and the slower ones read best on screen.
const FREQUENCY: Range<f32> = 2.6..3.8;
/// Each dip's depth against the first's. The last is markedly the smallest.
const TWO_DIPS: [f32; 2] = [1.0, 0.45];
const THREE_DIPS: [f32; 3] = [1.0, 0.7, 0.3];
const THREE_DIPS_CHANCE: f32 = 0.4;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Nod {
    pub start: f64,
    pub strength: f32,
    seconds: f32,
    has_three_dips: bool,
}

impl Nod {
    pub(super) const NONE: Self =
        Self { start: LONG_AGO, strength: 0.0, seconds: 1.0, has_three_dips: false };

    pub(super) fn new(start: f64, rng: &mut Rng) -> Self {
        let (strength, has_three_dips) = (rng.between(STRENGTH), rng.chance(THREE_DIPS_CHANCE));
        let nod = Self { start, strength, seconds: 0.0, has_three_dips };
        Self { seconds: nod.dips().len() as f32 / rng.between(FREQUENCY), ..nod }
    }

    #[inline]
    pub(super) fn end(&self) -> f64 {
        self.start + f64::from(self.seconds)
    }

    /// Degrees upward, or `None` outside the nod.
    #[inline]
    pub(super) fn pitch(&self, time: f64) -> Option<f32> {
        (self.start..self.end()).contains(&time).then(|| {
            let dips = self.dips();
            let place = (time - self.start) as f32 / self.seconds * dips.len() as f32;
            let dip = (place as usize).min(dips.len() - 1);
            0.0 - DEEPEST * self.strength * dips[dip] * bump(place - dip as f32)
        })
    }

    fn dips(&self) -> &'static [f32] {
        if self.has_three_dips { &THREE_DIPS } else { &TWO_DIPS }
    }

    pub(super) fn is_valid(&self) -> bool {
        is_time(self.start) && is_share(self.strength) && (0.1..=2.0).contains(&self.seconds)
    }
}
