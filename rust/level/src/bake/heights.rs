//! Finds the height of a region at a point: roughly from its voxels, then exactly from the level.

use glam::{DVec2, DVec3, IVec2};
use rerecast::{CompactHeightfield, CompactSpan, RegionId};
use rstar::RTree;
use rstar::primitives::{GeomWithData, Rectangle};

use super::grid::bounds;
use super::settings::{CELL_HEIGHT, Config};

/// How far outside a triangle a point may lie, so that none falls between two. It is both a
/// barycentric weight and a distance in metres.
const MARGIN: f64 = 1e-6;
/// A simplified outline stays within this many cells of one of its region's.
const SEARCH: i32 = 2;

/// The walkable triangles of a tile, indexed in plan.
pub(super) struct Floors<'a>(RTree<GeomWithData<Rectangle<[f64; 2]>, &'a [DVec3; 3]>>);

impl<'a> Floors<'a> {
    pub(super) fn new(triangles: &'a [[DVec3; 3]]) -> Self {
        let entry = |triangle: &'a [DVec3; 3]| {
            let (low, high) = bounds(triangle);
            let [low, high] = [low - MARGIN, high + MARGIN].map(|it| [it.x, it.y]);
            GeomWithData::new(Rectangle::from_corners(low, high), triangle)
        };
        Self(RTree::bulk_load(triangles.iter().map(entry).collect()))
    }

    fn heights_at(&self, point: DVec2) -> impl Iterator<Item = f64> {
        self.0.locate_all_at_point(point.to_array()).filter_map(move |it| height_in(it.data, point))
    }
}

/// The height of a triangle at a point, if it lies over that point.
pub(super) fn height_in(&[a, b, c]: &[DVec3; 3], point: DVec2) -> Option<f64> {
    let (first, second, offset) = ((b - a).truncate(), (c - a).truncate(), point - a.truncate());
    let area = first.perp_dot(second);
    let (u, v) = (offset.perp_dot(second) / area, first.perp_dot(offset) / area);
    let is_inside = u >= -MARGIN && v >= -MARGIN && u + v <= 1.0 + MARGIN;
    is_inside.then_some(a.z + u * (b.z - a.z) + v * (c.z - a.z))
}

/// One region's surface. Points are in cells from the tile's origin, and heights in metres.
pub(super) struct Heights<'a> {
    field: &'a CompactHeightfield,
    region: RegionId,
    floors: &'a Floors<'a>,
    config: &'a Config,
}

impl<'a> Heights<'a> {
    pub(super) fn new(
        field: &'a CompactHeightfield,
        region: RegionId,
        floors: &'a Floors<'a>,
        config: &'a Config,
    ) -> Self {
        Self { field, region, floors, config }
    }

    /// Whether the region has every cell near a point, which no outline can then reach.
    pub(super) fn surrounds(&self, point: IVec2) -> bool {
        square(point - SEARCH, point + SEARCH - 1).all(|cell| self.top(cell).is_some())
    }

    /// The point on the surface, unless the region is nowhere near.
    pub(super) fn lift(&self, point: DVec2) -> Option<DVec3> {
        let cell = point.floor().as_ivec2();
        let top = self.top(cell).or_else(|| self.top_beside(cell))?;
        // On average, a surface lies half a voxel below the voxel's top.
        let rough = (f64::from(top) - 0.5) * CELL_HEIGHT;
        let reach = f64::from(self.config.climb + 1) * CELL_HEIGHT;
        let gap = |height: &f64| (height - rough).abs();
        let exact =
            self.floors.heights_at(point * self.config.cell_size).filter(|it| gap(it) <= reach);
        let nearest = exact.min_by(|a, b| gap(a).total_cmp(&gap(b)).then(a.total_cmp(b)));
        Some(point.extend(nearest.unwrap_or(rough)))
    }

    /// The height of the surface in a cell just outside the region. The cell's own span is
    /// preferred, so that the regions on both sides of a border agree.
    fn top_beside(&self, cell: IVec2) -> Option<u16> {
        let around = square(cell - SEARCH, cell + SEARCH);
        let (_, near) =
            around.filter_map(|it| Some((it.distance_squared(cell), self.top(it)?))).min()?;
        let own = self.column(cell).iter().find(|it| it.y.abs_diff(near) <= self.config.climb);
        Some(own.map_or(near, |span| span.y))
    }

    fn top(&self, cell: IVec2) -> Option<u16> {
        self.column(cell).iter().find(|span| span.region == self.region).map(|span| span.y)
    }

    fn column(&self, cell: IVec2) -> &[CompactSpan] {
        // The border is wider than any search.
        let IVec2 { x, y } = cell + i32::from(self.field.border_size);
        &self.field.spans[self.field.cell_at(x as u16, y as u16).index_range()]
    }
}

/// The points from `first` to `last` inclusive, row by row.
pub(super) fn square(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}
