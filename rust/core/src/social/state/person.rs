use serde::{Deserialize, Serialize};

use super::gaze::Attention;
use crate::base::clock::Tick;
use crate::base::ids::GroupId;

/// An agent has one tie, and so is in one group at most.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::social) enum Membership {
    #[default]
    None,
    Joining(GroupId),
    Member(GroupId),
}

/// An agent's social side.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(in crate::social) attention: Attention,
    pub is_speaking: bool,
    pub(in crate::social) membership: Membership,
    /// When a mingler next makes up its mind.
    pub(in crate::social) decides_at: Tick,
    /// The group that it last left, which may have ended since.
    pub(in crate::social) last_group: Option<GroupId>,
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
