//! Groups that stand, are joined and walk on ground.

use mingle::glam::{DVec3, dvec3};
use mingle::{
    EventKind, GroundDef, GroupDef, GroupId, JoinFailure, LinkDef, SpawnDef, StuckReason, World,
};

use crate::meshes::{Slab, distance_to, floor, house, piece, world_on, worst_footing};
use crate::snapshot_parts::durable_only;
use crate::support::{Record, apart, at, run, run_with, stander, walker, world};

/// A group that stands on its slots, with its events read.
pub(crate) fn spawn(world: &mut World, centre: DVec3, size: usize) -> GroupId {
    let (group, _) = world.spawn_group(&GroupDef::at(centre), &SpawnDef::of(size)).unwrap();
    world.drain_events().for_each(drop);
    group
}

pub(crate) fn centre(world: &World, group: GroupId) -> DVec3 {
    world.group(group).unwrap().position
}

fn feet(world: &World, group: GroupId) -> Vec<DVec3> {
    let members = world.group(group).unwrap().members;
    members.iter().map(|&member| world.agent(member).unwrap().position).collect()
}

/// Every member is on its slot, on these slabs, and within `reach` metres of the centre.
#[track_caller]
fn assert_formed(world: &World, group: GroupId, slabs: &[Slab], reach: f64) {
    let state = world.group(group).unwrap();
    for &member in state.members {
        let agent = world.agent(member).unwrap();
        let (position, target) = (agent.position, agent.target);
        assert!(position.distance(target) < 0.06, "{position} is not on {target}");
        assert!(distance_to(slabs, position) < 0.012, "{position} is off the ground");
        assert!(apart(position, state.position) < reach, "{position} is far from the centre");
    }
}

/// A floor with a hole of these half sides at the origin.
fn floor_with_hole(x: f64, y: f64) -> [Slab; 4] {
    [
        floor([-12.0, -x], [-9.0, 9.0], 0.0),
        floor([x, 12.0], [-9.0, 9.0], 0.0),
        floor([-x, x], [-9.0, -y], 0.0),
        floor([-x, x], [y, 9.0], 0.0),
    ]
}

fn world_with(def: &GroundDef, inset: f32) -> World {
    let (mut world, mut def) = (world(1), def.clone());
    def.inset = inset;
    world.add_ground(&def).unwrap();
    world
}

/// Walks a group to a point, and holds it to arriving once with its centre always on the ground.
#[track_caller]
fn walk(world: &mut World, group: GroupId, to: DVec3, slabs: &[Slab], seconds: f64) -> Record {
    world.move_group(group, &[to]).unwrap();
    let record = run_with(world, seconds, |world| {
        assert!(distance_to(slabs, centre(world, group)) < 0.012, "{}", centre(world, group));
    });
    assert_eq!(record.kinds(), [EventKind::GroupArrived { group }], "{:?}", feet(world, group));
    assert!(worst_footing(&record, slabs) < 0.012);
    record
}

#[test]
fn a_group_snaps_to_the_floor_at_its_height() {
    for (given, height) in [(0.6, 0.0), (-1.2, 0.0), (2.4, 3.0), (4.0, 3.0)] {
        let mut world = world_on(&house());
        let group = spawn(&mut world, dvec3(-5.0, 3.0, given), 4);
        assert_eq!(centre(&world, group), dvec3(-5.0, 3.0, height));
        assert!(feet(&world, group).iter().all(|it| it.z == height));
        world.place_group(group, dvec3(-3.0, 3.0, 3.0 - given)).unwrap();
        assert_eq!(run(&mut world, 40.0).kinds(), []);
        assert_eq!(centre(&world, group), dvec3(-3.0, 3.0, 3.0 - height));
        assert_formed(&world, group, &house(), 1.1);
    }
}

