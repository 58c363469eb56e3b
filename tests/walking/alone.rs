//! One agent and its goal.

use mingle::glam::DVec3;
use mingle::{AgentDef, AgentStatus, EventKind, Goal, StuckReason, World, WorldDef};

use crate::support::{apart, at, run, walker, world};

#[test]
fn it_walks_straight_at_its_own_speed_and_then_rests() {
    for tick_rate in [10, 30, 120] {
        let mut def = WorldDef::default();
        def.tick_rate = tick_rate;
        let mut world = World::new(&def).unwrap();
        let agent = walker(&mut world, at(0.0, 0.0), at(10.0, 0.0));
        let walk = run(&mut world, 11.0);
        assert!(walk.of(agent).all(|state| state.position.y.abs() < 1e-3));
        assert!((walk.top_speed() - 1.3).abs() < 0.005, "{}", walk.top_speed());
        assert_eq!(walk.kinds(), [EventKind::Arrived { agent }]);
        assert!(apart(world.agent(agent).unwrap().position, at(10.0, 0.0)) < 0.02);
        assert_eq!(run(&mut world, 3.0).most_walked(), 0.0);
        assert_eq!(world.agent(agent).unwrap().status, AgentStatus::Arrived);
    }
}

#[test]
fn a_runner_in_long_frames_arrives_once_and_never_turns_back() {
    for tick_rate in [10, 30] {
        let mut def = WorldDef::default();
        def.tick_rate = tick_rate;
        let mut world = World::new(&def).unwrap();
        let mut runner = AgentDef::default().with_goal(Goal::GoTo { to: at(5.03, 0.0) });
        runner.traits.speed = 6.0;
        let agent = world.add_agent(&runner).unwrap();
        let mut xs = Vec::new();
        for _ in 0..60 {
            world.step(0.1).unwrap();
            xs.push(world.agent(agent).unwrap().position.x);
        }
        assert!(xs.is_sorted() && (xs[35] - 5.03).abs() < 0.02 && xs[40] == xs[59], "{xs:?}");
        assert_eq!(
            world.drain_events().map(|event| event.kind).collect::<Vec<_>>(),
            [EventKind::Arrived { agent }]
        );
    }
}

#[test]
fn it_turns_before_it_walks_and_never_slides_sideways() {
    for degrees in (0..360).step_by(30) {
        for distance in [0.4, 1.0, 4.0] {
            let mut world = world(0);
            let mut def = AgentDef::default().with_goal(Goal::GoTo { to: at(distance, 0.0) });
            def.facing = Some(degrees as f32);
            let agent = world.add_agent(&def).unwrap();
            let walk = run(&mut world, 7.0);
            assert_eq!(walk.kinds(), [EventKind::Arrived { agent }]);
            assert!(
                walk.most_walked() < distance + 0.25,
                "{degrees}° {distance} m: {}",
                walk.most_walked()
            );
            for state in walk.of(agent) {
                let forward = mingle::glam::Vec2::from_angle(state.facing.to_radians());
                assert!(
                    forward.perp_dot(state.velocity).abs() < 0.4,
                    "{degrees}° {distance} m: {state:?}"
                );
            }
        }
    }
}

#[test]
fn frames_between_ticks_move_evenly() {
    let mut world = world(0);
    let agent = walker(&mut world, at(0.0, 0.0), at(50.0, 0.0));
    world.step(0.25).unwrap();
    let mut last = 0.0;
    for frame in 0..400 {
        let dt = 1.0 / f64::from(60 + frame % 31);
        world.step(dt).unwrap();
        let x = world.agent(agent).unwrap().position.x;
        assert!(frame < 150 || ((x - last) / dt - 1.3).abs() < 0.01, "frame {frame}");
        last = x;
    }
}

#[test]
fn another_floor_needs_the_hosts_waypoints() {
    let mut world = world(0);
    let upstairs = DVec3::new(0.0, 1.0, 3.0);
    let agent = walker(&mut world, at(0.0, 0.0), upstairs);
    assert_eq!(
        run(&mut world, 2.0).kinds(),
        [EventKind::Stuck { agent, reason: StuckReason::OtherFloor }]
    );

    let stairs = [
        at(2.0, 0.0),
        DVec3::new(6.0, 0.0, 1.5),
        DVec3::new(6.0, 1.0, 1.5),
        DVec3::new(2.0, 1.0, 3.0),
        upstairs,
    ];
    world.set_route(agent, &stairs).unwrap();
    let climb = run(&mut world, 20.0);
    assert_eq!(climb.kinds(), [EventKind::Arrived { agent }]);
    assert!(world.agent(agent).unwrap().position.distance(upstairs) < 0.03);
    assert!(climb.of(agent).any(|state| state.position.x > 5.4));
    let heights: Vec<_> = climb.of(agent).map(|state| state.position.z).collect();
    assert!(heights.windows(2).all(|pair| (0.0..0.04).contains(&(pair[1] - pair[0]))));
}

#[test]
fn a_teleport_keeps_the_goal_and_shows_no_speed() {
    let mut world = world(0);
    let agent = walker(&mut world, at(0.0, 0.0), at(10.0, 0.0));
    run(&mut world, 2.0);
    world.teleport_agent(agent, at(10.0, 5.0), -90.0).unwrap();
    world.step(0.01).unwrap();
    assert_eq!(world.agent(agent).unwrap().position, at(10.0, 5.0));
    let walk = run(&mut world, 7.0);
    assert!(walk.top_speed() <= 1.301);
    assert_eq!(walk.kinds(), [EventKind::Arrived { agent }]);
}
