//! A group's record of one user.

use serde::{Deserialize, Serialize};

use crate::agent::UserState;
use crate::base::ids::{AgentId, UserId};

/// The state of a user whom a group has noticed. An idle user has no engagement.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(in crate::social) struct Engagement {
    pub user: UserId,
    pub state: UserState,
    /// The two nearest members who can see the user, while the state is `Gazing`.
    pub watchers: [Option<AgentId>; 2],
    /// The bearing of the ring's gap for the user, in radians, while the state is `InGroup`.
    pub gap: f32,
    /// The seconds for which the user has stood at the ring and faced it, while the state is `Leaving`.
    pub lingering: f32,
}

impl Engagement {
    /// Whether the user is one of this member's possible gaze targets.
    pub(super) fn is_watched_by(&self, member: AgentId) -> bool {
        self.state == UserState::InGroup
            || self.state == UserState::Gazing && self.watchers.contains(&Some(member))
    }
}
