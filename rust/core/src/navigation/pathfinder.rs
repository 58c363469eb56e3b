//! Finds routes. It holds only caches, so no answer depends on an earlier question.

use glam::DVec3;

use super::mesh::{CellIndex, NavMesh, Sheet};
use super::path;
use super::request::{Path, RouteRequest};
use super::search::Trip;
use crate::base::ids::{GroundId, Id};
use crate::space::{Bounds, Level};

/// Each mesh serves the bodies up to one of these radii, in metres. A mesh for larger bodies has more
/// bottlenecks, and so more cells to search.
const MESH_RADII: [f32; 4] = [0.3, 0.5, 1.0, 2.0];
/// A mesh with more cells than this, about 1 GB, is dropped and built again as it is needed.
const MOST_CELLS: usize = 2_000_000;

/// Names one of the searches that can be paused side by side.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SearchSlot(pub usize);

pub(crate) struct Pathfinder {
    meshes: [NavMesh; MESH_RADII.len()],
    /// Each slot's search, with the index of its mesh.
    slots: Vec<(usize, Trip)>,
    unpaused: Trip,
}

impl Default for Pathfinder {
    fn default() -> Self {
        Self { meshes: MESH_RADII.map(NavMesh::new), slots: Vec::new(), unpaused: Trip::default() }
    }
}

impl Pathfinder {
    /// Answers a request, however long that takes.
    pub(crate) fn find(&mut self, level: &Level, request: &RouteRequest) -> Path {
        let class = self.mesh_for(request.radius);
        let answer = self.unpaused.run((level, &mut self.meshes[class]), request, u32::MAX);
        self.unpaused.abandon();
        let (found, _) = answer.expect("a search without a limit never pauses");
        path::shape(level, request, found)
    }

    /// Answers a request if that takes at most `limit` work, counted in cells, and says how much it
    /// took. Asked again on the same slot with a higher limit, the search goes on where it stopped.
    pub(crate) fn find_within(
        &mut self,
        level: &Level,
        request: &RouteRequest,
        SearchSlot(slot): SearchSlot,
        limit: u32,
    ) -> Option<(Path, u32)> {
        let class = self.mesh_for(request.radius);
        self.slots.resize_with(self.slots.len().max(slot + 1), Default::default);
        let (slot_class, trip) = &mut self.slots[slot];
        *slot_class = class;
        let (found, work) = trip.run((level, &mut self.meshes[class]), request, limit)?;
        Some((path::shape(level, request, found), work))
    }

    /// Builds ahead of time the mesh for bodies like these, each given by its feet and its radius.
    pub(crate) fn prepare(&mut self, level: &Level, bodies: impl Iterator<Item = (DVec3, f32)>) {
        let mut wanted: Vec<(usize, Sheet)> = Vec::new();
        for (feet, radius) in bodies {
            // With ground, all of it is built, so one sheet stands for every height.
            let need =
                (class_of(radius), Sheet::plane_at(if level.has_ground() { 0.0 } else { feet.z }));
            if !wanted.contains(&need) {
                wanted.push(need);
            }
        }
        for (class, plane) in wanted {
            let faces = level.ground().face_ids().map(Sheet::Face);
            for sheet in faces.chain((!level.has_ground()).then_some(plane)) {
                self.meshes[class].build(level, sheet, MOST_CELLS / 2);
            }
        }
    }

    /// Drops what a change to the level within these bounds has outdated. `removed` is the piece of
    /// ground that it took away, if it did.
    pub(crate) fn note_change(
        &mut self,
        level: &Level,
        bounds: &Bounds,
        removed: Option<GroundId>,
    ) {
        for (class, mesh) in self.meshes.iter_mut().enumerate() {
            let mut dropped: Vec<CellIndex> =
                removed.map_or_else(Vec::new, |id| mesh.forget_piece(id.slot().number()));
            dropped.extend(mesh.forget_near(level, bounds));
            for (_, trip) in self.slots.iter_mut().filter(|slot| slot.0 == class) {
                trip.note_change(bounds, &dropped);
            }
        }
    }

    fn mesh_for(&mut self, radius: f32) -> usize {
        let class = class_of(radius);
        if self.meshes[class].capacity() > MOST_CELLS {
            self.meshes[class] = NavMesh::new(MESH_RADII[class]);
            self.slots.iter_mut().for_each(|(_, trip)| trip.abandon());
        }
        class
    }
}

fn class_of(radius: f32) -> usize {
    MESH_RADII.iter().position(|&most| radius <= most).unwrap_or(MESH_RADII.len() - 1)
}
