//! Which of two bodies that meet goes first. Both find the same answer.

use fearless_simd::prelude::*;

use crate::base::simd::{Floats, LANES, Mask, Vectors, gather, gather_words};
use crate::space::{Bearing, Neighbour};

/// Metres added to the way of one who only returns to its spot, and of one who has lost the draw
/// in a jam, to rank them after other travellers. The last is the way of one who stands.
pub(super) const RETURNING: f32 = 5e3;
pub(super) const HANDICAP: f32 = 1e4;
pub(super) const LAST_IN_RANK: f32 = 1e6;
/// Two whose bearings have a greater cosine than this are merging, and not meeting head-on.
const MERGING: f32 = -0.5;
/// Two are in a queue while their mean velocity is below this, in metres a second.
const QUEUEING: f32 = 0.25;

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
    pub(super) fn lead(&self, is_there: Mask<S>, own_way_left: Floats<S>) -> Floats<S> {
        let simd = own_way_left.simd;
        let lead = own_way_left - gather(simd, self.others, |it| it.way_left);
        let is_queue = is_there
            & self.drift.dot(self.drift).simd_lt(QUEUEING * QUEUEING)
            & lead.abs().simd_lt(RETURNING / 2.0);
        if !is_queue.any_true() {
            return lead;
        }
        let own = Bearing::vectors(gather_words(simd, self.mine, |it| it.bearing.word()));
        let onward =
            own + Bearing::vectors(gather_words(simd, self.others, |it| it.bearing.word()));
        let in_front = self.offset.dot(onward);
        let is_merging = onward.dot(onward).simd_gt(2.0 + 2.0 * MERGING) & in_front.simd_ne(0.0);
        (is_queue & is_merging).select(in_front, lead)
    }
}
