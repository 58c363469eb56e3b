//! Doors, gates and passages for one, and the choice between them.

use mingle::glam::DVec3;
use mingle::{
    AgentDef, AgentStatus, EventKind, Goal, GroupDef, SpawnDef, StuckReason, WallKind, World,
};

use crate::support::{Dice, Record, apart, at, player, run, run_with, walker, wall, world};

fn leaver(world: &mut World, from: DVec3, to: DVec3) {
    world.add_agent(&AgentDef::at(from).with_goal(Goal::Exit { to, within: 1.0 })).unwrap();
}

/// A wall along x = 0 that is `depth` thick, with gaps of this width at these y.
fn wall_with_gaps(world: &mut World, depth: f64, width: f64, gaps: &[f64]) {
    let edges = gaps.iter().flat_map(|y| [y - width / 2.0, y + width / 2.0]);
    let edges: Vec<_> = [-40.0].into_iter().chain(edges).chain([40.0]).collect();
    for &[low, high] in edges.as_chunks().0 {
        wall(world, &[(0.0, low), (depth, low), (depth, high), (0.0, high), (0.0, low)]);
    }
}

/// The y at which each agent first passes the line x = 0.
fn crossings(record: &Record) -> Vec<f64> {
    let crossing = |id| record.of(id).find(|state| state.position.x > 0.0).map(|it| it.position.y);
    record.frames[0].iter().filter_map(|state| crossing(state.id)).collect()
}

#[test]
fn a_passage_for_one_is_taken_in_turns_at_a_walk() {
    for (seed, (each_way, length, seconds)) in (0..).zip([
        (1, 8.0, 28.0),
        (3, 8.0, 40.0),
        (2, 20.0, 60.0),
        (12, 4.0, 70.0),
        (12, 0.1, 55.0),
    ]) {
        let (mut world, mut dice) = (world(seed), Dice::seeded(seed));
        wall_with_gaps(&mut world, length, 0.8, &[0.0]);
        for start in dice.scatter(each_way, at(-5.0, -2.0), at(-1.0, 2.0), 0.6) {
            leaver(&mut world, start, at(length + 7.0, 0.0));
            leaver(&mut world, at(length - start.x + 0.3, start.y), at(-7.0, 0.0));
        }
        let record = run(&mut world, seconds);
        assert_eq!((world.agent_count(), record.events.len()), (0, 2 * each_way), "case {seed}");
        assert!(
            record.frames.iter().flatten().any(|it| it.status == AgentStatus::WaitingForPassage)
        );
        assert!(record.worst_overlap() <= 0.0 && record.worst_wall_depth(&world) <= 0.0);
    }
}

#[test]
fn one_who_meets_another_round_a_bend_backs_out() {
    let mut world = world(0);
    wall(&mut world, &[(0.0, 30.0), (0.0, 0.4), (4.0, 0.4), (4.0, 4.4), (8.0, 4.4), (8.0, 30.0)]);
    wall(
        &mut world,
        &[(0.0, -30.0), (0.0, -0.4), (4.8, -0.4), (4.8, 3.6), (8.0, 3.6), (8.0, -30.0)],
    );
    walker(&mut world, at(-2.0, 0.0), at(12.0, 4.0));
    walker(&mut world, at(10.5, 4.0), at(-4.0, 0.0));
    let record = run(&mut world, 35.0);
    assert_eq!(record.times(|kind| matches!(kind, EventKind::Arrived { .. })).len(), 2);
    assert_eq!(record.events.len(), 2);
}

#[test]
fn a_row_of_gates_carries_traffic_both_ways() {
    for seed in 0..3 {
        let (mut world, mut dice) = (world(seed), Dice::seeded(seed));
        wall_with_gaps(&mut world, 1.5, 0.75, &[-3.75, -2.25, -0.75, 0.75, 2.25, 3.75]);
        let record = run_with(&mut world, 90.0, |world| {
            let tick = (world.time() * 30.0).round() as u32;
            let side = if tick.is_multiple_of(36) { 1.0 } else { -1.0 };
            let start = at(side * 12.0, dice.between(-4.0, 4.0));
            if tick.is_multiple_of(18) && tick < 1_800 && world.is_spot_free(start, 0.25).unwrap() {
                leaver(world, start, at(-side * 14.0, dice.between(-4.0, 4.0)));
            }
        });
        assert!(record.events.len() > 90, "seed {seed}: {}", record.events.len());
        assert_eq!(world.agent_count(), 0, "seed {seed}");
        assert!(record.kinds().iter().all(|kind| matches!(kind, EventKind::Exited { .. })));
    }
}

#[test]
fn part_of_a_crowd_takes_the_further_door() {
    for seed in 0..3 {
        let mut world = world(seed);
        wall_with_gaps(&mut world, 0.2, 1.0, &[0.0, 6.0]);
        for start in Dice::seeded(seed).scatter(100, at(-9.0, -7.0), at(-1.0, 1.0), 0.55) {
            leaver(&mut world, start, at(8.0, -2.0));
        }
        let record = run(&mut world, 58.0);
        let further = crossings(&record).into_iter().filter(|&y| y > 3.0).count();
        assert!((15..=50).contains(&further), "seed {seed}: {further}");
        assert_eq!(world.agent_count(), 0, "seed {seed}");
    }
}

