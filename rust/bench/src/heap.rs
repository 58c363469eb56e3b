//! Counts memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};

/// Off while ticks are timed, so that counting does not slow a library that allocates in them.
static IS_COUNTING: AtomicBool = AtomicBool::new(false);
static GROWTH: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

/// Runs `work`, and says by how many bytes it left the heap larger.
pub(crate) fn growth<T>(work: impl FnOnce() -> T) -> (T, isize) {
    GROWTH.store(0, Relaxed);
    IS_COUNTING.store(true, Relaxed);
    let result = work();
    IS_COUNTING.store(false, Relaxed);
    (result, GROWTH.load(Relaxed))
}

/// Runs `work`, and says by how many bytes the heap had grown when it was largest.
pub(crate) fn peak(work: impl FnOnce()) -> isize {
    PEAK.store(0, Relaxed);
    growth(work);
    PEAK.load(Relaxed)
}

fn count(bytes: isize) {
    if IS_COUNTING.load(Relaxed) {
        PEAK.fetch_max(GROWTH.fetch_add(bytes, Relaxed) + bytes, Relaxed);
    }
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        // SAFETY: as above.
        unsafe { System.realloc(memory, layout, size) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: as above.
        unsafe { System.dealloc(memory, layout) }
    }
}
