//! What must hold for any walls.

use glam::{DVec2, DVec3};

use super::oracle::{Grid, clearance};
use super::scenes::{Barrier, Random, clutter, level_of, trip};
use crate::navigation::{Path, Pathfinder, RouteRequest, SearchSlot};
use crate::space::{Level, WallKind};

/// Seeds of clutter with a U-turn along a wall, a sharp bend beside a gap, or ends within a millimetre.
const AWKWARD: [u64; 7] = [391, 457, 742, 1075, 1388, 1390, 1701];

fn find(pathfinder: &mut Pathfinder, level: &Level, request: &RouteRequest) -> (Path, u32) {
    pathfinder.find_within(level, request, SearchSlot(0), u32::MAX).unwrap()
}

fn random_trip(random: &mut Random) -> RouteRequest {
    let request = trip(random.point(7.0), random.point(7.0), random.between(0.05, 0.8) as f32);
    RouteRequest { within: random.between(-2.0, 2.0).max(0.0) as f32, ..request }
}

#[test]
fn routes_keep_clear_and_agree_with_a_flood_fill() {
    let (mut open, mut closed) = (0, 0);
    for seed in (0..120).chain(AWKWARD) {
        let (walls, mut random, mut pathfinder) =
            (clutter(seed), Random(!seed), Pathfinder::default());
        let level = level_of(&walls);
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
            let (Path { mut points, dead_end, .. }, _) = find(&mut pathfinder, &level, &request);
            points.insert(0, request.from);
            assert!(
                clearance(&walls, &points) >= f64::from(radius),
                "seed {seed}: {request:?} {points:?}"
            );
            if dead_end.is_none() {
                assert!(may_reach(to), "seed {seed}: {request:?}");
                assert_eq!(points.last(), Some(&request.to));
                open += 1;
            } else {
                assert!(!must_reach(to), "seed {seed}: {request:?}");
                closed += 1;
            }
        }
    }
    assert!(open > 2000 && closed > 60, "{open} open and {closed} closed");
}

#[test]
fn neither_the_cache_nor_the_order_of_walls_changes_an_answer() {
    for seed in 0..12 {
        let (walls, mut random, mut used) = (clutter(seed), Random(!seed), Pathfinder::default());
        let reversed: Vec<_> = walls.iter().rev().copied().collect();
        let (level, reversed) = (level_of(&walls), level_of(&reversed));
        for _ in 0..8 {
            let mut request = random_trip(&mut random);
            request.from.z = random.between(-1.0, 3.0);
            assert_eq!(
                find(&mut used, &level, &request),
                find(&mut Pathfinder::default(), &reversed, &request)
            );
        }
    }
}

#[test]
fn a_mesh_and_a_paused_search_that_live_through_changes_answer_as_new_ones() {
    for seed in 0..24 {
        let (mut level, mut used) = (Level::default(), Pathfinder::default());
        let (mut random, mut present, mut changes) = (Random(!seed), Vec::new(), Vec::new());
        for wall in [seed, seed + 100, seed + 200].into_iter().flat_map(clutter) {
            let request = random_trip(&mut random);
            used.find_within(&level, &request, SearchSlot(0), random.between(40.0, 70.0) as u32);
            if random.between(0.0, 1.0) < 0.3 && !present.is_empty() {
                let id = present.swap_remove(random.between(0.0, present.len() as f64) as usize);
                level.remove_wall(id, &mut changes).unwrap();
            } else {
                let points = [wall.from, wall.to].map(|end| end * 2.0);
                present.push(level.add_wall(WallKind::Solid, &points, &mut changes).unwrap());
            }
            changes.drain(..).for_each(|change| used.note_change(&level, &change.bounds, None));
            let fresh = find(&mut Pathfinder::default(), &level, &request);
            assert_eq!(find(&mut used, &level, &request), fresh, "seed {seed}");
        }
    }
}

#[test]
fn routes_are_as_long_far_from_the_origin() {
    let shift = DVec3::new(10_000.0, -99_000.0, 0.0);
    let (mut totals, mut same, mut count) = ([0.0; 2], 0, 0);
    for seed in 0..24 {
        let (walls, mut random) = (clutter(seed), Random(!seed));
        let moved = |wall: &Barrier| Barrier { from: wall.from + shift, to: wall.to + shift };
        let levels = [level_of(&walls), level_of(&walls.iter().map(moved).collect::<Vec<_>>())];
        let mut pathfinders = [(); 2].map(|()| Pathfinder::default());
        for _ in 0..20 {
            let near = random_trip(&mut random);
            let requests = [
                near.clone(),
                RouteRequest { from: near.from + shift, to: near.to + shift, ..near },
            ];
            let paths = [0, 1].map(|it| pathfinders[it].find(&levels[it], &requests[it]));
            assert_eq!(paths[0].dead_end.is_some(), paths[1].dead_end.is_some(), "seed {seed}");
            let lengths = [0, 1].map(|it| super::length(requests[it].from, &paths[it].points));
            (totals, count) = ([0, 1].map(|it| totals[it] + lengths[it]), count + 1);
            same += usize::from((lengths[0] - lengths[1]).abs() < 1e-4);
        }
    }
    // Tiles lie differently there, so a search can choose another of two nearly equal ways.
    assert!(
        same * 10 > count * 9 && (totals[0] / totals[1] - 1.0).abs() < 0.005,
        "{same} {totals:?}"
    );
}

#[test]
fn extreme_values_do_not_panic() {
    let values = [0.0, -0.0, 1e-300, 1e-7, 1e-4, 1.0, -1.0, 1e5, -1e5, 99_999.999_9];
    let mut random = Random(7);
    let mut value = || values[random.between(0.0, values.len() as f64) as usize];
    for trial in 0..300 {
        let mut point = || DVec2::new(value(), value()).extend(value().min(1.0));
        let walls: Vec<_> = (0..8).map(|_| Barrier { from: point(), to: point() }).collect();
        let (level, mut pathfinder) = (level_of(&walls), Pathfinder::default());
        for _ in 0..10 {
            let request = RouteRequest::to_spot(point(), point(), [0.05, 0.3, 2.0][trial % 3]);
            assert!(pathfinder.find(&level, &request).points.iter().all(|point| point.is_finite()));
        }
    }
}

/// Running this on each platform shows that they agree. A change to the path finder may change the hash.
#[test]
fn answers_have_the_same_bits_everywhere() {
    let mut hash = 0_u64;
    for seed in 0..12 {
        let (level, mut random) = (level_of(&clutter(seed)), Random(!seed));
        let mut pathfinder = Pathfinder::default();
        for _ in 0..20 {
            let (path, work) = find(&mut pathfinder, &level, &random_trip(&mut random));
            let bits = path.points.iter().flat_map(|point| point.to_array().map(f64::to_bits));
            for word in bits.chain([u64::from(work)]) {
                hash = (hash.rotate_left(5) ^ word).wrapping_mul(0x0100_0000_01b3);
            }
        }
    }
    assert_eq!(hash, 0x8f9b_5bc3_52ac_4de4, "{hash:#x}");
}
