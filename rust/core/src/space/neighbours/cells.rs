//! Which bucket of a grid a point falls in.

use glam::{DVec2, Vec2};

const LEAST_BUCKETS: u32 = 1024;

/// A position in the grid, to the precision of `f32`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Point(pub(super) Vec2);

impl Point {
    #[inline(always)]
    pub(crate) fn at(position: DVec2) -> Self {
        Self(position.as_vec2())
    }
}

/// An absent point, which no search finds.
impl Default for Point {
    fn default() -> Self {
        Self(Vec2::MAX)
    }
}

/// Maps points to buckets.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cells {
    per_metre: Vec2,
    /// Buckets from one row to the next; odd, so that a column too spreads over the whole table.
    pub(super) stride: u32,
    /// A power of two. The bucket with this number holds the absent points.
    pub(super) buckets: u32,
    /// A circle of this radius, in metres, touches no bucket twice.
    longest_reach: f32,
}

impl Cells {
    /// Cells of this `size` in metres, in a table that suits this many points.
    pub(crate) fn new(size: Vec2, points: usize) -> Self {
        let buckets = (points as u32).next_power_of_two().max(LEAST_BUCKETS);
        let stride = (buckets as f32 * size.y / size.x).sqrt() as u32 | 1;
        let table = Vec2::new(stride as f32, (buckets / stride) as f32);
        let longest_reach = ((table - 2.0) * size).min_element() / 2.0;
        Self { per_metre: size.recip(), stride, buckets, longest_reach }
    }

    #[inline(always)]
    pub(crate) fn bucket_of(self, Point(point): Point) -> u32 {
        let bucket = self.bucket(self.cell(point));
        if point.x == f32::MAX { self.buckets } else { bucket }
    }

    #[inline(always)]
    pub(crate) fn find_buckets(self, points: &[Point], buckets: &mut [u32]) {
        for (bucket, &point) in buckets.iter_mut().zip(points) {
            *bucket = self.bucket_of(point);
        }
    }

    /// Adding 2²³ leaves the nearest whole number in the low bits, on either side of 0.
    #[inline(always)]
    fn cell(self, point: Vec2) -> (u32, u32) {
        const WHOLE_NUMBERS: f32 = 1.5 * (1 << 23) as f32;
        let cell = point * self.per_metre + WHOLE_NUMBERS;
        (cell.x.to_bits(), cell.y.to_bits())
    }

    #[inline(always)]
    fn bucket(self, (column, row): (u32, u32)) -> u32 {
        row.wrapping_mul(self.stride).wrapping_add(column) & (self.buckets - 1)
    }

    #[inline(always)]
    pub(super) fn above(self, bucket: u32) -> u32 {
        (bucket + self.stride) & (self.buckets - 1)
    }

    /// The cells that a circle touches.
    #[inline(always)]
    pub(super) fn block(self, centre: Vec2, reach: f32) -> Block {
        // Rows that wrapped onto each other would give a point twice: take the whole table once.
        if reach > self.longest_reach {
            return Block { bucket: 0, columns: self.buckets, rows: 1 };
        }
        let (low, high) = (self.cell(centre - reach), self.cell(centre + reach));
        Block { bucket: self.bucket(low), columns: high.0 - low.0 + 1, rows: high.1 - low.1 + 1 }
    }
}

pub(super) struct Block {
    /// The bucket of its first cell.
    pub bucket: u32,
    pub columns: u32,
    pub rows: u32,
}
