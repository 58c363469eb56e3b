//! Finds the stressed syllables and the pauses in the loudness that the host reports for a speaker.
//!
//! Levels are measured against the loudest of the last few seconds, so the host's scale and volume
//! do not matter.

use serde::{Deserialize, Serialize};

use super::curves::{is_share, is_time};
use crate::base::math::{Bounded, eased, easing};

/// Reports that stop for this many seconds have ended.
const TIME_OUT: f64 = 0.5;
/// The time constant with which the loudest level is forgotten, in seconds.
const MEMORY: f32 = 6.0;
/// The least that the loudest level is taken to be, so that faint noise is not taken for speech.
const FAINTEST: f32 = 0.01;
/// Shares of the loudest level: a peak above the first is a stress, and below the second is quiet.
const STRESS: f32 = 0.6;
const QUIET: f32 = 0.12;
/// A pause is this many seconds of quiet, after this many of speech.
const PAUSE: f32 = 0.18;
const PHRASE: f32 = 0.7;

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Loudness {
    reported: f32,
    reported_at: f64,
    /// The level on the last tick, and whether it had risen to that.
    last: f32,
    is_rising: bool,
    loudest: f32,
    /// The seconds of sound since the last pause, and of quiet since the last sound.
    spoken: f32,
    quiet: f32,
}

/// What one tick's loudness shows. Levels are shares of the loudest.
pub(super) struct Heard {
    pub level: f32,
    pub stress: Option<f32>,
    pub is_pause: bool,
}

impl Loudness {
    pub(super) fn report(&mut self, loudness: f32, now: f64) {
        (self.reported, self.reported_at) = (loudness, now);
    }

    pub(super) fn has_ended(&self, now: f64) -> bool {
        now - self.reported_at > TIME_OUT
    }

    /// Must be called on every tick.
    pub(super) fn listen(&mut self, dt: f32) -> Heard {
        let (level, last) = (self.reported, std::mem::replace(&mut self.last, self.reported));
        self.loudest =
            eased(self.loudest, 0.0, easing(dt, MEMORY)).at_least(level).at_least(FAINTEST);
        let peak = (self.is_rising && level < last).then(|| (last / self.loudest).at_most(1.0));
        self.is_rising = level > last || self.is_rising && level == last;

        let level = level / self.loudest;
        if level < QUIET {
            self.quiet = (self.quiet + dt).at_most(1.0);
        } else {
            (self.spoken, self.quiet) = ((self.spoken + dt).at_most(1.0), 0.0);
        }
        let is_pause = self.quiet >= PAUSE && self.spoken >= PHRASE;
        if is_pause {
            self.spoken = 0.0;
        }
        Heard { level, stress: peak.filter(|&peak| peak >= STRESS), is_pause }
    }

    pub(super) fn is_valid(&self) -> bool {
        let Self { reported, reported_at, last, loudest, spoken, quiet, .. } = *self;
        is_time(reported_at) && [reported, last, loudest, spoken, quiet].into_iter().all(is_share)
    }
}
