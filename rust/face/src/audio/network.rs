//! A temporal convolutional network, run a frame at a time. `training/network.py` defines it.
//!
//! Each layer keeps its recent inputs in a ring, and computes one output frame for each input. A
//! layer with taps in the future therefore answers for an earlier frame, and the delays add up to
//! [`DELAY`]. Weights are 8-bit integers, read in place. Inputs are scaled to 16 bits, so that a
//! dot product is exact and compiles to vector instructions on any processor.

use std::array;
use std::collections::VecDeque;

use super::features::BANDS;
use crate::shapes::VISEMES;

/// A value for each viseme.
pub(crate) type Frame = [f32; VISEMES];

const CHANNELS: usize = 96;
const FIRST_TAPS: usize = 5;
const TAPS: usize = 3;
/// Each residual block's dilation, and how many of its taps lie in the future.
const BLOCKS: [(usize, usize); 7] = [(1, 1), (3, 0), (2, 1), (9, 0), (3, 1), (5, 0), (1, 0)];
/// The frames by which the output trails the input.
pub(super) const DELAY: usize = 8;

/// A row of a matrix is a scale and a bias as little-endian `f32`, and then its weights.
const ROW_HEADER: usize = 8;
const FIRST_BYTES: usize = CHANNELS * (ROW_HEADER + FIRST_TAPS * BANDS);
const BLOCK_BYTES: usize = CHANNELS * (ROW_HEADER + TAPS * CHANNELS);
const LAST_BYTES: usize = VISEMES * (ROW_HEADER + CHANNELS);
static MODEL: &[u8; FIRST_BYTES + BLOCKS.len() * BLOCK_BYTES + LAST_BYTES] =
    include_bytes!("../../model/visemes.bin");

pub(super) struct Network {
    /// Each ring holds a layer's inputs, oldest first.
    features: VecDeque<[f32; BANDS]>,
    hidden: [VecDeque<[f32; CHANNELS]>; BLOCKS.len()],
}

impl Network {
    pub(super) fn new() -> Self {
        let ring = |(dilation, _)| vec![[0.0; _]; (TAPS - 1) * dilation + 1].into();
        Self { features: vec![[0.0; _]; FIRST_TAPS].into(), hidden: BLOCKS.map(ring) }
    }

    /// The visemes' probabilities, [`DELAY`] frames before these features.
    pub(super) fn push(&mut self, features: [f32; BANDS]) -> Frame {
        let (first, rest) = MODEL.split_at(FIRST_BYTES);
        let (blocks, last) = rest.as_chunks::<BLOCK_BYTES>();

        advance(&mut self.features, features);
        let taps: [_; FIRST_TAPS] = array::from_fn(|tap| self.features[tap]);
        let mut hidden = multiply(first, taps.as_flattened()).map(|it| it.max(0.0));
        for ((ring, (dilation, ahead)), matrix) in self.hidden.iter_mut().zip(BLOCKS).zip(blocks) {
            advance(ring, hidden);
            let taps: [_; TAPS] = array::from_fn(|tap| ring[tap * dilation]);
            let change: [f32; CHANNELS] = multiply(matrix, taps.as_flattened());
            let present = &taps[TAPS - 1 - ahead];
            hidden = array::from_fn(|channel| present[channel] + change[channel].max(0.0));
        }
        softmax(multiply(last, &hidden))
    }
}

fn advance<T>(ring: &mut VecDeque<T>, newest: T) {
    ring.pop_front();
    ring.push_back(newest);
}

#[inline]
fn multiply<const ROWS: usize>(matrix: &[u8], inputs: &[f32]) -> [f32; ROWS] {
    let largest = inputs.iter().fold(1e-6_f32, |most, it| most.max(it.abs()));
    let (mut scaled, gain) = ([0_i16; TAPS * CHANNELS], f32::from(i16::MAX) / largest);
    scaled.iter_mut().zip(inputs).for_each(|(scaled, input)| *scaled = (input * gain) as i16);
    let width = ROW_HEADER + inputs.len();
    array::from_fn(|row| {
        let (header, weights) = matrix[row * width..][..width].split_at(ROW_HEADER);
        let [scale, bias] = [0, 1].map(|it| f32::from_le_bytes(header.as_chunks().0[it]));
        dot(weights, &scaled) as f32 * scale / gain + bias
    })
}

/// The sum cannot overflow, because 288 × 128 × 32,767 is less than 2³¹.
#[inline]
fn dot(weights: &[u8], inputs: &[i16]) -> i32 {
    let product =
        |(&weight, &input): (&u8, &i16)| i32::from(weight.cast_signed()).wrapping_mul(input.into());
    weights.iter().zip(inputs).map(product).fold(0, i32::wrapping_add)
}

fn softmax(logits: Frame) -> Frame {
    let largest = logits.into_iter().fold(f32::MIN, f32::max);
    let powers = logits.map(|logit| (logit - largest).exp());
    let total: f32 = powers.iter().sum();
    powers.map(|power| power / total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_delay_is_the_sum_of_the_layers_look_aheads() {
        let blocks: usize = BLOCKS.iter().map(|(dilation, ahead)| dilation * ahead).sum();
        assert_eq!(FIRST_TAPS / 2 + blocks, DELAY);
    }
}
