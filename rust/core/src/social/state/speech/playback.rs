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
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(in crate::social) struct Playback {
    pub script: Dialogue,
    pub state: PlaybackState,
    pub cast: Cast,
}

impl Playback {
    pub(in crate::social) fn is_valid(&self, members: &[AgentId]) -> bool {
        let line = match self.state {
            PlaybackState::Between { line, .. } | PlaybackState::Playing { line, .. } => line,
            _ => 0,
        };
        (line as usize) < self.script.lines.len() && self.cast.is_valid(&self.script, members)
    }

    pub(in crate::social) fn status(&self) -> DialogueStatus {
        match self.state {
            PlaybackState::Stopped => DialogueStatus::Stopped,
            PlaybackState::Opening | PlaybackState::Between { .. } => DialogueStatus::Waiting,
            PlaybackState::Playing { line, .. } => DialogueStatus::Playing { line },
            PlaybackState::Finished => DialogueStatus::Finished,
        }
    }

    /// Starts the dialogue from its first line with a new cast, unless it is running already.
    pub(in crate::social) fn start(&mut self) {
        if !self.is_running() {
            (self.state, self.cast) = (PlaybackState::Opening, Cast::default());
        }
    }

    pub(in crate::social) fn is_running(&self) -> bool {
        !matches!(self.state, PlaybackState::Stopped | PlaybackState::Finished)
    }

    pub(in crate::social) fn line_after(&self, line: u32) -> Option<u32> {
        Some(line + 1)
            .filter(|&next| (next as usize) < self.script.lines.len())
            .or(self.script.looped.then_some(0))
    }
}
