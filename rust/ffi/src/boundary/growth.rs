//! Structs gain fields at their end, so a caller's may be a prefix of the library's.

use crate::status::{Failure, MingleStatus, Result};

/// A value that the host may fill with any bits.
///
/// # Safety
/// Every bit pattern is a valid value.
pub(crate) unsafe trait Plain: Copy {}

// SAFETY: it is an integer.
unsafe impl Plain for u32 {}
// SAFETY: it is an integer.
unsafe impl Plain for u64 {}

/// A struct that later releases may lengthen. Its default fills whatever an older caller lacks.
///
/// # Safety
/// It begins with a `u32` if `CARRIES_SIZE`, and `FIRST_SIZE` covers that.
pub(crate) unsafe trait Growable: Plain + Default {
    const NAME: &str;
    /// Its size in the first header that had it.
    const FIRST_SIZE: usize;
    /// Whether it begins with `struct_size`.
    const CARRIES_SIZE: bool;

    /// Refuses a size that no header up to this library's own can have given.
    fn check_size(size: usize) -> Result {
        if (Self::FIRST_SIZE..=size_of::<Self>()).contains(&size)
            && size.is_multiple_of(align_of::<Self>())
        {
            return Ok(());
        }
        let (name, known) = (Self::NAME, size_of::<Self>());
        let advice = match Self::CARRIES_SIZE {
            true => "start from its _default() function",
            false => "pass sizeof the struct",
        };
        let message = format!(
            "the size of {name} is {known} in this library, but was given as {size}: \
             {advice}, and use a library at least as new as the header"
        );
        Err(Failure::new(MingleStatus::WRONG_VERSION, message))
    }
}

/// Declares a `repr(C)` struct of numbers and pointers to be [`Growable`], and names the field with
/// which it ended when first released. That name never changes.
macro_rules! growable {
    ($name:ident, from struct_size to $last:ident) => {
        const _: () = assert!(std::mem::offset_of!($name, struct_size) == 0);
        growable!($name, $last, true);
    };
    ($name:ident, up to $last:ident) => {
        growable!($name, $last, false);
    };
    ($name:ident, $last:ident, $carries_size:literal) => {
        // SAFETY: its fields are numbers, raw pointers and optional function pointers.
        unsafe impl $crate::boundary::Plain for $name {}

        // SAFETY: the place of `struct_size` is asserted, and `$last` is not before it.
        unsafe impl $crate::boundary::Growable for $name {
            const NAME: &str = stringify!($name);
            const FIRST_SIZE: usize = {
                const fn size_of_field<F>(_: fn(&$name) -> &F) -> usize {
                    size_of::<F>()
                }
                std::mem::offset_of!($name, $last) + size_of_field(|value| &value.$last)
            };
            const CARRIES_SIZE: bool = $carries_size;
        }
    };
}
pub(crate) use growable;

#[cfg(test)]
mod tests {
    use super::super::{List, init, input};
    use super::*;

    /// A struct as a later release will have it: the first header ended it at `old`.
    #[repr(C)]
    #[derive(Debug, Clone, Copy, PartialEq)]
    struct Grown {
        struct_size: u32,
        old: u32,
        new: u32,
    }
    growable!(Grown, from struct_size to old);

    impl Default for Grown {
        fn default() -> Self {
            Self { struct_size: 12, old: 1, new: 2 }
        }
    }

    const UNTOUCHED: u32 = 0xAAAA_AAAA;

    #[test]
    fn an_older_callers_array_is_read_at_its_own_stride_with_defaults_for_the_rest() {
        let older = [8_u32, 40, 8, 50];
        // SAFETY: the array holds two structs of the size that they state.
        let read = unsafe { input::definitions::<Grown>("items", older.as_ptr().cast(), 2, 9) };
        let fields: Vec<_> = read.unwrap().iter().map(|item| (item.old, item.new)).collect();
        assert_eq!(fields, [(40, 2), (50, 2)]);
    }

    #[test]
    fn an_older_caller_gets_its_own_size_and_nothing_beyond() {
        let (mut memory, mut count) = ([UNTOUCHED; 5], 0);
        // SAFETY: there is room for one struct of 8 bytes.
        let status = unsafe { init(memory.as_mut_ptr().cast(), 8, Grown::default) };
        assert_eq!((status, &memory[..3]), (MingleStatus::OK, &[8, 1, UNTOUCHED][..]));

        // SAFETY: there is room for two structs of 8 bytes.
        let list = unsafe { List::<Grown>::sized(memory.as_mut_ptr().cast(), 8, 2, &mut count) };
        list.unwrap().fill(2, [40, 50].map(|old| Grown { old, ..Grown::default() })).unwrap();
        assert_eq!((memory, count), ([8, 40, 8, 50, UNTOUCHED], 2));
    }

    #[test]
    fn only_sizes_that_a_header_can_have_given_are_taken() {
        let taken: Vec<_> = (0..32).filter(|&size| Grown::check_size(size).is_ok()).collect();
        assert_eq!(taken, [8, 12]);
    }
}
