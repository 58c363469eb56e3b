//! Points sorted by cell, for finding those near a place.
//!
//! Rows of cells are laid end to end and wrapped into a table as large as the number of points.
//! So size follows the points and never the floor, and the cells of one row are one run of
//! memory. Far cells that share a bucket are told apart by the distance test.

use std::ops::Range;

use fearless_simd::i32x8;
use fearless_simd::prelude::*;
use glam::{DVec2, Vec2};

use crate::lanes::{Floats, LANES, Vectors};

const LEAST_BUCKETS: usize = 1024;
/// Covers the rounding of `f32` coordinates at the edge of the world, in metres.
const ROUNDING: f32 = 0.02;
/// A search stops at this many points, which only bodies heaped on one spot can reach.
const MOST_FOUND: usize = 1024;

/// The ranks that a search found.
#[derive(Debug, Clone)]
pub(crate) struct Found {
    ranks: [i32; MOST_FOUND + LANES],
    len: usize,
}

impl Default for Found {
    fn default() -> Self {
        Self { ranks: [0; MOST_FOUND + LANES], len: 0 }
    }
}

impl Found {
    #[inline(always)]
    pub(crate) fn ranks(&self) -> impl ExactSizeIterator<Item = usize> {
        self.ranks[..self.len].iter().map(|&rank| rank as usize)
    }
}

/// Maps places to buckets.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cells {
    per_metre: f64,
    /// Buckets from one row to the next; odd, so that a column too spreads over the whole table.
    stride: usize,
    /// A power of two. The bucket with this number holds keys that have no point.
    buckets: usize,
}

impl Cells {
    /// Cells with sides of `metres`, in a table that suits this many points.
    pub(crate) fn new(metres: f64, points: usize) -> Self {
        let buckets = points.next_power_of_two().max(LEAST_BUCKETS);
        Self { per_metre: 1.0 / metres, stride: buckets.isqrt() | 1, buckets }
    }

    #[inline(always)]
    pub(crate) fn bucket_of(self, point: Option<DVec2>) -> u32 {
        point.map_or(self.buckets, |point| self.bucket(self.cell(point.x), self.cell(point.y)))
            as u32
    }

    /// Adding 2⁵² leaves the nearest whole number in the low bits, on either side of 0.
    #[inline(always)]
    fn cell(self, coordinate: f64) -> u32 {
        const WHOLE_NUMBERS: f64 = 1.5 * (1_u64 << 52) as f64;
        (coordinate * self.per_metre + WHOLE_NUMBERS).to_bits() as u32
    }

    #[inline(always)]
    fn bucket(self, column: u32, row: u32) -> usize {
        (row as usize).wrapping_mul(self.stride).wrapping_add(column as usize) & (self.buckets - 1)
    }
}

/// A point has a key, which is its place in the caller's list, and a rank, which is its place in
/// the sorted order.
#[derive(Debug, Clone)]
pub(crate) struct Grid {
    cells: Cells,
    /// The rank at which each bucket begins.
    starts: Vec<u32>,
    /// By rank, and padded so that eight can be loaded from anywhere.
    xs: Vec<f32>,
    ys: Vec<f32>,
    keys: Vec<u32>,
    /// By key.
    ranks: Vec<u32>,
}

impl Default for Grid {
    fn default() -> Self {
        let (xs, ys, keys, ranks) = Default::default();
        let cells = Cells::new(1.0, 0);
        Self { cells, starts: vec![0; cells.buckets + 1], xs, ys, keys, ranks }
    }
}

impl Grid {
    /// Sorts keys by their buckets. The caller then sets the coordinates, which it can do in
    /// parallel, through [`Grid::columns`].
    pub(crate) fn sort(&mut self, cells: Cells, buckets: &[u32]) {
        self.cells = cells;
        self.starts.clear();
        self.starts.resize(cells.buckets + 2, 0);
        self.ranks.clear();
        self.ranks.extend(buckets.iter().map(|&bucket| {
            let count = &mut self.starts[bucket as usize + 1];
            std::mem::replace(count, *count + 1)
        }));
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.keys.resize(buckets.len(), 0);
        for ((key, &bucket), rank) in (0..).zip(buckets).zip(&mut self.ranks) {
            *rank += self.starts[bucket as usize];
            self.keys[*rank as usize] = key;
        }
        self.keys.truncate(self.starts[cells.buckets] as usize);
        self.xs.resize(self.keys.len() + LANES, 0.0);
        self.ys.resize(self.keys.len() + LANES, 0.0);
    }

    /// The keys that have points, and room for their x and y, all by rank.
    pub(crate) fn columns(&mut self) -> (&[u32], &mut [f32], &mut [f32]) {
        (&self.keys, &mut self.xs, &mut self.ys)
    }

    /// Sorts these points and sets their coordinates.
    pub(crate) fn rebuild(&mut self, cell: f64, points: &[DVec2], buckets: &mut Vec<u32>) {
        let cells = Cells::new(cell, points.len());
        buckets.clear();
        buckets.extend(points.iter().map(|&point| cells.bucket_of(Some(point))));
        self.sort(cells, buckets);
        for (rank, &key) in self.keys.iter().enumerate() {
            (self.xs[rank], self.ys[rank]) = points[key as usize].as_vec2().into();
        }
    }

