//! Rings among walls, furniture, other groups and passers-by.

use mingle::glam::DVec3;
use mingle::{AgentStatus, EventKind, GroupSettings, WallKind};

use crate::setting::*;
use crate::support::*;

#[test]
fn nobody_is_stuck_while_forming_among_furniture() {
    let mut times = Vec::new();
    for (size, seed) in (2..=10).flat_map(|size| (0..100).map(move |seed| (size, seed))) {
        let (mut world, mut dice) = (world(seed), Dice::seeded(seed * 16 + size as u64));
        let settings =
            if seed % 2 == 0 { GroupSettings::default() } else { GroupSettings::natural() };
        let spots = dice.scatter(size + 8, at(-6.0, -6.0), at(6.0, 6.0), 1.9);
        let kinds = [WallKind::Solid, WallKind::Unwalkable].into_iter().cycle();
        for (&spot, kind) in spots[size..].iter().filter(|it| it.length() > 1.0).zip(kinds) {
            block(&mut world, kind, spot, dice.between(0.5, 1.2));
        }
        gathered(&mut world, ORIGIN, &spots[..size], settings);
        pass(&mut world, 1.0);
        while furthest_from_slot(&world) > 0.05 {
            assert!(world.time() < 30.0, "{size} members, seed {seed}");
            pass(&mut world, 0.5);
        }
        times.push(world.time());
    }
    within("median seconds to form among furniture", median(times.clone()), 3.0..=10.0);
    within("most seconds to form among furniture", most(times), 3.0..=25.0);
}

#[test]
fn a_group_beside_a_wall_forms_on_its_own_side() {
    for seed in 0..10 {
        let mut world = world(seed);
        wall(&mut world, &[(-4.0, -0.4), (4.0, -0.4)]);
        let mut from = Dice::seeded(seed).scatter(5, at(-4.0, 1.0), at(4.0, 5.0), 0.55);
        from.push(at(0.0, -2.0));
        let group = gathered(&mut world, ORIGIN, &from, GroupSettings::default());
        assert!(run(&mut world, 25.0).worst_wall_depth(&world) < 0.002);
        let points = positions(&world, group);
        assert!(furthest_from_slot(&world) < 0.05, "seed {seed}");
        assert!(points.iter().all(|it| it.y > -0.15 && (it.length() - 1.4).abs() < 0.05));
        assert!(least(spacings(&points)) > 0.75);
    }
}

#[test]
fn a_group_fits_itself_into_a_corridor() {
    for (size, width) in [(2, 1.0), (3, 1.2), (4, 1.6), (5, 2.0), (6, 2.0), (8, 3.0), (4, 0.8)] {
        let mut world = world(0);
        corridor(&mut world, -20.0, 20.0, width);
        let from: Vec<_> = (0..size).map(|index| at(3.0 + f64::from(index), 0.0)).collect();
        let group = gathered(&mut world, ORIGIN, &from, GroupSettings::default());
        pass(&mut world, 30.0);
        assert!(furthest_from_slot(&world) < 0.05, "{size} members in {width} m");
        assert!(positions(&world, group).iter().all(|it| it.length() < 3.0));
    }
}

#[test]
fn a_ring_follows_walls_that_come_and_go() {
    let mut world = world(0);
    let (group, _) = ring(&mut world, 5);
    let screen = wall(&mut world, &[(-1.5, 0.3), (1.5, 0.3)]);
    pass(&mut world, 20.0);
    assert!(positions(&world, group).iter().all(|it| it.y < 0.05));
    world.remove_wall(screen).unwrap();
    pass(&mut world, 10.0);
    assert!(ring_error(&world, group) < 0.05);
}

#[test]
fn neighbouring_groups_keep_to_their_own_ground() {
    for apart in [0.0, 1.5, 2.2, 3.0] {
        let mut world = world(0);
        let [west, east] = [-1.0, 1.0].map(|side| {
            let from: Vec<_> = (-2..=2).map(|y| at(5.0 * side, y.into())).collect();
            gathered(&mut world, at(side * apart / 2.0, 0.0), &from, GroupSettings::default())
        });
        pass(&mut world, 25.0);
        assert!(furthest_from_slot(&world) < 0.05, "{apart} m apart");
        let all = [positions(&world, west), positions(&world, east)].concat();
        assert!(least(spacings(&all)) > 0.7, "{apart} m apart");
        assert_eq!(run(&mut world, 5.0).most_walked(), 0.0);

        let leavers = world.group(east).unwrap().members.to_vec();
        leavers.into_iter().for_each(|leaver| world.remove_agent(leaver).unwrap());
        pass(&mut world, 10.0);
        assert!(ring_error(&world, west) < 0.05);
    }
}

