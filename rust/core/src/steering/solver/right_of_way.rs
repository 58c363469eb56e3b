//! Decides which of two bodies has right of way. Both compute the same answer.

use fearless_simd::prelude::*;

use crate::base::simd::{Floats, LANES, Mask, Vectors, Words, gather, gather_words};
use crate::space::{Bearing, Neighbour, NeighbourFlags};
use crate::steering::tuning::TUNING;

/// Eight pairs of bodies, seen by one of each.
pub(super) struct Pairs<'a, S: Simd> {
    pub mine: &'a [&'a Neighbour; LANES],
    pub others: &'a [&'a Neighbour; LANES],
    pub offset: Vectors<S>,
    /// The mean velocity of the pair.
    pub drift: Vectors<S>,
}

impl<S: Simd> Pairs<'_, S> {
    /// Positive where the other body has right of way, negative where it has not, and 0 for a tie.
    /// `flags` are the agents' own and the others'.
    ///
    /// The earlier priority class goes first, then the agent who defers less, and then the body with
    /// less way left. At a door that would favour somebody at the back, and nobody would back off to
    /// undo a jam. So of two that merge in a queue, the one in front along their mean course is first.
    #[inline(always)]
    pub(super) fn lead(
        &self,
        is_there: Mask<S>,
        [own_flags, flags]: [Words<S>; 2],
        own_remaining: Floats<S>,
    ) -> Floats<S> {
        let simd = own_remaining.simd;
        let own_rank = (own_flags >> NeighbourFlags::RANK_SHIFT).cast_signed();
        let rank = (flags >> NeighbourFlags::RANK_SHIFT).cast_signed();
        let is_same_class = ((own_flags ^ flags) >> NeighbourFlags::CLASS_SHIFT).simd_eq(0);
        let lead = own_rank.simd_eq(rank).select(
            own_remaining - gather(simd, self.others, |it| it.remaining),
            (own_rank - rank).to_float(),
        );
        let is_slow =
            self.drift.dot(self.drift).simd_lt(TUNING.queueing_speed * TUNING.queueing_speed);
        let is_queue = is_there & is_same_class & is_slow;
        if !is_queue.any_true() {
            return lead;
        }
        let own = Bearing::vectors(gather_words(simd, self.mine, |it| it.course.word()));
        let onward = own + Bearing::vectors(gather_words(simd, self.others, |it| it.course.word()));
        let in_front = self.offset.dot(onward);
        let is_merging = onward.dot(onward).simd_gt(2.0 + 2.0 * TUNING.merging_alignment)
            & in_front.simd_ne(0.0);
        (is_queue & is_merging).select(in_front, lead)
    }
}
