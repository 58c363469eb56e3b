//! The results of grid searches.

use crate::base::simd::LANES;
use crate::storage::prefetch;

/// Few searches for a step's obstacles find more than this.
const USUALLY_FOUND: usize = 5;
/// A search in a vector kernel stops at this many points, so that a heap of bodies costs little.
pub(super) const MOST_FOUND: usize = 1024;

/// The keys that searches have found, one search after another.
#[derive(Debug, Clone, Default)]
pub(crate) struct SearchResults {
    /// Longer than `len`, so that eight can be stored at its end.
    keys: Vec<u32>,
    len: usize,
}

impl SearchResults {
    /// Has room for this many keys without growing.
    pub(crate) fn with_room(keys: usize) -> Self {
        Self { keys: vec![0; keys + MOST_FOUND + LANES], len: 0 }
    }

    #[inline(always)]
    pub(crate) fn keys(&self) -> &[u32] {
        &self.keys[..self.len]
    }

    #[inline(always)]
    pub(crate) fn keys_mut(&mut self) -> &mut [u32] {
        &mut self.keys[..self.len]
    }

    /// Prefetches the items of the first few keys from `start` on. Stale keys may be among
    /// them, which costs less than a branch on how many there are.
    #[inline(always)]
    pub(crate) fn prefetch<T>(&self, start: usize, items: &[T]) {
        self.keys[start..start + USUALLY_FOUND]
            .iter()
            .for_each(|&key| prefetch(items, key as usize));
    }

    /// The keys by eights, each with how many are left. A last row is filled up with its first key.
    #[inline(always)]
    pub(crate) fn rows(&mut self) -> impl Iterator<Item = (&[u32; LANES], usize)> {
        let (len, filler) = (self.len, self.keys[self.len / LANES * LANES]);
        self.keys[len..len + LANES].fill(filler);
        let (rows, _) = self.keys[..len.next_multiple_of(LANES)].as_chunks();
        rows.iter().enumerate().map(move |(index, row)| (row, len - index * LANES))
    }

    /// Room for the most that one search can find, of which it then [`keep`](Self::keep)s some.
    #[inline(always)]
    pub(super) fn room(&mut self) -> &mut [u32] {
        if self.keys.len() < self.len + MOST_FOUND + LANES {
            self.grow();
        }
        &mut self.keys[self.len..][..MOST_FOUND + LANES]
    }

    #[inline(always)]
    pub(super) fn keep(&mut self, count: usize) {
        self.len += count;
    }

    pub(crate) fn push(&mut self, key: u32) {
        self.room()[0] = key;
        self.keep(1);
    }

    #[cold]
    fn grow(&mut self) {
        self.keys.resize(2 * self.len + MOST_FOUND + LANES, 0);
    }

    #[inline(always)]
    pub(crate) fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    /// Filters and maps the keys from `start` on.
    #[inline(always)]
    pub(crate) fn revise(&mut self, start: usize, mut review: impl FnMut(u32) -> Option<u32>) {
        for index in start..std::mem::replace(&mut self.len, start) {
            if let Some(key) = review(self.keys[index]) {
                self.keys[self.len] = key;
                self.len += 1;
            }
        }
    }
}
