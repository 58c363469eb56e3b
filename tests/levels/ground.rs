//! Walking on ground.

use mingle::glam::{DVec3, Vec2, dvec3};
use mingle::{
    AgentDef, Control, EventKind, Goal, GroundDef, PoseReport, StuckReason, WallKind, World,
};

use crate::meshes::{Slab, arrivals, floor, house, piece, world_on, worst_footing};
use crate::support::{Dice, apart, at, run, run_with, stander, walker, world};

#[test]
fn an_agent_takes_the_stairs_to_the_spot_above_it() {
    for (from, to) in [(0.0, 3.0), (3.0, 0.0)] {
        let mut world = world_on(&house());
        let agent = walker(&mut world, dvec3(-5.0, 3.0, from), dvec3(-5.0, 3.0, to));
        let record = run(&mut world, 25.0);
        assert_eq!(record.kinds(), [EventKind::Arrived { agent }]);
        assert!(world.agent(agent).unwrap().position.distance(dvec3(-5.0, 3.0, to)) < 0.05);
        assert!(worst_footing(&record, &house()) < 0.012);
    }
}

#[test]
fn feet_are_on_every_step_of_a_staircase() {
    let steps = (0..12)
        .map(|step| f64::from(step) * 0.3)
        .map(|x| floor([x, x + 0.3], [0.0, 2.0], x * 0.6 + 0.18));
    let slabs: Vec<_> = [floor([-9.0, 0.0], [0.0, 2.0], 0.0), floor([3.6, 14.0], [0.0, 2.0], 2.34)]
        .into_iter()
        .chain(steps)
        .collect();
    let mut world = world_on(&slabs);
    walker(&mut world, at(-8.0, 1.0), dvec3(13.0, 1.0, 2.34));
    let record = run(&mut world, 22.0);
    assert_eq!(arrivals(&record).len(), 1);
    assert!(worst_footing(&record, &slabs) < 0.012);
}

#[test]
fn a_goal_far_up_a_gentle_slope_is_on_the_same_floor() {
    let mut world = world_on(&[Slab { x: [0.0, 150.0], y: [0.0, 4.0], z: [0.0, 3.0] }]);
    let agent = walker(&mut world, at(1.0, 2.0), dvec3(149.0, 2.0, 3.0));
    assert_eq!(run(&mut world, 130.0).kinds(), [EventKind::Arrived { agent }]);
}

#[test]
fn a_crowd_passes_on_the_stairs_and_not_through_the_floor() {
    for seed in 0..4 {
        let (mut world, mut dice) = (world_on(&house()), Dice::seeded(seed));
        let spots = dice.scatter(16, at(-8.5, 0.5), at(-1.0, 6.5), 0.9);
        for (index, &spot) in spots.iter().enumerate() {
            let z = f64::from(index as u8 % 2) * 3.0;
            walker(&mut world, spot.with_z(z), spot.with_z(3.0 - z));
        }
        let record = run(&mut world, 90.0);
        assert_eq!(arrivals(&record).len(), 16, "seed {seed}");
        assert!(record.worst_overlap() < 0.002 && worst_footing(&record, &house()) < 0.012);
    }
}

#[test]
fn people_under_a_low_ceiling_do_not_meet_those_above() {
    let (mut world, mut def) = (
        world(1),
        piece(&[floor([-9.0, 9.0], [-2.0, 2.0], 0.0), floor([-9.0, 9.0], [-2.0, 2.0], 1.3)]),
    );
    def.headroom = 1.3;
    world.add_ground(&def).unwrap();
    stander(&mut world, dvec3(0.0, 0.0, 1.3));
    walker(&mut world, at(-5.0, 0.0), at(5.0, 0.0));
    let record = run(&mut world, 10.0);
    assert_eq!(arrivals(&record).len(), 1);
    assert!(record.frames.iter().flatten().all(|state| state.position.y.abs() < 0.01));
}