#[test]
fn a_ring_on_a_steep_slope_is_round_and_stands_still() {
    let slope = [Slab { x: [-10.0, 10.0], y: [-10.0, 10.0], z: [-7.0, 7.0] }];
    for size in [2, 5, 16] {
        let mut world = world_on(&slope);
        let group = spawn(&mut world, DVec3::ZERO, size);
        let (record, radius) =
            (run(&mut world, 5.0), f64::from(world.group(group).unwrap().radius));
        assert!(record.kinds().is_empty() && record.most_walked() < 0.01, "{size} members");
        assert_formed(&world, group, &slope, radius + 0.01);
        assert!(feet(&world, group).iter().all(|&it| apart(it, DVec3::ZERO) > radius - 0.01));
    }
}

#[test]
fn a_ring_keeps_away_from_the_drop_on_a_landing_and_a_balcony() {
    let balcony = [floor([3.0, 4.2], [-6.0, 9.0], 3.0), floor([-9.0, 9.0], [-9.0, 9.0], 0.0)];
    for (slabs, spot, edge) in [
        (&house()[..], dvec3(4.0, 3.5, 1.5), 5.0),
        (&balcony, dvec3(3.6, 0.0, 3.0), 4.2),
        (&balcony, dvec3(4.2, 0.0, 3.0), 4.2),
        (&balcony, dvec3(4.9, 0.0, 3.0), 4.2),
    ] {
        for size in 2..=6 {
            let mut world = world_on(slabs);
            let group = spawn(&mut world, spot, size);
            let record = run(&mut world, 5.0);
            assert!(record.kinds().is_empty() && record.worst_overlap() < 0.002);
            assert_formed(&world, group, slabs, 2.6);
            let is_safe = |it: &DVec3| it.z == spot.z && (3.32..edge - 0.32).contains(&it.x);
            assert!(feet(&world, group).iter().all(is_safe), "{size} at {spot}");
        }
    }
}

#[test]
fn a_ring_uses_the_room_beyond_an_inset_edge() {
    let gangway = [floor([-9.0, 9.0], [-0.2, 0.2], 0.0)];
    let mut world = world_with(&piece(&gangway), 0.3);
    let group = spawn(&mut world, DVec3::ZERO, 3);
    let record = run(&mut world, 3.0);
    assert!(record.worst_overlap() < 0.002 && record.most_walked() < 0.01);
    assert_formed(&world, group, &gangway, 1.5);
}

#[test]
fn a_ring_forms_round_a_hole_and_round_an_island() {
    let ground = floor_with_hole(0.8, 0.8);
    for (top, given) in [(None, 0.0), (Some(0.75), 0.0), (Some(0.75), 0.75), (Some(0.0), 0.0)] {
        for (size, inset) in [(2, 0.3), (3, 0.0), (4, 0.3), (6, 0.0)] {
            let island = top.map(|z| floor([-0.3, 0.3], [-0.3, 0.3], z));
            let slabs: Vec<_> = ground.into_iter().chain(island).collect();
            let mut world = world_with(&piece(&slabs), inset);
            let group = spawn(&mut world, DVec3::Z * given, size);
            assert_eq!(centre(&world, group), DVec3::ZERO, "{top:?}");
            assert_formed(&world, group, &ground, 1.9);
            let middle = feet(&world, group).iter().sum::<DVec3>() / size as f64;
            assert!(middle.length() < 0.3, "{size} stand to one side, at {middle}");

            let agent = stander(&mut world, at(7.0, 5.0));
            world.join_group(agent, group).unwrap();
            assert_eq!(run(&mut world, 25.0).kinds(), [EventKind::Joined { group, agent }]);
            assert_formed(&world, group, &ground, 1.9);
        }
    }
}

#[test]
fn a_group_stands_on_a_stage_that_it_is_put_on() {
    let stage = floor([-1.5, 1.5], [-1.5, 1.5], 0.8);
    let slabs: Vec<_> = floor_with_hole(1.8, 1.8).into_iter().chain([stage]).collect();
    let mut world = world_on(&slabs);
    let group = spawn(&mut world, DVec3::Z * 0.8, 3);
    assert_formed(&world, group, &[stage], 0.9);
}

