//! Why a file, a sound or a value was refused.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// A refusal. Its message names the cause, and the line of a file if one is at fault.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct Error {
    kind: ErrorKind,
    line: Option<usize>,
    cause: String,
}

/// The class of an [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file is of no kind that can be read.
    Unsupported,
    /// A file, a sample or an option is malformed or out of range.
    Invalid,
    /// The input is past one of the [`limits`](crate::limits).
    TooLarge,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// The class of this error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line of the file that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn new(kind: ErrorKind, cause: impl Display) -> Self {
        Self { kind, line: None, cause: cause.to_string() }
    }

    pub(crate) fn invalid(cause: impl Display) -> Self {
        Self::new(ErrorKind::Invalid, cause)
    }

    pub(crate) fn too_large(cause: impl Display) -> Self {
        Self::new(ErrorKind::TooLarge, cause)
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

/// Refuses a value outside `range`, and so NaN too.
pub(crate) fn within<T>(name: impl Display, value: T, range: RangeInclusive<T>) -> Result<T>
where
    T: PartialOrd + Display,
{
    if range.contains(&value) {
        return Ok(value);
    }
    let (low, high) = range.into_inner();
    Err(Error::invalid(format_args!("{name} must be from {low} to {high}, but is {value}")))
}

/// Text from a file in quotation marks, cut short and with its control characters escaped.
pub(crate) fn quoted(text: &str) -> String {
    let start = &text[..text.floor_char_boundary(40)];
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}
