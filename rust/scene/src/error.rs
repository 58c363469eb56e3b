//! Why a scene was refused, and where.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// How many characters of the line are kept on each side of a fault.
const CONTEXT: usize = 60;

/// Why a scene was refused. It displays as `LINE:COLUMN: cause`.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
#[non_exhaustive]
pub struct Error {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// What is wrong, with names spelt as the file spells them.
    pub cause: String,
    /// The part of the line that leads up to the fault, cut short if it is long.
    pub before: String,
    /// The rest of the line, cut short likewise.
    pub after: String,
}

impl Error {
    /// A fault at this byte of the text.
    pub(crate) fn at(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        let (start, rest) = text.split_at(offset);
        let lead = start.rsplit('\n').next().unwrap_or_default();
        let length = lead.chars().count();
        Self {
            line: start.matches('\n').count() + 1,
            column: length + 1,
            cause: cause.into(),
            before: lead.chars().skip(length.saturating_sub(CONTEXT)).collect(),
            after: rest.chars().take_while(|&letter| letter != '\n').take(CONTEXT).collect(),
        }
    }
}

/// One step from a value in a scene file to a value inside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step<'a> {
    /// The field of this name.
    Field(&'a str),
    /// An item of a list, counted from 0.
    Item(usize),
}

/// A fault in what a scene means. Its place in the text is looked up only when it is reported.
#[derive(Debug)]
pub(crate) struct Fault {
    pub path: Vec<Step<'static>>,
    pub cause: String,
}

pub(crate) type Checked<T = ()> = Result<T, Fault>;

impl Fault {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { path: Vec::new(), cause: cause.into() }
    }

    /// A fault in the value of one field.
    pub(crate) fn at(field: &'static str, cause: impl Into<String>) -> Self {
        Self { path: vec![Step::Field(field)], cause: cause.into() }
    }

    /// A fault of one field, whose name begins the sentence.
    pub(crate) fn of(field: &'static str, problem: impl Display) -> Self {
        Self::at(field, format!("{field} {problem}"))
    }

    /// Begins the cause with what it is about.
    pub(crate) fn about(self, subject: &str) -> Self {
        Self { cause: format!("{subject}: {}", self.cause), ..self }
    }
}

impl From<mingle::Error> for Fault {
    fn from(error: mingle::Error) -> Self {
        match error {
            mingle::Error::Invalid { field, problem, .. } => Self::of(field, problem),
            other => Self::new(other.to_string()),
        }
    }
}

/// Adds to a fault's path as it is passed up through the blocks that hold it.
pub(crate) trait Inside<T>: Sized {
    fn under(self, step: Step<'static>) -> Checked<T>;

    fn inside(self, field: &'static str) -> Checked<T> {
        self.under(Step::Field(field))
    }

    fn in_item(self, list: &'static str, index: usize) -> Checked<T> {
        self.under(Step::Item(index)).inside(list)
    }
}

impl<T, E: Into<Fault>> Inside<T> for Result<T, E> {
    fn under(self, step: Step<'static>) -> Checked<T> {
        self.map_err(|fault| {
            let mut fault = fault.into();
            fault.path.insert(0, step);
            fault
        })
    }
}

/// Runs `check` on each item of the list called `list`, and gathers what it gives.
pub(crate) fn each<Item, T>(
    list: &'static str,
    items: impl IntoIterator<Item = Item>,
    mut check: impl FnMut(Item) -> Checked<T>,
) -> Checked<Vec<T>> {
    items.into_iter().enumerate().map(|(index, item)| check(item).in_item(list, index)).collect()
}

/// Refuses a value outside `range`, and so NaN too.
pub(crate) fn within<T: PartialOrd + Display>(
    field: &'static str,
    value: T,
    range: RangeInclusive<T>,
) -> Checked<T> {
    if !range.contains(&value) {
        let limit = format!("from {} to {}", range.start(), range.end());
        return Err(Fault::of(field, format!("must be {limit}, but is {value}")));
    }
    Ok(value)
}
