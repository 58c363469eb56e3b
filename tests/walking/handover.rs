//! Control and routing that change hands while an agent walks.

use mingle::{Control, EventKind, PoseReport, Routing, StuckReason};

use crate::support::*;

#[test]
fn a_body_passes_to_the_host_and_back_without_a_jolt() {
    let mut world = world(0);
    let agent = walker(&mut world, at(0.0, 0.0), at(12.0, 0.0));
    let record = run_with(&mut world, 12.0, |world| {
        let is_hosted = (2.0..4.0).contains(&world.time());
        let state = world.agent(agent).unwrap();
        world.set_control(agent, if is_hosted { Control::Host } else { Control::Mingle }).unwrap();
        let position = state.position + (state.wanted_velocity.as_dvec2() / 30.0).extend(0.0);
        let report = PoseReport::new(agent, position, state.wanted_facing);
        assert_eq!(world.report_poses(&[report]).is_ok(), is_hosted);
    });
    assert_eq!(record.kinds(), [EventKind::Arrived { agent }]);
    for pair in record.frames[45..180].windows(2) {
        let speed = apart(pair[0][0].position, pair[1][0].position) * 30.0;
        assert!((speed - 1.3).abs() < 0.05, "{speed} m/s at {}", pair[0][0].position);
    }
}

#[test]
fn an_agent_that_a_cut_scene_has_moved_walks_back_round_a_wall() {
    let mut world = world(0);
    wall(&mut world, &[(3.0, -3.0), (3.0, 3.0)]);
    let agent = walker(&mut world, at(0.0, 0.0), at(1.0, 0.0));
    run(&mut world, 0.5);
    world.set_control(agent, Control::Host).unwrap();
    world.report_poses(&[PoseReport::new(agent, at(6.0, 0.0), 0.0)]).unwrap();
    world.set_control(agent, Control::Mingle).unwrap();
    let record = run(&mut world, 15.0);
    assert_eq!(record.kinds(), [EventKind::Arrived { agent }]);
    assert!(record.worst_wall_depth(&world) < 1e-3);
}

#[test]
fn a_new_router_is_asked_at_once_and_can_undo_a_refusal() {
    let mut world = world(0);
    let (to, agent) = (at(12.0, 0.0), walker(&mut world, at(0.0, 0.0), at(12.0, 0.0)));
    run(&mut world, 1.0);
    let asked = run_with(&mut world, 0.5, |it| it.set_routing(agent, Routing::Host).unwrap());
    assert_eq!(asked.kinds(), [EventKind::RouteWanted { agent, to }]);
    world.refuse_route(agent).unwrap();
    let reason = StuckReason::NoRoute;
    assert_eq!(run(&mut world, 0.5).kinds(), [EventKind::Stuck { agent, reason }]);
    world.set_routing(agent, Routing::Mingle).unwrap();
    assert_eq!(run(&mut world, 15.0).kinds(), [EventKind::Arrived { agent }]);
}
