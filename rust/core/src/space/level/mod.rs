//! The level: walls, ground, links and zones together.
//!
//! The ground's borders go into the same index as the walls, so one query finds every obstacle. A
//! level without ground is a level plane at every height. With ground, heights follow its surface.
//!
//! Each edit adds its [`Change`]s to the caller's list, so that the layers above can update only what is
//! near them.

mod change;
mod edits;
mod footing;
mod home_floor;
mod obstacles;
mod persist;
mod sight;
mod site;
mod strolls;
mod unwalkable;

use serde::{Deserialize, Serialize};

pub(crate) use change::{Change, ChangeIndex};
pub(crate) use footing::{Foothold, SNAP_REACH};
pub(crate) use sight::Viewpoint;
pub(crate) use site::Site;

use super::ground::Ground;
use super::links::Links;
use super::walls::{Segment, SegmentIndex, Wall, Walls};
use super::zones::Zones;
use crate::base::error::{Error, Result};
use crate::base::ids::WallId;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Level {
    walls: Walls,
    ground: Ground,
    links: Links,
    zones: Zones,
    #[serde(skip)]
    segments: SegmentIndex,
}

impl Level {
    #[inline]
    pub(crate) fn ground(&self) -> &Ground {
        &self.ground
    }

    #[inline]
    pub(crate) fn links(&self) -> &Links {
        &self.links
    }

    #[inline]
    pub(crate) fn zones(&self) -> &Zones {
        &self.zones
    }

    pub(crate) fn wall(&self, id: WallId) -> Result<&Wall> {
        self.walls.walls.get(id)
    }

    pub(crate) fn walls(&self) -> impl Iterator<Item = (WallId, &Wall)> {
        self.walls.walls.iter()
    }

    #[inline]
    pub(crate) fn has_ground(&self) -> bool {
        !self.ground.is_empty()
    }

    #[inline]
    pub(in crate::space) fn has_walls(&self) -> bool {
        self.walls.walls.len() > 0
    }

    /// No wall or border has a smaller inset than this, in metres.
    pub(crate) fn least_inset(&self) -> f32 {
        if self.has_walls() { 0.0 } else { self.ground.least_inset() }
    }

    /// Whether anything can lead from one floor to another.
    pub(crate) fn spans_floors(&self) -> bool {
        self.has_ground() || !self.links.is_empty()
    }

    /// Whether there is any wall or border.
    #[inline]
    pub(crate) fn has_obstacles(&self) -> bool {
        self.segment_count() > 0
    }

    #[inline]
    pub(in crate::space) fn segment_count(&self) -> usize {
        self.segments.len()
    }

    /// Checks a restored level, as building it would. A refusal comes with the part at fault.
    pub(crate) fn check(&self) -> Result<(), (&'static str, Error)> {
        self.walls.check().map_err(|cause| ("walls", cause))?;
        self.ground.check().map_err(|cause| ("ground", cause))?;
        self.links.check().map_err(|cause| ("links", cause))?;
        self.zones.check().map_err(|cause| ("zones", cause))
    }

    /// Rebuilds what a snapshot leaves out of a checked level, and takes from the level that it
    /// replaces whatever has not changed. Returns whether that is everything.
    pub(crate) fn take_indices_from(&mut self, mut old: Self) -> bool {
        let has_same_obstacles =
            self.walls().eq(old.walls()) && self.ground.iter().eq(old.ground.iter());
        let is_same = has_same_obstacles
            && self.links.iter().eq(old.links.iter())
            && self.zones.iter().eq(old.zones.iter());
        self.walls.reindex();
        self.ground.reindex_from(&mut old.ground);
        self.links.reindex();
        self.zones.reindex();
        self.segments = if has_same_obstacles { old.segments } else { self.index_segments() };
        is_same
    }

    fn index_segments(&self) -> SegmentIndex {
        let of_walls = self.walls().flat_map(|(_, wall)| wall.segments());
        let of_ground = self.ground.borders().flat_map(Segment::of_border);
        SegmentIndex::of(of_walls.chain(of_ground).collect())
    }
}
