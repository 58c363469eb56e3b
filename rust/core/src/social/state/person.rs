//! One agent's social state.

use serde::{Deserialize, Serialize};

use super::gaze::Attention;
use crate::base::clock::Tick;
use crate::base::ids::GroupId;

/// An agent's relation to a group. An agent has only one, and so is in one group at most.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::social) enum Membership {
    #[default]
    None,
    Joining(GroupId),
    Member(GroupId),
}

/// One agent's gaze, membership and mingling state.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(in crate::social) attention: Attention,
    pub is_speaking: bool,
    pub(in crate::social) membership: Membership,
    /// The tick of a mingler's next decision.
    pub(in crate::social) decides_at: Tick,
    /// The group that the agent last left, which may have been removed since.
    pub(in crate::social) last_group: Option<GroupId>,
    /// The height at which a mingler first stood in its area, in metres. It keeps to that floor.
    pub(in crate::social) home: Option<f32>,
}

impl Person {
    #[inline]
    pub(crate) fn group(&self) -> Option<GroupId> {
        if let Membership::Member(group) = self.membership { Some(group) } else { None }
    }

    #[inline]
    pub(crate) fn joining(&self) -> Option<GroupId> {
        if let Membership::Joining(group) = self.membership { Some(group) } else { None }
    }
}
