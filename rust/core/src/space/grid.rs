//! Points sorted by cell, for finding those near a place.
//!
//! Rows of cells are laid end to end and wrapped into a table as large as the number of points.
//! So size follows the points and never the floor, and the cells of one row are one run of
//! memory. Far cells that share a bucket are told apart by the distance test.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u32x8;
use glam::{DVec2, Vec2};

use crate::lanes::{Floats, LANES, Vectors};

const LEAST_BUCKETS: usize = 1024;
/// Makes every coordinate positive, in metres, so that truncation finds its cell.
const ORIGIN: f64 = 1_048_576.0;
/// Covers the rounding of `f32` coordinates at the edge of the world, in metres.
const ROUNDING: f32 = 0.02;
/// A search stops at this many points, which only bodies heaped on one spot can reach.
const MOST_FOUND: usize = 1024;

/// The keys that a search found.
#[derive(Debug, Clone)]
pub(crate) struct Found {
    keys: [u32; MOST_FOUND + LANES],
    len: usize,
}

impl Default for Found {
    fn default() -> Self {
        Self { keys: [0; MOST_FOUND + LANES], len: 0 }
    }
}

impl Found {
    #[inline(always)]
    pub(crate) fn keys(&self) -> &[u32] {
        &self.keys[..self.len]
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Grid {
    cells_per_metre: f64,
    /// Buckets from one row to the next; odd, so that a column too spreads over the whole table.
    stride: usize,
    /// A power of two.
    buckets: usize,
    /// Where each bucket begins in the sorted arrays.
    starts: Vec<u32>,
    /// Sorted by bucket, and padded so that eight can be loaded from anywhere.
    xs: Vec<f32>,
    ys: Vec<f32>,
    keys: Vec<u32>,
    /// The bucket, key and position of each point, as given.
    unsorted: Vec<(u32, u32, Vec2)>,
}

impl Grid {
    pub(crate) fn with_cell(metres: f64) -> Self {
        let (starts, xs, ys, keys, unsorted) = Default::default();
        let mut grid = Self {
            cells_per_metre: 1.0 / metres,
            stride: 1,
            buckets: 1,
            starts,
            xs,
            ys,
            keys,
            unsorted,
        };
        grid.rebuild(0, std::iter::empty());
        grid
    }

    /// Replaces the points with these keys and positions, of which there are about `expected`.
    pub(crate) fn rebuild(&mut self, expected: usize, points: impl Iterator<Item = (u32, DVec2)>) {
        self.buckets = expected.next_power_of_two().max(LEAST_BUCKETS);
        self.stride = self.buckets.isqrt() | 1;
        self.starts.clear();
        self.starts.resize(self.buckets + 2, 0);
        self.unsorted.clear();
        for (key, position) in points {
            let bucket = self.bucket(self.cell(position.x), self.cell(position.y));
            self.starts[bucket + 2] += 1;
            self.unsorted.push((bucket as u32, key, position.as_vec2()));
        }

        // Counted two places up, summed, and then used one place up as cursors, the entries end
        // as each bucket's start.
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        let padded = self.unsorted.len() + LANES;
        self.xs.resize(padded, 0.0);
        self.ys.resize(padded, 0.0);
        self.keys.resize(padded, 0);
        for &(bucket, key, position) in &self.unsorted {
            let cursor = &mut self.starts[bucket as usize + 1];
            let index = *cursor as usize;
            *cursor += 1;
            (self.xs[index], self.ys[index], self.keys[index]) = (position.x, position.y, key);
        }
    }

    /// Finds every point within `reach`, and perhaps some up to 2 cm beyond.
    #[inline(always)]
    pub(crate) fn search<S: Simd>(&self, simd: S, centre: DVec2, reach: f32, found: &mut Found) {
        let here = Vectors::splat(simd, centre.as_vec2());
        let reach_squared = (reach + ROUNDING) * (reach + ROUNDING);
        let mut len = 0;
        for run in self.runs(centre, reach) {
            let mut start = run.start;
            while start < run.end && len < MOST_FOUND {
                let lanes = start..start + LANES;
                let x = Floats::from_slice(simd, &self.xs[lanes.clone()]);
                let y = Floats::from_slice(simd, &self.ys[lanes.clone()]);
                let away = Vectors { x, y } - here;
                let in_run = u32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7])
                    .simd_lt((run.end - start) as u32);
                let hits = away.dot(away).simd_le(reach_squared) & in_run;
                let keys = u32x8::from_slice(simd, &self.keys[lanes]);
                keys.compress(hits).store_slice(&mut found.keys[len..len + LANES]);
                len += hits.to_bitmask().count_ones() as usize;
                start += LANES;
            }
        }
        found.len = len;
    }

    /// Like [`Grid::search`], for callers outside the vector kernels.
    pub(crate) fn near(&self, centre: DVec2, reach: f32) -> impl Iterator<Item = u32> {
        let (here, reach_squared) = (centre.as_vec2(), (reach + ROUNDING) * (reach + ROUNDING));
        let is_near = move |&at: &usize| {
            Vec2::new(self.xs[at], self.ys[at]).distance_squared(here) <= reach_squared
        };
        self.runs(centre, reach).flatten().filter(is_near).map(|at| self.keys[at]).take(MOST_FOUND)
    }

    #[inline(always)]
    fn runs(&self, centre: DVec2, reach: f32) -> Runs<'_> {
        let (low, high) = (centre - f64::from(reach), centre + f64::from(reach));
        let (column, row) = (self.cell(low.x), self.cell(low.y));
        let (columns, rows) = (self.cell(high.x) - column + 1, self.cell(high.y) - row + 1);
        // Rows that wrapped onto each other would give a point twice: take the whole table once.
        if columns > self.stride || rows * self.stride > self.buckets {
            return Runs { grid: self, bucket: 0, columns: self.buckets, rows: 1, wrapped: 0 };
        }
        Runs { grid: self, bucket: self.bucket(column, row), columns, rows, wrapped: 0 }
    }

    #[inline(always)]
    fn cell(&self, coordinate: f64) -> usize {
        ((coordinate + ORIGIN) * self.cells_per_metre) as u32 as usize
    }

    #[inline(always)]
    fn bucket(&self, column: usize, row: usize) -> usize {
        row.wrapping_mul(self.stride).wrapping_add(column) & (self.buckets - 1)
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
        let Grid { starts, buckets, stride, .. } = self.grid;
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
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::random::{Dice, Purpose};

    #[test]
    fn searches_find_each_near_point_once() {
        let mut dice = Dice::new(1, 0, 0, Purpose::MarkerTile);
        for (origin, side, reach) in
            [(0.0, 30.0, 3.0), (99_000.0, 200.0, 9.0), (-500.0, 400.0, 90.0)]
        {
            let mut point = || DVec2::new(dice.unit().into(), dice.unit().into()) * side + origin;
            let points: Vec<_> = (0..900).map(|_| point()).collect();
            let mut grid = Grid::with_cell(2.0);
            grid.rebuild(points.len(), (0..).zip(points.iter().copied()));
            for &centre in &points {
                let mut found = Found::default();
                dispatch!(Level::new(), simd => grid.search(simd, centre, reach, &mut found));
                assert_eq!(found.keys(), grid.near(centre, reach).collect::<Vec<_>>());
                for (key, point) in (0..).zip(&points) {
                    let times = found.keys().iter().filter(|&&found| found == key).count();
                    let beyond = point.distance(centre) - f64::from(reach);
                    assert!(times == usize::from(beyond <= 0.0) || (times == 1 && beyond < 0.04));
                }
            }
        }
    }
}
