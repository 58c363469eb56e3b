//! The processor's floating-point mode.
//!
//! Engines often flush subnormal numbers to zero, and some round another way or trap on invalid
//! operations. Each would change Mingle's bits or stop it, so its work runs in the default mode.

use platform::{DEFAULT, Mode, STATUS, read, write};

/// Runs `work` with the calling thread's floating-point unit in its default mode, and then puts the
/// thread's own mode back.
///
/// Ticks and their jobs do this themselves, as does every call of the C API. A Rust host that sets
/// flush-to-zero or another rounding mode should wrap its other calls in it, to get the same bits as
/// any other host. It takes a few nanoseconds. It changes nothing except on x86-64 and AArch64.
#[inline]
pub fn with_default_float_mode<T>(work: impl FnOnce() -> T) -> T {
    struct Restore(Mode);
    impl Drop for Restore {
        #[inline]
        fn drop(&mut self) {
            if !is_default(self.0) {
                write(self.0);
            }
        }
    }

    let restore = Restore(read());
    if !is_default(restore.0) {
        write(DEFAULT);
    }
    work()
}

#[inline]
fn is_default(mode: Mode) -> bool {
    mode & !STATUS == DEFAULT
}

/// The MXCSR register.
#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code)]
mod platform {
    use std::arch::asm;

    pub(super) type Mode = u32;
    pub(super) const DEFAULT: Mode = 0x1f80;
    /// These bits only record what has happened.
    pub(super) const STATUS: Mode = 0x3f;

    #[inline]
    pub(super) fn read() -> Mode {
        let mut mode = 0;
        // SAFETY: the instruction writes four bytes to `mode`.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut mode, options(nostack, preserves_flags)) };
        mode
    }

    #[inline]
    pub(super) fn write(mode: Mode) {
        // SAFETY: the mode is the one that Rust assumes, or the one that the caller came with.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const mode, options(nostack)) };
    }
}

/// The FPCR register.
#[cfg(target_arch = "aarch64")]
#[expect(unsafe_code)]
mod platform {
    use std::arch::asm;

    pub(super) type Mode = u64;
    pub(super) const DEFAULT: Mode = 0;
    pub(super) const STATUS: Mode = 0;

    #[inline]
    pub(super) fn read() -> Mode {
        let mode;
        // SAFETY: the instruction only reads a register.
        unsafe { asm!("mrs {}, fpcr", out(reg) mode, options(nostack, preserves_flags)) };
        mode
    }

    #[inline]
    pub(super) fn write(mode: Mode) {
        // SAFETY: the mode is the one that Rust assumes, or the one that the caller came with.
        unsafe { asm!("msr fpcr, {}", in(reg) mode, options(nostack, preserves_flags)) };
    }
}

/// WebAssembly has only one mode.
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod platform {
    pub(super) type Mode = u32;
    pub(super) const DEFAULT: Mode = 0;
    pub(super) const STATUS: Mode = 0;

    pub(super) fn read() -> Mode {
        DEFAULT
    }

    pub(super) fn write(_: Mode) {}
}
