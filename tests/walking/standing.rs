//! Agents who stand, and those who need to get past them.

use mingle::{AgentDef, AgentStatus, EventKind, Goal, GroupDef, SpawnDef, StuckReason};

use crate::support::{Dice, apart, at, run, stander, walker, wall, world};

#[test]
fn one_who_stands_in_the_open_is_walked_round() {
    let mut world = world(0);
    let idle = stander(&mut world, at(0.0, 0.0));
    let agent = walker(&mut world, at(-5.0, 0.0), at(5.0, 0.0));
    let record = run(&mut world, 10.0);
    assert_eq!(record.kinds(), [EventKind::Arrived { agent }]);
    assert!(record.of(idle).all(|state| state.position == at(0.0, 0.0)));
}

#[test]
fn one_who_blocks_a_corridor_or_a_door_makes_way_and_returns() {
    for (length, half) in [(4.0, 0.6), (0.05, 0.45), (1.0, 0.4)] {
        let mut world = world(0);
        for side in [-1.0, 1.0] {
            wall(
                &mut world,
                &[
                    (-length, 20.0 * side),
                    (-length, half * side),
                    (length, half * side),
                    (length, 20.0 * side),
                ],
            );
        }
        let idle = stander(&mut world, at(0.0, 0.0));
        let agent = walker(&mut world, at(-6.0, 0.0), at(6.0, 0.0));
        let record = run(&mut world, 22.0);
        assert_eq!(record.kinds(), [EventKind::Arrived { agent }], "{length} by {half}");
        assert!(record.of(idle).any(|state| state.status == AgentStatus::MakingWay));
        assert!(
            apart(world.agent(idle).unwrap().position, at(0.0, 0.0)) < 0.05,
            "{length} by {half}"
        );
        assert!(record.worst_overlap() <= 0.0 && record.worst_wall_depth(&world) <= 0.0);
        assert_eq!(run(&mut world, 3.0).most_walked(), 0.0);
    }
}

#[test]
fn a_walker_gets_through_a_packed_room_which_then_comes_to_rest() {
    for seed in 0..20 {
        let mut world = world(seed);
        wall(&mut world, &[(-9.0, 2.0), (9.0, 2.0), (9.0, -2.0), (-9.0, -2.0), (-9.0, 2.0)]);
        for spot in Dice::seeded(seed).scatter(30, at(-2.5, -1.7), at(2.5, 1.7), 0.55) {
            stander(&mut world, spot);
        }
        let agent = walker(&mut world, at(-5.0, 0.0), at(5.0, 0.0));
        let record = run(&mut world, 45.0);
        assert_eq!(record.kinds(), [EventKind::Arrived { agent }], "seed {seed}");
        assert!(record.worst_overlap() <= 0.0);
        assert_eq!(run(&mut world, 3.0).most_walked(), 0.0, "seed {seed}");
    }
}

#[test]
fn groups_are_still_after_a_walker_has_passed_between_them() {
    let mut world = world(0);
    for centre in [at(-2.0, -1.7), at(2.0, -1.7), at(-2.0, 1.7), at(2.0, 1.7)] {
        world.spawn_group(&GroupDef::at(centre), &SpawnDef::of(5)).unwrap();
    }
    run(&mut world, 3.0);
    let before: Vec<_> = world.agents().collect();
    let agent = walker(&mut world, at(-8.0, 0.0), at(8.0, 0.0));
    while world.agent(agent).unwrap().position.x < 3.5 && world.time() < 30.0 {
        world.tick().unwrap();
    }
    run(&mut world, 5.0);
    assert_eq!(world.agent(agent).unwrap().status, AgentStatus::Arrived);
    assert_eq!(run(&mut world, 10.0).most_walked(), 0.0);
    assert!(
        before.iter().all(|old| apart(old.position, world.agent(old.id).unwrap().position) < 0.05)
    );
}

#[test]
fn a_taken_goal_is_reported_and_reached_once_it_is_free() {
    let mut world = world(0);
    let first = walker(&mut world, at(2.0, 0.0), at(0.0, 0.0));
    let agent = walker(&mut world, at(-6.0, 0.0), at(0.0, 0.0));
    let stuck = EventKind::Stuck { agent, reason: StuckReason::GoalTaken };
    assert_eq!(run(&mut world, 10.0).kinds(), [EventKind::Arrived { agent: first }, stuck]);
    assert_eq!(run(&mut world, 3.0).most_walked(), 0.0);
    world.set_goal(first, Goal::GoTo { to: at(4.0, 0.0) }).unwrap();
    assert_eq!(
        run(&mut world, 8.0).kinds(),
        [EventKind::Arrived { agent }, EventKind::Arrived { agent: first }]
    );
}

#[test]
fn a_crowd_with_one_goal_comes_to_rest() {
    let mut world = world(0);
    for start in Dice::seeded(1).scatter(40, at(-8.0, -8.0), at(8.0, 8.0), 0.6) {
        walker(&mut world, start, at(0.0, 0.0));
    }
    let record = run(&mut world, 40.0);
    assert_eq!(record.events.len(), 40);
    assert_eq!(record.times(|kind| matches!(kind, EventKind::Arrived { .. })).len(), 1);
    assert_eq!(run(&mut world, 3.0).most_walked(), 0.0);
}

#[test]
fn one_who_only_loiters_gives_up_anothers_goal() {
    let mut world = world(0);
    stander(&mut world, at(0.1, 0.0));
    let agent = walker(&mut world, at(-4.0, 0.0), at(0.0, 0.0));
    assert_eq!(run(&mut world, 10.0).kinds(), [EventKind::Arrived { agent }]);
    assert_eq!(run(&mut world, 3.0).most_walked(), 0.0);
}

#[test]
fn one_who_starts_on_its_goal_stays_there() {
    for off in [0.0, 1e-4, 0.01] {
        let mut world = world(0);
        let members = [at(0.99, 0.0), at(0.0, 0.99), at(-0.99, 0.0), at(0.0, -0.99)].map(|spot| {
            let mut def = AgentDef::at(spot);
            def.facing = Some((-spot.truncate()).to_angle().to_degrees() as f32);
            world.add_agent(&def).unwrap()
        });
        world.add_group(&GroupDef::default().with_members(members)).unwrap();
        walker(&mut world, at(9.0, 0.0), at(9.0 + off, 0.0));
        assert!(run(&mut world, 3.0).most_walked() < 0.015, "{off}");
        assert!(world.agents().all(|state| state.status == AgentStatus::Arrived));
    }
}

#[test]
fn one_who_makes_way_does_so_alike_however_far_the_walker_has_to_go() {
    let seconds_aside = |goal: f64| {
        let mut world = world(0);
        wall(&mut world, &[(-9.0, 0.6), (9.0, 0.6)]);
        wall(&mut world, &[(-9.0, -0.6), (9.0, -0.6)]);
        let idle = stander(&mut world, at(0.0, 0.0));
        walker(&mut world, at(-6.0, 0.0), at(goal, 0.0));
        let record = run(&mut world, 15.0);
        record.of(idle).filter(|state| state.status == AgentStatus::MakingWay).count() as f64 / 30.0
    };
    let (near, far) = (seconds_aside(100.0), seconds_aside(20_000.0));
    assert!(near > 0.5 && (far - near).abs() < 0.1, "{near} s against {far} s");
}
