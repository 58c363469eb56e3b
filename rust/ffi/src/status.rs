//! Statuses, and the message that goes with a failure.

use std::cell::Cell;
use std::ffi::c_char;

use mingle::Error;

/// How a call went. After any status but `MINGLE_STATUS_OK`, see `mingle_last_error`.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[must_use]
pub struct MingleStatus(pub u32);

impl MingleStatus {
    /// The call succeeded.
    pub const OK: MingleStatus = MingleStatus(0);
    /// A value is not finite, is out of its range, contradicts another, or is not UTF-8.
    pub const INVALID: MingleStatus = MingleStatus(1);
    /// A pointer that is needed is null.
    pub const NULL_POINTER: MingleStatus = MingleStatus(2);
    /// An id is 0, of another kind, or names something that was removed.
    pub const STALE_ID: MingleStatus = MingleStatus(3);
    /// A limit on numbers would be broken.
    pub const TOO_MANY: MingleStatus = MingleStatus(4);
    /// The agent already belongs to another group.
    pub const ALREADY_MEMBER: MingleStatus = MingleStatus(5);
    /// The bytes are not a whole snapshot that this release can read.
    pub const BAD_SNAPSHOT: MingleStatus = MingleStatus(6);
    /// The list does not fit. The count says how long it is.
    pub const BUFFER_TOO_SMALL: MingleStatus = MingleStatus(7);
    /// The header is newer than the library, or a struct has a size that no header gave it.
    pub const WRONG_VERSION: MingleStatus = MingleStatus(8);
    /// Another call is using the world, on another thread or further up this one's stack.
    pub const BUSY: MingleStatus = MingleStatus(9);
    /// The call broke down part of the way through. Its world, if it has one, is now poisoned.
    pub const PANIC: MingleStatus = MingleStatus(10);
    /// An earlier call panicked, and this world can only be destroyed.
    pub const POISONED: MingleStatus = MingleStatus(11);
}

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub(crate) struct Failure {
    pub status: MingleStatus,
    pub message: String,
}

impl Failure {
    #[cold]
    pub(crate) fn new(status: MingleStatus, message: impl ToString) -> Self {
        Self { status, message: message.to_string() }
    }

    /// Makes this the thread's last error.
    #[cold]
    pub(crate) fn publish(self) -> MingleStatus {
        let mut text = [0; _];
        let length = self.message.floor_char_boundary(size_of::<Message>() - 1);
        text[..length].copy_from_slice(&self.message.as_bytes()[..length]);
        LAST_ERROR.set(text);
        self.status
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        // The fields of an error reach C in its message.
        let status = match error {
            Error::StaleId { kind: _, id: _, .. } => MingleStatus::STALE_ID,
            Error::TooMany { what: _, count: _, limit: _, .. } => MingleStatus::TOO_MANY,
            Error::AlreadyMember { agent: _, group: _, .. } => MingleStatus::ALREADY_MEMBER,
            Error::Snapshot { problem: _, .. } => MingleStatus::BAD_SNAPSHOT,
            Error::Invalid { field: _, problem: _, .. } | _ => MingleStatus::INVALID,
        };
        Self::new(status, error)
    }
}

impl From<mingle_face::Error> for Failure {
    fn from(error: mingle_face::Error) -> Self {
        let is_too_large = error.kind() == mingle_face::ErrorKind::TooLarge;
        Self::new(if is_too_large { MingleStatus::TOO_MANY } else { MingleStatus::INVALID }, error)
    }
}

type Message = [u8; 1024];

thread_local! {
    // An array, because a thread-local with a destructor would stop the library from unloading.
    static LAST_ERROR: Cell<Message> = const { Cell::new([0; _]) };
}

/// Why the last failed call on this thread failed, as one line of UTF-8; empty if none has. The
/// text is valid until the thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn mingle_last_error() -> *const c_char {
    LAST_ERROR.with(|text| text.as_ptr().cast())
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;

    #[test]
    fn a_long_message_is_cut_between_characters() {
        let _ = Failure::new(MingleStatus::PANIC, "é".repeat(600)).publish();
        // SAFETY: the buffer ends in a zero, and lives as long as the thread.
        let text = unsafe { CStr::from_ptr(mingle_last_error()) };
        assert_eq!(text.to_str().unwrap(), "é".repeat(511));
    }
}
