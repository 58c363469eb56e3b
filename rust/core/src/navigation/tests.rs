mod oracle;
mod properties;
mod scenes;

use glam::{DVec3, dvec2, dvec3};

use super::{Pathfinder, RouteRequest, SearchSlot};
use oracle::clearance;
use scenes::{Barrier, chain, level_of, plot_corner, room, town, trip, wall};

/// The waypoints of a complete route, checked for clearance.
fn route(walls: &[Barrier], request: &RouteRequest) -> Option<Vec<DVec3>> {
    let path = Pathfinder::default().find(&level_of(walls), request);
    assert!(clearance(walls, &path.points) >= f64::from(request.radius), "{path:?}");
    path.dead_end.is_none().then_some(path.points)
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

#[test]
fn an_open_floor_needs_only_the_goal() {
    for request in [trip((-1e5, 0.1), (1e5, 7.3), 0.3), trip((9.0, 9.0), (9.0, 9.0), 0.3)] {
        assert_eq!(route(&[], &request), Some(vec![request.to]));
    }
}

#[test]
fn a_route_rounds_the_nearer_end_of_a_wall_closely() {
    let request = trip((-4.0, 0.0), (4.0, 0.0), 0.3);
    let waypoints = route(&[wall((0.0, -5.0), (0.0, 3.0))], &request).unwrap();
    assert!(waypoints.len() <= 3, "{waypoints:?}");
    assert!((10.0..10.6).contains(&length(request.from, &waypoints)));
}

#[test]
fn a_route_goes_round_a_wall_that_lies_along_its_line() {
    let request = trip((-4.0, 0.0), (4.0, 0.0), 0.3);
    for walls in [
        chain(&[(-1.0, 0.0), (1.0, 0.0)]),
        chain(&[(-1.0, 0.0), (0.0, 0.0), (1.0, 0.0), (1.0, 1.0)]),
    ] {
        let waypoints = route(&walls, &request).unwrap();
        assert!(
            clearance(&walls, &[request.from, waypoints[0]]) >= 0.3
                && waypoints.last() == Some(&request.to)
        );
    }
}

#[test]
fn corners_take_the_height_of_the_start_and_the_end_that_of_the_goal() {
    let (from, to) = (dvec3(-9.0, 0.0, 0.5), dvec3(4.0, 0.0, 1.5));
    let waypoints = route(&room(1.0), &RouteRequest::to_spot(from, to, 0.3)).unwrap();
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
            assert_eq!(route(&room(gap), &request).is_some(), fits, "{radius} in {gap}");
            assert_eq!(route(&end_facing_wall(gap), &request).is_some(), fits, "{radius} in {gap}");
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
        let walked = length(request.from, &route(&walls, &request).unwrap());
        assert!(expected.contains(&walked), "{walked}");
    }
}

#[test]
fn a_start_inside_a_margin_steps_out_on_its_own_side() {
    let waypoints = route(&room(1.0), &trip((-4.9, 4.95), (-9.0, 0.0), 0.3)).unwrap();
    assert_near(waypoints.first(), (-4.7, 4.7));

    let touching = trip((-4.7, 0.0), (0.0, 0.0), 0.3);
    assert_eq!(route(&room(1.0), &touching), Some(vec![touching.to]));
}

#[test]
fn a_goal_inside_a_margin_moves_out_on_its_own_side() {
    let end = |x| route(&room(1.0), &trip((0.0, 0.0), (x, 1.0), 0.3)).unwrap();
    assert_near(end(-4.99).last(), (-4.7, 1.0));
    assert_near(end(-5.01).last(), (-5.3, 1.0));
}

#[test]
fn a_goal_on_a_wall_is_reached_from_either_side() {
    let end = |x| route(&room(0.0), &trip((x, 0.0), (-5.0, 1.0), 0.3)).unwrap();
    assert_near(end(0.0).last(), (-4.7, 1.0));
    assert_near(end(-9.0).last(), (-5.3, 1.0));
}

#[test]
fn a_goal_in_a_closed_room_is_approached_only_if_that_is_near_enough() {
    let request = |within| RouteRequest { within, ..trip((9.0, 0.0), (-4.0, 1.0), 0.3) };
    assert_eq!(route(&room(0.0), &request(1.2)), None);
    for within in [1.4, 50.0, f32::MAX] {
        assert_near(route(&room(0.0), &request(within)).unwrap().last(), (-5.3, 1.0));
    }
    assert_eq!(route(&room(0.0), &trip((9.0, 0.0), (-4.99, 1.0), 0.3)), None);
}

#[test]
fn a_route_that_cannot_arrive_ends_as_near_as_it_can() {
    let level = level_of(&room(0.0));
    for (from, to, end) in
        [((9.0, 0.0), (-4.0, 1.0), (-5.3, 1.0)), ((0.0, 0.0), (40.0, 2.0), (4.7, 2.0))]
    {
        let path = Pathfinder::default().find(&level, &trip(from, to, 0.3));
        assert_near(path.points.last(), end);
        let dead_end = path.dead_end.unwrap();
        assert!(
            dead_end.min.x < -5.0 && dead_end.max.x > 5.0 && dead_end.max.x < 8.0,
            "{dead_end:?}"
        );
    }
}

#[test]
fn work_is_small_in_a_town_even_for_a_closed_house() {
    let (level, mut pathfinder) = (level_of(&town()), Pathfinder::default());
    let mut search = |to| {
        pathfinder
            .find_within(&level, &trip(plot_corner(26), to, 0.3), SearchSlot(0), u32::MAX)
            .unwrap()
    };
    let ((indoors, to_door), (across_town, across)) =
        (search(plot_corner(260) + 10.0), search(plot_corner(499)));
    assert!(indoors.dead_end.is_some() && to_door < 3_000, "{to_door}");
    assert!(across_town.dead_end.is_none() && across < 1_000, "{across}");
}

#[test]
fn a_wall_concerns_walkers_less_than_two_metres_from_its_heights() {
    let level = level_of(&[Barrier { from: dvec3(0.0, -5.0, 3.0), to: dvec3(0.0, 5.0, 4.25) }]);
    let mut pathfinder = Pathfinder::default();
    for (height, is_blocked) in [(1.0, false), (1.01, true), (6.24, true), (6.25, false)] {
        let request = RouteRequest::to_spot(dvec3(-1.0, 0.0, height), dvec3(1.0, 0.0, height), 0.3);
        assert_eq!(pathfinder.find(&level, &request).points.len() > 1, is_blocked, "at {height}");
    }
}

#[test]
fn a_paused_search_gives_the_answer_of_an_unbroken_one() {
    let (level, request) = (level_of(&town()), trip(plot_corner(26), plot_corner(260) + 10.0, 0.3));
    let whole =
        Pathfinder::default().find_within(&level, &request, SearchSlot(0), u32::MAX).unwrap();
    let mut pathfinder = Pathfinder::default();
    let (limit, paused) = (1..)
        .find_map(|limit| {
            Some((limit, pathfinder.find_within(&level, &request, SearchSlot(1), limit)?))
        })
        .unwrap();
    assert_eq!((limit, paused), (whole.1, whole));
}
