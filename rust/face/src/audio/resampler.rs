//! Brings sound to the model's sample rate, with `rubato`'s windowed sinc interpolation.

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, Resampler as _, SincInterpolationParameters, WindowFunction};

use super::features::SAMPLE_RATE;

/// The filter spans 4 ms and a chunk half a millisecond, which keeps the look-ahead to 2.5 ms.
const FILTERS_A_SECOND: u32 = 250;
const CHUNK: usize = 8;

pub(super) struct Resampler {
    /// `None` for sound that has the model's rate already.
    sinc: Option<Async<f32>>,
    waiting: Vec<f32>,
    /// The outputs still to be dropped, so that the filter's delay does not shift the timing.
    delay: usize,
}

impl Resampler {
    /// The rate must be within the limits.
    pub(super) fn new(sample_rate: u32) -> Self {
        let sinc = (sample_rate != SAMPLE_RATE).then(|| {
            // `rubato` would round the length up to a multiple of 8.
            let length = (sample_rate / FILTERS_A_SECOND) as usize / 8 * 8;
            let filter = SincInterpolationParameters::new(length, WindowFunction::Blackman)
                .f_cutoff(0.96)
                .oversampling_factor(32);
            let ratio = f64::from(SAMPLE_RATE) / f64::from(sample_rate);
            Async::new_sinc(ratio, 1.0, &filter, CHUNK, 1, FixedAsync::Output)
                .expect("the ratio is positive")
        });
        let (room, delay) =
            sinc.as_ref().map_or((0, 0), |it| (it.input_frames_max(), it.output_delay()));
        Self { sinc, waiting: Vec::with_capacity(room), delay }
    }

    #[inline]
    pub(super) fn push(&mut self, sample: f32, mut emit: impl FnMut(f32)) {
        let Some(sinc) = &mut self.sinc else { return emit(sample) };
        self.waiting.push(sample);
        while self.waiting.len() >= sinc.input_frames_next() {
            let mut chunk = [0.0; CHUNK];
            let input = InterleavedSlice::new(&self.waiting, 1, self.waiting.len());
            let output = InterleavedSlice::new_mut(&mut chunk, 1, CHUNK);
            let (input, mut output) = input.ok().zip(output.ok()).expect("each slice is whole");
            let (used, _) =
                sinc.process_into_buffer(&input, &mut output, None).expect("a chunk is waiting");
            self.waiting.drain(..used);
            let dropped = self.delay.min(CHUNK);
            self.delay -= dropped;
            chunk[dropped..].iter().copied().for_each(&mut emit);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    fn resampled_tone(hertz: f64, sample_rate: u32) -> Vec<f32> {
        let (mut resampler, mut output) = (Resampler::new(sample_rate), Vec::new());
        for index in 0..sample_rate / 10 {
            let sample = (TAU * hertz * f64::from(index) / f64::from(sample_rate)).sin();
            resampler.push(sample as f32, |it| output.push(it));
        }
        output
    }

    #[test]
    fn a_tone_keeps_its_level_and_timing_at_any_rate() {
        for sample_rate in [4_000, 8_000, 11_025, 16_000, 22_050, 44_100, 48_000, 768_000] {
            let output = resampled_tone(100.0, sample_rate);
            assert!((1_560..=1_602).contains(&output.len()), "{} at {sample_rate}", output.len());
            for (index, &sample) in output.iter().enumerate().skip(100) {
                let wanted = (TAU * 100.0 * index as f64 / 16_000.0).sin() as f32;
                // This much error is a quarter of a millisecond.
                assert!((sample - wanted).abs() < 0.16, "sample {index} at {sample_rate}");
            }
        }
    }

    #[test]
    fn sound_above_the_models_range_does_not_alias_into_it() {
        let output = resampled_tone(10_000.0, 48_000);
        assert!(output[100..].iter().all(|sample| sample.abs() < 1e-3));
    }
}
