//! A mesh to walk on, and random places on it that can all reach each other.

use std::collections::HashSet;
use std::error::Error;
use std::path::Path;

use fastrand::Rng;
use mingle::GroundDef;
use mingle::glam::{DVec3, IVec3};
use mingle_level::ReadOptions;

use super::poly_mesh::PolyMesh;
use super::{bounds, components, generated, signed_area};

/// The most walkers for each square metre. Doors and stairs gather them more densely than this.
const DENSITY: f64 = 0.1;
/// Metres between copies of the mesh.
const GAP: f64 = 10.0;
/// The least distance between two starts, in metres.
const ELBOW_ROOM: f64 = 0.6;

pub(crate) struct Site {
    pub(crate) ground: GroundDef,
    /// The triangles of the largest island, each with the area of those up to and including it.
    island: Vec<([DVec3; 3], f64)>,
    corner: DVec3,
    /// Metres from one copy to the next.
    pitch: DVec3,
}

impl Site {
    /// Reads the file, or generates storeys if there is none.
    pub(crate) fn new(file: Option<&Path>, inset: f32) -> Result<Self, Box<dyn Error>> {
        let mesh = file.map(|it| mingle_level::read(it, &ReadOptions::default())).transpose()?;
        let mut ground =
            mesh.map_or_else(generated::storeys, |it| GroundDef::new(it.vertices, it.polygons));
        ground.inset = inset;
        ground.check()?;
        let island = largest_island(&PolyMesh::new(std::slice::from_ref(&ground)));
        let (corner, far_corner) = bounds(&ground.vertices);
        let site = Self { ground, island, corner, pitch: far_corner - corner + GAP };
        if site.room() == 0 {
            return Err(format!("the mesh has no island of {} m² or more", 1.0 / DENSITY).into());
        }
        Ok(site)
    }

    /// The area of the largest island in plan, in square metres.
    pub(crate) fn area(&self) -> f64 {
        self.island.last().map_or(0.0, |&(_, area)| area)
    }

    fn room(&self) -> usize {
        (self.area() * DENSITY) as usize
    }

    /// A place drawn evenly from the largest island.
    pub(crate) fn place(&self, random: &mut Rng) -> DVec3 {
        let drawn = random.f64() * self.area();
        let ([a, b, c], _) = self.island[self.island.partition_point(|&(_, area)| area < drawn)];
        a.lerp(b.lerp(c, random.f64()), random.f64().sqrt())
    }

    /// A place on the same copy of the mesh as `from`.
    pub(crate) fn goal(&self, from: DVec3, random: &mut Rng) -> DVec3 {
        let copy = ((from - self.corner + GAP / 2.0) / self.pitch).floor();
        self.place(random) + copy.with_z(0.0) * self.pitch
    }

    /// Where to lay as many copies of the mesh as this many walkers need.
    fn offsets(&self, walkers: usize) -> Vec<DVec3> {
        let copies = walkers.div_ceil(self.room());
        let columns = (copies as f64).sqrt().ceil() as usize;
        let cell = |copy| DVec3::new((copy % columns) as f64, (copy / columns) as f64, 0.0);
        (0..copies).map(|copy| cell(copy) * self.pitch).collect()
    }

    pub(crate) fn copies(&self, walkers: usize) -> Vec<GroundDef> {
        let shifted = |offset| {
            let mut copy = self.ground.clone();
            copy.vertices.iter_mut().for_each(|vertex| *vertex += offset);
            copy
        };
        self.offsets(walkers).into_iter().map(shifted).collect()
    }

    /// Places that are clear of each other, shared evenly among the copies.
    pub(crate) fn starts(&self, walkers: usize, random: &mut Rng) -> Vec<DVec3> {
        let (offsets, mut taken) = (self.offsets(walkers), HashSet::new());
        let mut starts = Vec::new();
        while starts.len() < walkers {
            let start = self.place(random) + offsets[starts.len() % offsets.len()];
            let cell = (start / ELBOW_ROOM).floor().as_ivec3();
            let mut around = (0..27).map(|it| cell + IVec3::new(it % 3, it / 3 % 3, it / 9) - 1);
            if !around.any(|it| taken.contains(&it)) {
                taken.insert(cell);
                starts.push(start);
            }
        }
        starts
    }
}

fn largest_island(mesh: &PolyMesh) -> Vec<([DVec3; 3], f64)> {
    let joins = mesh.neighbours().into_iter().enumerate();
    let joins =
        joins.flat_map(|(near, across)| across.into_iter().flatten().map(move |far| (near, far)));
    let mut islands = vec![Vec::new(); mesh.polygons.len()];
    let area = |island: &[([DVec3; 3], f64)]| island.last().map_or(0.0, |&(_, area)| area);
    for (polygon, root) in mesh.polygons.iter().zip(components(mesh.polygons.len(), joins)) {
        for triangle in &polygon.triangles {
            let corners = triangle.map(|it| mesh.vertices[it]);
            let so_far = area(&islands[root]) + signed_area(corners).abs();
            islands[root].push((corners, so_far));
        }
    }
    islands.into_iter().max_by(|a, b| area(a).total_cmp(&area(b))).unwrap_or_default()
}
