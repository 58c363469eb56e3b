//! Orders to groups that are repeated on every frame, with and without ground.

use mingle::glam::DVec3;
use mingle::{AgentDef, EventKind, GroupId, GroupSettings, JoinFailure, StuckReason, World};

use crate::groups::{centre, spawn};
use crate::meshes::{floor, world_on};
use crate::snapshot_parts::durable_only;
use crate::support::{Dice, apart, at, run, run_with, stander, wall, world};

/// Both kinds of world, each with a group at the origin and a wall 8 m along the x axis.
fn scenes() -> [(World, GroupId); 2] {
    [world(1), world_on(&[floor([-30.0, 60.0], [-30.0, 30.0], 0.0)])].map(|mut world| {
        wall(&mut world, &[(8.0, -3.0), (8.0, 4.0)]);
        let group = spawn(&mut world, DVec3::ZERO, 3);
        (world, group)
    })
}

/// Holds an order on every frame to the same motion and events as that order given once.
#[track_caller]
fn assert_repeatable(seconds: f64, order: impl Fn(&mut World, GroupId)) {
    for ((mut once, group), (mut often, _)) in scenes().into_iter().zip(scenes()) {
        stander(&mut once, at(12.0, 0.0));
        stander(&mut often, at(12.0, 0.0));
        order(&mut once, group);
        let repeated = run_with(&mut often, seconds, |world| order(world, group));
        let single = run(&mut once, seconds);
        assert_eq!(repeated.events, single.events);
        assert!(repeated.frames == single.frames);
    }
}

#[test]
fn the_same_order_again_changes_nothing() {
    assert_repeatable(30.0, |world, group| world.move_group(group, &[at(16.0, 0.0)]).unwrap());
    assert_repeatable(30.0, |world, group| {
        world.move_group(group, &[at(0.0, 6.0), at(-6.0, 6.0), DVec3::ZERO]).unwrap();
    });
    assert_repeatable(20.0, |world, group| world.place_group(group, at(14.0, 2.0)).unwrap());
    assert_repeatable(20.0, |world, group| {
        let guest = world.agents().map(|it| it.id).max().unwrap();
        world.join_group(guest, group).unwrap();
    });
    assert_repeatable(5.0, |world, group| {
        world.set_group_settings(group, &GroupSettings::natural()).unwrap();
    });
}

#[test]
fn a_destination_that_trembles_or_drifts_keeps_the_walk_going() {
    for (tremor, drift) in [(0.05, 0.0), (0.0, 0.4)] {
        for (mut world, group) in scenes() {
            let (mut dice, mut to) = (Dice::seeded(0), DVec3::ZERO);
            let record = run_with(&mut world, 35.0, |world| {
                to = at(20.0, drift * world.time().min(15.0) + dice.between(-tremor, tremor));
                world.move_group(group, &[to]).unwrap();
            });
            assert_eq!(record.kinds(), [EventKind::GroupArrived { group }]);
            assert!(record.events[0].time < 23.0, "it took {} s", record.events[0].time);
            assert!(apart(centre(&world, group), to) <= 2.0 * tremor);
            assert!(record.worst_wall_depth(&world) < 0.002);
        }
    }
}

#[test]
fn a_group_follows_a_moving_destination_and_arrives_when_that_stops() {
    for speed in [0.4, 0.9] {
        for (mut world, group) in scenes() {
            let to = |time: f64| at(-3.0, -3.0 - speed * time.min(25.0));
            let record = run_with(&mut world, 35.0, |world| {
                let to = to(world.time());
                world.move_group(group, &[to]).unwrap();
                assert!(world.time() < 20.0 || apart(centre(world, group), to) < 2.0);
            });
            assert_eq!(record.kinds(), [EventKind::GroupArrived { group }]);
            assert!((25.0..27.5).contains(&record.events[0].time));
            assert_eq!(centre(&world, group), to(25.0));
        }
    }
}

#[test]
fn a_destination_that_slips_behind_a_wall_is_reached_round_it() {
    for (mut world, group) in scenes() {
        let record = run_with(&mut world, 30.0, |world| {
            let x = if world.time() < 3.0 { 7.3 } else { 8.9 };
            world.move_group(group, &[at(x, 0.0)]).unwrap();
        });
        assert_eq!(record.kinds(), [EventKind::GroupArrived { group }]);
        assert!(world.agents().all(|it| it.position.x > 8.0));
    }
}

#[test]
fn a_failed_order_is_reported_once_and_works_when_a_door_opens() {
    for (mut world, group) in scenes() {
        let room = [(-4.0, -4.0), (4.0, -4.0), (4.0, 4.0), (-4.0, 4.0), (-4.0, -4.0)];
        let (door, agent) = (wall(&mut world, &room), stander(&mut world, at(-9.0, 0.0)));
        let order = |world: &mut World| {
            world.move_group(group, &[at(0.0, 12.0)]).unwrap();
            world.join_group(agent, group).unwrap();
        };
        let mut kinds = run_with(&mut world, 15.0, order).kinds();
        world.restore(&durable_only(&world.save())).unwrap();
        kinds.extend(run_with(&mut world, 5.0, order).kinds());
        kinds.retain(|kind| !matches!(kind, EventKind::Stuck { .. }));
        let stuck = EventKind::GroupStuck { group, reason: StuckReason::NoRoute };
        let failed = EventKind::JoinFailed { group, agent, reason: JoinFailure::Unreachable };
        assert_eq!(kinds, [stuck, failed]);

        world.set_wall_open(door, true).unwrap();
        order(&mut world);
        let kinds = run(&mut world, 30.0).kinds();
        assert!(kinds.contains(&EventKind::Joined { group, agent }), "{kinds:?}");
        assert!(kinds.contains(&EventKind::GroupArrived { group }), "{kinds:?}");
    }
}

#[test]
fn an_agent_that_is_too_wide_is_told_once_and_joins_when_it_fits() {
    let [(mut world, group), _] = scenes();
    let mut def = AgentDef::at(at(-5.0, 0.0));
    def.traits.radius = 0.8;
    let agent = world.add_agent(&def).unwrap();
    let order = |world: &mut World| world.join_group(agent, group).unwrap();
    let failed = EventKind::JoinFailed { group, agent, reason: JoinFailure::TooWide };
    assert_eq!(run_with(&mut world, 2.0, order).kinds(), [failed]);
    world.set_traits(agent, &AgentDef::default().traits).unwrap();
    assert_eq!(run_with(&mut world, 9.0, order).kinds(), [EventKind::Joined { group, agent }]);
}

#[test]
fn a_round_trip_that_is_ordered_again_on_arrival_is_walked_again() {
    for (mut world, group) in scenes() {
        for _ in 0..2 {
            world.move_group(group, &[at(0.0, 6.0), at(-6.0, 6.0), DVec3::ZERO]).unwrap();
            let record = run(&mut world, 30.0);
            assert_eq!(record.kinds(), [EventKind::GroupArrived { group }]);
            assert!(record.most_walked() > 14.0);
        }
    }
}
