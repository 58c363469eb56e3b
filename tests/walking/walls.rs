//! Walls that are gone round, that shut in, and that come and go.

use mingle::glam::DVec3;
use mingle::{AgentDef, EventKind, Goal, StuckReason, WallKind};

use crate::support::{Dice, Record, apart, at, run, stander, walker, wall, world};

const ROOM: [(f64, f64); 5] = [(2.0, -2.0), (6.0, -2.0), (6.0, 2.0), (2.0, 2.0), (2.0, -2.0)];

/// Each of these events comes once, in any order, and no other comes.
fn assert_happen(record: &Record, expected: &[EventKind]) {
    let kinds = record.kinds();
    assert!(
        kinds.len() == expected.len() && expected.iter().all(|it| kinds.contains(it)),
        "{kinds:?}"
    );
}

#[test]
fn a_dead_end_is_gone_round() {
    let mut world = world(0);
    wall(&mut world, &[(-3.0, 3.0), (1.0, 3.0), (1.0, -3.0), (-3.0, -3.0)]);
    let agent = walker(&mut world, at(0.0, 0.5), at(3.0, 0.0));
    let record = run(&mut world, 16.0);
    assert_eq!(record.kinds(), [EventKind::Arrived { agent }]);
    assert!(record.worst_wall_depth(&world) <= 0.0);
    assert!(record.most_walked() < 15.0, "{}", record.most_walked());
}

#[test]
fn a_goal_in_a_closed_room_is_reported_once_and_reached_when_it_opens() {
    let mut world = world(0);
    let room = wall(&mut world, &ROOM);
    let agent = walker(&mut world, at(-2.0, 0.0), at(4.0, 0.0));
    let mut record = run(&mut world, 5.0);
    wall(&mut world, &[(-9.0, 9.0), (-8.0, 9.0)]);
    record.events.extend(run(&mut world, 5.0).events);
    assert_eq!(record.kinds(), [EventKind::Stuck { agent, reason: StuckReason::NoRoute }]);
    assert_eq!(run(&mut world, 20.0).most_walked(), 0.0);
    world.remove_wall(room).unwrap();
    assert_eq!(run(&mut world, 8.0).kinds(), [EventKind::Arrived { agent }]);
}

#[test]
fn a_wall_that_appears_is_gone_round() {
    let mut world = world(0);
    let agent = walker(&mut world, at(-4.0, 0.0), at(4.0, 0.0));
    run(&mut world, 2.8);
    wall(&mut world, &[(0.0, -2.0), (0.0, 2.0)]);
    let record = run(&mut world, 12.0);
    assert_eq!(record.kinds(), [EventKind::Arrived { agent }]);
    assert!(record.worst_wall_depth(&world) <= 0.0);
}

#[test]
fn a_door_that_slams_in_a_walkers_face_is_not_walked_into() {
    for ticks in 60..90 {
        let mut world = world(0);
        wall(&mut world, &[(-20.0, 9.0), (20.0, 9.0)]);
        let agent = walker(&mut world, at(0.0, 0.0), at(20.0, 0.0));
        run(&mut world, f64::from(ticks) / 30.0);
        let x = world.agent(agent).unwrap().position.x + 0.26;
        wall(&mut world, &[(x, -2.0), (x, 2.0)]);
        assert!(run(&mut world, 2.0).worst_wall_depth(&world) <= 0.0, "after {ticks} ticks");
    }
}

#[test]
fn a_wall_that_appears_in_a_body_is_stepped_out_of() {
    for x in [0.0, 0.1] {
        let mut world = world(0);
        stander(&mut world, at(x, 0.0));
        run(&mut world, 2.0);
        wall(&mut world, &[(0.0, -2.0), (0.0, 2.0)]);
        assert!(run(&mut world, 3.0).top_speed() < 1.0);
        let rest = run(&mut world, 1.0);
        assert!(rest.worst_wall_depth(&world) < 1e-3 && rest.most_walked() == 0.0);
    }
}

#[test]
fn a_gap_is_taken_only_by_those_who_fit() {
    let mut world = world(0);
    wall(&mut world, &[(2.0, 0.3), (2.0, 2.0), (6.0, 2.0), (6.0, -2.0), (2.0, -2.0), (2.0, -0.3)]);
    let slim = walker(&mut world, at(0.0, 1.5), at(4.0, 1.0));
    let mut def = AgentDef::at(at(-2.0, -2.0)).with_goal(Goal::GoTo { to: at(4.0, -1.0) });
    def.traits.radius = 0.35;
    let stout = world.add_agent(&def).unwrap();
    let stuck = EventKind::Stuck { agent: stout, reason: StuckReason::NoRoute };
    assert_happen(&run(&mut world, 12.0), &[EventKind::Arrived { agent: slim }, stuck]);
}

