//! Which member has each part of a running dialogue.

use serde::{Deserialize, Serialize};

use super::script::Dialogue;
use crate::base::ids::AgentId;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::social) enum Part {
    /// No member has the part, which lasts only while the group is empty.
    Vacant,
    Held(AgentId),
    /// The agent has another part too, and keeps this one only until a free member can take it.
    Doubled(AgentId),
}

impl Part {
    fn agent(self) -> Option<AgentId> {
        match self {
            Self::Vacant => None,
            Self::Held(agent) | Self::Doubled(agent) => Some(agent),
        }
    }
}

/// Line `i` belongs to part `i % parts`. There are no parts until the dialogue opens.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(in crate::social) struct Cast {
    pub parts: Vec<Part>,
}

impl Cast {
    pub(in crate::social) fn is_valid(&self, script: &Dialogue, members: &[AgentId]) -> bool {
        self.parts.len() <= script.speakers.min(script.lines.len())
            && self
                .parts
                .iter()
                .filter_map(|part| part.agent())
                .all(|agent| members.contains(&agent))
    }

    /// The agent that a line names, or else the member who has its part.
    pub(in crate::social) fn speaker_of(&self, line: u32, script: &Dialogue) -> Option<AgentId> {
        let line = line as usize;
        script.lines[line]
            .speaker
            .or_else(|| self.parts[line.checked_rem(self.parts.len())?].agent())
    }

    pub(in crate::social) fn vacate(&mut self, agent: AgentId) {
        self.parts
            .iter_mut()
            .filter(|it| it.agent() == Some(agent))
            .for_each(|it| *it = Part::Vacant);
    }

    /// The number of lines that name an agent, or are in its parts.
    pub(in crate::social) fn lines_of(&self, agent: AgentId, script: &Dialogue) -> usize {
        let lines = 0..script.lines.len() as u32;
        lines.filter(|&line| self.speaker_of(line, script) == Some(agent)).count()
    }
}
