//! Branch-free filtering. An index list holds the agents of a chunk that need some work, so that
//! the loop which does the work has no branch to mispredict.

/// Agents in one piece of parallel work.
pub(crate) const CHUNK: usize = 256;
const _: () = assert!(CHUNK <= 1 << u8::BITS);

pub(crate) struct IndexList {
    /// Padded, so that looking ahead never runs off the end.
    indices: [u8; 2 * CHUNK],
    len: usize,
}

impl IndexList {
    /// Keeps the offsets into a chunk whose flag is true.
    #[inline(always)]
    pub(crate) fn of(candidates: impl Iterator<Item = (usize, bool)>) -> Self {
        let (mut indices, mut len) = ([0; 2 * CHUNK], 0);
        for (index, is_wanted) in candidates {
            indices[len % CHUNK] = index as u8;
            len += usize::from(is_wanted);
        }
        Self { indices, len }
    }

    /// Each offset, paired with the one `distance` entries later, which the caller prefetches.
    #[inline(always)]
    pub(crate) fn with_later(&self, distance: usize) -> impl Iterator<Item = (usize, usize)> {
        self.iter().zip(self.indices[distance..].iter().map(|&index| usize::from(index)))
    }

    #[inline(always)]
    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        self.indices[..self.len].iter().map(|&index| usize::from(index))
    }
}
