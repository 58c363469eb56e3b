//! Log-mel features. `training/features.py` computes the same ones.

use std::array;
use std::f32::consts::TAU;

pub(super) const SAMPLE_RATE: u32 = 16_000;
/// The samples from one frame to the next.
pub(super) const HOP: usize = 160;
pub(super) const BANDS: usize = 40;
const WINDOW: usize = 400;
const FFT: usize = 512;
const LOWEST_HZ: f32 = 60.0;
const HIGHEST_HZ: f32 = 7_600.0;
/// The power that counts as silence, a little above the noise of 16-bit samples.
const FLOOR: f32 = 1e-7;

pub(super) struct Features {
    samples: [f32; WINDOW],
    filled: usize,
    hann: [f32; WINDOW],
    /// Each bin's place on the mel scale, on which the triangular filter `n` peaks at `n + 1`.
    places: [f32; FFT / 2],
}

impl Features {
    pub(super) fn new() -> Self {
        let mel = |hertz: f32| (hertz / 700.0).ln_1p();
        let spacing = (mel(HIGHEST_HZ) - mel(LOWEST_HZ)) / (BANDS + 1) as f32;
        let hertz = |bin: usize| bin as f32 * SAMPLE_RATE as f32 / FFT as f32;
        Self {
            samples: [0.0; _],
            // This much silence centres the first window on the first hop.
            filled: (WINDOW - HOP) / 2,
            hann: array::from_fn(|index| 0.5 - 0.5 * (TAU * index as f32 / WINDOW as f32).cos()),
            places: array::from_fn(|bin| (mel(hertz(bin)) - mel(LOWEST_HZ)) / spacing),
        }
    }

    /// Gives a frame's features whenever a sample completes its window.
    #[inline]
    pub(super) fn push(&mut self, sample: f32) -> Option<[f32; BANDS]> {
        self.samples[self.filled] = sample;
        self.filled += 1;
        (self.filled == WINDOW).then(|| self.take_frame())
    }

    fn take_frame(&mut self) -> [f32; BANDS] {
        let mut windowed = [0.0; FFT];
        for (out, (sample, hann)) in windowed.iter_mut().zip(self.samples.iter().zip(self.hann)) {
            *out = sample * hann;
        }
        self.samples.copy_within(HOP.., 0);
        self.filled -= HOP;

        // The first and last entries take the outer slopes, which belong to no band.
        let mut powers = [0.0; BANDS + 2];
        for (bin, place) in microfft::real::rfft_512(&mut windowed).iter().zip(self.places) {
            if (0.0..(BANDS + 1) as f32).contains(&place) {
                let (below, power) = (place as usize, bin.norm_sqr());
                let share = place - below as f32;
                powers[below] += power * (1.0 - share);
                powers[below + 1] += power * share;
            }
        }
        array::from_fn(|band| (powers[band + 1] / FLOOR).ln_1p() / 8.0)
    }
}
