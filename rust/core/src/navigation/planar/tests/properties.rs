//! What must hold for any walls.

use glam::{DVec2, DVec3};

use super::oracle::{Grid, clearance};
use super::scenes::{Random, clutter, trip};
use crate::navigation::planar::{Barrier, RouteRequest, RouteSearch, Router};

fn find(router: &mut Router, walls: &[Barrier], trip: RouteRequest) -> (RouteSearch, Vec<DVec3>) {
    let mut waypoints = Vec::new();
    (router.find(&|| walls.to_vec(), &trip, &mut waypoints), waypoints)
}

fn random_trip(random: &mut Random) -> RouteRequest {
    let request = trip(random.point(7.0), random.point(7.0), random.between(0.05, 0.8) as f32);
    RouteRequest { within: random.between(-2.0, 2.0).max(0.0) as f32, ..request }
}

#[test]
fn routes_keep_clear_and_agree_with_a_flood_fill() {
    let (mut open, mut closed) = (0, 0);
    for seed in 0..60 {
        let (walls, mut random, mut router) = (clutter(seed), Random(!seed), Router::default());
        let radius = random.between(0.1, 0.7) as f32;
        // The grid may miss the middle of a gap by a step, so only a clear verdict counts.
        let (thin, wide) = (f64::from(radius) - Grid::STEP, f64::from(radius) + 0.03);
        let grid = Grid::new(&walls, wide);
        let mut free_points = std::iter::repeat_with(|| random.point(7.0))
            .filter(|point| clearance(&walls, &[point.extend(0.0)]) > wide);
        let from = free_points.next().unwrap();
        let (may_reach, must_reach) = (grid.flood(from, thin), grid.flood(from, wide));

        for to in free_points.take(40) {
            let request = trip(from, to, radius);
            let (search, mut points) = find(&mut router, &walls, request);
            if search.found {
                assert!(may_reach(to), "seed {seed}: {request:?}");
                assert_eq!(points.last(), Some(&request.to));
                points.insert(0, request.from);
                assert!(clearance(&walls, &points) >= f64::from(radius), "seed {seed}");
                open += 1;
            } else {
                assert!(!must_reach(to), "seed {seed}: {request:?}");
                closed += 1;
            }
        }
    }
    assert!(open > 1000 && closed > 30, "{open} open and {closed} closed");
}

#[test]
fn neither_the_cache_nor_the_order_of_walls_changes_an_answer() {
    for seed in 0..12 {
        let (walls, mut random, mut used) = (clutter(seed), Random(!seed), Router::default());
        let reversed = walls.iter().rev().map(|wall| Barrier { from: wall.to, to: wall.from });
        let reversed: Vec<_> = reversed.collect();
        for _ in 0..8 {
            let mut request = random_trip(&mut random);
            request.from.z = random.between(-1.0, 3.0);
            let fresh = find(&mut Router::default(), &reversed, request);
            assert_eq!(find(&mut used, &walls, request), fresh);
        }
    }
}

#[test]
fn a_scene_behaves_the_same_far_from_the_origin() {
    let shift = DVec3::new(10_000.0, -99_000.0, 0.0);
    for seed in 0..12 {
        let (walls, mut random) = (clutter(seed), Random(!seed));
        let moved = |wall: &Barrier| Barrier { from: wall.from + shift, to: wall.to + shift };
        let far_walls: Vec<_> = walls.iter().map(moved).collect();
        let (mut near_router, mut far_router) = (Router::default(), Router::default());
        for _ in 0..20 {
            let near = random_trip(&mut random);
            let far = RouteRequest { from: near.from + shift, to: near.to + shift, ..near };
            let near = find(&mut near_router, &walls, near).1;
            let far = find(&mut far_router, &far_walls, far).1;
            assert_eq!(near.len(), far.len(), "seed {seed}");
            assert!(near.iter().zip(far).all(|(near, far)| near.distance(far - shift) < 1e-6));
        }
    }
}

#[test]
fn extreme_values_do_not_panic() {
    let values = [0.0, -0.0, 1e-300, 1e-4, 1.0, -1.0, 1e5, -1e6, 1e6, 1e30, f64::MAX, f64::MIN];
    let mut random = Random(7);
    let mut value = || values[random.between(0.0, values.len() as f64) as usize];
    for _ in 0..100 {
        let mut point = || DVec2::new(value(), value()).extend(value());
        let walls: Vec<_> = (0..8).map(|_| Barrier { from: point(), to: point() }).collect();
        let mut router = Router::default();
        for _ in 0..10 {
            let [from, to] = [(); 2].map(|()| DVec3::new(value(), value(), value()));
            let request = RouteRequest { from, to, radius: value() as f32, within: value() as f32 };
            assert!(find(&mut router, &walls, request).1.iter().all(|point| point.is_finite()));
        }
    }
}

/// Running this on each platform shows that they agree. A change to the router may change the hash.
#[test]
fn answers_have_the_same_bits_everywhere() {
    let mut hash = 0_u64;
    for seed in 0..12 {
        let (walls, mut random, mut router) = (clutter(seed), Random(!seed), Router::default());
        for _ in 0..20 {
            let (search, points) = find(&mut router, &walls, random_trip(&mut random));
            let bits = points.iter().flat_map(|point| point.to_array().map(f64::to_bits));
            for word in bits.chain([u64::from(search.work)]) {
                hash = (hash.rotate_left(5) ^ word).wrapping_mul(0x0100_0000_01b3);
            }
        }
    }
    assert_eq!(hash, 0xf7a6_6e1c_94e0_6d6e, "{hash:#x}");
}
