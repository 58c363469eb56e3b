//! Printing for people.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

/// Where the command's own words go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Voice {
    Stdout,
    /// Standard output carries a trace or the like, which a summary would spoil.
    Stderr,
}

impl Voice {
    /// Prints a line. A reader that has gone, such as `head`, is no reason to stop.
    pub(crate) fn say(self, line: impl Display) -> io::Result<()> {
        let written = match self {
            Self::Stdout => writeln!(io::stdout(), "{line}"),
            Self::Stderr => writeln!(io::stderr(), "{line}"),
        };
        match written {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            result => result,
        }
    }
}

/// Text from a scene, made unable to move the cursor or change colours.
pub(crate) fn harmless(text: impl Display) -> String {
    text.to_string().replace(char::is_control, " ")
}

/// Such as `1 agent` or `3 agents`.
pub(crate) fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}
