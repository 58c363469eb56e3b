//! Groups that are sent somewhere.

use mingle::glam::DVec3;
use mingle::{AgentState, EventKind, GroupId, GroupSettings, StuckReason, WallKind, World};

use crate::setting::*;
use crate::support::*;

/// Sends a group off, and holds it to arriving once, whole and in a ring.
fn walk(world: &mut World, group: GroupId, waypoints: &[DVec3], seconds: f64) -> Record {
    world.move_group(group, waypoints).unwrap();
    let record = run(world, seconds);
    let state = world.group(group).unwrap();
    assert_eq!(
        record.kinds(),
        [EventKind::GroupArrived { group }],
        "{} members",
        state.members.len()
    );
    assert_eq!(Some(&state.position), waypoints.last());
    assert!(ring_error(world, group) < 0.05, "{} members", state.members.len());
    assert!(record.worst_overlap() < 0.002 && record.worst_wall_depth(world) < 0.002);
    record
}

/// The frames in which everybody is between two values of x, each sorted from right to left.
fn between(record: &Record, from: f64, to: f64) -> Vec<Vec<AgentState>> {
    let is_there =
        |frame: &&Vec<AgentState>| frame.iter().all(|it| (from..to).contains(&it.position.x));
    let mut frames: Vec<_> = record.frames.iter().filter(is_there).cloned().collect();
    frames.iter_mut().for_each(|frame| frame.sort_by(|a, b| a.position.y.total_cmp(&b.position.y)));
    frames
}

fn breadth(frame: &[AgentState]) -> f64 {
    frame[frame.len() - 1].position.y - frame[0].position.y
}

fn trail(triple: &[AgentState]) -> f64 {
    triple[0].position.x.midpoint(triple[2].position.x) - triple[1].position.x
}

fn spread(frame: &[AgentState]) -> f64 {
    most(frame.iter().map(|it| it.position.x)) - least(frame.iter().map(|it| it.position.x))
}

#[test]
fn pairs_and_triples_walk_as_real_ones_do() {
    // ETH and UCY for the shapes; Moussaïd et al. 2010 for the speeds.
    for (size, rate) in [(2, 30), (3, 30), (4, 30), (2, 10), (3, 120)] {
        let mut world = world_at(rate, 0);
        let (group, _) = ring(&mut world, size);
        let frames = between(&walk(&mut world, group, &[at(30.0, 0.0)], 35.0), 8.0, 26.0);
        let (name, real) = (format!("{size} walking"), 1.26 - 0.04 * size as f64);
        let speeds = frames.iter().flatten().map(|it| it.velocity.length().into());
        within(&format!("{name}: speed"), median(speeds), real - 0.03..=real + 0.03);
        let spacing = median(frames.iter().map(|it| breadth(it))) / (size - 1) as f64;
        within(&format!("{name}: spacing"), spacing, 0.69..=0.79);
        match size {
            2 => within("pair: stagger", most(frames.iter().map(|it| spread(it))), 0.0..=0.1),
            3 => within("triple: trail", median(frames.iter().map(|it| trail(it))), 0.13..=0.23),
            _ => {}
        }
    }
}

#[test]
fn a_triple_closes_into_a_v_and_then_a_file() {
    let through = |width: f64| {
        let mut world = world(0);
        corridor(&mut world, 6.0, 20.0, width);
        let (group, _) = ring(&mut world, 3);
        between(&walk(&mut world, group, &[at(28.0, 0.0)], 40.0), 10.0, 18.0)
    };
    within("V: trail", median(through(1.9).iter().map(|it| trail(it))), 0.3..=0.6);
    let file = through(1.0);
    within("file: breadth", median(file.iter().map(|it| breadth(it))), 0.0..=0.2);
    within("file: length", median(file.iter().map(|it| spread(it))), 1.5..=2.5);
}

#[test]
fn groups_go_through_a_door_and_form_again() {
    for (size, door) in [2, 3, 4, 6, 10].into_iter().flat_map(|size| [0.0, 4.0].map(|y| (size, y)))
    {
        let mut world = world(0);
        wall(&mut world, &[(8.0, -30.0), (8.0, door - 0.5)]);
        wall(&mut world, &[(8.0, door + 0.5), (8.0, 30.0)]);
        let (group, _) = ring(&mut world, size);
        let record = walk(&mut world, group, &[at(18.0, 0.0)], 45.0);
        within(
            &format!("{size} through a door at {door}: seconds"),
            record.events[0].time,
            12.0..=20.0 + size as f64,
        );
    }
}

