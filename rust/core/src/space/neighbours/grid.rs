//! A uniform grid with wrapped hashing, built by a counting sort.
//!
//! Rows of cells are laid end to end and wrapped into a table as large as the number of points.
//! So size follows the points and never the floor, and the cells of one row are one run of
//! memory. Far cells that share a bucket are told apart by the distance test. The table's first row
//! is repeated at its end, so that no run wraps.

use std::ops::Range;

use fearless_simd::prelude::*;
use glam::{DVec2, Vec2};

use super::cells::{Block, Cells, Point};
use super::results::{MOST_FOUND, SearchResults};
use crate::base::simd::{Floats, LANES, Vectors, Words, first_lanes, splat};
use crate::storage::{prefetch_range, resize};

/// Covers the rounding of `f32` coordinates at the edge of the world, in metres.
const ROUNDING: f32 = 0.02;

/// A point's key is its index in the caller's list.
#[derive(Debug, Clone)]
pub(crate) struct Grid {
    cells: Cells,
    /// Where each bucket begins in the sorted lists.
    starts: Vec<u32>,
    /// Sorted, and padded so that eight can be loaded from anywhere.
    xs: Vec<f32>,
    ys: Vec<f32>,
    keys: Vec<u32>,
}

impl Default for Grid {
    fn default() -> Self {
        let (xs, ys, keys) = Default::default();
        let cells = Cells::new(Vec2::ONE, 0);
        Self { cells, starts: vec![0; (cells.buckets + cells.stride) as usize + 1], xs, ys, keys }
    }
}

impl Grid {
    /// Sorts points by their buckets, which the caller may have worked out in parallel.
    pub(crate) fn sort(&mut self, cells: Cells, points: &[Point], buckets: &[u32]) {
        self.cells = cells;
        self.starts.clear();
        let (table, row) = (cells.buckets as usize, cells.stride as usize);
        self.starts.resize(table + row + 1, 0);
        let starts = &mut self.starts[..];
        for &bucket in buckets {
            starts[bucket as usize] += 1;
        }
        let mut end = 0;
        for start in &mut *starts {
            end += *start;
            *start = end;
        }
        // The repeated row usually fits in the first allowance, so a steady tick allocates nothing.
        let repeats = (starts[row - 1] as usize).max(points.len() / 4).max(points.len().min(1024));
        let len = self.xs.len().max(points.len() + repeats + LANES);
        resize(&mut self.xs, len);
        resize(&mut self.ys, len);
        resize(&mut self.keys, len);
        let (xs, ys, keys) = (&mut self.xs[..], &mut self.ys[..], &mut self.keys[..]);
        for (key, (&bucket, Point(point))) in buckets.iter().zip(points).enumerate().rev() {
            starts[bucket as usize] -= 1;
            let at = starts[bucket as usize] as usize;
            (xs[at], ys[at], keys[at]) = (point.x, point.y, key as u32);
        }

        let (repeated, len) = (0..starts[row] as usize, starts[table]);
        xs.copy_within(repeated.clone(), len as usize);
        ys.copy_within(repeated.clone(), len as usize);
        keys.copy_within(repeated, len as usize);
        (1..=row).for_each(|bucket| starts[table + bucket] = len + starts[bucket]);
    }

    /// Sorts these points, working out their buckets in `buckets`.
    pub(crate) fn rebuild(&mut self, size: Vec2, points: &[Point], buckets: &mut Vec<u32>) {
        let cells = Cells::new(size, points.len());
        buckets.clear();
        buckets.extend(points.iter().map(|&point| cells.bucket_of(point)));
        self.sort(cells, points, buckets);
    }

    /// Prefetches a range of the sorted lists.
    #[inline(always)]
    pub(crate) fn prefetch(&self, stretch: Range<usize>) {
        prefetch_range(&self.xs, stretch.clone());
        prefetch_range(&self.ys, stretch.clone());
        prefetch_range(&self.keys, stretch);
    }

    /// The keys of all points that are present, in order of cell.
    pub(crate) fn keys(&self) -> &[u32] {
        &self.keys[..self.starts[self.cells.buckets as usize] as usize]
    }

