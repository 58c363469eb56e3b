//! Who is speaking in a group, whether in a dialogue or in small talk.

use serde::{Deserialize, Serialize};

use super::script::Addressee;
use crate::base::clock::Tick;
use crate::base::ids::{AgentId, UserId};

/// Why the speaker has the turn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TurnKind {
    #[default]
    SmallTalk,
    Line,
    /// The host has marked the member as speaking, and will end the turn.
    Marked,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct SpeakingTurn {
    pub speaker: Option<AgentId>,
    /// A silence counts as small talk.
    pub kind: TurnKind,
    pub addressee: Addressee,
    /// The member who is to speak next.
    pub next: Option<AgentId>,
    /// The tick on which the turn began, and that on which the turn, or the silence after it, ends.
    pub since: Tick,
    pub until: Tick,
    /// A joined user who is speaking.
    pub user: Option<UserId>,
}
