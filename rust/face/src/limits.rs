//! The largest inputs that are accepted. Each bounds the time or memory of a call.

use std::ops::RangeInclusive;

/// The bytes in a file.
pub const FILE_BYTES: usize = 256 << 20;
/// The length of a clip, in seconds. A [`LipSync`](crate::LipSync) may run for any time.
pub const DURATION: f64 = 3_600.0;
/// The keyframes in a clip.
pub const KEYFRAMES: usize = 500_000;
/// The frames a second of a file.
pub const FRAME_RATE: RangeInclusive<f64> = 1.0..=1_000.0;
/// The samples a second in each channel of a sound.
pub const SAMPLE_RATE: RangeInclusive<u32> = 4_000..=768_000;
/// The channels of a sound.
pub const CHANNELS: RangeInclusive<u32> = 1..=64;
/// The value of a sample. Full scale is 1, and a floating-point mix can exceed it.
pub const SAMPLE: RangeInclusive<f32> = -32.0..=32.0;
