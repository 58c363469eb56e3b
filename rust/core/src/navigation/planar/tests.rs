mod oracle;
mod properties;
mod scenes;

use std::cell::Cell;

use glam::{DVec3, dvec2, dvec3};

use super::{Barrier, RouteRequest, Router};
use oracle::clearance;
use scenes::{chain, plot_corner, room, town, trip, wall};

/// The waypoints from a fresh router, checked for clearance.
fn route(walls: &[Barrier], request: RouteRequest) -> Option<Vec<DVec3>> {
    let mut waypoints = vec![DVec3::NAN];
    let search = Router::default().find(&|| walls.to_vec(), &request, &mut waypoints);
    assert_eq!(search.found, !waypoints.is_empty());
    assert!(clearance(walls, &waypoints) >= f64::from(request.radius), "{waypoints:?}");
    search.found.then_some(waypoints)
}

fn length(from: DVec3, waypoints: &[DVec3]) -> f64 {
    let starts = std::iter::once(&from).chain(waypoints);
    starts.zip(waypoints).map(|(start, end)| start.distance(*end)).sum()
}

#[track_caller]
fn assert_near(point: Option<&DVec3>, (x, y): (f64, f64)) {
    let is_near = point.is_some_and(|point| point.truncate().distance(dvec2(x, y)) < 0.005);
    assert!(is_near, "{point:?} is not at {x}, {y}");
}

fn at_height(barrier: Barrier, height: f64) -> Barrier {
    Barrier { from: barrier.from.with_z(height), to: barrier.to.with_z(height) }
}

#[test]
fn an_open_floor_needs_only_the_goal() {
    for request in [trip((-1e5, 0.1), (1e5, 7.3), 0.3), trip((9.0, 9.0), (9.0, 9.0), 0.3)] {
        assert_eq!(route(&[], request), Some(vec![request.to]));
    }
}

#[test]
fn a_route_rounds_the_nearer_end_of_a_wall_closely() {
    let request = trip((-4.0, 0.0), (4.0, 0.0), 0.3);
    let waypoints = route(&[wall((0.0, -5.0), (0.0, 3.0))], request).unwrap();
    assert!(waypoints.len() <= 3);
    assert!((10.0..10.5).contains(&length(request.from, &waypoints)));
}

#[test]
fn corners_take_the_height_of_the_start_and_the_end_that_of_the_goal() {
    let (from, to) = (dvec3(-9.0, 0.0, 0.5), dvec3(4.0, 0.0, 1.5));
    let waypoints = route(&room(1.0), RouteRequest { from, to, radius: 0.3, within: 0.0 }).unwrap();
    let (last, corners) = waypoints.split_last().unwrap();
    assert_eq!(*last, to);
    assert!(corners.iter().all(|corner| corner.z == 0.5));
}

#[test]
fn a_gap_passes_only_bodies_that_fit() {
    let end_facing_wall =
        |gap: f64| chain(&[(5.0, 5.0 - gap), (5.0, -5.0), (-5.0, -5.0), (-5.0, 5.0), (20.0, 5.0)]);
    for radius in [0.05, 0.213, 0.3, 0.77, 2.0] {
        let width = 2.0 * f64::from(radius);
        let request = trip((-2.0, -2.0), (-9.0, 1.0), radius);
        for (gap, fits) in [(width + 0.02, true), (width + 0.06, true), (width - 0.001, false)] {
            assert_eq!(route(&room(gap), request).is_some(), fits, "{radius} in {gap}");
            assert_eq!(route(&end_facing_wall(gap), request).is_some(), fits, "{radius} in {gap}");
        }
    }
}

#[test]
fn a_narrow_door_is_found_in_a_long_wall_far_from_the_origin() {
    let centre = dvec2(-97_000.3, 96_000.7);
    let at = |along: f64, across: f64| centre + dvec2(0.6, 0.8).rotate(dvec2(along, across));
    let walls = [
        wall(at(-2500.0, 0.0), at(-0.35, 0.0)),
        wall(at(0.35, 0.0), at(2500.0, 0.0)),
        wall((1e5, -1e5), (1e5, -9e4)),
    ];
    for (radius, expected) in [(0.32, 600.0..601.5), (0.36, 4400.0..4402.0)] {
        let request = trip(at(300.0, 1.0), at(300.0, -1.0), radius);
        let walked = length(request.from, &route(&walls, request).unwrap());
        assert!(expected.contains(&walked), "{walked}");
    }
}

