//! Why a call was refused.

use super::ids::{AgentId, GroupId};

/// The outcome of a call that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call was refused. A refused call has changed nothing.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A value is not finite, is out of its range, or contradicts another.
    #[error("{field} {problem}")]
    #[non_exhaustive]
    Invalid {
        /// The field or parameter at fault.
        field: &'static str,
        /// The rest of the sentence, which quotes the value and the limit.
        problem: String,
    },
    /// An id is null, of another kind, or names something that was removed.
    #[error("no {kind} has the id {id:#x}: it was removed, or never was one")]
    #[non_exhaustive]
    StaleId {
        /// What the id had to name: `agent`, `user`, `group`, `wall`, `place` and so on.
        kind: &'static str,
        /// The id's bits.
        id: u64,
    },
    /// One of the [`limits`](super::limits) on numbers would be broken.
    #[error("too many {what}: {count}, and the limit is {limit}")]
    #[non_exhaustive]
    TooMany {
        /// What was counted.
        what: &'static str,
        /// How many there would be.
        count: usize,
        /// How many there may be.
        limit: usize,
    },
    /// An agent that was listed as a member already belongs to a group.
    #[error("{agent} is already a member of {group}")]
    #[non_exhaustive]
    AlreadyMember {
        /// The listed agent.
        agent: AgentId,
        /// The group that has it.
        group: GroupId,
    },
    /// The bytes are not a whole snapshot that this release can read.
    #[error("the snapshot {problem}")]
    #[non_exhaustive]
    Snapshot {
        /// The rest of the sentence.
        problem: String,
    },
}

impl Error {
    pub(crate) fn invalid(field: &'static str, problem: impl Into<String>) -> Self {
        Self::Invalid { field, problem: problem.into() }
    }
}
