//! A set of slots, as one bit for each.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::base::ids::Slot;

const WORD: usize = u64::BITS as usize;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SlotSet(Vec<u64>);

/// Some slots that follow each other. It begins and ends between words, so it is quick to count.
#[derive(Debug, Clone)]
pub(crate) struct SlotRun(Range<usize>);

impl SlotSet {
    pub(super) fn set(&mut self, slot: Slot, is_member: bool) {
        let (word, bit) = (slot.number() / WORD, 1 << (slot.number() % WORD));
        if word >= self.0.len() {
            self.0.resize(word + 1, 0);
        }
        self.0[word] = if is_member { self.0[word] | bit } else { self.0[word] & !bit };
    }

    /// Cuts all the slots into runs of equal length.
    pub(super) fn runs<const N: usize>(&self) -> [SlotRun; N] {
        let (words, length) = (self.0.len(), self.0.len().div_ceil(N));
        std::array::from_fn(|run| SlotRun(words.min(run * length)..words.min((run + 1) * length)))
    }

    pub(super) fn count(&self, SlotRun(words): SlotRun) -> usize {
        self.0[words].iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The numbers of the members in a run, from the lowest.
    #[inline]
    pub(super) fn iter(&self, SlotRun(words): SlotRun) -> impl Iterator<Item = usize> + Clone {
        // Written out, because `flat_map` calls its consumer from three places, and so keeps it from being inlined.
        let (mut first, mut bits, mut rest) = (0, 0_u64, words.clone().zip(&self.0[words]));
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while bits == 0 {
                    (first, bits) = rest.next().map(|(word, &bits)| (word * WORD, bits))?;
                }
                let slot = first + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                Some(slot)
            },
        )
    }
}
