//! Pieces of ground, and a measure of them that shares no code with the core.

use mingle::glam::{DVec3, dvec3};
use mingle::{EventKind, GroundDef, World};

use crate::support::{self, Record};

/// A rectangle along the axes that rises along X from the first height to the second.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Slab {
    pub x: [f64; 2],
    pub y: [f64; 2],
    pub z: [f64; 2],
}

pub(crate) fn floor(x: [f64; 2], y: [f64; 2], z: f64) -> Slab {
    Slab { x, y, z: [z, z] }
}

impl Slab {
    /// The point of the slab that is nearest in plan.
    pub(crate) fn under(&self, point: DVec3) -> DVec3 {
        let (x, y) = (point.x.clamp(self.x[0], self.x[1]), point.y.clamp(self.y[0], self.y[1]));
        dvec3(x, y, self.z[0] + (self.z[1] - self.z[0]) * (x - self.x[0]) / (self.x[1] - self.x[0]))
    }
}

pub(crate) fn piece(slabs: &[Slab]) -> GroundDef {
    let corners =
        |it: &Slab| [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(i, j)| dvec3(it.x[i], it.y[j], it.z[i]));
    let polygons = (0..slabs.len() as u32).map(|index| (4 * index..4 * index + 4).collect());
    GroundDef::new(slabs.iter().flat_map(corners).collect(), polygons.collect())
}

pub(crate) fn world_on(slabs: &[Slab]) -> World {
    let mut world = support::world(1);
    world.add_ground(&piece(slabs)).unwrap();
    world
}

/// Two floors 3 m apart, joined by two flights and a landing that meet them in T-junctions.
pub(crate) fn house() -> [Slab; 5] {
    [
        floor([-9.0, 0.0], [0.0, 7.0], 0.0),
        Slab { x: [0.0, 3.0], y: [0.0, 1.8], z: [0.0, 1.5] },
        floor([3.0, 5.0], [0.0, 7.0], 1.5),
        Slab { x: [0.0, 3.0], y: [5.2, 7.0], z: [3.0, 1.5] },
        floor([-9.0, 0.0], [0.0, 7.0], 3.0),
    ]
}

pub(crate) fn distance_to(slabs: &[Slab], point: DVec3) -> f64 {
    slabs.iter().map(|slab| slab.under(point).distance(point)).fold(f64::INFINITY, f64::min)
}

/// The furthest that anybody's feet ever are from these slabs, in metres.
pub(crate) fn worst_footing(record: &Record, slabs: &[Slab]) -> f64 {
    record
        .frames
        .iter()
        .flatten()
        .map(|state| distance_to(slabs, state.position))
        .fold(0.0, f64::max)
}

pub(crate) fn arrivals(record: &Record) -> Vec<f64> {
    record.times(|kind| matches!(kind, EventKind::Arrived { .. }))
}
