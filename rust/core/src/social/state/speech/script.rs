//! The public types of a dialogue: its lines and its status.

use serde::{Deserialize, Serialize};

use crate::agent::Gender;
use crate::base::check;
use crate::base::error::{Error, Result};
use crate::base::ids::{AgentId, UserId};
use crate::base::limits;

/// Whom a [`Line`] is spoken to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Addressee {
    /// The whole group.
    #[default]
    Everyone,
    /// One member. If it is not a member when the line begins, the whole group is addressed.
    Agent(AgentId),
    /// One user. While the group does not notice that user, the whole group is addressed.
    User(UserId),
}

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
    /// Who speaks it. The line waits while that agent walks to the ring, and another member stands
    /// in if the agent is not coming. With `None`, the default, the line is cast.
    pub speaker: Option<AgentId>,
    /// Whom the speaker mostly looks at.
    pub addressee: Addressee,
    /// Seconds of silence after it, on top of the usual 0.2, from 0, the default, to 3600.
    pub pause: f32,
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
        check::within("pause", self.pause, 0.0..=3600.0)?;
        if self.speaker.is_some_and(|speaker| self.addressee == Addressee::Agent(speaker)) {
            return Err(Error::invalid("addressee", "must not be the line's own speaker"));
        }
        self.seconds.map_or(Ok(()), |seconds| check::within("seconds", seconds, 0.01..=3600.0))
    }
}

/// Lines for a group to speak. Line `i` goes to speaker `i % speakers`, unless it names its own.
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
    /// Whether it pauses while a joined user speaks; default false.
    pub pauses_while_user_speaks: bool,
    /// Whether it pauses when the last joined user leaves, until a user joins; default false.
    pub pauses_when_user_leaves: bool,
}

impl Default for Dialogue {
    fn default() -> Self {
        Self::NONE
    }
}

impl Dialogue {
    pub(in crate::social) const NONE: Self = Self {
        lines: Vec::new(),
        speakers: 2,
        start: true,
        looped: false,
        pauses_while_user_speaks: false,
        pauses_when_user_leaves: false,
    };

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
    /// The dialogue is between lines, or waits for two participants or for a speaker.
    Waiting,
    /// A member speaks.
    Playing {
        /// Which line, counted from 0.
        line: u32,
    },
    /// The dialogue has played its last line, and does not loop.
    Finished,
    /// The dialogue keeps its place and its cast until it is resumed.
    Paused {
        /// The line with which it will go on.
        line: u32,
    },
}
