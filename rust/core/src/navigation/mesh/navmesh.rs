//! The cells of a whole level, for bodies up to one radius.

use std::collections::BTreeMap;
use std::ops::Index;

use glam::DVec2;

use super::cell::{Cell, CellIndex, Cells, Portal, PortalEnd};
use super::openings::SHORTEST;
use super::region::{Builder, Region};
use super::sheet::Sheet;
use super::tile::reach_for;
use crate::navigation::geometry::SAME_PLACE;
use crate::space::{Bounds, Level};

#[derive(Debug)]
pub(in crate::navigation) struct NavMesh {
    /// The greatest radius that it serves, in metres.
    radius: f32,
    cells: Cells,
    /// By the slot of their piece, and then by their index in it.
    faces: Vec<Vec<Option<Box<Region>>>>,
    planes: BTreeMap<i32, Region>,
}

impl NavMesh {
    pub(in crate::navigation) fn new(radius: f32) -> Self {
        Self { radius, cells: Cells::default(), faces: Vec::new(), planes: BTreeMap::new() }
    }

    /// Every cell's index is below this.
    #[inline]
    pub(in crate::navigation) fn capacity(&self) -> usize {
        self.cells.capacity()
    }

    pub(in crate::navigation) fn cell_at(
        &mut self,
        level: &Level,
        sheet: Sheet,
        point: DVec2,
    ) -> CellIndex {
        let (region, mut builder) = self.root(level, sheet);
        region.cell_at(point, &mut builder)
    }

    /// Makes sure that a cell has its portals.
    #[inline]
    pub(in crate::navigation) fn connect(&mut self, level: &Level, index: CellIndex) {
        if self.cells[index].portals.is_none() {
            self.find_portals(level, index);
        }
    }

    #[inline(never)]
    fn find_portals(&mut self, level: &Level, index: CellIndex) {
        let (mut portals, mut parts) = (Vec::new(), Vec::new());
        for opening in self.cells[index].openings.clone() {
            let (region, mut builder) = self.root(level, opening.beyond);
            region.cells_right_of(opening.line, &mut builder, &mut parts);
            for (part, to) in
                parts.drain(..).filter(|&(part, to)| part.length() >= SHORTEST && to != index)
            {
                let end = |point: DVec2, of_opening: PortalEnd| {
                    let is_end = point.distance(of_opening.point) < 2.0 * SAME_PLACE;
                    if is_end { of_opening } else { PortalEnd { point, inset: None } }
                };
                let (right, left) = (end(part.from, opening.right), end(part.to, opening.left));
                portals.push(Portal { right, left, widest: opening.widest, to });
                self.cells[to].entered_from.push(index);
            }
        }
        self.cells[index].portals = Some(portals.into());
    }

    /// Builds all of a sheet, or stops at about `most` cells in the mesh.
    pub(in crate::navigation) fn build(&mut self, level: &Level, sheet: Sheet, most: usize) {
        let ((region, mut builder), mut cells) = (self.root(level, sheet), Vec::new());
        region.build_all(&mut builder, most, &mut cells);
        cells.into_iter().for_each(|cell| self.connect(level, cell));
    }

    /// Discards the cells that a change within these bounds may have outdated, and returns them.
    pub(in crate::navigation) fn forget_near(
        &mut self,
        level: &Level,
        bounds: &Bounds,
    ) -> Vec<CellIndex> {
        let (bounds, mut dropped) = (bounds.grown(reach_for(self.radius), 0.0), Vec::new());
        for (&number, region) in &mut self.planes {
            region.forget_in(&bounds, &Sheet::Plane(number).surface(level), &mut dropped);
        }
        if !self.faces.is_empty() {
            level.ground().faces_in(bounds, |face| {
                let (slot, index) = face.indices();
                if let Some(Some(region)) =
                    self.faces.get_mut(slot).and_then(|it| it.get_mut(index))
                {
                    region.forget_in(&bounds, &Sheet::Face(face).surface(level), &mut dropped);
                }
            });
        }
        self.discard(dropped)
    }

    /// The same for the cells of the piece of ground that was in this slot.
    pub(in crate::navigation) fn forget_piece(&mut self, slot: usize) -> Vec<CellIndex> {
        let (regions, mut dropped) = (self.faces.get_mut(slot).map(std::mem::take), Vec::new());
        regions.into_iter().flatten().flatten().for_each(|mut region| region.forget(&mut dropped));
        self.discard(dropped)
    }

    fn discard(&mut self, dropped: Vec<CellIndex>) -> Vec<CellIndex> {
        dropped.iter().for_each(|&cell| self.cells.discard(cell));
        dropped
    }

    fn root<'a>(&'a mut self, level: &'a Level, sheet: Sheet) -> (&'a mut Region, Builder<'a>) {
        let surface = sheet.surface(level);
        let new = || Region::new(&surface, surface.outline());
        let region = match sheet {
            Sheet::Plane(number) => self.planes.entry(number).or_insert_with(new),
            Sheet::Face(face) => {
                let (slot, index) = face.indices();
                grown_to(grown_to(&mut self.faces, slot), index)
                    .get_or_insert_with(|| Box::new(new()))
            }
        };
        (region, Builder { surface, radius: self.radius, cells: &mut self.cells })
    }
}

impl Index<CellIndex> for NavMesh {
    type Output = Cell;

    #[inline]
    fn index(&self, index: CellIndex) -> &Cell {
        &self.cells[index]
    }
}

fn grown_to<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    if list.len() <= index {
        list.resize_with(index + 1, T::default);
    }
    &mut list[index]
}