#[test]
fn a_ring_makes_room_for_one_that_is_spawned_beside_it() {
    let mut world = world(0);
    let (west, _) = ring(&mut world, 6);
    pass(&mut world, 3.0);
    let (east, _) = ring_with(&mut world, at(2.6, 0.0), 6, GroupSettings::default());
    pass(&mut world, 10.0);
    assert!(positions(&world, west).iter().all(|it| it.x < 0.95));
    assert!(positions(&world, east).iter().all(|it| it.x > 1.65));
}

#[test]
fn a_group_stands_round_a_table_and_can_be_joined_there() {
    for (size, side) in [(2, 0.8), (4, 1.2), (5, 2.0), (2, 3.4)] {
        let mut world = world(0);
        block(&mut world, WallKind::Unwalkable, ORIGIN, side);
        let from: Vec<_> = (0..size).map(|index| at(4.0, index.into())).collect();
        let group = gathered(&mut world, ORIGIN, &from, GroupSettings::default());
        let guest = stander(&mut world, at(-9.0, 2.0));
        world.join_group(guest, group).unwrap();
        pass(&mut world, 30.0);
        assert_eq!(world.agent(guest).unwrap().group, Some(group), "a table of {side} m");
        assert!(furthest_from_slot(&world) < 0.05, "a table of {side} m");
        let points = positions(&world, group);
        for point in &points {
            within("metres from the table", point.abs().max_element() - side / 2.0, 0.1..=0.9);
        }
        // Three are too few to surround the largest.
        let lopsidedness = points.iter().sum::<DVec3>().length() / points.len() as f64;
        assert!(side > 3.0 || lopsidedness < 0.3 * side);
    }
}

#[test]
fn a_passer_by_walks_round_a_ring() {
    for (size, aside) in [(2, 0.0), (4, 0.0), (4, 0.4), (6, -0.7), (10, 0.1)] {
        let mut world = world(0);
        let (group, members) = ring(&mut world, size);
        let passer = walker(&mut world, at(aside, -8.0), at(aside, 8.0));
        let record = run(&mut world, 20.0);
        let nearest = least(record.of(passer).map(|it| it.position.length()));
        within("metres outside the ring", nearest - radius(&world, group), 0.3..=1.2);
        assert_eq!(record.kinds(), [EventKind::Arrived { agent: passer }]);
        assert!(members.iter().flat_map(|&it| record.of(it)).all(|it| it.velocity.length() == 0.0));
    }
}

#[test]
fn a_ring_that_fills_a_corridor_makes_way_and_forms_again() {
    for width in [2.6, 2.1] {
        pass_through_a_ring(0, width, GroupSettings::default());
    }
}

#[test]

fn a_close_ring_that_fills_a_narrow_corridor_makes_way() {
    for seed in 0..12 {
        pass_through_a_ring(seed, 1.6, GroupSettings::natural());
    }
}

fn pass_through_a_ring(seed: u64, width: f64, settings: GroupSettings) {
    let mut world = world(seed);
    corridor(&mut world, -20.0, 20.0, width);
    let (group, _) = ring_with(&mut world, ORIGIN, 4, settings);
    pass(&mut world, 3.0);
    let slots = positions(&world, group);
    let passer = walker(&mut world, at(-6.0, 0.0), at(9.0, 0.0));
    while position(&world, passer).x < 1.5 {
        assert!(world.time() < 20.0, "no way through {width} m");
        assert_eq!(run(&mut world, 0.1).kinds(), []);
    }
    pass(&mut world, 5.0);
    let moved = slots.iter().zip(positions(&world, group)).map(|(&slot, now)| apart(slot, now));
    assert!(most(moved) < 0.05, "in {width} m");
    assert!(world.agents().all(|it| it.id == passer || it.status == AgentStatus::Arrived));
}
