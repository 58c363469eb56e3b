//! Lip-sync for a sound that arrives in blocks.

use std::collections::VecDeque;
use std::fmt;

use crate::audio::{Analyser, FRAME_RATE, Frame, REST};
use crate::error::{Error, Result};
use crate::shapes::{Shapes, Weights};

const KEPT_FRAMES: usize = 60 * FRAME_RATE as usize;

/// Finds the visemes of speech as it arrives, from a microphone, a network or a synthesiser.
///
/// The weights are those of [`Clip::from_audio`](crate::Clip::from_audio), whatever the size of the
/// blocks. They trail the sound by at most [`LipSync::LOOK_AHEAD`], and the last minute is kept.
pub struct LipSync {
    /// `None` once the sound has ended.
    analyser: Option<Analyser>,
    history: History,
}

struct History {
    /// The newest frames, oldest first.
    frames: VecDeque<Frame>,
    /// How many frames have been found since the start.
    found: u64,
}

impl History {
    fn push(&mut self, frame: Frame) {
        if self.frames.len() == KEPT_FRAMES {
            self.frames.pop_front();
        }
        self.frames.push_back(frame);
        self.found += 1;
    }
}

impl LipSync {
    /// The most sound after a moment that its weights depend on, in seconds.
    pub const LOOK_AHEAD: f64 = 0.12;

    /// Starts on a sound with this many interleaved channels.
    ///
    /// # Errors
    /// The format is outside the [`limits`](crate::limits).
    pub fn new(sample_rate: u32, channels: u32) -> Result<Self> {
        let history = History { frames: VecDeque::with_capacity(KEPT_FRAMES), found: 0 };
        Ok(Self { analyser: Some(Analyser::new(sample_rate, channels)?), history })
    }

    /// Takes the next block, of any length, without allocating. Full scale is 1.
    ///
    /// # Errors
    /// A sample is out of range or lacks its other channels, or the sound was finished. Nothing of
    /// the block is then taken.
    pub fn push(&mut self, samples: &[f32]) -> Result<()> {
        let ended = || Error::invalid("the sound was finished, and takes no more samples");
        self.analyser.as_mut().ok_or_else(ended)?.push(samples, |frame| self.history.push(frame))
    }

    /// Ends the sound, so that its last weights are found and the mouth comes to rest.
    pub fn finish(&mut self) {
        if let Some(analyser) = self.analyser.take() {
            analyser.finish(|frame| self.history.push(frame));
            self.history.push(REST);
        }
    }

    /// The time up to which the weights are known, counted from the first sample.
    pub fn duration(&self) -> f64 {
        self.history.found.saturating_sub(1) as f64 / FRAME_RATE
    }

    /// The visemes at a time. The oldest and newest that are kept hold beyond the ends.
    pub fn sample(&self, time: f64) -> Weights {
        let History { frames, found } = &self.history;
        let newest = frames.len().saturating_sub(1);
        let dropped = (found - frames.len() as u64) as f64;
        let place = (time * FRAME_RATE - dropped).max(0.0).min(newest as f64);
        let frame = |index: usize| frames.get(index.min(newest)).unwrap_or(&REST);
        let (from, to) = (frame(place as usize), frame(place as usize + 1));
        Weights::between(Shapes::Visemes, from, to, place.fract() as f32)
    }
}

impl fmt::Debug for LipSync {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("LipSync")
            .field("duration", &self.duration())
            .finish_non_exhaustive()
    }
}
