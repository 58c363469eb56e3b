//! How widely a walker rounds its next corner.

use serde::{Deserialize, Serialize};

use crate::space::NeighbourFlags;

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Lane {
    /// `None` if there is no corner.
    is_corner_on_left: Option<bool>,
    /// The radius about the corner's waypoint, in [`NeighbourFlags::UNIT`]s.
    radius: u8,
}

impl Lane {
    /// `side` is positive for a corner on the left.
    #[inline(always)]
    pub(crate) fn new(side: f32, metres: f32) -> Self {
        Self {
            is_corner_on_left: Some(side > 0.0),
            radius: (metres / NeighbourFlags::UNIT + 0.5) as u8,
        }
    }

    #[inline(always)]
    pub(crate) fn metres(self) -> f32 {
        f32::from(self.radius) * NeighbourFlags::UNIT
    }

    /// The flag of the walkers who have a corner on this side.
    #[inline(always)]
    pub(crate) fn flag_of(side: f32) -> u32 {
        if side > 0.0 { NeighbourFlags::CORNER_ON_LEFT } else { NeighbourFlags::CORNER_ON_RIGHT }
    }

    #[inline(always)]
    pub(super) fn publish(self, flags: NeighbourFlags) -> NeighbourFlags {
        flags
            .with(NeighbourFlags::CORNER_ON_LEFT, self.is_corner_on_left == Some(true))
            .with(NeighbourFlags::CORNER_ON_RIGHT, self.is_corner_on_left == Some(false))
            .with_payload(self.radius)
    }
}