#[test]
fn one_mesh_serves_every_radius_by_its_inset() {
    let slabs = [
        floor([-6.0, 0.0], [-3.0, 3.0], 0.0),
        floor([0.0, 3.0], [1.0, 1.3], 0.0),
        floor([3.0, 9.0], [-3.0, 3.0], 0.0),
    ];
    for (radius, fits) in [(0.1, true), (0.3, true), (0.43, true), (0.46, false)] {
        let (mut world, mut def) = (world(1), piece(&slabs));
        def.inset = 0.3;
        world.add_ground(&def).unwrap();
        let mut def = AgentDef::at(at(-4.0, -1.0)).with_goal(Goal::GoTo { to: at(7.0, -1.0) });
        def.traits.radius = radius;
        let agent = world.add_agent(&def).unwrap();
        let record = run(&mut world, 25.0);
        let expected = if fits {
            EventKind::Arrived { agent }
        } else {
            EventKind::Stuck { agent, reason: StuckReason::NoRoute }
        };
        assert_eq!(record.kinds(), [expected], "radius {radius}");
        assert!(worst_footing(&record, &slabs) < 1e-6);
        let mut on_bridge = record.of(agent).filter(|state| (0.0..3.0).contains(&state.position.x));
        assert!(
            on_bridge
                .all(|state| 0.15 - (state.position.y - 1.15).abs() >= f64::from(radius) - 0.301)
        );
    }
}

#[test]
fn a_body_that_overhangs_the_border_gets_round_a_hairpin() {
    // The floor meets the ramp's side only where the ramp is within a step of it.
    let slabs =
        [Slab { x: [0.0, 5.0], y: [0.0, 5.0], z: [0.0, 3.0] }, floor([0.0, 5.0], [5.0, 10.0], 3.0)];
    for (speed, y) in
        [0.3, 0.8, 1.3, 3.0].into_iter().flat_map(|speed| [4.0, 4.98].map(|y| (speed, y)))
    {
        let (mut world, mut def) = (world(1), piece(&slabs));
        def.inset = 0.3;
        world.add_ground(&def).unwrap();
        let mut def =
            AgentDef::at(dvec3(2.0, y, 1.2)).with_goal(Goal::GoTo { to: dvec3(1.0, 5.3, 3.0) });
        def.traits.speed = speed;
        world.add_agent(&def).unwrap();
        let record = run(&mut world, 7.0 / f64::from(speed) + 5.0);
        assert_eq!(arrivals(&record).len(), 1, "at {speed} m/s from {y}");
    }
}

#[test]
fn agents_and_goals_snap_to_the_floor_at_their_height() {
    let mut world = world_on(&house());
    let agent = walker(&mut world, dvec3(-9.4, 3.0, 3.9), dvec3(-2.0, 3.0, 2.2));
    let state = world.agent(agent).unwrap();
    assert!(
        state.position.distance(dvec3(-9.0, 3.0, 3.0)) < 0.02
            && state.target == dvec3(-2.0, 3.0, 3.0)
    );
    world.teleport_agent(agent, dvec3(1.0, 1.0, 1.2), 0.0).unwrap();
    assert!((world.agent(agent).unwrap().position.z - 0.5).abs() < 1e-9);
}

#[test]
fn an_agent_walks_to_the_edge_before_it_gives_up_on_a_goal_off_the_ground() {
    let mut world = world_on(&house());
    let agent = walker(&mut world, at(-5.0, 3.0), dvec3(-20.0, 5.0, 3.0));
    assert_eq!(
        run(&mut world, 40.0).kinds(),
        [EventKind::Stuck { agent, reason: StuckReason::NoRoute }]
    );
    assert!(world.agent(agent).unwrap().position.distance(dvec3(-8.75, 5.0, 3.0)) < 0.1);
}

#[test]
fn a_wall_on_ground_blocks_only_its_own_floor() {
    let mut world = world_on(&house());
    world.add_wall(WallKind::Solid, &[dvec3(-5.0, 0.0, 3.0), dvec3(-5.0, 5.5, 3.0)]).unwrap();
    let [below, above] =
        [0.0, 3.0].map(|z| walker(&mut world, dvec3(-8.0, 2.0, z), dvec3(-2.0, 2.0, z)));
    let record = run(&mut world, 15.0);
    assert_eq!(arrivals(&record).len(), 2);
    let furthest = |agent| record.of(agent).map(|state| state.position.y).fold(0.0, f64::max);
    assert!(furthest(below) < 2.01 && furthest(above) > 5.7);
}

#[test]
fn a_body_that_the_host_moves_is_led_upstairs() {
    let (mut world, mut def) = (world_on(&house()), AgentDef::at(at(-5.0, 3.0)));
    (def.control, def.goal) = (Control::Host, Goal::GoTo { to: dvec3(-5.0, 3.0, 3.0) });
    let agent = world.add_agent(&def).unwrap();
    let record = run_with(&mut world, 30.0, |world| {
        let state = world.agent(agent).unwrap();
        let next = state.position + (state.wanted_velocity / 30.0).extend(0.0).as_dvec3();
        let feet = house()
            .map(|slab| slab.under(next))
            .into_iter()
            .min_by(|a, b| a.distance(next).total_cmp(&b.distance(next)));
        world
            .report_poses(&[PoseReport::new(
                agent,
                next.with_z(feet.unwrap().z),
                state.wanted_facing,
            )])
            .unwrap();
    });
    assert_eq!(record.kinds(), [EventKind::Arrived { agent }]);
    assert_eq!(world.agent(agent).unwrap().position.z, 3.0);
}

