//! The context of the ambient update.

use crate::base::clock::Clock;
use crate::space::{Crowd, GroupDiscs, Level};
use crate::storage::SlotMap;

/// The read-only view of the world that the ambient update is given, besides the agent itself.
#[derive(Clone, Copy)]
pub(crate) struct AmbientCtx<'a> {
    pub clock: Clock,
    pub crowd: &'a Crowd,
    /// Maps between agents' ids and their indices, which are also their indices in the crowd.
    pub slot_map: &'a SlotMap,
    pub level: &'a Level,
    pub discs: &'a GroupDiscs,
}

impl AmbientCtx<'_> {
    /// A number that identifies the body at a crowd index from one tick to the next.
    ///
    /// An agent's index changes when agents are re-sorted in memory, so its slot number is used. A
    /// user has no agent slot, so its crowd index is used. Users come after all the agents in the
    /// crowd, so the two kinds of number cannot be equal within a tick. A user's number shifts when
    /// the agent arena grows or an earlier user leaves the crowd, so the result is only fit for
    /// approximate counting.
    pub(super) fn passer_id(&self, index: usize) -> u32 {
        self.slot_map.slot_at(index).map_or(index as u32, |slot| slot.0)
    }
}
