//! Asks for memory before it is needed. A crowd outgrows the cache, and waiting for one line of
//! memory takes as long as a whole agent's tick. None of this can change a result.

const LINE: usize = 64;

/// Starts to fetch an item, if there is one at that index.
#[inline(always)]
pub(crate) fn fetch<T>(list: &[T], index: usize) {
    fetch_start(list, index, size_of::<T>());
}

/// The same for only its first `bytes`.
#[inline(always)]
pub(crate) fn fetch_start<T>(list: &[T], index: usize, bytes: usize) {
    let start = list.as_ptr().wrapping_add(index).cast::<u8>();
    // An item that is not aligned to lines may end on one more.
    let (mut offset, last) = (0, bytes - align_of::<T>());
    while offset < last {
        branches::prefetch_read_data::<_, 0>(start.wrapping_add(offset));
        offset += LINE;
    }
    branches::prefetch_read_data::<_, 0>(start.wrapping_add(last));
}
