//! The convex cells of the mesh, and their storage.

use std::ops::{Index, IndexMut};

use glam::DVec2;

use super::sheet::Sheet;
use crate::navigation::geometry::{INNER, Line, Polygon};
use crate::space::{Bounds, LinkWay, ZoneRules};

/// A cell's place in memory. It depends on the mesh's history, so nothing may be ordered by it.
pub(in crate::navigation) type CellIndex = u32;

#[derive(Debug, Clone, Copy)]
pub(in crate::navigation) struct PortalEnd {
    pub point: DVec2,
    /// The inset of the obstacle whose corner this is. It is `None` where only cells meet.
    pub inset: Option<f32>,
}

/// A stretch of a cell's edge that some body can cross. Its ends are named as seen from inside.
#[derive(Debug, Clone, Copy)]
pub(super) struct Opening {
    pub right: PortalEnd,
    pub left: PortalEnd,
    /// The greatest radius that passes, in metres.
    pub widest: f32,
    pub beyond: Sheet,
    /// The stretch itself, before its ends were moved onto corners.
    pub line: Line,
}

/// The part of an opening that leads into one cell.
#[derive(Debug, Clone, Copy)]
pub(in crate::navigation) struct Portal {
    pub right: PortalEnd,
    pub left: PortalEnd,
    pub widest: f32,
    pub to: CellIndex,
}

impl Portal {
    #[inline]
    pub(in crate::navigation) fn line(&self) -> Line {
        Line::new(self.right.point, self.left.point)
    }
}

#[derive(Debug, Clone)]
pub(in crate::navigation) struct Cell {
    /// Worked out from the openings when a search first leaves the cell.
    pub(super) portals: Option<Box<[Portal]>>,
    pub rules: ZoneRules,
    pub sheet: Sheet,
    /// The links that may have an entry here. Whether one does depends on the body's radius.
    pub links: Box<[LinkWay]>,
    pub polygon: Polygon,
    pub bounds: Bounds,
    pub(super) openings: Vec<Opening>,
    /// The cells whose portals lead here, which must work them out again if this cell is discarded.
    pub(super) entered_from: Vec<CellIndex>,
}

impl Cell {
    /// Whether the cell runs out to the edge of a plane, beyond every wall.
    pub(in crate::navigation) fn reaches_rim(&self) -> bool {
        matches!(self.sheet, Sheet::Plane(_))
            && self.polygon.edges().any(|(_, label)| label != INNER)
    }

    /// Empty until [`NavMesh::connect`](super::NavMesh::connect) is called for the cell.
    #[inline]
    pub(in crate::navigation) fn portals(&self) -> &[Portal] {
        self.portals.as_deref().unwrap_or_default()
    }
}

#[derive(Debug, Default)]
pub(super) struct Cells {
    cells: Vec<Cell>,
    free: Vec<CellIndex>,
}

impl Cells {
    /// Every index is below this.
    pub(super) fn capacity(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn insert(&mut self, cell: Cell) -> CellIndex {
        match self.free.pop() {
            Some(index) => {
                self[index] = cell;
                index
            }
            None => {
                self.cells.push(cell);
                self.cells.len() as CellIndex - 1
            }
        }
    }

    pub(super) fn discard(&mut self, index: CellIndex) {
        self.disconnect(index);
        for neighbour in std::mem::take(&mut self[index].entered_from) {
            self.disconnect(neighbour);
        }
        self.free.push(index);
    }

    fn disconnect(&mut self, index: CellIndex) {
        for portal in self[index].portals.take().unwrap_or_default() {
            self[portal.to].entered_from.retain(|&other| other != index);
        }
    }
}

impl Index<CellIndex> for Cells {
    type Output = Cell;

    #[inline]
    fn index(&self, index: CellIndex) -> &Cell {
        &self.cells[index as usize]
    }
}

impl IndexMut<CellIndex> for Cells {
    fn index_mut(&mut self, index: CellIndex) -> &mut Cell {
        &mut self.cells[index as usize]
    }
}
