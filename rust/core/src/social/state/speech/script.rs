//! The public types of a dialogue: its lines and its status.

use serde::{Deserialize, Serialize};

use crate::agent::Gender;
use crate::base::check;
use crate::base::error::Result;
use crate::base::limits;

/// One speaker's turn in a [`Dialogue`]. Mingle never opens the files: it only hands their names
/// back to the host.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// The sound; may be empty.
    pub audio: String,
    /// The face animation; may be empty.
    pub animation: String,
    /// The voice that suits the line.
    pub gender: Gender,
    /// The line's length in seconds, from 0.01 to 3600. With `None` the line lasts until
    /// [`World::finish_line`](crate::World::finish_line), or for 60 seconds.
    pub seconds: Option<f32>,
    /// Whether a line without `seconds` has a sound whose end the host will report. It then waits
    /// for [`World::finish_line`](crate::World::finish_line) for an hour, and not for 60 seconds.
    pub ends_with_sound: bool,
}

impl Line {
    /// A line for any voice, with this sound and length.
    pub fn new(audio: impl Into<String>, seconds: Option<f32>) -> Self {
        Self { audio: audio.into(), seconds, ..Self::default() }
    }

    /// Checks every value, as giving the line to a group would.
    ///
    /// # Errors
    /// Names the first bad value.
    pub fn check(&self) -> Result<()> {
        check::at_most("bytes in audio", self.audio.len(), limits::FILE_NAME_BYTES)?;
        check::at_most("bytes in animation", self.animation.len(), limits::FILE_NAME_BYTES)?;
        self.seconds.map_or(Ok(()), |seconds| check::within("seconds", seconds, 0.01..=3600.0))
    }
}

/// Lines for a group to speak. Line `i` goes to speaker `i % speakers`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Dialogue {
    /// The lines, in the order spoken. With none, the group has no dialogue.
    pub lines: Vec<Line>,
    /// How many members are cast, 1 to 32, and no more than there are members or lines; default 2.
    pub speakers: usize,
    /// Whether it starts without [`World::start_dialogue`](crate::World::start_dialogue); default true.
    pub start: bool,
    /// Whether the first line follows the last; default false.
    pub looped: bool,
}

impl Default for Dialogue {
    fn default() -> Self {
        Self::NONE
    }
}

impl Dialogue {
    pub(in crate::social) const NONE: Self =
        Self { lines: Vec::new(), speakers: 2, start: true, looped: false };

    /// These lines, with the default settings.
    pub fn of(lines: impl IntoIterator<Item = Line>) -> Self {
        Self { lines: lines.into_iter().collect(), ..Self::default() }
    }

    /// Checks every value, as giving the dialogue to a group would.
    ///
    /// # Errors
    /// Names the first bad value.
    pub fn check(&self) -> Result<()> {
        check::within("speakers", self.speakers, 1..=limits::MEMBERS)?;
        check::at_most("lines", self.lines.len(), limits::LINES)?;
        self.lines.iter().try_for_each(Line::check)
    }

    /// The names of the dialogue's files, in order of use, with repeats.
    pub(in crate::social) fn files(&self) -> impl Iterator<Item = &str> {
        let names = self.lines.iter().flat_map(|line| [&line.audio, &line.animation]);
        names.map(String::as_str).filter(|name| !name.is_empty())
    }
}

/// How far a group's dialogue has got.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum DialogueStatus {
    /// The dialogue has not been started, was stopped, or has no lines.
    #[default]
    Stopped,
    /// The dialogue is between lines, or waits for two participants.
    Waiting,
    /// A member speaks.
    Playing {
        /// Which line, counted from 0.
        line: u32,
    },
    /// The dialogue has played its last line, and does not loop.
    Finished,
}
