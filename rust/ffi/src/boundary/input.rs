//! Copying values out of the host's memory. Nothing here assumes that the host's data is aligned.
//!
//! # Safety
//! Each function needs its pointer to keep the crate's pointer contract.

use std::ffi::{CStr, c_char};

use super::growth::{Growable, Plain};
use crate::status::{Failure, MingleStatus, Result};

pub(crate) fn not_null<T>(name: &str, pointer: *const T) -> Result {
    if pointer.is_null() { Err(null(name)) } else { Ok(()) }
}

pub(crate) fn null(name: &str) -> Failure {
    Failure::new(MingleStatus::NULL_POINTER, format_args!("{name} must not be null"))
}

/// Refuses an absurd count before any item is touched.
fn check_array<T>(name: &str, items: *const T, count: usize, limit: usize) -> Result {
    if count > limit {
        let message = format!("too many {name}: {count}, and the limit is {limit}");
        return Err(Failure::new(MingleStatus::TOO_MANY, message));
    }
    if count == 0 { Ok(()) } else { not_null(name, items) }
}

/// The first `size` bytes from the host, and defaults for the rest. `size` must have been checked.
#[inline]
unsafe fn prefix<T: Growable>(item: *const T, size: usize) -> T {
    // SAFETY: the host has `size` bytes there, `T` has room for them, and any bits are valid.
    unsafe {
        if size == size_of::<T>() {
            return item.read_unaligned();
        }
        let mut value = T::default();
        item.cast::<u8>().copy_to_nonoverlapping((&raw mut value).cast(), size);
        value
    }
}

unsafe fn stated_size<T: Growable>(definition: *const T) -> Result<usize> {
    const { assert!(T::CARRIES_SIZE) };
    // SAFETY: every version of the struct begins with its size.
    let size = unsafe { definition.cast::<u32>().read_unaligned() } as usize;
    T::check_size(size).map(|()| size)
}

/// A struct that carries its size.
pub(crate) unsafe fn definition<T: Growable>(name: &str, pointer: *const T) -> Result<T> {
    not_null(name, pointer)?;
    // SAFETY: it is not null, so it is valid for the size that it states.
    unsafe { Ok(prefix(pointer, stated_size(pointer)?)) }
}

/// Like [`definition`], but null stands for the default.
pub(crate) unsafe fn definition_or_default<T: Growable>(pointer: *const T) -> Result<T> {
    // SAFETY: the pointer contract.
    unsafe { optional_definition(pointer) }.map(Option::unwrap_or_default)
}

/// Like [`definition`], but null stands for none.
pub(crate) unsafe fn optional_definition<T: Growable>(pointer: *const T) -> Result<Option<T>> {
    // SAFETY: the pointer contract.
    (!pointer.is_null()).then(|| unsafe { definition(T::NAME, pointer) }).transpose()
}

/// An array of structs that carry their size. The first one's is the stride.
pub(crate) unsafe fn definitions<T: Growable>(
    name: &str,
    items: *const T,
    count: usize,
    limit: usize,
) -> Result<Vec<T>> {
    check_array(name, items, count, limit)?;
    let item = |index: usize| {
        // SAFETY: the array has more than `index` items, each as large as the first.
        unsafe {
            let stride = stated_size(items)?;
            let item = items.byte_add(index * stride);
            stated_size(item).map(|size| prefix(item, size.min(stride)))
        }
    };
    (0..count).map(item).collect()
}

/// An array of structs whose size the host passes beside it. The iterator must not outlive the call.
pub(crate) unsafe fn sized_items<T: Growable>(
    name: &str,
    items: *const T,
    item_size: usize,
    count: usize,
    limit: usize,
) -> Result<impl Iterator<Item = T>> {
    T::check_size(item_size)?;
    check_array(name, items, count, limit)?;
    // SAFETY: the array has `count` items of `item_size` bytes.
    Ok((0..count).map(move |index| unsafe { prefix(items.byte_add(index * item_size), item_size) }))
}

/// An array of values that never grow, as the core's own type.
pub(crate) unsafe fn items<T: Plain, Core: From<T>>(
    name: &str,
    items: *const T,
    count: usize,
    limit: usize,
) -> Result<Vec<Core>> {
    check_array(name, items, count, limit)?;
    // SAFETY: the array has `count` items, and any bits are valid.
    Ok((0..count).map(|index| unsafe { items.add(index).read_unaligned() }.into()).collect())
}

/// Bytes, which must not outlive the call.
pub(crate) unsafe fn bytes<'call>(
    name: &str,
    bytes: *const u8,
    size: usize,
) -> Result<&'call [u8]> {
    check_array(name, bytes, size, isize::MAX as usize)?;
    // SAFETY: there are `size` bytes, so the pointer is not null.
    Ok(if size == 0 { &[] } else { unsafe { std::slice::from_raw_parts(bytes, size) } })
}

/// Numbers that are too many to copy, and so must be aligned. They must not outlive the call.
pub(crate) unsafe fn floats<'call>(
    name: &str,
    items: *const f32,
    count: usize,
) -> Result<&'call [f32]> {
    check_array(name, items, count, isize::MAX as usize / size_of::<f32>())?;
    if count > 0 && !items.is_aligned() {
        let message = format!("{name} must be aligned as a float is");
        return Err(Failure::new(MingleStatus::INVALID, message));
    }
    // SAFETY: there are `count` aligned items, so the pointer is not null.
    Ok(if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(items, count) } })
}

pub(crate) fn finite(name: &str, value: f64) -> Result<f64> {
    if value.is_finite() {
        return Ok(value);
    }
    let message = format!("{name} must be a finite number, but is {value}");
    Err(Failure::new(MingleStatus::INVALID, message))
}

/// An object that the library boxed and gave to the host. It must not outlive the call.
pub(crate) unsafe fn object<'call, T>(name: &str, object: *const T) -> Result<&'call T> {
    // SAFETY: the pointer contract.
    unsafe { object.as_ref() }.ok_or_else(|| null(name))
}

/// Takes back such an object, if there is one, and frees it.
pub(crate) unsafe fn free<T>(object: *mut T) -> MingleStatus {
    if !object.is_null() {
        // SAFETY: it came from `Box::into_raw`.
        drop(unsafe { Box::from_raw(object) });
    }
    MingleStatus::OK
}

pub(crate) unsafe fn text(name: &str, text: *const c_char) -> Result<String> {
    not_null(name, text)?;
    // SAFETY: it is not null, so it ends in a zero.
    let text = unsafe { CStr::from_ptr(text) };
    text.to_str().map(str::to_owned).map_err(|cause| {
        let place = cause.valid_up_to();
        let byte = text.to_bytes()[place];
        let message = format!("{name} must be UTF-8, but has the byte {byte:#04x} at {place}");
        Failure::new(MingleStatus::INVALID, message)
    })
}
