//! The k-d tree that divides one sheet into tiles. A region is divided when it is first visited.

use glam::DVec2;

use super::cell::{CellIndex, Cells};
use super::obstacles::is_crowded;
use super::sheet::Surface;
use super::tile::Tile;
use crate::navigation::geometry::{Line, Polygon, Splitter};
use crate::space::Bounds;

/// A region no longer than this, in metres, is a tile however much it holds.
const SMALLEST: f64 = 2.0;

#[derive(Debug)]
pub(super) struct Region {
    polygon: Polygon,
    bounds: Bounds,
    content: Content,
}

#[derive(Debug, Default)]
enum Content {
    #[default]
    Unbuilt,
    Halves(Splitter, Box<[Region; 2]>),
    Tile(Tile),
}

/// What building a region needs.
pub(super) struct Builder<'a> {
    pub surface: Surface<'a>,
    /// The greatest radius that the mesh serves, in metres.
    pub radius: f32,
    pub cells: &'a mut Cells,
}

impl Region {
    pub(super) fn new(surface: &Surface<'_>, polygon: Polygon) -> Self {
        Self { bounds: surface.bounds_of(&polygon), polygon, content: Content::Unbuilt }
    }

    pub(super) fn cell_at(&mut self, point: DVec2, builder: &mut Builder<'_>) -> CellIndex {
        match &mut self.content {
            Content::Unbuilt => self.build(builder).cell_at(point, builder),
            Content::Halves(splitter, halves) => {
                halves[usize::from(splitter.offset_of(point) > 0.0)].cell_at(point, builder)
            }
            Content::Tile(tile) => tile.cell_at(point),
        }
    }

    /// See [`Tile::cells_right_of`].
    pub(super) fn cells_right_of(
        &mut self,
        line: Line,
        builder: &mut Builder<'_>,
        found: &mut Vec<(Line, CellIndex)>,
    ) {
        match &mut self.content {
            Content::Unbuilt => self.build(builder).cells_right_of(line, builder, found),
            Content::Halves(splitter, halves) => {
                for (half, part) in halves.iter_mut().zip(splitter.split_rightward(line)) {
                    part.into_iter().for_each(|part| half.cells_right_of(part, builder, found));
                }
            }
            Content::Tile(tile) => tile.cells_right_of(line, found),
        }
    }

    /// Builds all of the region, unless that takes more than `most` cells, and appends its cells.
    pub(super) fn build_all(
        &mut self,
        builder: &mut Builder<'_>,
        most: usize,
        found: &mut Vec<CellIndex>,
    ) {
        match &mut self.content {
            _ if builder.cells.capacity() > most => {}
            Content::Unbuilt => self.build(builder).build_all(builder, most, found),
            Content::Halves(_, halves) => {
                halves.iter_mut().for_each(|half| half.build_all(builder, most, found));
            }
            Content::Tile(tile) => found.extend(tile.cells()),
        }
    }

    fn build(&mut self, Builder { surface, radius, cells }: &mut Builder<'_>) -> &mut Self {
        let (min, max) = self.polygon.rectangle();
        let across = if max.x - min.x > max.y - min.y { DVec2::Y } else { DVec2::X };
        let splitter = Splitter::along(Line::new(min.midpoint(max), min.midpoint(max) + across));
        let halves = self.must_divide(surface).then(|| self.polygon.split(&splitter)).flatten();
        self.content = match halves {
            Some(halves) => {
                Content::Halves(splitter, Box::new(halves.map(|it| Self::new(surface, it))))
            }
            None => Content::Tile(Tile::build(surface, &self.polygon, *radius, cells)),
        };
        self
    }

    fn must_divide(&self, surface: &Surface<'_>) -> bool {
        (self.bounds.max - self.bounds.min).truncate().max_element() > SMALLEST
            && is_crowded(surface, &self.polygon, &self.bounds)
    }

    /// Unbuilds whatever meets a box and would now be built differently, and appends its cells.
    pub(super) fn forget_in(
        &mut self,
        bounds: &Bounds,
        surface: &Surface<'_>,
        dropped: &mut Vec<CellIndex>,
    ) {
        if !self.bounds.meets(bounds) {
            return;
        }
        let stays_divided =
            matches!(self.content, Content::Halves(..)) && self.must_divide(surface);
        match &mut self.content {
            Content::Halves(_, halves) if stays_divided => {
                halves.iter_mut().for_each(|half| half.forget_in(bounds, surface, dropped));
            }
            _ => self.forget(dropped),
        }
    }

    pub(super) fn forget(&mut self, dropped: &mut Vec<CellIndex>) {
        match std::mem::take(&mut self.content) {
            Content::Unbuilt => {}
            Content::Halves(_, mut halves) => {
                halves.iter_mut().for_each(|half| half.forget(dropped));
            }
            Content::Tile(tile) => dropped.extend(tile.cells()),
        }
    }
}
