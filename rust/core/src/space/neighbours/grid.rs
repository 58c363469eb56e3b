//! A uniform grid with wrapped hashing, built by a counting sort.
//!
//! Rows of cells are laid end to end and wrapped into a table as large as the number of points.
//! So size follows the points and never the floor, and the cells of one row are one run of
//! memory. Far cells that share a bucket are told apart by the distance test. The table's first row
//! is repeated at its end, so that no run wraps. Each layer of cells begins at another offset in the
//! same table, so a search of one floor does not read the floors above it.

use std::ops::Range;

use fearless_simd::prelude::*;
use glam::Vec2;

use super::cells::{Block, Cells, Cylinder, Point};
use super::layers::{Layers, Span, WHOLE_NUMBERS};
use super::results::{MOST_FOUND, SearchResults};
use crate::base::simd::{Floats, LANES, Vectors, Words, first_lanes};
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
    zs: Vec<f32>,
    keys: Vec<u32>,
    layers: Layers,
}

impl Default for Grid {
    fn default() -> Self {
        let (xs, ys, zs, keys, layers) = Default::default();
        let cells = Cells::new(Vec2::ONE, 0);
        let starts = vec![0; (cells.buckets + cells.stride) as usize + 1];
        Self { cells, starts, xs, ys, zs, keys, layers }
    }
}

impl Grid {
    /// Sorts points by their buckets, which the caller may have worked out in parallel.
    pub(crate) fn sort(&mut self, cells: Cells, points: &[Point], buckets: &[u32]) {
        self.cells = cells;
        let (table, row) = (cells.buckets as usize, cells.stride as usize);
        resize(&mut self.starts, table + row + 1);
        self.starts.fill(0);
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
        let len = points.len() + repeats + LANES;
        [&mut self.xs, &mut self.ys, &mut self.zs].into_iter().for_each(|list| resize(list, len));
        resize(&mut self.keys, len);
        let (xs, ys, zs) = (&mut self.xs[..len], &mut self.ys[..len], &mut self.zs[..len]);
        let (keys, mut span) = (&mut self.keys[..len], Span::EMPTY);
        for (key, (&bucket, Point(point))) in buckets.iter().zip(points).enumerate().rev() {
            starts[bucket as usize] -= 1;
            let at = starts[bucket as usize] as usize;
            (xs[at], ys[at], zs[at], keys[at]) = (point.x, point.y, point.z, key as u32);
            span = span.with(point.z);
        }
        self.layers = Layers::of(span, &zs[..starts[table] as usize]);

        let (repeated, len) = (0..starts[row] as usize, starts[table]);
        for list in [xs, ys, zs] {
            list.copy_within(repeated.clone(), len as usize);
        }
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
        prefetch_range(&self.zs, stretch.clone());
        prefetch_range(&self.keys, stretch);
    }

    /// The keys of all points that are present, in order of cell.
    pub(crate) fn keys(&self) -> &[u32] {
        &self.keys[..self.starts[self.cells.buckets as usize] as usize]
    }

    /// Adds to `found` the key of every point in a cylinder, and perhaps of some up to 2 cm beyond
    /// its side, except the key `own`. It returns false if it stopped early, at [`MOST_FOUND`] keys.
    #[inline(always)]
    #[must_use]
    pub(crate) fn search<S: Simd>(
        &self,
        simd: S,
        cylinder: Cylinder,
        own: usize,
        found: &mut SearchResults,
    ) -> bool {
        let (Point(centre), radius) = (cylinder.centre, cylinder.radius + ROUNDING);
        let here = Vectors::splat(simd, centre.truncate());
        let (room, mut len) = (found.room(), 0);
        let all = self.keys.len();
        let (xs, ys, zs, keys) =
            (&self.xs[..all], &self.ys[..all], &self.zs[..all], &self.keys[..]);
        let level = self.layers.level_with(centre.z, cylinder.rise);
        let layers =
            level.map_or_else(|| self.layers.around(centre.z, cylinder.rise), |it| it..it + 1);
        let block = self.cells.block(centre.truncate(), radius, layers);
        for (up, layer) in (0..).zip(block.layers) {
            for row in 0..block.rows {
                let first = self.cells.beyond(block.bucket, row, up);
                let Range { mut start, end } = self.run(first, block.columns);
                // An empty run is tested like any other, which is cheaper than a mispredicted branch.
                while len < MOST_FOUND {
                    let keys = Words::from_slice(simd, &keys[start..start + LANES]);
                    let x = Floats::from_slice(simd, &xs[start..start + LANES]);
                    let y = Floats::from_slice(simd, &ys[start..start + LANES]);
                    let away = Vectors { x, y } - here;
                    let mut hits = first_lanes(simd, end - start)
                        & keys.simd_ne(own as u32)
                        & away.dot(away).simd_le(radius * radius);
                    if level.is_none() {
                        let z = Floats::from_slice(simd, &zs[start..start + LANES]);
                        hits &= (z - centre.z).abs().simd_lt(cylinder.rise)
                            & (z * block.per_metre + WHOLE_NUMBERS).simd_eq(f32::from_bits(layer));
                    }
                    keys.compress(hits).store_slice(&mut room[len..len + LANES]);
                    len += hits.to_bitmask().count_ones() as usize;
                    start += LANES;
                    if start >= end {
                        break;
                    }
                }
            }
        }
        found.keep(len);
        len < MOST_FOUND
    }

