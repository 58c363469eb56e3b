//! Seeded random meshes, checked against the grids that they were made from and against a rebuild.

use std::collections::BTreeMap;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::*;

const SIDE: i32 = 8;

struct Random(TestRng);

impl Random {
    fn new(seed: u8) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
    }

    fn below(&mut self, count: i32) -> i32 {
        (self.0.next_u32() % count as u32) as i32
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.next_u32()) / f64::from(u32::MAX)
    }

    fn point(&mut self) -> DVec3 {
        dvec3(self.between(0.0, 8.0), self.between(0.0, 8.0), self.between(0.0, 4.0))
    }
}

/// A grid of unit cells with holes, turned and far from the origin, in up to four pieces.
struct Terrain {
    cells: BTreeSet<(i32, i32)>,
    axis: DVec2,
    relief: f64,
}

impl Terrain {
    fn new(random: &mut Random, holes: bool) -> Self {
        let all = (0..SIDE * SIDE).map(|at| (at % SIDE, at / SIDE));
        let cells = all.filter(|_| !holes || random.below(6) > 0).collect();
        let axis = if random.below(2) == 0 {
            DVec2::X
        } else {
            (random.point().truncate() - 4.0).normalize()
        };
        Self { cells, axis, relief: f64::from(random.below(2)) * 0.1 }
    }

    fn place(&self, at: DVec2) -> DVec3 {
        (self.axis.rotate(at) + 7000.0).extend(self.relief * ((at.x * 3.0 + at.y * at.y) % 4.0))
    }

    /// Each vertex of each triangle is moved by up to `jitter` metres along each axis.
    fn build(&self, random: &mut Random, jitter: f64) -> Ground {
        let mut pieces = vec![Vec::new(); 1 + random.below(4) as usize];
        for &(x, y) in &self.cells {
            let mut corners = [(0, 0), (1, 0), (1, 1), (0, 1)]
                .map(|(i, j)| self.place(dvec2((x + i).into(), (y + j).into())));
            corners.rotate_left(random.below(2) as usize);
            for triangle in [[0, 1, 2], [0, 3, 2]] {
                let owner = random.below(pieces.len() as i32) as usize;
                pieces[owner].push(
                    triangle.map(|at| corners[at] + (random.point() / 4.0 - 1.0) * jitter).to_vec(),
                );
            }
        }
        ground_of(&pieces.iter().map(|polygons| piece(polygons)).collect::<Vec<_>>())
    }

    fn has(&self, at: DVec2) -> bool {
        self.cells.contains(&(at.x.floor() as i32, at.y.floor() as i32))
    }

    fn outline(&self) -> f64 {
        let beside =
            self.cells.iter().flat_map(|&(x, y)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        beside.filter(|cell| !self.cells.contains(cell)).count() as f64
    }
}

#[test]
fn borders_follow_the_outline_and_rays_stop_at_it() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let terrain = Terrain::new(&mut random, true);
        let ground = terrain.build(&mut random, 0.0);
        assert_near(border_length(&ground), terrain.outline(), 1e-4);
        for _ in 0..100 {
            let (from, to) = (random.point().truncate(), random.point().truncate());
            if terrain.has(from) {
                let end = cast(&ground, terrain.place(from), terrain.place(to).truncate()).fraction;
                assert!(
                    (0..200).all(|step| terrain.has(from.lerp(to, end * f64::from(step) / 200.0))),
                    "seed {seed}"
                );
                assert!(end == 1.0 || !terrain.has(from.lerp(to, end + 1e-6)), "seed {seed}");
            }
        }
    }
}

#[test]
fn rays_pass_through_vertices_along_edges_and_over_cracks() {
    for seed in 0..120 {
        let mut random = Random::new(seed);
        let terrain = Terrain::new(&mut random, false);
        let jitter = [0.0, 1e-4, 0.006][usize::from(seed) % 3];
        let ground = terrain.build(&mut random, jitter);
        assert_near(border_length(&ground), terrain.outline(), 1e-6 + 50.0 * jitter);
        // Only an exact outline can carry a ray along it.
        let margin = i32::from(jitter > 0.0);
        for _ in 0..200 {
            let mut axis = || f64::from(margin + random.below(SIDE + 1 - 2 * margin));
            let [from, to] = [(); 2].map(|()| terrain.place(dvec2(axis(), axis())));
            let end = cast(&ground, from, to.truncate());
            assert_eq!(end.fraction, 1.0, "seed {seed}, from {from} to {to}");
            let reached = ground.face(end.face).unwrap().nearest_in_plan(to.truncate());
            assert_near(reached.distance(to.truncate()), 0.0, 0.06);
        }
    }
}

fn random_piece(random: &mut Random) -> GroundDef {
    let polygons = [(); 3].map(|()| {
        let [x, y] =
            [(); 2].map(|()| f64::from(random.below(6)) + 0.01 * f64::from(random.below(2)));
        let z = [(); 2].map(|()| [0.0, 0.0, 0.3, 3.0][random.below(4) as usize]);
        match random.below(4) {
            0 => vec![random.point(), random.point(), random.point()],
            size => ramp([x, x + f64::from(size)], [y, y + 2.0], z),
        }
    });
    let mut def = piece(&[&polygons[..], &[floor([9.0, 10.0], [0.0, 1.0], 0.0)]].concat());
    def.headroom = random.between(0.5, 4.0) as f32;
    def
}

fn reloaded(ground: &Ground) -> Ground {
    let copy: Ground = postcard::from_bytes(&postcard::to_allocvec(ground).unwrap()).unwrap();
    assert!(copy.check().is_ok());
    copy
}

fn assert_same(first: &Ground, second: &Ground, random: &mut Random) {
    assert!(first.borders().eq(second.borders()) && first.face_ids().eq(second.face_ids()));
    assert_eq!(first.least_headroom(), second.least_headroom());
    for id in first.face_ids() {
        assert_eq!(first.face(id).unwrap().data, second.face(id).unwrap().data);
    }
    for _ in 0..10 {
        let point = random.point();
        assert_eq!(first.locate(point, FaceId::NONE), second.locate(point, FaceId::NONE));
        assert_eq!(first.nearest(point, 20.0), second.nearest(point, 20.0));
    }
}

#[test]
fn the_ground_and_its_reported_changes_do_not_depend_on_history() {
    for seed in 0..20 {
        let mut random = Random::new(seed);
        let (mut ground, mut earlier) = (Ground::default(), Ground::default());
        let (mut ids, mut borders) = (Vec::new(), BTreeMap::new());
        for step in 0..30 {
            let change = if !ids.is_empty() && random.below(5) < 2 {
                ground.remove(ids.swap_remove(random.below(ids.len() as i32) as usize)).unwrap()
            } else {
                let (id, change) = ground.add(&random_piece(&mut random)).unwrap();
                ids.push(id);
                change
            };
            change
                .removed
                .iter()
                .for_each(|border| assert_eq!(borders.remove(&border.key), Some(*border)));
            change
                .added
                .iter()
                .for_each(|border| assert_eq!(borders.insert(border.key, *border), None));
            assert!(ground.borders().eq(borders.values().copied()));
            assert_well_formed(&ground);

            let mut rebuilt = reloaded(&ground);
            if step % 4 == 0 {
                rebuilt.reindex_from(&mut earlier);
                earlier = ground.clone();
            } else {
                rebuilt.reindex_from(&mut Ground::default());
            }
            assert_same(&ground, &rebuilt, &mut random);
        }
    }
}
