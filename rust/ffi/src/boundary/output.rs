//! Writing into the host's memory. A place is checked first and written last, so that a call can
//! refuse a bad one before it changes the world.
//!
//! # Safety
//! Each constructor needs its pointers to keep the crate's pointer contract, and what it makes must
//! not outlive the call.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::growth::Growable;
use super::input::not_null;
use crate::status::{Failure, MingleStatus, Result};

/// Room for one value, or for the prefix of it that the caller knows.
#[derive(Clone, Copy)]
pub(crate) struct Out<T> {
    place: *mut T,
    size: usize,
    carries_size: bool,
}

impl<T: Copy> Out<T> {
    pub(crate) unsafe fn new(name: &str, place: *mut T) -> Result<Self> {
        not_null(name, place)?;
        Ok(Self { place, size: size_of::<T>(), carries_size: false })
    }

    pub(crate) unsafe fn sized(name: &str, place: *mut T, size: usize) -> Result<Self>
    where
        T: Growable,
    {
        not_null(name, place)?;
        T::check_size(size)?;
        Ok(Self { place, size, carries_size: T::CARRIES_SIZE })
    }

    /// Writes the value. It cannot fail, and returns a result so that it can end a call.
    pub(crate) fn set(self, value: impl Into<T>) -> Result {
        let value: T = value.into();
        // SAFETY: the place has room for `size` bytes, which is no more than `T` has.
        unsafe {
            self.place.cast::<u8>().copy_from_nonoverlapping((&raw const value).cast(), self.size);
            if self.carries_size {
                self.place.cast::<u32>().write_unaligned(self.size as u32);
            }
        }
        Ok(())
    }
}

/// The body of each `_init` function.
pub(crate) unsafe fn init<T: Growable>(
    place: *mut T,
    size: usize,
    make: fn() -> T,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    super::guard(|| unsafe { Out::sized(T::NAME, place, size) }?.set(make()))
}

/// One item's room in a list of the host's.
#[repr(C, packed)]
pub(crate) struct Cell<T>(MaybeUninit<T>);

impl<T> Cell<T> {
    pub(crate) fn of(value: T) -> Self {
        Self(MaybeUninit::new(value))
    }
}

/// Room for a list, and for its length.
pub(crate) struct List<T> {
    /// Null only if `capacity` is 0.
    first: Out<T>,
    capacity: usize,
    count: Out<usize>,
}

impl<T: Copy> List<T> {
    pub(crate) unsafe fn new(items: *mut T, capacity: usize, count: *mut usize) -> Result<Self> {
        if capacity > 0 {
            not_null("a buffer with a capacity", items)?;
        }
        let first = Out { place: items, size: size_of::<T>(), carries_size: false };
        // SAFETY: the pointer contract.
        Ok(Self { first, capacity, count: unsafe { Out::new("count", count) }? })
    }

    pub(crate) unsafe fn sized(
        items: *mut T,
        item_size: usize,
        capacity: usize,
        count: *mut usize,
    ) -> Result<Self>
    where
        T: Growable,
    {
        T::check_size(item_size)?;
        let first = Out { place: items, size: item_size, carries_size: T::CARRIES_SIZE };
        // SAFETY: the pointer contract.
        Ok(Self { first, ..unsafe { Self::new(items, capacity, count) }? })
    }

    pub(crate) fn capacity(&self) -> usize {
        self.capacity
    }

    /// If there is no room for `length` items, tells the caller the length.
    pub(crate) fn require(&self, length: usize) -> Result {
        if length <= self.capacity {
            return Ok(());
        }
        self.count.set(length)?;
        let message = format!("capacity must be at least {length}, but is {}", self.capacity);
        Err(Failure::new(MingleStatus::BUFFER_TOO_SMALL, message))
    }

    /// Writes all `length` items, or none.
    pub(crate) fn fill(self, length: usize, items: impl IntoIterator<Item: Into<T>>) -> Result {
        self.require(length)?;
        let first = self.first;
        for (index, item) in items.into_iter().take(length).enumerate() {
            Out { place: first.place.wrapping_byte_add(index * first.size), ..first }.set(item)?;
        }
        self.count.set(length)
    }

    /// Like [`List::fill`], but lets `copy` write the same items at once, if the caller's are whole.
    pub(crate) fn fill_at_once(
        self,
        length: usize,
        items: impl IntoIterator<Item: Into<T>>,
        copy: impl FnOnce(&mut [Cell<T>]) -> usize,
    ) -> Result {
        if length == 0 || self.first.size != size_of::<T>() || self.first.carries_size {
            return self.fill(length, items);
        }
        self.require(length)?;
        // SAFETY: there is room for `length` whole items, and a cell needs no alignment or value.
        let cells = unsafe { std::slice::from_raw_parts_mut(self.first.place.cast(), length) };
        self.count.set(copy(cells))
    }

    /// Like [`List::fill`], for items that point to text. A refusal leaves the old text valid.
    pub(crate) fn fill_lending<Item>(
        self,
        items: impl ExactSizeIterator<Item = Item>,
        texts: &mut Texts,
        convert: impl Fn(Item, &mut Texts) -> T,
    ) -> Result {
        self.require(items.len())?;
        texts.0.clear();
        self.fill(items.len(), items.map(|item| convert(item, texts)))
    }
}

/// Text that is lent to the host until the call that lent it is made again.
#[derive(Debug, Default)]
pub(crate) struct Texts(Vec<Vec<u8>>);

impl Texts {
    /// Empty text costs nothing, and is valid for ever.
    pub(crate) fn lend(&mut self, text: &str) -> *const c_char {
        if text.is_empty() {
            return c"".as_ptr();
        }
        let copy = [text.as_bytes(), &[0]].concat();
        let pointer = copy.as_ptr().cast();
        self.0.push(copy);
        pointer
    }
}
