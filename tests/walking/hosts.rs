//! Bodies that the host moves, and users among walkers.

use std::collections::BTreeMap;

use mingle::glam::{DVec2, DVec3};
use mingle::{
    AgentDef, AgentId, AgentStatus, Control, EventKind, Goal, GroupDef, PoseReport, Presence,
    Routing, SpawnDef, StuckReason, UserDef, UserState, World,
};

use crate::support::{Dice, Record, apart, at, run, run_with, walker, world};

/// Obeys 0.1 s late, with its own limit on acceleration, in uneven frames, and reports no velocity.
#[derive(Default)]
struct SluggishHost {
    bodies: BTreeMap<AgentId, (DVec3, DVec2, [DVec2; 7])>,
    /// A wall that Mingle is not told of.
    greatest_x: Option<f64>,
}

impl SluggishHost {
    fn add(&mut self, world: &mut World, position: DVec3, goal: Goal) -> AgentId {
        let mut def = AgentDef::at(position).with_goal(goal);
        def.control = Control::Host;
        let agent = world.add_agent(&def).unwrap();
        self.bodies.insert(agent, (position, DVec2::ZERO, Default::default()));
        agent
    }

    fn run(&mut self, world: &mut World, seconds: f64) -> Record {
        let (mut record, end) = (Record::default(), world.time() + seconds);
        while world.time() < end {
            let dt = 1.0 / (60 + record.frames.len() * 7 % 31) as f64;
            for (&agent, (position, velocity, orders)) in &mut self.bodies {
                let state = world.agent(agent).unwrap();
                orders.rotate_left(1);
                orders[6] = state.wanted_velocity.as_dvec2() * 0.9;
                *velocity += (orders[0] - *velocity).clamp_length_max(2.5 * dt);
                *position += (*velocity * dt).extend(0.0);
                position.x = position.x.min(self.greatest_x.unwrap_or(f64::MAX));
                world
                    .report_poses(&[PoseReport::new(agent, *position, state.wanted_facing)])
                    .unwrap();
            }
            world.step(dt).unwrap();
            record.frames.push(world.agents().collect());
            record.events.extend(world.drain_events());
        }
        record
    }
}

#[test]
fn a_sluggish_host_crosses_a_circle_and_comes_to_rest() {
    for twist in 0..10 {
        let (mut world, mut host) = (world(0), SluggishHost::default());
        for index in 0..12 {
            let way = DVec2::from_angle(f64::from(index * 30 + twist).to_radians());
            let start = (way * (6.0 + f64::from(twist) * 0.05)).extend(0.0);
            host.add(&mut world, start, Goal::GoTo { to: -start });
        }
        let record = host.run(&mut world, 30.0);
        assert!(
            record.events.len() == 12
                && record.kinds().iter().all(|kind| matches!(kind, EventKind::Arrived { .. }))
        );
        assert!(record.worst_overlap() < 0.01, "{}", record.worst_overlap());
        assert!(world.agents().all(|state| apart(state.position, state.target) < 0.05));
        assert_eq!(host.run(&mut world, 3.0).most_walked(), 0.0);
    }
}

#[test]
fn a_sluggish_host_forms_a_ring() {
    for seed in 0..10 {
        let (mut world, mut host) = (world(seed), SluggishHost::default());
        let starts = Dice::seeded(seed).scatter(6, at(2.0, -3.0), at(7.0, 3.0), 0.6);
        let members: Vec<_> =
            starts.into_iter().map(|start| host.add(&mut world, start, Goal::Stay)).collect();
        world.add_group(&GroupDef::default().with_members(members)).unwrap();
        host.run(&mut world, 20.0);
        assert!(
            world.agents().all(|state| (state.position.length() - 1.4).abs() < 0.05),
            "seed {seed}"
        );
        assert_eq!(host.run(&mut world, 3.0).most_walked(), 0.0, "seed {seed}");
    }
}

#[test]
fn velocity_is_derived_and_an_unknown_wall_is_reported() {
    let (mut world, mut host) =
        (world(0), SluggishHost { greatest_x: Some(5.0), ..Default::default() });
    let agent = host.add(&mut world, at(0.0, 0.0), Goal::GoTo { to: at(5.3, 0.0) });
    host.run(&mut world, 3.0);
    let velocity = world.agent(agent).unwrap().velocity;
    assert!((velocity.x - 0.9 * 1.3).abs() < 0.2 && velocity.y.abs() < 0.01, "{velocity}");
    assert_eq!(
        host.run(&mut world, 30.0).kinds(),
        [EventKind::Stuck { agent, reason: StuckReason::Blocked }]
    );
    host.greatest_x = None;
    assert_eq!(host.run(&mut world, 4.0).kinds(), [EventKind::Arrived { agent }]);
}

