//! Who is speaking in a group, whether in a dialogue or in small talk.

use serde::{Deserialize, Serialize};

use crate::base::clock::Tick;
use crate::base::ids::{AgentId, UserId};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct SpeakingTurn {
    pub speaker: Option<AgentId>,
    /// The member who is to speak next.
    pub next: Option<AgentId>,
    /// The tick on which the turn began, and that on which the turn, or the silence after it, ends.
    pub since: Tick,
    pub until: Tick,
    /// A joined user who is speaking.
    pub user: Option<UserId>,
}
