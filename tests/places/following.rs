//! Following, fleeing, and arriving with a facing.

use mingle::glam::DVec3;
use mingle::{AgentStatus, EventKind, Goal, Leader, OrderOutcome, WallKind};

use crate::furniture::{outcome, outline, sent};
use crate::support::{apart, at, run, run_with, stander, walker, wall, world};

#[test]
fn followers_walk_on_both_sides_file_through_a_door_and_rest_with_their_leader() {
    for seed in 0..3 {
        let world = &mut world(seed);
        wall(world, &[(20.0, 0.5), (20.0, 30.0)]);
        wall(world, &[(20.0, -0.5), (20.0, -30.0)]);
        let leader = walker(world, at(0.0, 0.0), at(35.0, 0.0));
        let follow = Goal::Follow { target: Leader::Agent(leader), distance: 1.0 };
        let followers = [1.0, 2.0].map(|y| sent(world, at(-2.0, y), follow));
        let record = run(world, 40.0);
        let at_ten = &record.frames[300];
        let offsets = [1, 2].map(|index| at_ten[index].position - at_ten[0].position);
        assert!(
            offsets.iter().all(|it| it.x.abs() < 0.5 && (0.7..1.2).contains(&it.y.abs())),
            "{offsets:?}"
        );
        assert!(offsets[0].y * offsets[1].y < 0.0);
        let lags = record
            .frames
            .iter()
            .flat_map(|it| [1, 2].map(|index| apart(it[0].position, it[index].position)));
        assert!(lags.fold(0.0, f64::max) < 4.5 && record.worst_overlap() < 0.002);

        assert_eq!(run(world, 5.0).most_walked(), 0.0);
        for follower in followers {
            let state = world.agent(follower).unwrap();
            assert_eq!(state.status, AgentStatus::WaitingForLeader);
            assert!(apart(state.position, at(35.0, 0.0)) < 2.0);
        }
    }
}

#[test]
fn a_follower_goes_round_a_wall_to_its_leader_and_fails_once_that_is_removed() {
    let world = &mut world(0);
    wall(world, &[(0.5, -5.0), (0.5, 5.0)]);
    let leader = stander(world, at(0.0, 0.0));
    let agent =
        sent(world, at(1.2, 0.0), Goal::Follow { target: Leader::Agent(leader), distance: 1.5 });
    run(world, 20.0);
    let position = world.agent(agent).unwrap().position;
    assert!(position.x < 0.5 && position.length() < 2.2, "{position}");
    assert_eq!(outcome(world, agent), OrderOutcome::Running);

    world.remove_agent(leader).unwrap();
    assert_eq!(run(world, 0.1).kinds(), [EventKind::LeaderLost { agent }]);
    assert_eq!((outcome(world, agent), world.goal(agent)), (OrderOutcome::Failed, Ok(Goal::Stay)));
}

#[test]
fn a_flight_is_hurried_and_finds_the_way_out_of_a_dead_end() {
    let flee = Goal::Flee { from: DVec3::ZERO, distance: 12.0 };
    let levels: [&[(f64, f64)]; 2] =
        [&[(0.0, 50.0), (1.0, 50.0)], &[(-3.0, 3.0), (4.0, 3.0), (4.0, -3.0), (-3.0, -3.0)]];
    for points in levels {
        let world = &mut world(0);
        wall(world, points);
        let agent = sent(world, at(2.0, 0.0), flee);
        let record = run_with(world, 20.0, |world| world.set_goal(agent, flee).unwrap());
        assert!((12.0..14.0).contains(&world.agent(agent).unwrap().position.length()));
        assert!(record.top_speed() > 2.2);
        assert_eq!((world.last_order(agent), outcome(world, agent)), (Ok(0), OrderOutcome::Done));
    }
}

#[test]
fn a_flight_from_a_locked_room_fails_at_its_far_side() {
    let world = &mut world(0);
    outline(world, WallKind::Solid, DVec3::ZERO, 4.0);
    let agent = sent(world, at(1.0, 0.0), Goal::Flee { from: DVec3::ZERO, distance: 12.0 });
    run(world, 10.0);
    assert!(world.agent(agent).unwrap().position.x > 3.5);
    assert_eq!(outcome(world, agent), OrderOutcome::Failed);
}

#[test]
fn an_approach_is_done_only_once_the_agent_has_stopped_and_turned() {
    for (within, range) in [(0.0, 0.0..0.03), (2.0, 1.2..2.0)] {
        let world = &mut world(0);
        let agent = sent(
            world,
            at(-6.0, 0.0),
            Goal::Approach { to: DVec3::ZERO, facing: Some(170.0), within },
        );
        while outcome(world, agent) == OrderOutcome::Running {
            assert!(world.time() < 10.0);
            world.tick().unwrap();
        }
        let state = world.agent(agent).unwrap();
        assert!(
            range.contains(&state.position.length()) && (state.facing - 170.0).abs() < 3.0,
            "{state:?}"
        );
        assert_eq!(run(world, 3.0).kinds(), [EventKind::Arrived { agent }]);
    }
}
