//! What a file cannot say for itself.

use crate::error::{Result, within};
use crate::limits;

/// How to read a face file. Most need only the defaults, and one that needs more says so.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// For OpenFace, the video's frames a second, which then replace the file's timestamps. For
    /// Live Link Face, the frames that the timecode counts in a second, which are otherwise 60.
    pub frame_rate: Option<f64>,
    /// The `face_id` to read from an OpenFace file that has several.
    pub face_id: Option<u32>,
}

impl ReadOptions {
    pub(super) fn check(&self) -> Result<()> {
        let check = |rate| within("the frame rate", rate, limits::FRAME_RATE).map(drop);
        self.frame_rate.map_or(Ok(()), check)
    }
}
