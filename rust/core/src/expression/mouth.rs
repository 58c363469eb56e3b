//! The mouth of a speaker who has no face clip.

use serde::{Deserialize, Serialize};

use super::curves::{Fade, bump, is_time, noise, phase_of, wave};
use crate::base::math::{Bounded, ramp};

/// Syllables a second. The pace drifts by this many syllables, this many times a second.
const SYLLABLE_RATE: f64 = 4.5;
const DRIFT: f32 = 0.3;
const DRIFT_RATE: f64 = 0.7;
/// The least and the most that a syllable opens the mouth.
const OPENING: [f32; 2] = [0.2, 0.7];
/// The seconds in which a murmur starts and stops, and in which the mouth follows a loudness.
const EASING: f32 = 0.08;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) enum Mouth {
    /// Moves as in speech for one phrase.
    Murmuring {
        start: f64,
        end: f64,
    },
    Following(Fade),
}

impl Mouth {
    pub(super) const SHUT: Self = Self::Murmuring { start: 0.0, end: 0.0 };

    /// `seed` is the agent's own, so that no two mouths move alike.
    #[inline]
    pub(super) fn opening(&self, time: f64, seed: u32) -> f32 {
        match *self {
            Self::Murmuring { start, end } if (start..end).contains(&time) => {
                let drift = DRIFT * wave(phase_of(time * DRIFT_RATE).wrapping_add(seed));
                let syllables = (time - start) * SYLLABLE_RATE + f64::from(1.0 + drift);
                let (syllable, [least, most]) = (syllables as u32, OPENING);
                let size = least + (most - least) * noise(syllable ^ seed ^ phase_of(start));
                let envelope = ramp((time - start).at_most(end - time) as f32, 0.0, EASING);
                size * envelope * bump(((syllables - f64::from(syllable)) as f32).at_most(1.0))
            }
            Self::Murmuring { .. } => 0.0,
            Self::Following(fade) => fade.at(time, EASING).at_least(0.0),
        }
    }

    /// Stops any murmur, and moves from the present opening to this one.
    pub(super) fn follow(&mut self, opening: f32, now: f64, seed: u32) {
        let mut fade = match *self {
            Self::Following(fade) => fade,
            Self::Murmuring { .. } => Fade::resting_at(self.opening(now, seed)),
        };
        fade.head_for(opening, now, EASING);
        *self = Self::Following(fade);
    }

    pub(super) fn is_valid(&self) -> bool {
        match self {
            Self::Murmuring { start, end } => is_time(*start) && is_time(*end),
            Self::Following(fade) => fade.is_valid(),
        }
    }
}
