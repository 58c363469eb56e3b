//! How groups take to users.

use std::collections::BTreeSet;

use mingle::UserState::{Gazing, Idle, InGroup, Leaving};
use mingle::glam::DVec3;
use mingle::{AgentId, GazeTarget, GroupSettings, Presence, UserId};

use crate::setting::*;
use crate::support::*;

fn lookers(record: &Record, user: UserId) -> BTreeSet<AgentId> {
    let states = record.frames.iter().flatten();
    states.filter(|it| it.gaze.target == GazeTarget::User(user)).map(|it| it.id).collect()
}

#[test]
fn each_state_has_its_own_lookers() {
    for (seed, rate) in (0..18).zip([10, 30, 120].into_iter().cycle()) {
        let mut world = world_at(rate, seed);
        let (group, mut members) = ring_with(&mut world, ORIGIN, 6, chatty());
        let (rim, bearing) = (radius(&world, group), 17.0 + 60.0 * seed as f64);
        let you = user(&mut world, polar(rim + 2.3, bearing), 0.0);
        let stand = |world: &mut mingle::World, from_ring: f64, facing: f64, seconds: f64| {
            world
                .move_user(you, polar(rim + from_ring, bearing), (bearing + facing) as f32)
                .unwrap();
            let record = run(world, seconds);
            (world.user_state(group, you).unwrap(), lookers(&record, you))
        };
        members.sort_by_key(|&it| (apart(position(&world, it), polar(rim, bearing)) * 1e3) as u32);
        let first = |count: usize| BTreeSet::from_iter(members[..count].iter().copied());
        assert_eq!(stand(&mut world, 2.3, 180.0, 5.0), (Idle, first(0)));
        assert_eq!(stand(&mut world, 2.1, 180.0, 1.5), (Gazing, first(2)));
        assert_eq!(stand(&mut world, 0.5, 140.0, 0.2).0, Gazing);
        assert!(stand(&mut world, 1.1, 180.0, 15.0).1.is_subset(&first(2)));
        assert_eq!(stand(&mut world, 0.9, 180.0, 2.0), (InGroup, first(6)));
        assert_eq!(stand(&mut world, 2.1, 0.0, 10.0), (Leaving, first(0)));
        assert_eq!(stand(&mut world, 2.7, 0.0, 0.1), (Idle, first(0)));
    }
}

#[test]
fn a_pair_is_joined_by_facing_either_member_or_between_them() {
    for facing in (125..=235).step_by(5) {
        let mut world = world(0);
        gathered(&mut world, ORIGIN, &[at(0.0, 0.7), at(0.0, -0.7)], GroupSettings::default());
        let you = user(&mut world, at(1.21, 0.0), facing as f32);
        let aloof = user(&mut world, at(-1.21, 0.0), 70.0);
        let record = run(&mut world, 0.1);
        assert_eq!(record.states_of(you), [Gazing, InGroup], "facing {facing}");
        assert_eq!(record.states_of(aloof), [Gazing]);
    }
}

#[test]
fn a_user_at_the_centre_is_oriented() {
    let mut world = world(0);
    ring(&mut world, 5);
    let [on, off] = [0.09, 0.11].map(|x| user(&mut world, at(x, 0.0), 0.0));
    let record = run(&mut world, 1.0);
    assert_eq!(
        (record.states_of(on), record.states_of(off)),
        (vec![Gazing, InGroup], vec![Gazing])
    );
}

#[test]
fn the_ring_opens_for_a_user_of_any_presence_and_closes_afterwards() {
    for (size, presence) in
        [(2, Presence::Spectator), (4, Presence::BioCrowds), (7, Presence::NormalLife)]
    {
        let mut world = world(0);
        let (group, _) = ring(&mut world, size);
        let (rim, you) = (radius(&world, group), visitor(&mut world, group, 0.6));
        world.set_user_presence(you, presence).unwrap();
        pass(&mut world, 8.0);
        let points = positions(&world, group);
        let place = 360.0 / (size + 1) as f64;
        within(
            "degrees of gap",
            least(points.iter().map(|&it| turn(it, DVec3::X).abs())),
            place - 3.0..=place + 3.0,
        );
        assert!(points.iter().all(|it| (it.length() - rim).abs() < 0.05));
        world.teleport_user(you, at(50.0, 0.0), 180.0).unwrap();
        assert_eq!(run(&mut world, 8.0).states_of(you), [Leaving, Idle]);
        assert!(ring_error(&world, group) < 0.05);
    }
}

#[test]
fn a_ring_can_be_told_not_to_open() {
    let (mut world, mut settings) = (world(0), GroupSettings::default());
    settings.opens_for_users = false;
    let (group, _) = ring_with(&mut world, ORIGIN, 4, settings);
    let you = visitor(&mut world, group, 0.6);
    let record = run(&mut world, 5.0);
    assert_eq!((record.states_of(you), record.most_walked()), (vec![Gazing, InGroup], 0.0));
}

#[test]
fn a_user_who_is_hidden_or_on_another_floor_is_not_noticed() {
    let mut world = world(0);
    let (group, _) = ring(&mut world, 4);
    let upstairs = user(&mut world, DVec3::new(0.0, 1.5, 3.0), -90.0);
    let you = visitor(&mut world, group, 0.9);
    pass(&mut world, 3.0);
    wall(&mut world, &[(1.5, -5.0), (1.5, 5.0)]);
    let record = run(&mut world, 20.0);
    assert_eq!((record.states_of(you), record.states_of(upstairs)), (vec![Leaving, Idle], vec![]));
    assert!(lookers(&record, you).is_empty() && lookers(&record, upstairs).is_empty());
}

#[test]
fn a_machine_winds_down_when_the_members_the_group_or_the_user_go() {
    for what in 0..3 {
        let mut world = world(0);
        let (group, members) = ring(&mut world, 3);
        let you = visitor(&mut world, group, 0.5);
        pass(&mut world, 1.0);
        match what {
            0 => members.into_iter().try_for_each(|member| world.remove_agent(member)),
            1 => world.remove_group(group),
            _ => world.remove_user(you),
        }
        .unwrap();
        assert_eq!(run(&mut world, 1.0).states_of(you), [Leaving, Idle]);
    }
}

#[test]
fn a_swaying_user_keeps_the_same_two_watchers() {
    let mut world = world(0);
    gathered(
        &mut world,
        ORIGIN,
        &[0.0, 90.0, 180.0, 270.0].map(|it| polar(0.99, it)),
        GroupSettings::default(),
    );
    pass(&mut world, 5.0);
    let you = user(&mut world, at(2.8, 0.0), 180.0);
    let record = run_with(&mut world, 30.0, |world| {
        let sway = if world.ticks() / 40 % 2 == 0 { 0.02 } else { -0.02 };
        world.move_user(you, at(2.8, sway), 180.0).unwrap();
    });
    assert_eq!(lookers(&record, you).len(), 2);
}
