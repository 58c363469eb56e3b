//! What a scene may hold, besides the [limits of a world](mingle::limits). Later releases may
//! widen a limit, and never narrow one.

use std::ops::RangeInclusive;

/// The newest version of the format that this release reads.
pub const VERSION: u32 = 1;
/// Bytes in a file: 512 MiB.
pub const FILE_BYTES: usize = 512 << 20;
/// Brackets inside one another. The format itself needs 8.
pub const NESTING: usize = 64;
/// Actions in a script.
pub const ACTIONS: usize = 2_000_000;
/// A duration or a moment, in seconds: up to a week.
pub const SECONDS: RangeInclusive<f64> = 0.0..=604_800.0;
