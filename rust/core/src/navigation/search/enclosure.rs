//! Finds out early that a goal is shut in.
//!
//! A* alone would search all that the start can reach, which may be the whole level. So a
//! breadth-first flood spreads from the goal beside it. If the flood runs dry before the two meet, no
//! route exists. It takes links and zones both ways, so it covers every cell that leads to the goal.

use std::collections::VecDeque;

use super::ends::{Spot, Terrain};
use crate::navigation::mesh::CellIndex;
use crate::space::Bounds;

#[derive(Debug, Default)]
pub(super) struct Flood {
    /// Empty once the flood has ended, either way.
    frontier: VecDeque<CellIndex>,
    bounds: Option<Bounds>,
    size: usize,
}

impl Flood {
    pub(super) fn start(&mut self, goal: Spot, terrain: &mut Terrain<'_>) {
        self.stop();
        (self.bounds, self.size) = (None, 0);
        self.enter(goal.cell, terrain);
    }

    pub(super) fn stop(&mut self) {
        self.frontier.clear();
    }

    #[inline]
    pub(super) fn is_running(&self) -> bool {
        !self.frontier.is_empty()
    }

    /// The number of cells so far.
    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// Spreads from one cell. If that was the last, it returns the bounds of the enclosure.
    pub(super) fn step(&mut self, terrain: &mut Terrain<'_>) -> Option<Bounds> {
        let cell = self.frontier.pop_front()?;
        // A goal in the open is not shut in, though the start may be.
        if terrain.memory.marks.touch(cell).visit.is_some() || terrain.mesh[cell].reaches_rim() {
            self.stop();
            return None;
        }
        terrain.mesh.connect(terrain.level, cell);
        let own = terrain.mesh[cell].bounds;
        self.bounds = Some(self.bounds.map_or(own, |bounds| bounds.joined(own)));
        for index in 0..terrain.mesh[cell].portals().len() {
            let portal = terrain.mesh[cell].portals()[index];
            terrain.memory.marks.touch(portal.to);
            if portal.widest >= terrain.request.radius {
                self.enter(portal.to, terrain);
            }
        }
        for way in terrain.mesh[cell].links.clone() {
            if let Some((_, exit)) = terrain.crossing_from(cell, way) {
                self.enter(exit.cell, terrain);
            }
        }
        self.bounds.filter(|_| self.frontier.is_empty())
    }

    fn enter(&mut self, cell: CellIndex, terrain: &mut Terrain<'_>) {
        if !std::mem::replace(&mut terrain.memory.marks.touch(cell).is_flooded, true) {
            self.frontier.push_back(cell);
            self.size += 1;
        }
    }
}
