//! Worlds that are unusual in one way: stacked floors, bodies of very different sizes, a crowd that
//! has left, and many users.

use mingle::{
    AgentDef, AgentId, EventKind, Goal, GroupDef, SpawnDef, UserDef, UserState, World, limits,
};

use crate::costs::plaza;
use crate::support::{apart, at, overlap, run, stander, walker, world};

fn add(world: &mut World, from: (f64, f64), to: (f64, f64), body: (f32, f32)) -> AgentId {
    let mut def = AgentDef::at(at(from.0, from.1));
    (def.traits.radius, def.traits.speed) = body;
    def.goal = Goal::GoTo { to: at(to.0, to.1) };
    world.add_agent(&def).unwrap()
}

#[test]
fn walkers_avoid_each_other_however_many_floors_are_above_them() {
    let mut world = world(0);
    for floor in 0..700 {
        let ends = [-1.5, 1.5].map(|x| at(x, 0.0).with_z(3.0 * f64::from(floor)));
        walker(&mut world, ends[0], ends[1]);
        walker(&mut world, ends[1], ends[0]);
    }
    for _ in 0..210 {
        world.tick().unwrap();
        let poses: Vec<_> = world.poses().collect();
        assert!(poses.chunks(2).all(|pair| apart(pair[0].position, pair[1].position) >= 0.5));
    }
    assert!(world.agents().all(|agent| apart(agent.position, agent.target) < 0.1));
}

#[test]
fn the_widest_body_touches_none_of_thousands_of_the_smallest() {
    let mut world = world(0);
    // The search reads from the south, so those in the giant's way come last.
    let giant = add(&mut world, (0.0, 0.0), (0.0, 9.0), (*limits::RADIUS.end(), 1.3));
    for (x, y) in (-40..=40).flat_map(|x| (-40..=40).map(move |y| (x, y))) {
        let mut def = AgentDef::at(at(x.into(), y.into()) * 0.11);
        def.traits.radius = *limits::RADIUS.start();
        if (2.1..4.4).contains(&def.position.length()) {
            world.add_agent(&def).unwrap();
        }
    }
    assert!(world.agent_count() > 3000);
    for _ in 0..30 {
        world.tick().unwrap();
        let centre = world.agent(giant).unwrap().position;
        assert!(world.poses().skip(1).all(|pose| apart(pose.position, centre) >= 2.05));
    }
}

#[test]
fn a_wide_or_fast_body_far_away_changes_nobodys_walk() {
    let walks = |stranger| {
        let mut world = plaza(200, 20.0);
        add(&mut world, (2000.0, 0.0), (4000.0, 0.0), stranger);
        (0..150).for_each(|_| world.tick().unwrap());
        world.poses().take(200).collect::<Vec<_>>()
    };
    let usual = walks((0.25, 1.3));
    assert!(usual == walks((*limits::RADIUS.end(), 1.3)));
    assert!(usual == walks((0.25, *limits::SPEED.end())));
}

#[test]
fn those_who_are_left_of_a_crowd_walk_on_and_are_saved_and_joined_by_others() {
    let mut world = plaza(2000, 60.0);
    run(&mut world, 1.0);
    let all: Vec<_> = world.poses().map(|pose| pose.agent).collect();
    let (left, gone): (Vec<_>, Vec<_>) = all.iter().zip(0..).partition(|(_, it)| it % 50 == 7);
    gone.iter().for_each(|&(&agent, _)| world.remove_agent(agent).unwrap());
    let before: Vec<_> = world.poses().collect();
    world.tick().unwrap();
    assert!(world.poses().map(|pose| pose.agent).eq(left.iter().map(|&(&agent, _)| agent)));
    assert!(world.poses().zip(before).all(|(now, was)| apart(now.position, was.position) < 0.06));
    assert!(gone.iter().all(|&(&agent, _)| world.remove_agent(agent).is_err()));

    let mut copy = crate::support::world(1);
    copy.restore(&world.save()).unwrap();
    for world in [&mut world, &mut copy] {
        (0..100).for_each(|index| _ = stander(world, at(-5.0, index.into())));
        (0..2400).for_each(|_| world.tick().unwrap());
        let states: Vec<_> = world.agents().collect();
        assert!(overlap(&states) <= 0.0 && states.len() == 140);
        assert!(states.iter().all(|agent| apart(agent.position, agent.target) < 1.0));
    }
    assert_eq!(world.state_hash(), copy.state_hash());
}

#[test]
fn each_of_many_users_is_noticed_by_its_own_group_alone() {
    let (mut world, mut expected) = (world(0), Vec::new());
    for index in 0..60 {
        let centre = at(f64::from(index % 8), f64::from(index / 8)) * 15.0;
        let (group, _) = world.spawn_group(&GroupDef::at(centre), &SpawnDef::of(3)).unwrap();
        expected.push((group, world.add_user(&UserDef::at(centre + at(2.5, 0.0))).unwrap()));
    }
    let changes = |world: &mut World, wanted| {
        let found = run(world, 1.0).kinds().into_iter().filter_map(|kind| match kind {
            EventKind::UserState { group, user, state } if state == wanted => Some((group, user)),
            _ => None,
        });
        found.collect::<Vec<_>>()
    };
    assert_eq!(changes(&mut world, UserState::Gazing), expected);
    expected.iter().for_each(|&(_, user)| world.move_user(user, at(900.0, 0.0), 0.0).unwrap());
    assert_eq!(changes(&mut world, UserState::Idle), expected);
}