#[test]
fn a_body_that_the_host_drops_from_the_sky_sets_out_when_it_lands() {
    let (mut world, mut def) = (world_on(&house()), AgentDef::at(dvec3(-5.0, 3.0, 12.0)));
    (def.control, def.goal) = (Control::Host, Goal::GoTo { to: at(-5.0, 3.0) });
    let agent = world.add_agent(&def).unwrap();
    run(&mut world, 2.0);
    world.report_poses(&[PoseReport::new(agent, dvec3(-5.0, 3.0, 3.0), 0.0)]).unwrap();
    run(&mut world, 1.0);
    assert_eq!(world.route(agent).unwrap().last(), Some(&at(-5.0, 3.0)));
}

#[test]
fn a_railing_above_a_flight_of_stairs_leaves_a_host_route_alone() {
    let mut world = world(1);
    world.add_wall(WallKind::Fence, &[dvec3(4.5, -2.0, 3.0), dvec3(4.5, 2.0, 3.0)]).unwrap();
    let agent = walker(&mut world, dvec3(-2.0, 0.0, 3.0), at(8.0, 0.0));
    world.set_route(agent, &[dvec3(0.0, 0.0, 3.0), at(5.0, 0.0), at(8.0, 0.0)]).unwrap();
    let record = run(&mut world, 12.0);
    assert_eq!(record.kinds(), [EventKind::Arrived { agent }]);
    let is_on_stairs =
        |at: DVec3| (at.z - (3.0 - 0.6 * at.x).clamp(0.0, 3.0)).abs() < 0.4 && at.y.abs() < 0.05;
    assert!(record.of(agent).all(|state| is_on_stairs(state.position)));
}

#[test]
fn an_agent_leaves_unwalkable_ground_by_a_way_that_is_open() {
    let square = |x: f64, y: f64| [at(x, y), at(x + 2.0, y), at(x + 2.0, y + 2.0), at(x, y + 2.0)];
    let mut world = world(1);
    for (x, y) in [-3.0, -1.0, 1.0].into_iter().flat_map(|x| [-3.0, -1.0, 1.0].map(|y| (x, y))) {
        world.add_wall(WallKind::Unwalkable, &square(x, y)).unwrap();
    }
    world.add_wall(WallKind::Solid, &[at(-9.0, 3.0), at(9.0, 3.0)]).unwrap();
    let agent = stander(&mut world, at(0.4, 2.0));
    run(&mut world, 8.0);
    let state = world.agent(agent).unwrap();
    assert!(apart(state.position, at(3.3, 2.0)) < 0.1 && state.velocity == Vec2::ZERO, "{state:?}");
}

#[test]
fn bad_ground_is_refused_by_name_and_changes_nothing() {
    let mut world = world_on(&house());
    let before = world.state_hash();
    let mut refusal = |edit: fn(&mut GroundDef)| {
        let mut def = piece(&house());
        edit(&mut def);
        world.add_ground(&def).unwrap_err().to_string()
    };
    assert!(refusal(|def| def.polygons[1][2] = 99).contains("polygon 1 has the index 99"));
    assert!(refusal(|def| def.vertices[3].y = f64::NAN).contains("vertex 3 has NaN"));
    assert!(refusal(|def| def.inset = -1.0).starts_with("inset"));
    assert_eq!(world.state_hash(), before);
}

#[test]
fn a_restored_world_goes_on_up_the_stairs_bit_for_bit() {
    let mut world = world_on(&house());
    world.set_route_budget(16).unwrap();
    for y in 1..6 {
        walker(&mut world, at(-5.0, y.into()), dvec3(-5.0, y.into(), 3.0));
    }
    let mut copy = World::new(world.settings()).unwrap();
    for seconds in [0.1, 0.1, 0.2, 5.0, 5.0] {
        copy.restore(&world.save()).unwrap();
        run(&mut world, seconds);
        run(&mut copy, seconds);
        assert_eq!(copy.state_hash(), world.state_hash());
    }
}
