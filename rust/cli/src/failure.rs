//! The ways in which the command fails, and the exit code of each.

use std::fmt::Display;
use std::process::ExitCode;

#[derive(Debug)]
pub(crate) enum Failure {
    /// The scene or an argument is bad, and nothing was started. This is the whole message.
    Refused(String),
    /// Something went wrong along the way, such as a full disk.
    Broke(anyhow::Error),
    Interrupted,
}

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub(crate) fn refused(cause: impl Display) -> Self {
        Self::Refused(format!("error: {cause}"))
    }

    pub(crate) fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::Broke(error) => (1, format!("error: {error:#}")),
            Self::Refused(message) => (2, message),
            Self::Interrupted => (130, "interrupted: no file was written".to_owned()),
        };
        eprintln!("{message}");
        ExitCode::from(code)
    }
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Broke(error.into())
    }
}
