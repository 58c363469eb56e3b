//! Why a snapshot cannot be restored.

use std::fmt::Display;

/// Each message completes a sentence that begins with "the snapshot".
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("is cut short")]
    CutShort,
    #[error("does not begin as one of Mingle's does")]
    Foreign,
    #[error("is damaged or cut short: its checksum does not match")]
    Checksum,
    #[error("has format version {found}, and this release reads 1 to {latest}")]
    Version { found: u32, latest: u32 },
    #[error("is malformed: {0}")]
    Malformed(String),
    /// The bytes decode, but to values that no run could have left.
    #[error("holds impossible {part}: {cause}")]
    Impossible { part: &'static str, cause: String },
}

impl Refusal {
    pub(crate) fn malformed(cause: impl Display) -> Self {
        Self::Malformed(cause.to_string())
    }

    pub(crate) fn impossible(part: &'static str, cause: impl Display) -> Self {
        Self::Impossible { part, cause: cause.to_string() }
    }
}