#[test]
fn a_group_waits_for_a_straggler() {
    let mut world = world(0);
    let (group, members) = ring(&mut world, 3);
    world.move_group(group, &[at(30.0, 0.0)]).unwrap();
    pass(&mut world, 5.0);
    let (held_at, centre) = (position(&world, members[0]), world.group(group).unwrap().position);
    run_with(&mut world, 8.0, |world| world.teleport_agent(members[0], held_at, 0.0).unwrap());
    within("metres gone on", apart(world.group(group).unwrap().position, centre), 0.5..=3.5);
    assert_eq!(run(&mut world, 35.0).kinds(), [EventKind::GroupArrived { group }]);
    assert!(ring_error(&world, group) < 0.05);
}

#[test]
fn a_group_keeps_to_its_slowest_members_pace_and_to_its_waypoints() {
    let mut world = world(0);
    let (group, members) = ring(&mut world, 4);
    let mut traits = world.traits(members[0]).unwrap();
    traits.speed = 0.7;
    world.set_traits(members[0], &traits).unwrap();
    let record = walk(&mut world, group, &[at(8.0, 0.0), at(8.0, 8.0), at(0.0, 8.0)], 60.0);
    assert!(record.of(members[1]).any(|it| apart(it.position, at(8.0, 8.0)) < 1.5));
    assert!(most(record.frames.iter().map(|it| spread(it))) < 3.0);
}

#[test]
fn a_walking_group_goes_round_a_standing_one() {
    for (size, aside) in [(2, 0.0), (3, 0.6), (6, -0.3)] {
        let mut world = world(0);
        let (group, members) = ring(&mut world, size);
        let (other, _) = ring_with(&mut world, at(12.0, aside), 6, GroupSettings::default());
        let record = walk(&mut world, group, &[at(24.0, 0.0)], 40.0);
        let states = members.iter().flat_map(|&member| record.of(member));
        let nearest = least(states.map(|it| apart(it.position, at(12.0, aside))));
        within("metres outside the ring", nearest - radius(&world, other), 0.4..=1.2);
    }
}

#[test]
fn two_walking_groups_pass_each_other() {
    let mut world = world(0);
    corridor(&mut world, -5.0, 25.0, 4.0);
    let groups =
        [0.0, 20.0].map(|x| ring_with(&mut world, at(x, 0.0), 3, GroupSettings::default()).0);
    world.move_group(groups[0], &[at(20.0, 0.0)]).unwrap();
    world.move_group(groups[1], &[ORIGIN]).unwrap();
    let arrivals = run(&mut world, 35.0).times(|it| matches!(it, EventKind::GroupArrived { .. }));
    within("seconds to pass head-on", arrivals[1], 15.0..=25.0);
    assert!(groups.iter().all(|&group| ring_error(&world, group) < 0.05));
}

#[test]
fn members_come_and_go_and_walls_appear_on_the_way() {
    let mut world = world(0);
    let (group, members) = ring(&mut world, 3);
    let guest = stander(&mut world, at(10.0, 6.0));
    world.move_group(group, &[at(30.0, 0.0)]).unwrap();
    world.join_group(guest, group).unwrap();
    pass(&mut world, 4.0);
    world.remove_agent(members[1]).unwrap();
    wall(&mut world, &[(18.0, -3.0), (18.0, 3.0)]);
    let joined = EventKind::Joined { group, agent: guest };
    assert_eq!(run(&mut world, 45.0).kinds()[1..], [joined, EventKind::GroupArrived { group }]);
    assert!(ring_error(&world, group) < 0.05);
}

#[test]
fn a_group_with_no_way_says_so_and_stays() {
    let mut world = world(0);
    block(&mut world, WallKind::Solid, at(10.0, 0.0), 4.0);
    let (group, _) = ring(&mut world, 3);
    for (to, reason) in
        [(at(8.4, 0.0), StuckReason::NoRoute), (DVec3::Z * 3.0, StuckReason::OtherFloor)]
    {
        world.move_group(group, &[to]).unwrap();
        let record = run(&mut world, 3.0);
        assert_eq!(record.kinds(), [EventKind::GroupStuck { group, reason }]);
        assert!(record.most_walked() < 0.02);
    }
}

#[test]
fn a_group_sent_to_a_table_stands_round_it() {
    let mut world = world(0);
    block(&mut world, WallKind::Unwalkable, at(10.0, 0.0), 0.8);
    let (group, _) = ring(&mut world, 4);
    walk(&mut world, group, &[at(10.0, 0.0)], 25.0);
}