#[test]
fn a_goal_against_a_wall_is_reached_as_nearly_as_the_body_allows() {
    let mut world = world(0);
    wall(&mut world, &[(0.0, -3.0), (0.0, 3.0)]);
    let agent = walker(&mut world, at(-4.0, 1.0), at(-0.1, 0.0));
    assert_eq!(run(&mut world, 8.0).kinds(), [EventKind::Arrived { agent }]);
    assert!(apart(world.agent(agent).unwrap().position, at(-0.25, 0.0)) < 0.04);
}

#[test]
fn a_wall_on_another_floor_is_not_in_the_way() {
    let mut world = world(0);
    world
        .add_wall(WallKind::Solid, &[DVec3::new(0.0, -3.0, 3.0), DVec3::new(0.0, 3.0, 3.0)])
        .unwrap();
    let agent = walker(&mut world, at(-2.0, 0.0), at(2.0, 0.0));
    assert!(run(&mut world, 5.0).of(agent).all(|state| state.position.y.abs() < 1e-3));
}

#[test]
fn nobody_claims_space_through_a_wall() {
    let markers_and_speed = |is_crowded: bool| {
        let mut world = world(0);
        wall(&mut world, &[(-20.0, 0.0), (20.0, 0.0)]);
        let agent = walker(&mut world, at(-4.0, 0.3), at(9.0, 0.3));
        for step in (0..20).filter(|_| is_crowded) {
            stander(&mut world, at(f64::from(step) * 0.6 - 5.0, -0.26));
        }
        run(&mut world, 3.0);
        (world.markers(agent).unwrap(), world.agent(agent).unwrap().velocity)
    };
    let (markers, velocity) = markers_and_speed(true);
    assert!(markers.iter().any(|marker| marker.position.y < 0.0));
    assert!(markers.iter().all(|marker| marker.share == f32::from(marker.position.y > 0.0)));
    assert_eq!(velocity, markers_and_speed(false).1);
}

#[test]
fn unwalkable_ground_is_gone_round_and_walked_off() {
    let mut world = world(0);
    let caught = stander(&mut world, at(4.0, 1.0));
    run(&mut world, 1.0);
    let pond: Vec<_> = ROOM[..4].iter().map(|&(x, y)| at(x, y)).collect();
    world.add_wall(WallKind::Unwalkable, &pond).unwrap();
    let dropped = stander(&mut world, at(3.0, -1.5));
    let wading = walker(&mut world, at(5.5, 0.0), at(12.0, -3.0));
    let passer = walker(&mut world, at(-3.0, 0.0), at(9.0, 0.0));
    let agent = walker(&mut world, at(0.0, 5.0), at(4.0, 0.0));
    let record = run(&mut world, 20.0);
    let is_dry = |at: DVec3| (at.x - 4.0).abs().max(at.y.abs()) > 2.0;
    assert!(record.of(passer).all(|state| is_dry(state.position)));
    assert!([caught, dropped].iter().all(|&it| is_dry(world.agent(it).unwrap().position)));
    let arrived = |agent| EventKind::Arrived { agent };
    assert_happen(
        &record,
        &[
            EventKind::Stuck { agent, reason: StuckReason::NoRoute },
            arrived(wading),
            arrived(passer),
        ],
    );
}

#[test]
fn one_who_starts_on_or_against_a_table_gets_away_to_any_side() {
    let mut dice = crate::support::Dice::seeded(0);
    for _ in 0..200 {
        let mut world = world(0);
        let table = [at(-0.6, -0.4), at(0.6, -0.4), at(0.6, 0.4), at(-0.6, 0.4)];
        world.add_wall(WallKind::Unwalkable, &table).unwrap();
        let from = at(dice.between(-0.9, 0.9), dice.between(-0.7, 0.7));
        let to = (at(dice.between(-1.0, 1.0), dice.between(-1.0, 1.0))).normalize() * 2.5;
        let agent = walker(&mut world, from, to);
        assert_eq!(run(&mut world, 9.0).kinds(), [EventKind::Arrived { agent }], "{from} to {to}");
    }
}

#[test]
fn a_queue_at_a_narrow_door_drains_whatever_the_goals_beyond_it() {
    for seed in 0..8 {
        let (mut world, mut dice) = (world(seed), Dice::seeded(seed));
        for side in [-1.0, 1.0] {
            wall(&mut world, &[(0.0, 0.4 * side), (0.0, 30.0 * side)]);
        }
        let goals = dice.scatter(30, at(3.0, -12.0), at(20.0, 12.0), 1.0);
        for (start, goal) in
            dice.scatter(30, at(-7.0, -1.0), at(-1.0, 5.0), 0.7).into_iter().zip(goals)
        {
            walker(&mut world, start, goal);
        }
        let record = run(&mut world, 55.0);
        assert!(world.poses().all(|pose| pose.position.x > 0.0), "seed {seed}");
        assert!(record.worst_overlap() <= 0.0, "seed {seed}");
    }
}
