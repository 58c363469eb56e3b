use serde::{Deserialize, Serialize};

use crate::base::clock::Tick;
use crate::base::ids::{AgentId, UserId};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(in crate::social) struct SpeakingTurn {
    pub speaker: Option<AgentId>,
    /// Who will be handed the turn.
    pub next: Option<AgentId>,
    /// When the turn began, and when it, or the silence after it, ends.
    pub since: Tick,
    pub until: Tick,
    /// A joined user who speaks.
    pub user: Option<UserId>,
}
