//! Turns the network's probabilities into weights that a face can follow.
//!
//! A short moving average takes out flicker. It also flattens the brief peak of a p, b or m, and
//! lips that nearly meet look wrong, so a closure's weight is then pushed toward 0 or 1.

use std::array;

use super::network::Frame;
use crate::shapes::viseme;

/// The moving average's weights, oldest first. The last is for the next frame.
const KERNEL: [f32; 4] = [0.1, 0.25, 0.35, 0.3];
/// The frames by which the output trails the input.
pub(super) const DELAY: usize = 1;
/// The lips start to close at the first of these averages, and are shut at the second.
const CLOSING: [f32; 2] = [0.1, 0.65];
const CLOSURE: usize = viseme("PP");

pub(crate) const REST: Frame = {
    let mut frame = [0.0; _];
    frame[viseme("sil")] = 1.0;
    frame
};

pub(super) struct Smoothing {
    recent: [Frame; KERNEL.len()],
}

impl Smoothing {
    pub(super) fn new() -> Self {
        Self { recent: [REST; _] }
    }

    /// Weights that add up to 1.
    pub(super) fn push(&mut self, probabilities: Frame) -> Frame {
        self.recent.rotate_left(1);
        self.recent[KERNEL.len() - 1] = probabilities;
        let average: Frame = array::from_fn(|viseme| {
            self.recent.iter().zip(KERNEL).map(|(frame, share)| frame[viseme] * share).sum()
        });
        let [open, shut] = CLOSING;
        let closure = ((average[CLOSURE] - open) / (shut - open)).clamp(0.0, 1.0);
        let others = (1.0 - closure) / (1.0 - average[CLOSURE].min(shut));
        array::from_fn(|viseme| if viseme == CLOSURE { closure } else { average[viseme] * others })
    }
}
