//! Which library this is, and which headers it serves.

use std::ffi::c_char;

use crate::status::{Failure, MingleStatus, Result};

/// This header's version of the ABI. It rises whenever the ABI gains something, and a library
/// serves every header up to its own version.
pub const MINGLE_ABI_VERSION: u32 = 4;

/// The library's `MINGLE_ABI_VERSION`.
#[unsafe(no_mangle)]
pub extern "C" fn mingle_abi_version() -> u32 {
    MINGLE_ABI_VERSION
}

/// The library's release, such as "1.2.3".
#[unsafe(no_mangle)]
pub extern "C" fn mingle_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

pub(crate) fn check_header(version: u32) -> Result {
    if (1..=MINGLE_ABI_VERSION).contains(&version) {
        return Ok(());
    }
    let message = format!(
        "the header has ABI version {version}, and this library serves 1 to {MINGLE_ABI_VERSION}"
    );
    Err(Failure::new(MingleStatus::WRONG_VERSION, message))
}
