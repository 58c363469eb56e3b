//! Why a level was refused.

use std::fmt::Display;

/// A refusal. Its message names the cause, and the file if there is one.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The class of an [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file could not be opened or read.
    Io,
    /// The kind of file, or a feature that it requires, is not supported.
    Unsupported,
    /// A file, mesh or setting is malformed or out of range.
    Invalid,
    /// The input is past one of the [`limits`](crate::limits).
    TooLarge,
    /// The level has no faces, or nothing walkable.
    Empty,
    /// The baker failed on input that it had accepted.
    Internal,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// The class of this error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, cause: impl Display) -> Self {
        Self { kind, message: cause.to_string() }
    }

    pub(crate) fn invalid(cause: impl Display) -> Self {
        Self::new(ErrorKind::Invalid, cause)
    }

    pub(crate) fn too_large(cause: impl Display) -> Self {
        Self::new(ErrorKind::TooLarge, cause)
    }

    pub(crate) fn internal(cause: impl Display) -> Self {
        let message = format_args!("the baker failed ({cause}): try another `cell_size`");
        Self::new(ErrorKind::Internal, message)
    }

    /// Puts the file or part in which the error lies before the message.
    pub(crate) fn within(self, place: impl Display) -> Self {
        Self::new(self.kind, format_args!("{place}: {self}"))
    }
}
