//! Checks sound, and passes it through each stage.

use super::features::{self, Features};
use super::network::{self, Frame, Network};
use super::resampler::Resampler;
use super::smoothing::{self, REST, Smoothing};
use crate::error::{Error, Result, within};
use crate::keys::Keys;
use crate::limits;
use crate::shapes::Shapes;

/// Frames a second.
pub(crate) const FRAME_RATE: f64 = features::SAMPLE_RATE as f64 / features::HOP as f64;
const DELAY: u64 = (network::DELAY + smoothing::DELAY) as u64;

pub(crate) struct Analyser {
    sample_rate: u32,
    channels: usize,
    resampler: Resampler,
    features: Features,
    network: Network,
    smoothing: Smoothing,
    /// How many samples of each channel have been taken, and how many frames the network has seen.
    samples: u64,
    frames: u64,
}

impl Analyser {
    pub(crate) fn new(sample_rate: u32, channels: u32) -> Result<Self> {
        Ok(Self {
            sample_rate: within("sample_rate", sample_rate, limits::SAMPLE_RATE)?,
            channels: within("channels", channels, limits::CHANNELS)? as usize,
            resampler: Resampler::new(sample_rate),
            features: Features::new(),
            network: Network::new(),
            smoothing: Smoothing::new(),
            samples: 0,
            frames: 0,
        })
    }

    /// Emits the frames that these samples complete, in order from the one at time 0.
    pub(crate) fn push(&mut self, samples: &[f32], mut emit: impl FnMut(Frame)) -> Result<()> {
        let (count, channels) = (samples.len(), self.channels);
        if !count.is_multiple_of(channels) {
            let cause = format!("{count} samples cannot be shared among {channels} channels");
            return Err(Error::invalid(cause));
        }
        if let Some(index) = samples.iter().position(|it| !limits::SAMPLE.contains(it)) {
            let cause = format!("sample {index} is {}, but full scale is 1", samples[index]);
            return Err(Error::invalid(cause));
        }
        for moment in samples.chunks_exact(channels) {
            self.take(moment.iter().sum::<f32>() / channels as f32, &mut emit);
        }
        self.samples += (count / channels) as u64;
        Ok(())
    }

    /// Emits the remaining frames that start within the sound, as if silence followed it.
    pub(crate) fn finish(mut self, mut emit: impl FnMut(Frame)) {
        let wanted = (self.samples * FRAME_RATE as u64).div_ceil(self.sample_rate.into());
        while self.frames < wanted + DELAY {
            self.take(0.0, &mut emit);
        }
    }

    #[inline]
    fn take(&mut self, sample: f32, emit: &mut impl FnMut(Frame)) {
        self.resampler.push(sample, |sample| {
            let Some(features) = self.features.push(sample) else { return };
            let probabilities = self.network.push(features);
            self.frames += 1;
            // The network's first outputs are for times before the sound.
            if self.frames > network::DELAY as u64 {
                let frame = self.smoothing.push(probabilities);
                if self.frames > DELAY {
                    emit(frame);
                }
            }
        });
    }
}

/// The visemes of a whole sound.
pub(crate) fn analyse(samples: &[f32], sample_rate: u32, channels: u32) -> Result<Keys> {
    let (mut analyser, mut keys) =
        (Analyser::new(sample_rate, channels)?, Keys::new(Shapes::Visemes));
    let duration = samples.len() as f64 / f64::from(channels) / f64::from(sample_rate);
    keys.check_next(duration)?;
    let mut frames = Vec::new();
    analyser.push(samples, |frame| frames.push(frame))?;
    analyser.finish(|frame| frames.push(frame));
    for (index, frame) in frames.iter().enumerate() {
        keys.push(index as f64 / FRAME_RATE, frame)?;
    }
    keys.push(duration, &REST)?;
    Ok(keys)
}