#[test]
fn a_group_walks_to_a_hole_and_away_again() {
    let ground = floor_with_hole(1.0, 0.6);
    let slabs: Vec<_> = ground.into_iter().chain([floor([-0.6, 0.6], [-0.2, 0.2], 0.75)]).collect();
    for size in 2..=5 {
        let mut world = world_on(&slabs);
        let group = spawn(&mut world, at(-8.0, 2.0), size);
        for to in [DVec3::ZERO, at(8.0, -3.0)] {
            world.move_group(group, &[to]).unwrap();
            assert_eq!(run(&mut world, 25.0).kinds(), [EventKind::GroupArrived { group }]);
            assert_eq!(centre(&world, group), to);
            assert_formed(&world, group, &ground, 1.9);
        }
    }
}

#[test]
fn a_ring_at_a_table_against_a_wall_stays_in_its_room() {
    let room = [
        floor([-9.0, -0.6], [-0.6, 6.0], 0.0),
        floor([0.6, 9.0], [-0.6, 6.0], 0.0),
        floor([-0.6, 0.6], [0.6, 6.0], 0.0),
    ];
    let beyond = [floor([-9.0, 9.0], [-6.0, -0.8], 0.0), floor([7.0, 9.0], [-0.8, -0.6], 0.0)];
    let mut world = world_on(&[&room[..], &beyond].concat());
    let (group, agent) = (spawn(&mut world, DVec3::ZERO, 3), stander(&mut world, at(0.0, -1.3)));
    assert_eq!(centre(&world, group), DVec3::ZERO);
    world.join_group(agent, group).unwrap();
    let record = run(&mut world, 30.0);
    assert_eq!(record.kinds(), [EventKind::Joined { group, agent }]);
    assert!(record.events[0].time > 8.0, "it joined through the wall");
    assert_formed(&world, group, &room, 1.9);
}

#[test]
fn a_passer_by_goes_round_a_ring_but_not_round_one_upstairs() {
    let slabs = [&floor_with_hole(0.4, 0.4)[..], &[floor([-9.0, 9.0], [-9.0, 9.0], 3.0)]].concat();
    for height in [0.0, 3.0] {
        let mut world = world_on(&slabs);
        spawn(&mut world, DVec3::Z * height, 6);
        let agent = walker(&mut world, at(-8.0, 0.8), at(8.0, 0.8));
        let record = run(&mut world, 20.0);
        assert_eq!(record.kinds(), [EventKind::Arrived { agent }]);
        let nearest =
            record.of(agent).map(|it| apart(it.position, DVec3::ZERO)).fold(9.0, f64::min);
        assert!(if height == 0.0 { nearest > 1.7 } else { nearest < 1.1 }, "{nearest} m");
    }
}

#[test]
fn a_group_upstairs_is_joined_from_below_and_then_walks_down() {
    let mut world = world_on(&house());
    let group = spawn(&mut world, dvec3(-5.0, 3.0, 3.0), 3);
    let agent = stander(&mut world, at(-5.0, 3.0));
    world.join_group(agent, group).unwrap();
    let record = run(&mut world, 30.0);
    assert_eq!(record.kinds(), [EventKind::Joined { group, agent }]);
    assert!(record.of(agent).all(|it| it.group.is_none() || (it.position.z - 3.0).abs() < 1e-9));
    walk(&mut world, group, at(-5.0, 3.0), &house(), 45.0);
    assert_formed(&world, group, &house()[..1], 1.1);
}

