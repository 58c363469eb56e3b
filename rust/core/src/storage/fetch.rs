//! Asks for memory before it is needed. A crowd outgrows the cache, and waiting for one line of
//! memory takes as long as a whole agent's tick. None of this can change a result.

use std::ops::Range;

const LINE: usize = 64;

/// Starts to fetch an item. An index beyond the list does no harm.
#[inline(always)]
pub(crate) fn fetch<T>(list: &[T], index: usize) {
    fetch_start(list, index, size_of::<T>());
}

/// The same for several in a row.
#[inline(always)]
pub(crate) fn fetch_range<T>(list: &[T], range: Range<usize>) {
    fetch_start(list, range.start, range.len().max(1) * size_of::<T>());
}

/// The same for only the first `bytes` of one.
#[inline(always)]
pub(crate) fn fetch_start<T>(list: &[T], index: usize, bytes: usize) {
    let start = list.as_ptr().wrapping_add(index).addr();
    // An item that is not aligned to lines may end on one more.
    let (mut offset, last) = (0, bytes - align_of::<T>());
    while offset < last {
        fetch_line(start.wrapping_add(offset));
        offset += LINE;
    }
    fetch_line(start.wrapping_add(last));
}

/// The library takes any index into a slice, so it is given one of bytes to count from.
#[inline(always)]
fn fetch_line(address: usize) {
    const ORIGIN: &[u8] = &[];
    prefetch_index::prefetch_index(ORIGIN, address.wrapping_sub(ORIGIN.as_ptr().addr()));
}
