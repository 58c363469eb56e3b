//! Enumerations cross the boundary as integers, since a C caller can pass any bits.

use crate::status::{Failure, MingleStatus, Result};

/// An integer that stands for one of the core's values.
pub(crate) trait Choice<T> {
    /// The value, or an error that names `field`.
    fn read(self, field: &str) -> Result<T>;
}

#[cold]
pub(crate) fn unknown_choice(field: &str, kind: &str, value: u32) -> Failure {
    let message = format!("{field} must be a value of {kind}, but is {value}");
    Failure::new(MingleStatus::INVALID, message)
}

/// Pairs the constants of a C enumeration with the variants of the core's, both ways.
macro_rules! choice {
    ($c:ident for $core:ident: $($constant:ident = $variant:ident),+ $(,)?) => {
        impl $crate::boundary::Choice<$core> for $c {
            fn read(self, field: &str) -> $crate::status::Result<$core> {
                match self {
                    $(Self::$constant => Ok($core::$variant),)+
                    _ => Err($crate::boundary::unknown_choice(field, stringify!($c), self.0)),
                }
            }
        }

        impl From<$core> for $c {
            #[inline]
            fn from(value: $core) -> Self {
                #[allow(unreachable_patterns, reason = "most of the core's enums can grow")]
                match value {
                    $($core::$variant => Self::$constant,)+
                    _ => Self(u32::MAX),
                }
            }
        }
    };
}
pub(crate) use choice;
