//! Joining and leaving.

use mingle::glam::DVec3;
use mingle::{EventKind, Goal, GroupDef, GroupSettings, JoinFailure, WallKind};

use crate::setting::*;
use crate::support::*;

#[test]
fn a_joiner_belongs_from_the_join_distance_and_the_ring_opens() {
    let mut world = world(0);
    let (group, _) = ring(&mut world, 3);
    let (before, agent) = (radius(&world, group), stander(&mut world, at(9.0, 1.0)));
    world.join_group(agent, group).unwrap();
    assert_eq!(world.agent(agent).unwrap().joining, Some(group));
    let record = run(&mut world, 15.0);
    assert_eq!(record.kinds(), [EventKind::Joined { group, agent }]);
    let joined = record.of(agent).find(|state| state.group.is_some()).unwrap();
    within("metres from the ring", joined.position.length() - before, 0.88..=1.0);
    assert!(ring_error(&world, group) < 0.05);
}

#[test]
fn a_leaver_stays_where_it_is_and_the_ring_closes() {
    let mut world = world(0);
    let (group, members) = ring(&mut world, 6);
    let (agent, spot) = (members[0], position(&world, members[0]));
    world.leave_group(agent).unwrap();
    assert_eq!(world.group(group).unwrap().members, &members[1..]);
    assert_eq!(run(&mut world, 8.0).kinds(), [EventKind::Left { group, agent }]);
    assert!(ring_error(&world, group) < 0.05);
    assert!(apart(position(&world, agent), spot) < 0.01);
}

#[test]
fn a_goal_or_another_group_takes_a_member_out() {
    let mut world = world(0);
    let (group, members) = ring(&mut world, 2);
    let other = world.add_group(&GroupDef::at(at(8.0, 0.0))).unwrap();
    world.set_goal(members[0], Goal::Stay).unwrap();
    world.join_group(members[1], other).unwrap();
    let left = |agent| EventKind::Left { group, agent };
    let joined = EventKind::Joined { group: other, agent: members[1] };
    assert_eq!(run(&mut world, 15.0).kinds(), [left(members[0]), left(members[1]), joined]);
    assert!(world.group(group).unwrap().members.is_empty(), "a placed group outlives its members");
}

#[test]
fn joining_ones_own_group_or_leaving_none_does_nothing() {
    let mut world = world(0);
    let (group, members) = ring(&mut world, 3);
    let loner = walker(&mut world, at(5.0, 0.0), at(9.0, 0.0));
    let before = world.save();
    world.join_group(members[0], group).unwrap();
    world.leave_group(loner).unwrap();
    assert!(world.save() == before);
}

#[test]
fn a_joiner_goes_round_a_wall_before_it_belongs() {
    let mut world = world(0);
    wall(&mut world, &[(1.3, -4.0), (1.3, 4.0)]);
    let (group, _) = ring(&mut world, 3);
    let agent = stander(&mut world, at(1.6, 0.0));
    world.join_group(agent, group).unwrap();
    let record = run(&mut world, 20.0);
    assert!(record.of(agent).find(|it| it.group.is_some()).unwrap().position.x < 1.3);
}

#[test]
fn an_event_says_why_a_join_failed() {
    let mut world = world(0);
    block(&mut world, WallKind::Solid, at(30.0, 0.0), 4.0);
    let (full, _) = ring(&mut world, 32);
    let (shut_in, _) = ring_with(&mut world, at(30.0, 0.0), 2, GroupSettings::default());
    let (upstairs, _) =
        ring_with(&mut world, DVec3::new(20.0, 1.0, 3.0), 2, GroupSettings::default());
    let agent = stander(&mut world, at(20.0, 0.0));
    let unreachable = JoinFailure::Unreachable;
    for (group, reason) in
        [(full, JoinFailure::Full), (upstairs, unreachable), (shut_in, unreachable)]
    {
        world.join_group(agent, group).unwrap();
        assert!(run(&mut world, 10.0).kinds().contains(&EventKind::JoinFailed {
            group,
            agent,
            reason
        }));
        let state = world.agent(agent).unwrap();
        assert_eq!((state.group, state.joining), (None, None));
    }
}

#[test]
fn of_two_who_come_for_the_last_place_the_later_is_turned_away() {
    let mut world = world(0);
    let (group, _) = ring(&mut world, 31);
    let [first, agent] = [at(10.0, 0.0), at(-13.0, 0.0)].map(|spot| stander(&mut world, spot));
    [first, agent].into_iter().for_each(|it| world.join_group(it, group).unwrap());
    let refused = EventKind::JoinFailed { group, agent, reason: JoinFailure::Full };
    assert_eq!(run(&mut world, 15.0).kinds(), [EventKind::Joined { group, agent: first }, refused]);
}

#[test]
fn a_joiner_stops_within_a_second_when_its_goal_is_cleared_or_the_group_removed() {
    for is_removed in [false, true] {
        let mut world = world(0);
        let (group, _) = ring(&mut world, 3);
        let agent = stander(&mut world, at(9.0, 0.0));
        world.join_group(agent, group).unwrap();
        pass(&mut world, 3.0);
        if is_removed { world.remove_group(group) } else { world.set_goal(agent, Goal::Stay) }
            .unwrap();
        let failed = EventKind::JoinFailed { group, agent, reason: JoinFailure::GroupRemoved };
        assert_eq!(run(&mut world, 1.0).kinds().contains(&failed), is_removed);
        assert!(run(&mut world, 10.0).most_walked() < 0.002);
        assert_eq!(world.agent(agent).unwrap().joining, None);
        assert!(is_removed || ring_error(&world, group) < 0.01);
    }
}
