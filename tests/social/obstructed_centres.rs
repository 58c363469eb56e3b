//! Groups whose centre is where nobody can stand: on a table, or on a wall.

use mingle::glam::DVec3;
use mingle::{EventKind, Goal, GroupId, GroupSettings, WallKind, World};

use crate::setting::*;
use crate::support::*;

/// Walls through the origin: short, long, aslant, with a joint, with a corner, and ending there.
const WALLS: [&[(f64, f64)]; 6] = [
    &[(0.0, -3.0), (0.0, 3.0)],
    &[(0.0, -50.0), (0.0, 50.0)],
    &[(-0.7, -2.1), (1.1, 3.3)],
    &[(0.0, -3.0), (0.0, 0.0), (0.0, 3.0)],
    &[(-3.0, 3.0), (0.0, 0.0), (-3.0, -3.0)],
    &[(0.0, 0.0), (0.0, 3.0)],
];

/// Everybody is on a slot near the centre.
#[track_caller]
fn assert_formed(world: &World, group: GroupId, reach: f64, case: &str) {
    let (centre, points) = (world.group(group).unwrap().position, positions(world, group));
    assert!(furthest_from_slot(world) < 0.05, "{case}: {points:?}");
    assert!(points.iter().all(|&it| apart(it, centre) < reach), "{case}: {points:?}");
}

/// The group arrives with nobody stuck on the way.
#[track_caller]
fn assert_walks(world: &mut World, group: GroupId, waypoints: &[DVec3], case: &str) {
    world.move_group(group, waypoints).unwrap();
    assert_eq!(run(world, 35.0).kinds(), [EventKind::GroupArrived { group }], "{case}");
    assert_formed(world, group, 3.0, case);
}

fn sides(world: &World, group: GroupId) -> Vec<f64> {
    positions(world, group).iter().map(|it| it.x.signum()).collect()
}

#[test]
fn a_group_walks_from_table_to_table() {
    for (size, side) in (2..=6).flat_map(|size| [0.6, 1.2, 1.8, 3.0].map(|side| (size, side))) {
        for degrees in [0.0, 50.0, 180.0, 270.0] {
            let (mut world, other) = (world(0), polar(10.0, degrees));
            block(&mut world, WallKind::Unwalkable, ORIGIN, side);
            block(&mut world, WallKind::Unwalkable, other, side);
            let (group, _) = ring(&mut world, size);
            pass(&mut world, 3.0);
            let case = format!("{size} at tables of {side} m, {degrees}°");
            assert_walks(&mut world, group, &[other], &case);
            assert_walks(&mut world, group, &[ORIGIN, -other / 2.0], &case);
        }
    }
}

#[test]
fn a_group_walks_to_a_table_against_a_wall_and_is_joined_there() {
    for (size, y) in (2..=5).flat_map(|size| [-0.3, 0.0, 0.3].map(|y| (size, y))) {
        let mut world = world(0);
        block(&mut world, WallKind::Unwalkable, ORIGIN, 1.2);
        wall(&mut world, &[(-9.0, -0.6), (9.0, -0.6)]);
        let (group, _) = ring_with(&mut world, at(3.0, 8.0), size, GroupSettings::default());
        let case = format!("{size} at {y}");
        assert_walks(&mut world, group, &[at(0.0, y)], &case);
        let guest = stander(&mut world, at(1.0, -3.0));
        world.join_group(guest, group).unwrap();
        assert_eq!(run(&mut world, 30.0).kinds(), [EventKind::Joined { group, agent: guest }]);
        assert_walks(&mut world, group, &[at(-3.0, 8.0)], &case);
    }
}

#[test]
fn a_walking_group_goes_on_when_its_ground_becomes_unwalkable() {
    for side in [0.4, 4.0] {
        let mut world = world(0);
        let (group, _) = ring(&mut world, 4);
        world.move_group(group, &[at(15.0, 0.0)]).unwrap();
        pass(&mut world, 4.0);
        let centre = world.group(group).unwrap().position;
        block(&mut world, WallKind::Unwalkable, centre, side);
        assert_eq!(run(&mut world, 30.0).kinds(), [EventKind::GroupArrived { group }], "{side} m");
    }
}

#[test]
fn a_group_spawned_on_a_wall_forms_beside_it() {
    for (points, size) in WALLS.into_iter().flat_map(|it| [2, 3, 5].map(|size| (it, size))) {
        let mut world = world(0);
        wall(&mut world, points);
        let (group, _) = ring(&mut world, size);
        let (record, case) = (run(&mut world, 8.0), format!("{size} on {points:?}"));
        assert!(record.kinds().is_empty() && record.worst_wall_depth(&world) < 0.002, "{case}");
        assert!(record.worst_overlap() < 0.002, "{case}");
        assert_formed(&world, group, 2.0, &case);
    }
}

