//! Which bucket of a grid a point falls in.

use std::ops::Range;

use glam::{DVec2, Vec2, Vec3};

use super::layers::{LAYERS_PER_METRE, WHOLE_NUMBERS, layer_of};

const LEAST_BUCKETS: u32 = 1024;

/// A position in the grid, to the precision of `f32`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Point(pub(super) Vec3);

impl Point {
    #[inline(always)]
    pub(crate) fn at(position: DVec2, z: f32) -> Self {
        Self(position.as_vec2().extend(z))
    }
}

/// An absent point, which no search finds. Its height is neither above nor below any other.
impl Default for Point {
    fn default() -> Self {
        Self(Vec3::new(f32::MAX, f32::MAX, f32::NAN))
    }
}

/// An upright cylinder to search, in metres.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cylinder {
    pub centre: Point,
    pub radius: f32,
    /// The cylinder holds the points whose height differs from the centre's by less than this.
    pub rise: f32,
}

/// Maps points to buckets.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cells {
    per_metre: Vec2,
    /// Buckets from one row to the next; odd, so that a column too spreads over the whole table.
    pub(super) stride: u32,
    /// Buckets from one layer to the next. The golden ratio spreads any number of layers evenly.
    layer_stride: u32,
    /// A power of two. The bucket with this number holds the absent points.
    pub(super) buckets: u32,
    /// A circle of this radius, in metres, touches no bucket twice.
    longest_reach: f32,
}

impl Cells {
    /// Cells of this `size` in plan, in metres, in a table that suits this many points.
    pub(crate) fn new(size: Vec2, points: usize) -> Self {
        let buckets = (points as u32).next_power_of_two().max(LEAST_BUCKETS);
        let stride = (buckets as f32 * size.y / size.x).sqrt() as u32 | 1;
        let layer_stride = (buckets as f32 * 0.618_034) as u32 | 1;
        let table = Vec2::new(stride as f32, (buckets / stride) as f32);
        let longest_reach = ((table - 2.0) * size).min_element() / 2.0;
        Self { per_metre: size.recip(), stride, layer_stride, buckets, longest_reach }
    }

    #[inline(always)]
    pub(crate) fn bucket_of(self, Point(point): Point) -> u32 {
        let bucket = self.bucket(self.cell(point.truncate()), layer_of(point.z));
        if point.x == f32::MAX { self.buckets } else { bucket }
    }

    #[inline(always)]
    pub(crate) fn find_buckets(self, points: &[Point], buckets: &mut [u32]) {
        for (bucket, &point) in buckets.iter_mut().zip(points) {
            *bucket = self.bucket_of(point);
        }
    }

    #[inline(always)]
    fn cell(self, point: Vec2) -> (u32, u32) {
        let cell = point * self.per_metre + WHOLE_NUMBERS;
        (cell.x.to_bits(), cell.y.to_bits())
    }

    #[inline(always)]
    fn bucket(self, (column, row): (u32, u32), layer: u32) -> u32 {
        let first =
            row.wrapping_mul(self.stride).wrapping_add(layer.wrapping_mul(self.layer_stride));
        first.wrapping_add(column) & (self.buckets - 1)
    }

    /// The bucket that lies some rows on from another, and some layers up.
    #[inline(always)]
    pub(super) fn beyond(self, bucket: u32, rows: u32, layers: u32) -> u32 {
        self.bucket((bucket, rows), layers)
    }

    /// The cells of some layers that a circle touches.
    #[inline(always)]
    pub(super) fn block(self, centre: Vec2, radius: f32, layers: Range<u32>) -> Block {
        // Rows that wrapped onto each other would give a point twice: take the whole table once.
        if radius > self.longest_reach || layers.len() > self.stride as usize {
            let layers = WHOLE_NUMBERS.to_bits()..WHOLE_NUMBERS.to_bits() + 1;
            return Block { bucket: 0, columns: self.buckets, rows: 1, layers, per_metre: 0.0 };
        }
        let [low, high] = [-radius, radius].map(|it| self.cell(centre + it));
        // Most circles touch two rows, and to read a needless one is cheaper than a mispredicted branch.
        let (columns, rows) = (high.0 - low.0 + 1, (high.1 - low.1 + 1).max(2));
        Block {
            bucket: self.bucket(low, layers.start),
            columns,
            rows,
            layers,
            per_metre: LAYERS_PER_METRE,
        }
    }
}

pub(super) struct Block {
    /// The bucket of its first cell.
    pub bucket: u32,
    pub columns: u32,
    pub rows: u32,
    pub layers: Range<u32>,
    /// Layers can share buckets, so a point counts only in the layer that its height gives by this scale.
    pub per_metre: f32,
}
