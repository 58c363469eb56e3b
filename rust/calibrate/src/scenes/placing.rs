//! Places crowds and walls.

use std::ops::Range;

use mingle::glam::{DVec2, dvec2};

use crate::layout::RECORDED_RADIUS;
use crate::measures::area::Area;
use crate::random::Rng;

/// Draws points at least `apart` metres from each other, by rejection. The area must be roomy.
pub(super) fn scattered(count: usize, area: &Area, apart: f64, rng: &mut Rng) -> Vec<DVec2> {
    let mut points: Vec<DVec2> = Vec::with_capacity(count);
    while points.len() < count {
        let point =
            area.corner() + area.size() * dvec2(rng.between(0.0, 1.0), rng.between(0.0, 1.0));
        if points.iter().all(|other| other.distance_squared(point) >= apart * apart) {
            points.push(point);
        }
    }
    points
}

/// Fills an area with bodies at a density, in people per m², that rejection cannot reach. They
/// start in staggered rows, and then take random steps that are refused if bodies would touch.
pub(super) fn packed(density: f64, area: &Area, rng: &mut Rng) -> Vec<DVec2> {
    const CLEARANCE: f64 = RECORDED_RADIUS + 0.01;
    const ROUNDS: usize = 4;
    /// A hexagonal lattice has this many times as many rows as a square one.
    const ROW_FACTOR: f64 = 1.075;
    let rows = (area.size().y * density.sqrt() * ROW_FACTOR).round() as usize;
    let columns = (density * area.size().element_product() / rows as f64).round() as usize;
    let (low, high) = (area.corner() + CLEARANCE, area.corner() + area.size() - CLEARANCE);
    let pitch = dvec2((high.x - low.x) / (columns as f64 - 0.5), area.size().y / rows as f64);
    let site = |index: usize| {
        let (column, row) = ((index / rows) as f64, (index % rows) as f64);
        dvec2(low.x, area.y.start) + pitch * dvec2(column + 0.5 * (row % 2.0), row + 0.5)
    };
    let mut points: Vec<_> = (0..rows * columns).map(site).collect();
    for index in (0..ROUNDS).flat_map(|_| 0..rows * columns) {
        let step = rng.direction() * rng.between(0.0, 0.15 * pitch.x);
        let moved = (points[index] + step).clamp(low, high);
        // A body moves less than one column in all, so only the nearest columns can touch it.
        let mut near = index.saturating_sub(4 * rows)..points.len().min(index + 4 * rows);
        if near.all(|other| other == index || points[other].distance(moved) >= 2.0 * CLEARANCE) {
            points[index] = moved;
        }
    }
    points
}

/// The two walls of a corridor along x.
pub(super) fn corridor(x: Range<f64>, y: Range<f64>) -> Vec<Vec<DVec2>> {
    [y.start, y.end].map(|y| vec![dvec2(x.start, y), dvec2(x.end, y)]).into()
}

/// A wall through these points.
pub(super) fn wall(points: &[(f64, f64)]) -> Vec<DVec2> {
    points.iter().map(|&point| point.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_packed_crowd_has_its_density_and_no_bodies_that_touch() {
        let area = Area::new(0.0..50.0, 0.0..4.0);
        for density in [0.5, 2.5, 4.0] {
            let points = packed(density, &area, &mut Rng::new(1));
            assert!((points.len() as f64 / 200.0 - density).abs() < 0.02, "{}", points.len());
            for (index, point) in points.iter().enumerate() {
                assert!((0.2..=3.8).contains(&point.y), "{point}");
                assert!(points[..index].iter().all(|other| other.distance(*point) > 0.4));
            }
        }
    }
}