    #[inline(always)]
    pub(crate) fn keys(&self) -> &[u32] {
        &self.keys
    }

    #[inline(always)]
    pub(crate) fn rank_of(&self, key: usize) -> usize {
        self.ranks[key] as usize
    }

    /// Finds the rank of every point within `reach`, and perhaps of some up to 2 cm beyond, except
    /// the rank `own`.
    #[inline(always)]
    pub(crate) fn search<S: Simd>(
        &self,
        simd: S,
        centre: DVec2,
        reach: f32,
        own: usize,
        found: &mut Found,
    ) {
        let here = Vectors::splat(simd, centre.as_vec2());
        let reach_squared = (reach + ROUNDING) * (reach + ROUNDING);
        let mut len = 0;
        for run in self.runs(centre, reach) {
            let mut start = run.start;
            // An empty run is tested like any other, which is cheaper than a wrong guess.
            while len < MOST_FOUND {
                let x = Floats::from_slice(simd, &self.xs[start..start + LANES]);
                let y = Floats::from_slice(simd, &self.ys[start..start + LANES]);
                let away = Vectors { x, y } - here;
                let ranks = i32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]) + start as i32;
                let is_candidate = ranks.simd_lt(run.end as i32) & ranks.simd_ne(own as i32);
                let hits = away.dot(away).simd_le(reach_squared) & is_candidate;
                ranks.compress(hits).store_slice(&mut found.ranks[len..len + LANES]);
                len += hits.to_bitmask().count_ones() as usize;
                start += LANES;
                if start >= run.end {
                    break;
                }
            }
        }
        found.len = len;
    }

    /// Like [`Grid::search`], but gives keys, for callers outside the vector kernels.
    pub(crate) fn near(&self, centre: DVec2, reach: f32) -> impl Iterator<Item = u32> {
        let (here, reach_squared) = (centre.as_vec2(), (reach + ROUNDING) * (reach + ROUNDING));
        let is_near = move |&at: &usize| {
            Vec2::new(self.xs[at], self.ys[at]).distance_squared(here) <= reach_squared
        };
        self.runs(centre, reach).flatten().filter(is_near).map(|at| self.keys[at]).take(MOST_FOUND)
    }

    #[inline(always)]
    fn runs(&self, centre: DVec2, reach: f32) -> Runs<'_> {
        let (cells, low, high) = (self.cells, centre - f64::from(reach), centre + f64::from(reach));
        let (column, row) = (cells.cell(low.x), cells.cell(low.y));
        let columns = cells.cell(high.x).wrapping_sub(column) as usize + 1;
        let rows = cells.cell(high.y).wrapping_sub(row) as usize + 1;
        // Rows that wrapped onto each other would give a point twice: take the whole table once.
        if columns > cells.stride || rows * cells.stride > cells.buckets {
            return Runs { grid: self, bucket: 0, columns: cells.buckets, rows: 1, wrapped: 0 };
        }
        Runs { grid: self, bucket: cells.bucket(column, row), columns, rows, wrapped: 0 }
    }
}

/// The stretches of the sorted arrays that hold a block of cells.
struct Runs<'a> {
    grid: &'a Grid,
    bucket: usize,
    columns: usize,
    rows: usize,
    /// How many buckets of the last row ran off the table's end, and lie at its start.
    wrapped: usize,
}

impl Iterator for Runs<'_> {
    type Item = Range<usize>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let Grid { starts, cells: Cells { buckets, stride, .. }, .. } = self.grid;
        if self.wrapped > 0 {
            return Some(0..starts[std::mem::take(&mut self.wrapped)] as usize);
        }
        self.rows = self.rows.checked_sub(1)?;
        let (first, end) = (self.bucket, self.bucket + self.columns);
        self.wrapped = end.saturating_sub(*buckets);
        self.bucket = (first + stride) & (buckets - 1);
        Some(starts[first] as usize..starts[end - self.wrapped] as usize)
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;

    use super::*;
    use crate::lanes::with_simd;
    use crate::random::{Dice, Purpose};

    #[test]
    fn searches_find_each_near_point_once() {
        let mut dice = Dice::new(1, 0, 0, Purpose::MarkerTile);
        for (origin, side, reach) in
            [(0.0, 30.0, 3.0), (99_000.0, 200.0, 9.0), (-500.0, 400.0, 90.0)]
        {
            let mut point = || DVec2::new(dice.unit().into(), dice.unit().into()) * side + origin;
            let points: Vec<_> = (0..900).map(|_| point()).collect();
            let mut grid = Grid::default();
            grid.rebuild(2.0, &points, &mut Vec::new());
            for &centre in &points {
                let mut found = Found::default();
                with_simd!(Level::new(), simd => grid.search(simd, centre, reach, usize::MAX, &mut found));
                let keys: Vec<_> = found.ranks().map(|rank| grid.keys()[rank]).collect();
                assert_eq!(keys, grid.near(centre, reach).collect::<Vec<_>>());
                for (key, point) in (0..).zip(&points) {
                    let times = keys.iter().filter(|&&found| found == key).count();
                    let beyond = point.distance(centre) - f64::from(reach);
                    assert!(times == usize::from(beyond <= 0.0) || (times == 1 && beyond < 0.04));
                }
            }
        }
    }
}