#[test]
fn a_group_is_joined_by_a_ladder_and_not_without_one() {
    let slabs = [floor([-4.0, 0.0], [-4.0, 4.0], 1.5), floor([0.1, 9.0], [-4.0, 4.0], 0.0)];
    let mut world = world_on(&slabs);
    let group = spawn(&mut world, dvec3(-1.0, 0.0, 1.5), 2);
    let agent = stander(&mut world, at(3.0, 0.0));
    world.join_group(agent, group).unwrap();
    let failure = EventKind::JoinFailed { group, agent, reason: JoinFailure::Unreachable };
    assert!(run(&mut world, 10.0).kinds().contains(&failure));

    let mut ladder = LinkDef::new(at(0.6, 3.0), dvec3(-0.5, 3.0, 1.5));
    ladder.seconds = Some(2.0);
    world.add_link(&ladder).unwrap();
    world.join_group(agent, group).unwrap();
    assert_eq!(run(&mut world, 20.0).kinds().last(), Some(&EventKind::Joined { group, agent }));
    assert_formed(&world, group, &slabs[..1], 1.5);
}

#[test]
fn groups_take_the_stairs_together() {
    for size in [2, 3, 4, 6, 9] {
        let mut world = world_on(&house());
        let group = spawn(&mut world, at(-5.0, 3.5), size);
        for (to, slab) in [(dvec3(-5.0, 3.5, 3.0), 4), (at(-5.0, 3.5), 0)] {
            let record = walk(&mut world, group, to, &house(), 60.0);
            assert_formed(&world, group, &house()[slab..=slab], 2.2);
            for frame in &record.frames {
                let gaps = frame.iter().map(|a| {
                    let others = frame.iter().filter(|b| b.id != a.id);
                    others.map(|b| a.position.distance(b.position)).fold(f64::MAX, f64::min)
                });
                assert!(gaps.fold(0.0, f64::max) < 3.0, "one of {size} walks alone");
            }
        }
    }
}

#[test]
fn a_groups_centre_follows_steps_and_a_hill() {
    let steps = (0..10)
        .map(|step| f64::from(step) * 0.3)
        .map(|x| floor([x, x + 0.3], [0.0, 4.0], x * 0.6 + 0.18));
    let rest = [
        floor([-8.0, 0.0], [0.0, 4.0], 0.0),
        Slab { x: [3.0, 8.0], y: [0.0, 4.0], z: [1.8, 4.0] },
        Slab { x: [8.0, 16.0], y: [0.0, 4.0], z: [4.0, 0.0] },
        floor([16.0, 24.0], [0.0, 4.0], 0.0),
    ];
    let slabs: Vec<_> = steps.chain(rest).collect();
    let mut world = world_on(&slabs);
    let group = spawn(&mut world, at(-5.0, 2.0), 3);
    let record = walk(&mut world, group, at(20.0, 2.0), &slabs, 35.0);
    assert!(record.events[0].time < 25.0);
}

#[test]
fn a_triple_walks_abreast_on_a_mesh_whose_inset_leaves_the_room() {
    let street = [floor([-5.0, 30.0], [-0.9, 0.9], 0.0)];
    let mut world = world_with(&piece(&street), 0.3);
    let group = spawn(&mut world, DVec3::ZERO, 3);
    let record = walk(&mut world, group, at(25.0, 0.0), &street, 30.0);
    // Two abreast, or three in a V, would be under 1.2 m across.
    let across = || record.frames[400].iter().map(|it| it.position.y);
    assert!(across().fold(0.0, f64::max) - across().fold(0.0, f64::min) > 1.3);
}

