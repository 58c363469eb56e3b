//! Orders that are given on every frame, and goals that cannot be reached.

use mingle::{AgentDef, EventKind, Goal, Routing, StuckReason, WallKind};

use crate::meshes::arrivals;
use crate::support::{Dice, apart, at, run, run_with, stander, walker, wall, world};

#[test]
fn the_same_goal_on_every_tick_changes_nothing() {
    let area = mingle::Area::Box { min: [-6.0; 2].into(), max: [6.0; 2].into() };
    let to = at(4.0, 0.0);
    for goal in [
        Goal::Stay,
        Goal::GoTo { to },
        Goal::Gather { at: to, radius: 2.0 },
        Goal::Wander { area },
        Goal::Mingle { area },
    ] {
        let hashes = [false, true].map(|repeats| {
            let mut world = world(1);
            wall(&mut world, &[(0.0, -2.0), (0.0, 3.0)]);
            let agents = [-4.0, -5.0]
                .map(|x| world.add_agent(&AgentDef::at(at(x, x / 4.0)).with_goal(goal)).unwrap());
            run_with(&mut world, 30.0, |world| {
                agents
                    .iter()
                    .filter(|_| repeats)
                    .for_each(|&agent| world.set_goal(agent, goal).unwrap());
            });
            world.state_hash()
        });
        assert_eq!(hashes[0], hashes[1], "{goal:?}");
    }
}

#[test]
fn a_goal_that_is_led_round_two_walls_is_followed() {
    for ticks in [1, 4, 15, 45] {
        let mut world = world(1);
        wall(&mut world, &[(0.0, -2.0), (0.0, 3.0)]);
        wall(&mut world, &[(3.0, 4.0), (9.0, 4.0)]);
        let agent = walker(&mut world, at(-4.0, 0.0), at(6.0, 0.0));
        let goal_at = |time: f64| at(6.0, 0.0).lerp(at(6.0, 8.0), (time / 6.0).min(1.0));
        let record = run_with(&mut world, 16.0, |world| {
            if world.ticks() % ticks == 0 {
                world.set_goal(agent, Goal::GoTo { to: goal_at(world.time()) }).unwrap();
            }
        });
        assert_eq!(record.kinds(), [EventKind::Arrived { agent }], "every {ticks} ticks");
        assert!(apart(world.agent(agent).unwrap().position, at(6.0, 8.0)) < 0.05);
    }
}

#[test]
fn a_swaying_goal_asks_the_host_for_few_routes() {
    let (mut world, mut def) = (world(1), AgentDef::at(at(-4.0, 0.0)));
    def.routing = Routing::Host;
    wall(&mut world, &[(0.0, -2.0), (0.0, 3.0)]);
    let agent = world.add_agent(&def).unwrap();
    let (mut asked, mut answer) = (0, None);
    for tick in 0..270 {
        let to = at(4.0, 0.3 * (f64::from(tick) / 30.0).sin());
        world.set_goal(agent, Goal::GoTo { to }).unwrap();
        world.tick().unwrap();
        if let Some((_, to)) = answer.take_if(|&mut (due, _)| tick >= due) {
            let is_past = world.agent(agent).unwrap().position.x > 0.0;
            world.set_route(agent, &[at(0.0, -2.5), to][usize::from(is_past)..]).unwrap();
        }
        for event in world.drain_events() {
            if let EventKind::RouteWanted { to, .. } = event.kind {
                (asked, answer) = (asked + 1, Some((tick + 5, to)));
            }
        }
        if apart(world.agent(agent).unwrap().position, to) < 0.3 {
            assert!(asked <= 2, "{asked}");
            return;
        }
    }
    panic!("the agent is still at {}", world.agent(agent).unwrap().position);
}

#[test]
fn a_standing_agent_walks_the_route_that_it_is_given() {
    let mut world = world(1);
    let agent = stander(&mut world, at(0.0, 0.0));
    run(&mut world, 1.0);
    world.set_route(agent, &[at(0.0, 4.0), at(4.0, 4.0)]).unwrap();
    let record = run(&mut world, 10.0);
    assert_eq!(record.kinds(), [EventKind::Arrived { agent }]);
    assert!(record.of(agent).any(|state| apart(state.position, at(0.0, 4.0)) < 0.7));
    world.set_route(agent, &[at(9.0, 4.0)]).unwrap();
    run(&mut world, 6.0);
    world.set_goal(agent, Goal::GoTo { to: at(4.0, 4.0) }).unwrap();
    assert_eq!(arrivals(&run(&mut world, 8.0)).len(), 1);
}

#[test]
fn an_agent_sent_onto_a_table_walks_up_to_it_and_says_so_once() {
    let mut world = world(1);
    world
        .add_wall(
            WallKind::Unwalkable,
            &[at(9.0, -1.5), at(11.0, -1.5), at(11.0, 1.5), at(9.0, 1.5)],
        )
        .unwrap();
    let agent = walker(&mut world, at(0.0, 0.0), at(9.9, 0.0));
    let record = run_with(&mut world, 20.0, |world| {
        world.set_goal(agent, Goal::GoTo { to: at(9.9, 0.1 * world.time().sin()) }).unwrap();
    });
    assert_eq!(record.kinds(), [EventKind::Stuck { agent, reason: StuckReason::NoRoute }]);
    assert!(
        record.events[0].time > 6.0
            && apart(world.agent(agent).unwrap().position, at(8.75, 0.0)) < 0.15
    );
}

#[test]
fn a_crowd_that_is_shut_out_comes_to_rest_and_each_reports_once() {
    for seed in 0..3 {
        let (mut world, mut dice) = (world(seed), Dice::seeded(seed));
        wall(&mut world, &[(-3.0, -3.0), (3.0, -3.0), (3.0, 3.0), (-3.0, 3.0), (-3.0, -3.0)]);
        for spot in dice.scatter(40, at(-25.0, -15.0), at(-6.0, 15.0), 0.8) {
            walker(&mut world, spot, at(-1.0, 0.0));
        }
        let reasons = run(&mut world, 70.0).kinds();
        assert_eq!(reasons.len(), 40, "seed {seed}: {reasons:?}");
        assert!(
            reasons
                .iter()
                .all(|it| matches!(it, EventKind::Stuck { reason: StuckReason::NoRoute, .. }))
        );
        assert_eq!(run(&mut world, 5.0).most_walked(), 0.0);
    }
}
