//! Meshes and checks that the ground's tests share.

mod joining;
mod properties;
mod queries;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use glam::{DVec2, DVec3, dvec2, dvec3};

use super::polygon::{Turn, edges, turn_at};
use super::trace::Trace;
use super::{FaceId, Ground, GroundDef};

/// A rectangle that rises along X from the first height to the second.
fn ramp(x: [f64; 2], y: [f64; 2], z: [f64; 2]) -> Vec<DVec3> {
    [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(i, j)| dvec3(x[i], y[j], z[i])).to_vec()
}

fn floor(x: [f64; 2], y: [f64; 2], z: f64) -> Vec<DVec3> {
    ramp(x, y, [z, z])
}

/// A piece in which every polygon has vertices of its own.
fn piece(polygons: &[Vec<DVec3>]) -> GroundDef {
    let mut indices = 0..;
    let rings = polygons.iter().map(|corners| indices.by_ref().take(corners.len()).collect());
    GroundDef::new(polygons.concat(), rings.collect())
}

fn ground_of(defs: &[GroundDef]) -> Ground {
    let mut ground = Ground::default();
    for def in defs {
        ground.add(def).unwrap();
    }
    assert_well_formed(&ground);
    ground
}

/// The polygons as one piece, and as a piece each.
fn both_ways(polygons: &[Vec<DVec3>]) -> [Ground; 2] {
    let apart: Vec<_> = polygons.chunks(1).map(piece).collect();
    [ground_of(&[piece(polygons)]), ground_of(&apart)]
}

/// Two floors 3 m apart, joined by two flights and a landing that meet them in T-junctions.
fn house() -> Vec<Vec<DVec3>> {
    vec![
        floor([-8.0, 0.0], [0.0, 6.0], 0.0),
        ramp([0.0, 3.0], [0.0, 2.0], [0.0, 1.5]),
        floor([3.0, 5.0], [0.0, 6.0], 1.5),
        ramp([0.0, 3.0], [4.0, 6.0], [3.0, 1.5]),
        floor([-8.0, 0.0], [0.0, 6.0], 3.0),
    ]
}

fn border_length(ground: &Ground) -> f64 {
    ground.borders().map(|border| (border.to - border.from).truncate().length()).sum()
}

fn face_at(ground: &Ground, point: DVec3) -> FaceId {
    ground.locate(point, FaceId::NONE).unwrap_or_else(|| panic!("no ground at {point}")).face
}

fn cast(ground: &Ground, from: DVec3, to: DVec2) -> Trace {
    ground.trace(face_at(ground, from), from.truncate(), to, |_, _| ControlFlow::Continue(()))
}

fn neighbours(ground: &Ground, id: FaceId) -> impl Iterator<Item = FaceId> {
    let face = ground.face(id).unwrap();
    face.joins().iter().map(|join| join.face)
}

fn is_connected(ground: &Ground, from: DVec3, to: DVec3) -> bool {
    let (mut open, mut seen) = (vec![face_at(ground, from)], BTreeSet::new());
    while let Some(id) = open.pop() {
        if seen.insert(id) {
            open.extend(neighbours(ground, id));
        }
    }
    seen.contains(&face_at(ground, to))
}

/// Faces are convex and planar, and joins and borders cover their edges.
fn assert_well_formed(ground: &Ground) {
    let borders: Vec<_> = ground.borders().collect();
    assert!(borders.is_sorted_by(|a, b| a.key < b.key));
    let length = |(from, to): (DVec3, DVec3)| (to - from).truncate().length();
    for id in ground.face_ids() {
        let face = ground.face(id).unwrap();
        assert!(face.corners().len() >= 3);
        for (index, corner) in face.corners().iter().enumerate() {
            assert_eq!(turn_at(face.corners(), index), Turn::Left);
            assert!((face.height_at(corner.truncate()) - corner.z).abs() < 0.006);
        }
        let own = borders.iter().filter(|border| border.key.0 == id);
        let stretches = own.map(|border| (border.from, border.to));
        let covered: f64 =
            stretches.chain(face.joins().iter().map(|join| face.portal(join))).map(length).sum();
        assert!((covered - edges(face.corners()).map(length).sum::<f64>()).abs() < 1e-6);
        assert!(face.joins().is_sorted_by(|a, b| (a.edge, a.to) <= (b.edge, b.from)));
    }
}

#[track_caller]
fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!(
        (value - expected).abs() <= tolerance,
        "{value} is not within {tolerance} of {expected}"
    );
}
