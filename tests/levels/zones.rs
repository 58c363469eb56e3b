//! Costly ground and one-way ground.

use mingle::glam::{DVec3, dvec2};
use mingle::{Area, EventKind, Goal, SourceDef, World, ZoneDef};

use crate::meshes::{Slab, arrivals, floor, world_on};
use crate::support::{at, run, walker, wall, world};

fn zone(x: [f64; 2], y: [f64; 2], cost: f32, direction: Option<f32>) -> ZoneDef {
    let mut def =
        ZoneDef::new(vec![at(x[0], y[0]), at(x[1], y[0]), at(x[1], y[1]), at(x[0], y[1])]);
    (def.cost, def.direction) = (cost, direction);
    def
}

fn both_kinds_of_world() -> [World; 2] {
    [
        world(1),
        world_on(&[
            floor([-30.0, 0.5], [-30.0, 30.0], 0.0),
            floor([0.5, 30.0], [-30.0, 30.0], 0.0),
        ]),
    ]
}

fn walk(world: &mut World, from: DVec3, to: DVec3) -> Vec<DVec3> {
    let agent = walker(world, from, to);
    let record = run(world, 45.0);
    assert_eq!(arrivals(&record).len(), 1);
    world.remove_agent(agent).unwrap();
    record.of(agent).map(|state| state.position).collect()
}

#[test]
fn a_lawn_is_walked_round_only_if_that_is_cheaper() {
    for (cost, is_crossed) in [(1.05, true), (3.0, false)] {
        for mut world in both_kinds_of_world() {
            world.add_zone(&zone([-3.0, 3.0], [-4.0, 5.0], cost, None)).unwrap();
            let track = walk(&mut world, at(-7.0, 0.0), at(7.0, 0.0));
            assert_eq!(
                track.iter().any(|at| at.x.abs() < 2.8 && (-3.8..4.8).contains(&at.y)),
                is_crossed
            );
        }
    }
}

#[test]
fn a_road_is_crossed_squarely() {
    for mut world in both_kinds_of_world() {
        world.add_zone(&zone([-3.0, 3.0], [-300.0, 300.0], 8.0, None)).unwrap();
        let track = walk(&mut world, at(-5.0, -12.0), at(5.0, 12.0));
        let on_road: Vec<_> = track.iter().filter(|at| at.x.abs() < 3.0).collect();
        assert!((on_road[0].y - on_road[on_road.len() - 1].y).abs() < 1.5);
    }
}

#[test]
fn each_way_has_its_own_gate() {
    for mut world in both_kinds_of_world() {
        for (low, high) in [(-30.0, -3.0), (-2.0, 2.0), (3.0, 30.0)] {
            wall(&mut world, &[(0.0, low), (0.0, high)]);
        }
        world.add_zone(&zone([-0.8, 0.8], [2.0, 3.0], 1.0, Some(0.0))).unwrap();
        world.add_zone(&zone([-0.8, 0.8], [-3.0, -2.0], 1.0, Some(180.0))).unwrap();
        for (x, y, gate) in [(-6.0, -2.5, 2.5), (6.0, 2.5, -2.5), (-6.0, 2.5, 2.5)] {
            let track = walk(&mut world, at(x, y), at(-x, y));
            assert!(
                track.iter().filter(|at| at.x.abs() < 0.1).all(|at| (at.y - gate).abs() < 0.5),
                "from {x}, {y}"
            );
        }
    }
}

#[test]
fn a_zone_that_appears_reroutes_those_who_would_cross_it() {
    let mut world = world(1);
    let agent = walker(&mut world, at(-9.0, 0.0), at(9.0, 0.0));
    run(&mut world, 1.0);
    world.add_zone(&zone([-1.0, 3.0], [-2.0, 2.0], 9.0, None)).unwrap();
    assert!(run(&mut world, 18.0).of(agent).any(|state| state.position.y.abs() > 1.9));
}

#[test]
fn a_zone_without_an_area_or_with_a_cost_under_one_is_refused() {
    let mut world = world(1);
    assert!(
        world
            .add_zone(&zone([0.0, 0.0], [0.0, 4.0], 2.0, None))
            .unwrap_err()
            .to_string()
            .contains("area")
    );
    assert!(
        world
            .add_zone(&zone([0.0, 4.0], [0.0, 4.0], 0.5, None))
            .unwrap_err()
            .to_string()
            .starts_with("cost")
    );
    assert_eq!(world.zones().count(), 0);
}

#[test]
fn a_zone_further_on_clogs_neither_a_corner_nor_its_own_outline() {
    for (cost, direction, x) in
        [(1.0, Some(180.0), -3.0), (1.0, Some(180.0), -15.0), (1.2, None, -15.0), (5.0, None, -3.0)]
    {
        let world = &mut world(1);
        wall(world, &[(0.0, -60.0), (0.0, 0.0)]);
        world.add_zone(&zone([x - 1.0, x], [-60.0, 60.0], cost, direction)).unwrap();
        let mut source =
            SourceDef::new(Area::Box { min: dvec2(12.0, -4.0), max: dvec2(18.0, 0.0) }, 2.0);
        (source.until, source.goal) = (Some(40.0), Goal::Exit { to: at(-25.0, -3.0), within: 4.0 });
        world.add_source(&source).unwrap();
        let exits = run(world, 85.0).times(|it| matches!(it, EventKind::Exited { .. }));
        assert!(exits.len() > 65 && world.agent_count() == 0, "{} at {x}", exits.len());
    }
}

#[test]
fn an_agent_that_is_just_past_its_goal_in_a_one_way_zone_steps_back() {
    for (past, is_straight) in [(0.3, true), (1.2, true), (2.5, false)] {
        let mut world = world(0);
        world.add_zone(&zone([-4.0, 4.0], [-4.0, 4.0], 1.0, Some(0.0))).unwrap();
        let agent = walker(&mut world, at(past, 0.0), at(0.0, 0.0));
        let record = run(&mut world, 40.0);
        assert!(world.agent(agent).unwrap().position.length() < 0.05);
        assert_eq!(record.most_walked() < past + 0.5, is_straight, "{past}");
    }
}

#[test]
fn an_agent_in_the_wrong_gate_backs_out_to_reach_the_next() {
    let mut world = world(0);
    world.add_zone(&zone([0.0, 2.0], [-2.0, 2.0], 1.0, Some(0.0))).unwrap();
    for y in [-1.0, 0.0, 1.0] {
        wall(&mut world, &[(0.0, y), (2.0, y)]);
    }
    let agent = walker(&mut world, at(0.6, -0.5), at(0.4, 0.5));
    let record = run(&mut world, 20.0);
    assert_eq!(record.kinds(), [EventKind::Arrived { agent }]);
    assert!(record.most_walked() < 3.5, "{}", record.most_walked());
}

#[test]
fn a_zone_at_the_foot_of_a_long_ramp_counts_however_far_it_reaches_in_plan() {
    for length in [4.0, 20.0] {
        let mut world = world_on(&[Slab { x: [-2.0, 20.0], y: [0.0, 3.0], z: [-1.0, 10.0] }]);
        world.add_zone(&zone([0.0, length], [-1.0, 4.0], 1.0, Some(180.0))).unwrap();
        let (foot, top) = (DVec3::new(-1.0, 1.5, -0.5), DVec3::new(19.0, 1.5, 9.5));
        assert!(!world.find_route(foot, top, 0.25).unwrap().is_complete, "{length}");
        assert!(world.find_route(top, foot, 0.25).unwrap().is_complete, "{length}");
    }
}
