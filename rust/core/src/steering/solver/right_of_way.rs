//! Decides which of two bodies has right of way. Both compute the same answer.

use fearless_simd::prelude::*;

use crate::base::simd::{Floats, LANES, Mask, Vectors, gather, gather_words};
use crate::space::{Bearing, Neighbour, Priority};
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
    /// By how much the other has the right of way: below 0 if it has not, and 0 for a tie.
    ///
    /// As a rule, the one with less way left is first. But at a door that would be whoever has a near
    /// goal, even at the back, and nobody would back off to undo a jam. So of two who merge in a
    /// queue it is the one in front along their mean bearing, who is nearer to where their ways meet.
    #[inline(always)]
    pub(super) fn lead(&self, is_there: Mask<S>, own_priority: Floats<S>) -> Floats<S> {
        let simd = own_priority.simd;
        let lead = own_priority - gather(simd, self.others, |it| it.priority.0);
        let is_queue = is_there
            & self.drift.dot(self.drift).simd_lt(TUNING.queueing_speed * TUNING.queueing_speed)
            & lead.abs().simd_lt(Priority::RETURNING / 2.0);
        if !is_queue.any_true() {
            return lead;
        }
        let own = Bearing::vectors(gather_words(simd, self.mine, |it| it.bearing.word()));
        let onward =
            own + Bearing::vectors(gather_words(simd, self.others, |it| it.bearing.word()));
        let in_front = self.offset.dot(onward);
        let is_merging = onward.dot(onward).simd_gt(2.0 + 2.0 * TUNING.merging_alignment)
            & in_front.simd_ne(0.0);
        (is_queue & is_merging).select(in_front, lead)
    }
}