#[test]
fn a_group_on_a_wall_forms_on_its_members_side_and_is_joined_there() {
    for (points, side) in WALLS.into_iter().flat_map(|it| [-1.0, 1.0].map(|side| (it, side))) {
        let mut world = world(0);
        wall(&mut world, points);
        let from = [at(5.0 * side, -0.5), at(5.0 * side, 0.5)];
        let group = gathered(&mut world, ORIGIN, &from, GroupSettings::default());
        let guest = stander(&mut world, at(9.0 * side, 0.0));
        world.join_group(guest, group).unwrap();
        pass(&mut world, 20.0);
        let case = format!("side {side} of {points:?}");
        assert_eq!(world.agent(guest).unwrap().group, Some(group), "{case}");
        assert_formed(&world, group, 2.0, &case);
        assert!(positions(&world, group).iter().sum::<DVec3>().x * side > -0.5, "{case}");
    }
}

#[test]
fn a_joiner_goes_round_a_wall_that_the_centre_is_on_or_close_to() {
    for x in [0.0, 0.0005, 0.05, 0.2] {
        let mut world = world(0);
        wall(&mut world, WALLS[0]);
        let from = [at(2.0, -1.0), at(2.0, 1.0)];
        let group = gathered(&mut world, at(x, 0.0), &from, GroupSettings::default());
        let guest = stander(&mut world, at(-4.0, 0.0));
        world.join_group(guest, group).unwrap();
        pass(&mut world, 25.0);
        assert_eq!(sides(&world, group), [1.0; 3], "{x} m off");
    }
}

#[test]
fn an_empty_group_on_a_wall_is_joined_from_either_side() {
    for side in [-1.0, 1.0] {
        let mut world = world(0);
        wall(&mut world, WALLS[1]);
        let group = group_of(&mut world, ORIGIN, &[], GroupSettings::default());
        let guest = stander(&mut world, at(6.0 * side, 2.0));
        world.join_group(guest, group).unwrap();
        pass(&mut world, 15.0);
        assert_eq!(sides(&world, group), [side]);
    }
}

#[test]
fn a_mingler_joins_a_group_on_a_wall() {
    let mut world = world(0);
    wall(&mut world, &[(5.0, -50.0), (5.0, 50.0)]);
    gathered(&mut world, at(5.0, 5.0), &[at(4.0, 4.0), at(4.0, 6.0)], GroupSettings::default());
    let guest = roamer(&mut world, at(1.0, 2.0), Goal::Mingle { area: square(10.0) });
    assert!(run(&mut world, 60.0).of(guest).any(|it| it.group.is_some()));
}

#[test]
fn a_ring_that_a_new_wall_halves_gathers_on_one_side() {
    for size in 2..=6 {
        let mut world = world(0);
        let (group, _) = ring(&mut world, size);
        pass(&mut world, 1.0);
        wall(&mut world, WALLS[0]);
        pass(&mut world, 25.0);
        assert_formed(&world, group, 2.0, &format!("{size} members"));
        assert_eq!(sides(&world, group).iter().sum::<f64>().abs(), size as f64);
    }
}

#[test]
fn groups_on_one_wall_keep_to_their_own_ground() {
    let mut world = world(0);
    wall(&mut world, WALLS[1]);
    let groups = [-1.0, 1.0].map(|y| {
        let from = [2.0, 3.0, 4.0].map(|x| at(x, 3.0 * y));
        gathered(&mut world, at(0.0, 0.8 * y), &from, GroupSettings::default())
    });
    pass(&mut world, 20.0);
    groups.into_iter().for_each(|group| assert_formed(&world, group, 2.0, "neighbours"));
    assert!(positions(&world, groups[0]).iter().all(|it| it.y < -0.3));
    assert!(positions(&world, groups[1]).iter().all(|it| it.y > 0.3));
}

#[test]
fn a_group_walks_to_a_wall_and_away_again() {
    for (points, side) in WALLS.into_iter().flat_map(|it| [-1.0, 1.0].map(|side| (it, side))) {
        let (mut world, home) = (world(0), at(9.0 * side, 1.0));
        wall(&mut world, points);
        let (group, _) = ring_with(&mut world, home, 3, GroupSettings::default());
        let case = format!("side {side} of {points:?}");
        assert_walks(&mut world, group, &[ORIGIN], &case);
        assert_walks(&mut world, group, &[home], &case);
    }
}
