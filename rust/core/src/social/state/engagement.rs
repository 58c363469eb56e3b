use serde::{Deserialize, Serialize};

use crate::agent::UserState;
use crate::base::ids::{AgentId, UserId};

/// A user whom a group has noticed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(in crate::social) struct Engagement {
    pub user: UserId,
    pub state: UserState,
    /// The two nearest members, while the state is `Gazing`.
    pub watchers: [Option<AgentId>; 2],
    /// The bearing at which the ring is open, while the state is `InGroup`.
    pub gap: f32,
}

impl Engagement {
    /// Whether the user is in this member's pattern of gaze.
    pub(super) fn is_watched_by(&self, member: AgentId) -> bool {
        self.state == UserState::InGroup
            || self.state == UserState::Gazing && self.watchers.contains(&Some(member))
    }
}