#[test]
fn a_body_that_is_shoved_off_its_goal_walks_back() {
    let (mut world, mut host) = (world(0), SluggishHost::default());
    let agent = host.add(&mut world, at(0.0, 0.0), Goal::GoTo { to: at(1.0, 0.0) });
    host.run(&mut world, 5.0);
    host.bodies.get_mut(&agent).unwrap().0 = at(1.0, 2.0);
    assert_eq!(host.run(&mut world, 8.0).kinds(), []);
    assert!(apart(world.agent(agent).unwrap().position, at(1.0, 0.0)) < 0.05);
}

#[test]
fn the_host_is_asked_for_routes_and_may_answer_refuse_or_ignore() {
    let mut world = world(0);
    let [answered, refused, ignored] = [0.0, 10.0, 20.0].map(|y| {
        let mut def = AgentDef::at(at(0.0, y)).with_goal(Goal::GoTo { to: at(5.0, y) });
        def.routing = Routing::Host;
        world.add_agent(&def).unwrap()
    });
    assert_eq!(
        run(&mut world, 0.1).kinds()[0],
        EventKind::RouteWanted { agent: answered, to: at(5.0, 0.0) }
    );
    assert_eq!(world.agent(ignored).unwrap().status, AgentStatus::WaitingForRoute);
    world.set_route(answered, &[at(2.0, 3.0), at(5.0, 0.5)]).unwrap();
    let record = run_with(&mut world, 12.0, |world| {
        world.refuse_route(refused).unwrap();
    });
    assert!(record.of(answered).any(|state| state.position.y > 2.5));
    assert!(apart(world.agent(answered).unwrap().position, at(5.0, 0.5)) < 0.05);
    assert_eq!(world.agent(ignored).unwrap().status, AgentStatus::Arrived);
    assert_eq!(record.times(|kind| *kind == EventKind::Stuck { agent: refused, reason: StuckReason::NoRoute }).len(), 1);
}

#[test]
fn a_hosts_round_trip_is_walked_lap_after_lap() {
    let mut world = world(0);
    let agent = walker(&mut world, DVec3::ZERO, DVec3::ZERO);
    for _ in 0..2 {
        world.set_route(agent, &[at(5.0, 0.0), at(5.0, 5.0), DVec3::ZERO]).unwrap();
        let record = run(&mut world, 20.0);
        assert!(record.of(agent).any(|state| state.position.y > 4.0));
        assert_eq!(record.kinds(), [EventKind::Arrived { agent }]);
    }
}

#[test]
fn a_user_in_a_stream_is_walked_round_and_a_teleport_startles_nobody() {
    let mut world = world(0);
    let mut def = UserDef::default();
    def.presence = Presence::BioCrowds;
    let user = world.add_user(&def).unwrap();
    let (group, _) = world.spawn_group(&GroupDef::at(at(0.0, 8.0)), &SpawnDef::of(4)).unwrap();
    for start in Dice::seeded(0).scatter(20, at(-12.0, -1.0), at(-3.0, 1.0), 0.6) {
        walker(&mut world, start, at(start.x + 20.0, start.y));
    }
    let stream = run(&mut world, 14.0);
    assert!(stream.frames.iter().flatten().all(|state| state.position.length() >= 0.5));
    assert_eq!(world.user(user).unwrap().position, DVec3::ZERO);

    let mut y = 0.0;
    run_with(&mut world, 10.0, |world| {
        y = f64::min(y + 0.04, 6.4);
        world.move_user(user, at(0.0, y), 90.0).unwrap();
    });
    assert_eq!(world.user_state(group, user), Ok(UserState::InGroup));
    world.move_user(user, at(50.0, 6.4), 90.0).unwrap();
    let after = run(&mut world, 3.0);
    let changes: Vec<_> = after
        .kinds()
        .into_iter()
        .filter(|kind| matches!(kind, EventKind::UserState { .. }))
        .collect();
    assert_eq!(
        changes,
        [UserState::Leaving, UserState::Idle].map(|state| EventKind::UserState {
            group,
            user,
            state
        })
    );
    assert!(after.top_speed() <= 1.301);
}
