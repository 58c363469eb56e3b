//! Prefetch hints. A large crowd outgrows the cache, and one cache miss takes as long as a whole
//! agent's tick. A hint never changes a result.

use std::ops::Range;

pub(crate) const CACHE_LINE: usize = 64;

/// Prefetches an item. An index beyond the list does no harm.
#[inline(always)]
pub(crate) fn prefetch<T>(list: &[T], index: usize) {
    prefetch_start(list, index, size_of::<T>());
}

/// Prefetches a run of items.
#[inline(always)]
pub(crate) fn prefetch_range<T>(list: &[T], range: Range<usize>) {
    prefetch_start(list, range.start, range.len().max(1) * size_of::<T>());
}

/// Prefetches the first `bytes` of an item.
#[inline(always)]
pub(crate) fn prefetch_start<T>(list: &[T], index: usize, bytes: usize) {
    let start = list.as_ptr().wrapping_add(index).addr();
    // An item that is not aligned to lines may end on one more.
    let (mut offset, last) = (0, bytes - align_of::<T>());
    while offset < last {
        prefetch_line(start.wrapping_add(offset));
        offset += CACHE_LINE;
    }
    prefetch_line(start.wrapping_add(last));
}

/// The library accepts any index into a slice, so the address is given as an offset from an empty one.
#[inline(always)]
fn prefetch_line(address: usize) {
    const ORIGIN: &[u8] = &[];
    prefetch_index::prefetch_index(ORIGIN, address.wrapping_sub(ORIGIN.as_ptr().addr()));
}