    /// Like [`Grid::search`], for callers outside the vector kernels, and however many there are. Each
    /// key comes with roughly the way to its point from the centre.
    #[inline]
    pub(crate) fn near(&self, cylinder: Cylinder) -> impl Iterator<Item = (usize, Vec2)> {
        let (Point(centre), radius) = (cylinder.centre, cylinder.radius + ROUNDING);
        let Block { bucket, columns, rows, layers, per_metre } = self.cells.block(
            centre.truncate(),
            radius,
            self.layers.around(centre.z, cylinder.rise),
        );
        let rows = (0..).zip(layers).flat_map(move |(up, layer)| {
            (0..rows).map(move |row| (self.cells.beyond(bucket, row, up), layer))
        });
        rows.flat_map(move |(first, layer)| {
            self.run(first, columns).filter_map(move |at| {
                let (way, z) =
                    (Vec2::new(self.xs[at], self.ys[at]) - centre.truncate(), self.zs[at]);
                let is_hit = (way.length_squared() <= radius * radius)
                    & ((z - centre.z).abs() < cylinder.rise)
                    & ((z * per_metre + WHOLE_NUMBERS).to_bits() == layer);
                is_hit.then(|| (self.keys[at] as usize, way))
            })
        })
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
    use glam::DVec2;

    use super::*;
    use crate::base::random::{Purpose, Rng};
    use crate::base::simd::with_simd;

    #[test]
    fn searches_find_each_near_point_once() {
        let mut rng = Rng::new(1, 0, 0, Purpose::MarkerTile);
        for (origin, side, height, radius, rise) in [
            (0.0, 30.0, 0.0, 3.0, 2.0),
            (99_000.0, 200.0, 9.0, 9.0, 2.0),
            (-500.0, 400.0, 9.0, 90.0, 2.0),
            (0.0, 12.0, 80.0, 5.0, 2.0),
            (0.0, 12.0, 80.0, 5.0, f32::MAX),
            (0.0, 12.0, 90_000.0, 5.0, f32::MAX),
        ] {
            let mut place = || {
                let plan = DVec2::new(rng.unit().into(), rng.unit().into()) * side + origin;
                (plan, (rng.unit() - 0.5) * height)
            };
            let places: Vec<_> = (0..900).map(|_| place()).collect();
            let mut points: Vec<_> = places.iter().map(|&(plan, z)| Point::at(plan, z)).collect();
            points.push(Point::default());
            let mut grid = Grid::default();
            grid.rebuild(Vec2::new(1.0, 2.0), &points, &mut Vec::new());
            for (&centre, &(own_plan, own_z)) in points.iter().zip(&places) {
                let (cylinder, mut found) =
                    (Cylinder { centre, radius, rise }, SearchResults::default());
                assert!(
                    with_simd!(Level::new(), simd => grid.search(simd, cylinder, usize::MAX, &mut found))
                );
                assert!(
                    grid.near(cylinder).map(|(key, _)| key as u32).eq(found.keys().iter().copied())
                );
                let mut times = [0; 901];
                found.keys().iter().for_each(|&key| times[key as usize] += 1);
                for (times, &(plan, z)) in times.into_iter().zip(&places) {
                    let beyond = plan.distance(own_plan) - f64::from(radius);
                    let is_level = (z - own_z).abs() < rise;
                    assert!(
                        times == usize::from(is_level && beyond <= 0.0)
                            || (times == 1 && is_level && beyond < 0.04)
                    );
                }
                assert_eq!(times[900], 0);
            }
        }
    }
}
