//! Agents are worked on in chunks. A roll lists those of a chunk who need some work, so that the
//! loop which does it has no branch to guess wrong.

/// Agents in one piece of parallel work.
pub(crate) const CHUNK: usize = 256;
const _: () = assert!(CHUNK <= 1 << u8::BITS);

pub(crate) struct IndexList {
    /// Padded, so that there is always a later one.
    indices: [u8; 2 * CHUNK],
    len: usize,
}

impl IndexList {
    /// Those of these indices into a chunk that are wanted.
    #[inline(always)]
    pub(crate) fn of(candidates: impl Iterator<Item = (usize, bool)>) -> Self {
        let (mut indices, mut len) = ([0; 2 * CHUNK], 0);
        for (index, is_wanted) in candidates {
            indices[len % CHUNK] = index as u8;
            len += usize::from(is_wanted);
        }
        Self { indices, len }
    }

    /// Each index, with that which comes `turns` later, for fetching it in good time.
    #[inline(always)]
    pub(crate) fn with_later(&self, turns: usize) -> impl Iterator<Item = (usize, usize)> {
        self.iter().zip(self.indices[turns..].iter().map(|&index| usize::from(index)))
    }

    #[inline(always)]
    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        self.indices[..self.len].iter().map(|&index| usize::from(index))
    }
}
