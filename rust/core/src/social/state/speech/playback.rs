//! How far a group's dialogue has got.

use serde::{Deserialize, Serialize};

use super::cast::Cast;
use super::script::{Dialogue, DialogueStatus};
use crate::base::clock::Tick;
use crate::base::ids::AgentId;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(in crate::social) enum PlaybackState {
    Stopped,
    /// The dialogue has been started, and waits for members to reach their slots.
    Opening,
    Between {
        line: u32,
        from: Tick,
    },
    Playing {
        line: u32,
        agent: AgentId,
        until: Tick,
    },
    Finished,
    Paused {
        line: u32,
        /// The line comes no sooner than this, so that the last line's own pause is kept.
        from: Tick,
    },
}

/// Whether a user has listened to the dialogue since it started.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::social) enum Attendance {
    #[default]
    None,
    Present,
    Gone,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(in crate::social) struct Playback {
    pub script: Dialogue,
    pub state: PlaybackState,
    pub cast: Cast,
    /// The line with which the dialogue opens.
    pub first_line: u32,
    pub is_paused_by_host: bool,
    pub attendance: Attendance,
}

impl Playback {
    pub(in crate::social) fn stopped(script: Dialogue) -> Self {
        let (state, cast, attendance) = (PlaybackState::Stopped, Cast::default(), Attendance::None);
        Self { script, state, cast, first_line: 0, is_paused_by_host: false, attendance }
    }

    pub(in crate::social) fn is_valid(&self, members: &[AgentId]) -> bool {
        (self.line().unwrap_or(0).max(self.first_line) as usize) < self.script.lines.len()
            && self.cast.is_valid(&self.script, members)
    }

    /// The line that plays or will play next, while the dialogue is running.
    pub(in crate::social) fn line(&self) -> Option<u32> {
        match self.state {
            PlaybackState::Stopped | PlaybackState::Finished => None,
            PlaybackState::Opening => Some(self.first_line),
            PlaybackState::Between { line, .. }
            | PlaybackState::Playing { line, .. }
            | PlaybackState::Paused { line, .. } => Some(line),
        }
    }

    pub(in crate::social) fn status(&self) -> DialogueStatus {
        match self.state {
            PlaybackState::Stopped => DialogueStatus::Stopped,
            PlaybackState::Opening | PlaybackState::Between { .. } => DialogueStatus::Waiting,
            PlaybackState::Playing { line, .. } => DialogueStatus::Playing { line },
            PlaybackState::Finished => DialogueStatus::Finished,
            PlaybackState::Paused { line, .. } => DialogueStatus::Paused { line },
        }
    }

    /// Starts the dialogue from its first line with a new cast, unless it is running already.
    pub(in crate::social) fn start(&mut self) {
        if !self.is_running() {
            *self = Self::stopped(std::mem::take(&mut self.script));
            self.state = PlaybackState::Opening;
        }
    }

    /// Goes on with a line from a tick, or opens with it if nobody has been cast yet.
    pub(in crate::social) fn cue(&mut self, line: u32, from: Tick) {
        if self.cast.parts.is_empty() {
            (self.state, self.first_line) = (PlaybackState::Opening, line);
        } else {
            self.state = PlaybackState::Between { line, from };
        }
    }

    pub(in crate::social) fn is_running(&self) -> bool {
        self.line().is_some()
    }

    pub(in crate::social) fn line_after(&self, line: u32) -> Option<u32> {
        Some(line + 1)
            .filter(|&next| (next as usize) < self.script.lines.len())
            .or(self.script.looped.then_some(0))
    }
}