#[test]
fn a_group_waits_for_its_ground_and_outlasts_it() {
    let slope = [Slab { x: [-5.0, 5.0], y: [-5.0, 5.0], z: [-0.5, 1.5] }];
    for neighbour in [None, Some(floor([5.0, 9.0], [-5.0, 5.0], 1.5))] {
        let mut world = neighbour.map_or_else(|| world(1), |slab| world_on(&[slab]));
        let group = spawn(&mut world, DVec3::ZERO, 4);
        assert!(run(&mut world, 2.0).worst_overlap() < 0.002);
        for _ in 0..2 {
            let ground = world.add_ground(&piece(&slope)).unwrap();
            run(&mut world, 5.0);
            assert!(centre(&world, group).distance(DVec3::Z * 0.5) < 1e-9);
            assert_formed(&world, group, &slope, 1.1);
            world.remove_ground(ground).unwrap();
            let record = run(&mut world, 5.0);
            assert!(
                record.most_walked() < 0.01 && record.kinds().is_empty(),
                "{:?}",
                record.kinds()
            );
        }
    }
}

#[test]
fn a_group_beside_the_only_ground_goes_home_when_its_own_comes() {
    let slabs = [floor([1.0, 9.0], [-5.0, 5.0], 0.0), floor([-9.0, 1.0], [-5.0, 5.0], 0.0)];
    let mut world = world_on(&slabs[..1]);
    let group = spawn(&mut world, DVec3::ZERO, 3);
    assert_formed(&world, group, &slabs[..1], 1.6);
    world.restore(&durable_only(&world.save())).unwrap();
    world.add_ground(&piece(&slabs[1..])).unwrap();
    run(&mut world, 10.0);
    assert_eq!(centre(&world, group), DVec3::ZERO);
    assert_formed(&world, group, &slabs, 0.9);
}

#[test]
fn a_walk_ends_when_the_ground_ahead_goes() {
    let slabs = [floor([-5.0, 10.0], [-4.0, 4.0], 0.0), floor([10.0, 30.0], [-4.0, 4.0], 0.0)];
    let mut world = world_on(&slabs[..1]);
    let ahead = world.add_ground(&piece(&slabs[1..])).unwrap();
    let group = spawn(&mut world, DVec3::ZERO, 3);
    world.move_group(group, &[at(25.0, 0.0)]).unwrap();
    run(&mut world, 4.0);
    world.remove_ground(ahead).unwrap();
    let stuck = EventKind::GroupStuck { group, reason: StuckReason::NoRoute };
    assert_eq!(run(&mut world, 10.0).kinds(), [stuck]);
    assert_formed(&world, group, &slabs[..1], 0.9);
}

#[test]
fn a_far_change_leaves_groups_exactly_as_they_were() {
    let frames = |is_changed: bool| {
        let mut world = world_on(&[floor([-9.0, 90.0], [-60.0, 60.0], 0.0)]);
        spawn(&mut world, at(0.0, 9.0), 4);
        let group = spawn(&mut world, DVec3::ZERO, 5);
        world.move_group(group, &[at(80.0, 0.0)]).unwrap();
        let record = run_with(&mut world, 10.0, |world| {
            if is_changed && world.ticks() % 20 == 9 {
                let wall = crate::support::wall(world, &[(20.0, 30.0), (22.0, 30.0)]);
                world.remove_wall(wall).unwrap();
            }
        });
        record.frames
    };
    assert!(frames(true) == frames(false));
}

#[test]
fn a_walk_on_the_stairs_survives_both_parts_of_a_snapshot() {
    let mut world = world_on(&house());
    let (group, to) = (spawn(&mut world, at(-5.0, 3.5), 4), dvec3(-5.0, 3.5, 3.0));
    world.move_group(group, &[to]).unwrap();
    let mut copy = World::new(world.settings()).unwrap();
    for _ in 0..4 {
        copy.restore(&world.save()).unwrap();
        run(&mut world, 2.0);
        run(&mut copy, 2.0);
        assert_eq!(copy.state_hash(), world.state_hash());
    }
    let record = run_with(&mut world, 45.0, |world| {
        if world.ticks() % 61 == 0 {
            world.restore(&durable_only(&world.save())).unwrap();
        }
        world.move_group(group, &[to]).unwrap();
    });
    assert_eq!(record.kinds(), [EventKind::GroupArrived { group }]);
    assert_formed(&world, group, &house()[4..], 1.1);
}
