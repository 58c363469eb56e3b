//! The predicted trajectory, against what the agent then does.

use mingle::{AgentId, AgentState, Goal, Trajectory, World};

use crate::setting::*;
use crate::support::{apart, at, stander, walker, wall, world};

fn follow(world: &mut World, agent: AgentId, seconds: u32) -> Vec<(AgentState, Trajectory)> {
    let frame = |_| {
        pass(world, 1.0 / 30.0);
        (world.agent(agent).unwrap(), world.trajectory(agent).unwrap())
    };
    (0..30 * seconds).map(frame).collect()
}

/// An agent walks round the end of a wall, and stops.
fn errand() -> Vec<(AgentState, Trajectory)> {
    let mut world = world(1);
    wall(&mut world, &[(4.0, -9.0), (4.0, 3.0)]);
    let agent = walker(&mut world, ORIGIN, at(8.0, 0.0));
    follow(&mut world, agent, 14)
}

#[test]
fn the_prediction_follows_a_start_a_corner_and_a_stop() {
    let frames = errand();
    for (point, ticks) in [9, 18, 30].into_iter().enumerate() {
        let pairs = || {
            let all = frames.iter().zip(&frames[ticks..]);
            all.map(|((now, trajectory), (later, _))| (now, trajectory.points[point], later))
        };
        let seconds = ticks as f64 / 30.0;
        assert!(pairs().all(|(_, point, _)| point.time == seconds as f32));
        let errors = || pairs().map(|(_, point, later)| apart(point.position, later.position));
        within(
            &format!("worst error at {seconds} s, in metres"),
            most(errors()),
            0.0..=0.5 * seconds,
        );
        let straight_on = pairs().map(|(now, _, later)| {
            apart(now.position + now.velocity.as_dvec2().extend(0.0) * seconds, later.position)
        });
        let ratio = errors().sum::<f64>() / straight_on.sum::<f64>();
        within("mean error against that of keeping the velocity", ratio, 0.0..=0.9);
        let turns = pairs().map(|(_, point, later)| {
            turn(polar(1.0, point.facing.into()), polar(1.0, later.facing.into())).abs()
        });
        within("worst error of facing, in degrees", most(turns), 0.0..=45.0);
    }
}

#[test]
fn the_distance_to_the_stop_is_what_the_agent_then_walks() {
    let frames = errand();
    let mut to_come = 0.0;
    for pair in frames[10..].windows(2).rev() {
        to_come += apart(pair[0].0.position, pair[1].0.position);
        let predicted = f64::from(pair[0].1.stop_distance.unwrap());
        assert!(
            (predicted - to_come).abs() < 0.2 + 0.05 * to_come,
            "{predicted} m for {to_come} m"
        );
    }
    assert!(to_come > 9.0);
}

#[test]
fn a_standing_agent_stays_and_a_leaving_one_never_stops() {
    let mut world = world(1);
    let standing = stander(&mut world, at(0.0, 5.0));
    let leaving = roamer(&mut world, ORIGIN, Goal::Exit { to: at(30.0, 0.0), within: 1.0 });
    let (state, trajectory) = follow(&mut world, standing, 3)[89];
    assert_eq!(trajectory.stop_distance, Some(0.0));
    assert!(trajectory.points.iter().all(|it| it.position == state.position));

    let trajectory = world.trajectories().find(|it| it.agent == leaving).unwrap();
    assert_eq!(trajectory.stop_distance, None);
    pass(&mut world, 1.0);
    within(
        "error in a steady walk",
        apart(trajectory.points[2].position, position(&world, leaving)),
        0.0..=0.1,
    );
}