#[test]
fn a_start_inside_a_margin_steps_out_on_its_own_side() {
    let waypoints = route(&room(1.0), trip((-4.9, 4.95), (-9.0, 0.0), 0.3)).unwrap();
    assert_near(waypoints.first(), (-4.7, 4.7));

    let touching = trip((-4.7, 0.0), (0.0, 0.0), 0.3);
    assert_eq!(route(&room(1.0), touching), Some(vec![touching.to]));
}

#[test]
fn a_goal_inside_a_margin_moves_out_on_its_own_side() {
    let end = |x| route(&room(1.0), trip((0.0, 0.0), (x, 1.0), 0.3)).unwrap();
    assert_near(end(-4.99).last(), (-4.7, 1.0));
    assert_near(end(-5.01).last(), (-5.3, 1.0));
}

#[test]
fn a_goal_on_a_wall_is_reached_from_either_side() {
    let end = |x| route(&room(0.0), trip((x, 0.0), (-5.0, 1.0), 0.3)).unwrap();
    assert_near(end(0.0).last(), (-4.7, 1.0));
    assert_near(end(-9.0).last(), (-5.3, 1.0));
}

#[test]
fn a_goal_in_a_closed_room_is_approached_only_if_that_is_near_enough() {
    let request = |within| RouteRequest { within, ..trip((9.0, 0.0), (-4.0, 1.0), 0.3) };
    assert_eq!(route(&room(0.0), request(1.2)), None);
    for within in [1.4, 50.0, f32::MAX] {
        assert_near(route(&room(0.0), request(within)).unwrap().last(), (-5.3, 1.0));
    }
    assert_eq!(route(&room(0.0), trip((9.0, 0.0), (-4.99, 1.0), 0.3)), None);
}

#[test]
fn work_is_small_in_a_town_and_least_for_a_closed_room() {
    let mut router = Router::default();
    let mut search = |to| router.find(&town, &trip(plot_corner(26), to, 0.3), &mut Vec::new());
    let (indoors, across_town) = (search(plot_corner(260) + 10.0), search(plot_corner(499)));
    assert!(!indoors.found && indoors.work < 10, "{indoors:?}");
    assert!(across_town.found && across_town.work < 1000, "{across_town:?}");
}

#[test]
fn a_barrier_concerns_walkers_less_than_two_metres_from_its_heights() {
    let ramp = Barrier { from: dvec3(0.0, -5.0, 3.1), to: dvec3(0.0, 5.0, 4.2) };
    let (mut router, mut waypoints) = (Router::default(), Vec::new());
    for (height, is_blocked) in [(1.09, false), (1.11, true), (6.19, true), (6.2, false)] {
        let (from, to) = (dvec3(-1.0, 0.0, height), dvec3(1.0, 0.0, height));
        let request = RouteRequest { from, to, radius: 0.3, within: 0.0 };
        router.find(&|| vec![ramp], &request, &mut waypoints);
        assert_eq!(waypoints.len() > 1, is_blocked, "at {height}");
    }
}

#[test]
fn all_radii_and_a_slope_of_heights_share_a_few_meshes() {
    let terrace = |step| {
        let step = f64::from(step);
        at_height(wall((step, 0.0), (step, 1.0)), step * 0.01)
    };
    let mut router = Router::default();
    for step in 0..300_u16 {
        let mut request = trip((-9.0, -9.0), (9.0, -9.0), 0.05 + f32::from(step) * 0.006);
        request.from.z = f64::from(step) * 0.01;
        router.find(&|| (0..300_u16).map(terrace).collect(), &request, &mut Vec::new());
    }
    assert!(router.levels.unwrap().mesh_count() <= 8);
}

#[test]
fn barriers_are_read_once_until_forgotten() {
    let reads = Cell::new(0);
    let door_opens_later = || room(f64::from(reads.replace(reads.get() + 1)));
    let (mut router, request) = (Router::default(), trip((0.0, 0.0), (9.0, 9.0), 0.3));
    assert!(!router.find(&door_opens_later, &request, &mut Vec::new()).found);
    assert!(!router.find(&door_opens_later, &request, &mut Vec::new()).found);
    router.forget();
    assert!(router.find(&door_opens_later, &request, &mut Vec::new()).found);
    assert_eq!(reads.get(), 2);
}

#[test]
fn a_router_can_be_shared_between_threads() {
    fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<Router>();
}