    /// Adds to `found` the key of every point within `reach`, and perhaps of some up to 2 cm
    /// beyond, except the key `own`.
    #[inline(always)]
    pub(crate) fn search<S: Simd>(
        &self,
        simd: S,
        centre: DVec2,
        reach: f32,
        own: usize,
        found: &mut SearchResults,
    ) {
        let (centre, reach) = (centre.as_vec2(), reach + ROUNDING);
        let (here, reach_squared) = (Vectors::splat(simd, centre), splat(simd, reach * reach));
        let (room, mut len) = (found.room(), 0);
        let (xs, ys, keys) = (&self.xs[..], &self.ys[..self.xs.len()], &self.keys[..self.xs.len()]);
        let Block { mut bucket, columns, rows } = self.cells.block(centre, reach);
        for _ in 0..rows {
            let Range { mut start, end } = self.run(bucket, columns);
            // An empty run is tested like any other, which is cheaper than a mispredicted branch.
            while len < MOST_FOUND {
                let x = Floats::from_slice(simd, &xs[start..start + LANES]);
                let y = Floats::from_slice(simd, &ys[start..start + LANES]);
                let keys = Words::from_slice(simd, &keys[start..start + LANES]);
                let away = Vectors { x, y } - here;
                let is_candidate = first_lanes(simd, end - start) & keys.simd_ne(own as u32);
                let hits = away.dot(away).simd_le(reach_squared) & is_candidate;
                keys.compress(hits).store_slice(&mut room[len..len + LANES]);
                len += hits.to_bitmask().count_ones() as usize;
                start += LANES;
                if start >= end {
                    break;
                }
            }
            bucket = self.cells.above(bucket);
        }
        found.keep(len);
    }

    /// Like [`Grid::search`], for callers outside the vector kernels. Each key comes with roughly the
    /// way to its point from `centre`.
    #[inline]
    pub(crate) fn near(&self, centre: DVec2, reach: f32) -> impl Iterator<Item = (usize, Vec2)> {
        self.all_near(centre, reach).take(MOST_FOUND)
    }

    /// The same, however many there are.
    #[inline]
    pub(crate) fn all_near(
        &self,
        centre: DVec2,
        reach: f32,
    ) -> impl Iterator<Item = (usize, Vec2)> {
        let (centre, reach) = (centre.as_vec2(), reach + ROUNDING);
        let Block { bucket, columns, rows } = self.cells.block(centre, reach);
        let rows = std::iter::successors(Some(bucket), |&it| Some(self.cells.above(it)))
            .take(rows as usize);
        let runs = rows.flat_map(move |bucket| self.run(bucket, columns));
        let points = runs
            .map(move |at| (self.keys[at] as usize, Vec2::new(self.xs[at], self.ys[at]) - centre));
        points.filter(move |(_, way)| way.length_squared() <= reach * reach)
    }

    /// The stretch of the sorted lists that holds this many buckets from `first` on.
    #[inline(always)]
    fn run(&self, first: u32, columns: u32) -> Range<usize> {
        self.starts[first as usize] as usize..self.starts[(first + columns) as usize] as usize
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;

    use super::*;
    use crate::base::random::{Purpose, Rng};
    use crate::base::simd::with_simd;

    #[test]
    fn searches_find_each_near_point_once() {
        let mut rng = Rng::new(1, 0, 0, Purpose::MarkerTile);
        for (origin, side, reach) in
            [(0.0, 30.0, 3.0), (99_000.0, 200.0, 9.0), (-500.0, 400.0, 90.0)]
        {
            let mut point = || DVec2::new(rng.unit().into(), rng.unit().into()) * side + origin;
            let points: Vec<_> = (0..900).map(|_| point()).collect();
            let mut grid = Grid::default();
            let rounded: Vec<_> = points.iter().copied().map(Point::at).collect();
            grid.rebuild(Vec2::new(1.0, 2.0), &rounded, &mut Vec::new());
            for &centre in &points {
                let mut found = SearchResults::default();
                with_simd!(Level::new(), simd => grid.search(simd, centre, reach, usize::MAX, &mut found));
                let keys = found.keys();
                assert_eq!(
                    keys,
                    grid.near(centre, reach).map(|(key, _)| key as u32).collect::<Vec<_>>()
                );
                for (key, point) in (0..).zip(&points) {
                    let times = keys.iter().filter(|&&found| found == key).count();
                    let beyond = point.distance(centre) - f64::from(reach);
                    assert!(times == usize::from(beyond <= 0.0) || (times == 1 && beyond < 0.04));
                }
            }
        }
    }
}
