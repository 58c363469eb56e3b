//! Doors, streamed ground, and the budget for routes.

use mingle::glam::DVec3;
use mingle::{AgentId, AgentStatus, EventKind, Goal, StuckReason, UserDef, World};

use crate::meshes::{arrivals, floor, piece, world_on};
use crate::support::{at, run, run_with, stander, walker, wall, world};

/// A room round the origin, and the door in its east wall.
fn room(world: &mut World) -> mingle::WallId {
    wall(world, &[(4.0, 0.6), (4.0, 4.0), (-4.0, 4.0), (-4.0, -4.0), (4.0, -4.0), (4.0, -0.6)]);
    wall(world, &[(4.0, -0.6), (4.0, 0.6)])
}

/// Houses 6 m wide and 10 m apart, in so many rows and columns.
fn town(side: u8) -> World {
    let mut world = world(1);
    for (x, y) in
        (0..side).flat_map(|x| (0..side).map(move |y| (f64::from(x) * 10.0, f64::from(y) * 10.0)))
    {
        wall(
            &mut world,
            &[
                (x + 2.0, y + 2.0),
                (x + 8.0, y + 2.0),
                (x + 8.0, y + 8.0),
                (x + 2.0, y + 8.0),
                (x + 2.0, y + 2.0),
            ],
        );
    }
    world
}

fn has_route(world: &World, agent: AgentId) -> bool {
    !world.route(agent).unwrap().is_empty()
}

#[test]
fn an_agent_waits_at_a_shut_door_and_goes_on_when_it_opens() {
    let mut world = world(1);
    let door = room(&mut world);
    let agent = walker(&mut world, at(0.0, 2.0), at(9.0, 0.0));
    assert_eq!(
        run(&mut world, 8.0).kinds(),
        [EventKind::Stuck { agent, reason: StuckReason::NoRoute }]
    );
    let record = run_with(&mut world, 8.0, |world| world.set_wall_open(door, true).unwrap());
    assert_eq!(record.kinds(), [EventKind::Arrived { agent }]);
    assert!(world.walls().any(|wall| wall.id == door && wall.is_open));
}

#[test]
fn a_door_that_slides_on_every_tick_is_passed_once_the_gap_is_wide_enough() {
    let mut world = world(1);
    let door = room(&mut world);
    let agent = walker(&mut world, at(2.0, 0.0), at(9.0, 0.0));
    let record = run_with(&mut world, 16.0, |world| {
        let gap = (world.time() / 8.0).min(1.2);
        world.move_wall(door, &[at(4.0, gap - 0.6), at(4.0, gap + 0.6)]).unwrap();
    });
    assert_eq!(
        record.kinds(),
        [EventKind::Stuck { agent, reason: StuckReason::NoRoute }, EventKind::Arrived { agent }]
    );
    assert!(record.of(agent).take(4 * 30).all(|state| state.position.x < 4.0));
}

#[test]
fn a_door_that_opens_off_the_route_is_taken_if_it_saves_a_detour() {
    let mut world = world(1);
    wall(&mut world, &[(0.0, -30.0), (0.0, -1.0)]);
    wall(&mut world, &[(0.0, 1.0), (0.0, 30.0)]);
    let door = wall(&mut world, &[(0.0, -1.0), (0.0, 1.0)]);
    walker(&mut world, at(-12.0, 0.0), at(12.0, 0.0));
    run(&mut world, 1.0);
    world.set_wall_open(door, true).unwrap();
    assert_eq!(arrivals(&run(&mut world, 22.0)).len(), 1);
}

#[test]
fn a_change_far_away_leaves_walkers_and_the_stuck_exactly_as_they_were() {
    let positions = [false, true].map(|toggles| {
        let mut world = town(6);
        let door = wall(&mut world, &[(200.0, 0.0), (200.0, 1.0)]);
        for index in 0..12 {
            let to = if index % 2 == 0 { at(25.0, 25.0) } else { at(50.0, 4.0 * f64::from(index)) };
            walker(&mut world, at(0.0, 4.0 * f64::from(index)), to);
        }
        let record = run_with(&mut world, 70.0, |world| {
            world.set_wall_open(door, toggles && world.ticks() % 2 == 1).unwrap();
        });
        (record.frames, record.events)
    });
    assert!(positions[0] == positions[1] && positions[0].1.len() == 12);
}

