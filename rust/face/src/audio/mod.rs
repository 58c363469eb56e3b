//! Visemes from speech, by a small neural network that runs a frame at a time.
//!
//! Sound passes through these modules in order, and `analyser` joins them:
//!
//! | Module | Gives | Looks ahead, ms |
//! |---|---|--:|
//! | `resampler` | One channel at 16 kHz | 2.5 |
//! | `features` | 40 log-mel bands every 10 ms | 17.5 |
//! | `network` | The probability of each viseme | 80 |
//! | `smoothing` | The weights for a face | 10 |
//!
//! Interpolating between two frames adds up to 10 ms, which makes 120.

mod analyser;
mod features;
mod network;
mod resampler;
mod smoothing;

pub(crate) use analyser::{Analyser, FRAME_RATE, analyse};
pub(crate) use network::Frame;
pub(crate) use smoothing::REST;