#[test]
fn a_player_in_the_door_sends_walkers_to_another_or_is_reported() {
    for (doors, seconds) in [(&[0.0, 4.0][..], 18.0), (&[0.0], 40.0)] {
        let mut world = world(0);
        wall_with_gaps(&mut world, 0.1, 0.9, doors);
        wall(&mut world, &[(0.0, 40.0), (-9.0, 40.0), (-9.0, -40.0), (0.0, -40.0)]);
        let user = player(&mut world, at(0.0, 0.0));
        let agent = walker(&mut world, at(-4.0, 0.0), at(4.0, 0.0));
        let mut events = run(&mut world, seconds).kinds();
        if doors.len() == 1 {
            assert_eq!(events, [EventKind::Stuck { agent, reason: StuckReason::Crowded }]);
            world.remove_user(user).unwrap();
            events = run(&mut world, 8.0).kinds();
        }
        assert_eq!(events, [EventKind::Arrived { agent }]);
    }
}

#[test]
fn a_door_that_keeps_opening_and_shutting_holds_nobody_for_ever() {
    for period in [15, 45, 90, 150] {
        let mut world = world(0);
        wall_with_gaps(&mut world, 0.1, 1.0, &[0.0, 14.0]);
        let agent = walker(&mut world, at(-8.0, 0.0), at(4.0, 0.0));
        let mut door = None;
        let record = run_with(&mut world, 50.0, |world| {
            let is_near = apart(world.agent(agent).unwrap().position, at(0.0, 0.0)) < 2.0;
            let is_shut = is_near || (world.time() * 30.0).round() as u32 / period % 2 == 1;
            if is_shut && door.is_none() {
                door = world.add_wall(WallKind::Solid, &[at(0.0, -0.5), at(0.0, 0.5)]).ok();
            } else if let Some(wall) = door.take_if(|_| !is_shut) {
                world.remove_wall(wall).unwrap();
            }
        });
        assert_eq!(record.kinds(), [EventKind::Arrived { agent }], "every {period} ticks");
    }
}

#[test]
fn whoever_stands_on_a_corner_is_passed_on_the_open_side() {
    for step in 0..24 {
        let (mut world, side) = (world(step), if step % 2 == 0 { 1.0 } else { -1.0 });
        wall(&mut world, &[(-10.0, 0.0), (0.0, 0.0), (0.0, -10.0 * side)]);
        let spot = at(0.15, 0.25 * side) + at(0.3, 0.2 * side) * (step / 2 % 4) as f64;
        match step / 8 {
            0 => _ = player(&mut world, spot),
            1 => _ = [spot, spot + at(0.4, 0.4 * side)].map(|it| player(&mut world, it)),
            _ => {
                world
                    .spawn_group(&GroupDef::at(spot + at(0.5, 0.5 * side)), &SpawnDef::of(3))
                    .unwrap();
            }
        }
        run(&mut world, 4.0);
        let agent = walker(&mut world, at(-6.0, side), at(1.0, -6.0 * side));
        assert!(
            run(&mut world, 15.0).kinds().contains(&EventKind::Arrived { agent }),
            "case {step}"
        );
    }
}

#[test]
fn a_group_files_through_a_gate_and_arrives_when_all_are_there() {
    for (seed, size) in [(0, 2), (1, 6), (2, 12), (3, 12)] {
        let mut world = world(seed);
        wall_with_gaps(&mut world, 0.1, 0.85, &[0.0]);
        let (group, _) =
            world.spawn_group(&GroupDef::at(at(-8.0, 0.0)), &SpawnDef::of(size)).unwrap();
        world.move_group(group, &[at(8.0, 0.0)]).unwrap();
        while !world.drain_events().any(|event| event.kind == EventKind::GroupArrived { group }) {
            world.tick().unwrap();
            assert!(world.time() < 45.0, "{size} members");
        }
        assert!(
            world.poses().all(|pose| apart(pose.position, at(8.0, 0.0)) < 4.5),
            "{size} members"
        );
    }
}

#[test]
fn small_and_fast_bodies_turn_sharply_into_a_narrow_gap() {
    for (radius, speed) in [(0.05, 2.0), (0.1, 5.0), (0.25, 1.3), (0.25, 6.0), (0.6, 9.0)] {
        for start in [3.0, 3.3, 9.0] {
            let (mut world, size) = (world(0), f64::from(radius));
            wall_with_gaps(&mut world, 1.0, 3.0 * size, &[0.0]);
            let mut def =
                AgentDef::at(at(-3.0 * size, start)).with_goal(Goal::GoTo { to: at(3.0, 3.0) });
            (def.traits.radius, def.traits.speed) = (radius, speed);
            let agent = world.add_agent(&def).unwrap();
            let record = run(&mut world, 8.0 + (start + 6.0) / f64::from(speed));
            assert_eq!(record.kinds(), [EventKind::Arrived { agent }], "{radius} m at {speed} m/s");
        }
    }
}

#[test]
fn nobody_turns_back_from_a_queue_in_a_corridor() {
    let (mut world, mut dice) = (world(0), Dice::seeded(0));
    for side in [-1.0, 1.0] {
        wall(&mut world, &[(-8.0, side), (0.0, side), (0.0, 0.4 * side)]);
    }
    let record = run_with(&mut world, 40.0, |world| {
        let start = at(-8.3, dice.between(-0.6, 0.6));
        if dice.between(0.0, 10.0) < 1.0 && world.is_spot_free(start, 0.25).unwrap() {
            leaver(world, start, at(4.0, start.y));
        }
    });
    let is_outside = |it: &&mingle::AgentState| {
        it.position.y.abs() > 1.0 && (-6.0..0.0).contains(&it.position.x)
    };
    let outside: std::collections::BTreeSet<_> =
        record.frames.iter().flatten().filter(is_outside).map(|it| it.id).collect();
    assert!(record.events.len() > 25 && outside.len() <= 3, "{} went round", outside.len());
}