#[test]
fn agents_wait_for_streamed_ground_and_stop_when_it_goes() {
    let mut world = world_on(&[floor([0.0, 8.0], [0.0, 8.0], 0.0)]);
    let (near, far) = (
        walker(&mut world, at(1.0, 4.0), at(23.0, 2.0)),
        walker(&mut world, at(20.0, 6.0), at(2.0, 6.0)),
    );
    assert_eq!(run(&mut world, 9.0).kinds().len(), 2);
    assert_eq!(world.agent(far).unwrap().position, at(20.0, 6.0));
    let middle = world.add_ground(&piece(&[floor([8.0, 16.0], [0.0, 8.0], 0.0)])).unwrap();
    world.add_ground(&piece(&[floor([16.0, 24.0], [0.0, 8.0], 0.3)])).unwrap();
    assert_eq!(arrivals(&run(&mut world, 18.0)).len(), 2);

    world.set_goal(near, Goal::GoTo { to: at(2.0, 2.0) }).unwrap();
    run(&mut world, 2.0);
    world.remove_ground(middle).unwrap();
    assert_eq!(
        run(&mut world, 9.0).kinds(),
        [EventKind::Stuck { agent: near, reason: StuckReason::NoRoute }]
    );
    assert!(world.agent(near).unwrap().position.distance(DVec3::new(16.25, 2.0, 0.3)) < 0.1);
}

#[test]
fn a_small_budget_delays_a_long_route_and_never_fails_it() {
    let ticks = [16, 8_000].map(|budget| {
        let mut world = town(12);
        world.set_route_budget(budget).unwrap();
        let agent = walker(&mut world, at(0.0, 5.0), at(120.0, 115.0));
        (1..)
            .find(|_| run(&mut world, 1.0 / 30.0).events.is_empty() && has_route(&world, agent))
            .unwrap()
    });
    assert!(ticks[0] > 5 && ticks[0] < 200 && ticks[1] == 1, "{ticks:?}");
}

#[test]
fn a_short_search_does_not_wait_for_long_ones() {
    let mut world = town(24);
    wall(&mut world, &[(245.0, -400.0), (245.0, 400.0)]);
    world.set_route_budget(400).unwrap();
    let long: Vec<_> =
        (0..4).map(|y| walker(&mut world, at(0.0, 5.0 + f64::from(y)), at(250.0, 5.0))).collect();
    run(&mut world, 1.0);
    let short = walker(&mut world, at(101.0, 105.0), at(109.0, 105.0));
    run(&mut world, 0.1);
    assert!(has_route(&world, short) && !has_route(&world, long[3]));
}

#[test]
fn an_agent_near_a_user_gets_its_route_first() {
    let mut world = town(12);
    world.set_route_budget(100).unwrap();
    let agents: Vec<_> = (0..12)
        .map(|row| f64::from(row) * 10.0 + 5.0)
        .map(|y| walker(&mut world, at(1.0, y), at(29.0, y)))
        .collect();
    world.add_user(&UserDef::at(at(0.0, 132.0))).unwrap();
    run(&mut world, 0.07);
    assert!(has_route(&world, agents[11]) && !has_route(&world, agents[10]));
}

#[test]
fn pending_work_can_be_finished_without_time_passing() {
    let mut world = town(12);
    world.set_route_budget(16).unwrap();
    let agents: Vec<_> = (0..12)
        .map(|row| walker(&mut world, at(1.0, f64::from(row) * 10.0 + 5.0), at(119.0, 5.0)))
        .collect();
    let idler = stander(&mut world, at(-5.0, 0.0));
    world.finish_pending_work();
    assert!(world.ticks() == 0 && agents.iter().all(|&agent| has_route(&world, agent)));
    assert_eq!(world.agent(idler).unwrap().status, AgentStatus::Idle);
}
