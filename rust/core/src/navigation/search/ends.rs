//! Places points in the mesh: the start, the goal and the ends of links.

use std::collections::BTreeMap;

use glam::{DVec2, DVec3};

use super::marks::Marks;
use crate::base::math::STOREY;
use crate::navigation::free_spot::{nearest_free, search_reach};
use crate::navigation::mesh::{CellIndex, NavMesh, Sheet};
use crate::navigation::request::RouteRequest;
use crate::space::{Bounds, FaceId, Foothold, Level, LinkWay, SNAP_REACH};

/// How far a point on the edge of its cell is moved into it, in metres.
pub(in crate::navigation) const OFF_THE_EDGE: f64 = 1e-4;

/// A foothold and its cell.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spot {
    pub at: Foothold,
    pub cell: CellIndex,
}

impl Spot {
    #[inline]
    pub(super) fn point(&self) -> DVec2 {
        self.at.position.truncate()
    }
}

/// What a search has read of the level, so that it can tell whether a change concerns it.
#[derive(Debug, Default)]
pub(super) struct Memory {
    pub marks: Marks,
    /// The places where it looked at the level itself, and not through the mesh.
    probes: Vec<Bounds>,
    link_entries: BTreeMap<LinkWay, Option<Spot>>,
}

impl Memory {
    pub(super) fn clear(&mut self) {
        self.marks.clear();
        self.probes.clear();
        self.link_entries.clear();
    }

    pub(super) fn is_outdated_by(&self, change: &Bounds, dropped: &[CellIndex]) -> bool {
        self.probes.iter().any(|probe| probe.meets(change))
            || dropped.iter().any(|&cell| self.marks.is_touched(cell))
    }
}

/// All that the parts of one search share.
pub(super) struct Terrain<'a> {
    pub level: &'a Level,
    pub mesh: &'a mut NavMesh,
    pub request: &'a RouteRequest,
    pub memory: &'a mut Memory,
}

impl Terrain<'_> {
    /// Notes that the search depends on the level within so many metres of a point.
    pub(super) fn probe(&mut self, point: DVec3, metres: f64) {
        self.memory.probes.push(Bounds::of([point]).grown(metres, metres));
    }

    pub(super) fn locate(&mut self, at: Foothold) -> Spot {
        let sheet =
            if at.face == FaceId::NONE { self.plane_of(at.position) } else { Sheet::Face(at.face) };
        let cell = self.mesh.cell_at(self.level, sheet, at.position.truncate());
        self.memory.marks.touch(cell);
        // A line from the very edge of a cell could run along a wall, and be on neither side of it.
        let inside = self.mesh[cell].polygon.off_the_edges(at.position.truncate(), OFF_THE_EDGE);
        Spot { at: Foothold { position: inside.extend(at.position.z), ..at }, cell }
    }

    /// Without ground, only a link leads to another floor. So a point is taken to be on the start's
    /// floor, or else the goal's, if it is within a storey of that.
    fn plane_of(&self, point: DVec3) -> Sheet {
        let RouteRequest { from, to, may_use_links, .. } = *self.request;
        let has_links = may_use_links && !self.level.links().is_empty();
        let is_near = |height: &f64| !has_links || (height - point.z).abs() < STOREY;
        Sheet::plane_at([from.z, to.z].into_iter().find(is_near).unwrap_or(point.z))
    }

    /// The nearest spot on a foothold's own side of every wall where the body fits, and that
    /// `acceptable` takes.
    pub(super) fn free_spot(
        &mut self,
        near: Foothold,
        acceptable: impl Fn(&mut Memory, CellIndex) -> bool,
    ) -> Option<Spot> {
        let (level, radius) = (self.level, self.request.radius);
        self.probe(near.position, search_reach(radius));
        let mut found = None;
        nearest_free(level, near, radius, |at| {
            let spot = self.locate(at);
            let is_taken = acceptable(self.memory, spot.cell);
            found = if is_taken { Some(spot) } else { found };
            is_taken
        });
        found
    }

    /// Where the body stands to enter a link this way.
    pub(super) fn entry_of(&mut self, way: LinkWay) -> Option<Spot> {
        if let Some(&known) = self.memory.link_entries.get(&way) {
            return known;
        }
        let (point, _) = self.level.links().find(way.link)?.ends(way.is_reversed);
        self.probe(point, SNAP_REACH);
        let spot = (self.level.foothold(point, FaceId::NONE))
            .and_then(|at| self.free_spot(at, |_, _| true));
        self.memory.link_entries.insert(way, spot);
        spot
    }

    /// The entry and the exit of a link that the body can enter in this cell.
    pub(super) fn crossing_from(&mut self, cell: CellIndex, way: LinkWay) -> Option<(Spot, Spot)> {
        let entry = self.request.may_use_links.then(|| self.entry_of(way))??;
        let back = LinkWay { is_reversed: !way.is_reversed, ..way };
        (entry.cell == cell).then(|| self.entry_of(back))?.map(|exit| (entry, exit))
    }
}
