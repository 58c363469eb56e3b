//! The outcome of each kind of order.

use mingle::OrderOutcome::{self, Done, Failed, Replaced, Running};
use mingle::{AgentDef, AgentId, Goal, GroupDef, GroupId, SpawnDef, Traits, World};

use crate::setting::square;
use crate::support::{at, run, stander, wall, world};

/// An order that has just been given.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Order(AgentId, u32);

impl Order {
    fn last(world: &World, agent: AgentId) -> Self {
        Self(agent, world.last_order(agent).unwrap())
    }

    fn outcome(self, world: &World) -> OrderOutcome {
        world.order_outcome(self.0, self.1).unwrap()
    }
}

fn give(world: &mut World, agent: AgentId, goal: Goal) -> Order {
    world.set_goal(agent, goal).unwrap();
    Order::last(world, agent)
}

fn go(world: &mut World, agent: AgentId, x: f64, y: f64) -> Order {
    give(world, agent, Goal::GoTo { to: at(x, y) })
}

fn join(world: &mut World, agent: AgentId, group: GroupId) -> Order {
    world.join_group(agent, group).unwrap();
    Order::last(world, agent)
}

/// A pair at the origin, and an agent 6 m from it.
fn pair_and_guest() -> (World, GroupId, AgentId) {
    let mut world = world(1);
    let (group, _) = world.spawn_group(&GroupDef::default(), &SpawnDef::of(2)).unwrap();
    let guest = stander(&mut world, at(6.0, 0.0));
    (world, group, guest)
}

/// A closed pen round (0, 10).
fn pen(world: &mut World) -> mingle::WallId {
    wall(world, &[(-2.0, 8.0), (2.0, 8.0), (2.0, 12.0), (-2.0, 12.0), (-2.0, 8.0)])
}

#[test]
fn a_goal_runs_until_it_is_reached_or_replaced() {
    let (mut world, _, agent) = pair_and_guest();
    assert_eq!(Order(agent, 0).outcome(&world), Done);
    let wander = give(&mut world, agent, Goal::Wander { area: square(10.0) });
    run(&mut world, 30.0);
    assert_eq!(wander.outcome(&world), Running);
    let walk = go(&mut world, agent, 12.0, 12.0);
    assert_eq!([wander, walk].map(|it| it.outcome(&world)), [Replaced, Running]);
    run(&mut world, 20.0);
    let gather = give(&mut world, agent, Goal::Gather { at: at(18.0, 12.0), radius: 2.0 });
    assert_eq!([walk, gather].map(|it| it.outcome(&world)), [Done, Running]);
    run(&mut world, 15.0);
    assert_eq!(gather.outcome(&world), Done);
    assert_eq!(give(&mut world, agent, Goal::Stay).outcome(&world), Done);
}

#[test]
fn a_goal_on_every_frame_is_one_order_until_the_agent_must_walk_again() {
    let (mut world, _, agent) = pair_and_guest();
    let first = go(&mut world, agent, 10.0, 0.0);
    for _ in 0..300 {
        world.tick().unwrap();
        assert_eq!(go(&mut world, agent, 10.0, 0.0), first);
    }
    world.teleport_agent(agent, at(6.0, 0.0), 0.0).unwrap();
    let second = go(&mut world, agent, 10.0, 0.0);
    assert_eq!([first, second].map(|it| it.outcome(&world)), [Done, Running]);
}

#[test]
fn a_failure_is_final_though_the_agent_goes_on() {
    let (mut world, _, agent) = pair_and_guest();
    let door = pen(&mut world);
    let first = go(&mut world, agent, 0.0, 10.0);
    run(&mut world, 20.0);
    assert_eq!(go(&mut world, agent, 0.0, 10.0).outcome(&world), Failed);
    world.set_wall_open(door, true).unwrap();
    run(&mut world, 15.0);
    let second = go(&mut world, agent, 0.0, 10.0);
    assert_eq!([first, second].map(|it| it.outcome(&world)), [Failed, Done]);
}

#[test]
fn joining_is_done_on_becoming_a_member_and_leaving_cancels_it() {
    let (mut world, group, agent) = pair_and_guest();
    let cancelled = join(&mut world, agent, group);
    world.leave_group(agent).unwrap();
    assert_eq!(cancelled.outcome(&world), Replaced);
    let joining = join(&mut world, agent, group);
    assert_eq!([cancelled, joining].map(|it| it.outcome(&world)), [Replaced, Running]);
    for _ in 0..300 {
        world.tick().unwrap();
        assert_eq!(join(&mut world, agent, group), joining);
        let is_member = world.agent(agent).unwrap().group.is_some();
        assert_eq!(joining.outcome(&world), if is_member { Done } else { Running });
    }
    assert_eq!(joining.outcome(&world), Done);
}

#[test]
fn joining_fails_without_a_way_or_a_group() {
    let (mut world, group, agent) = pair_and_guest();
    let orphaned = join(&mut world, agent, group);
    world.remove_group(group).unwrap();
    pen(&mut world);
    let penned = world.add_group(&GroupDef::at(at(0.0, 10.0))).unwrap();
    let shut_out = join(&mut world, agent, penned);
    run(&mut world, 20.0);
    assert_eq!([orphaned, shut_out].map(|it| it.outcome(&world)), [Failed, Failed]);
}

#[test]
fn an_order_that_changes_nothing_leaves_the_running_one_alone() {
    let (mut world, group, agent) = pair_and_guest();
    let mut wide = Traits::default();
    wide.radius = 0.9;
    world.set_traits(agent, &wide).unwrap();
    let (walk, refused) = (go(&mut world, agent, 10.0, 0.0), join(&mut world, agent, group));
    world.leave_group(agent).unwrap();
    assert_eq!([walk, refused].map(|it| it.outcome(&world)), [Running, Failed]);
    run(&mut world, 10.0);
    assert_eq!([walk, refused].map(|it| it.outcome(&world)), [Done, Failed]);
}

#[test]
fn a_minglers_own_joining_does_not_end_its_order() {
    let mut world = world(1);
    let goal = Goal::Mingle { area: square(8.0) };
    let add = |x| world.add_agent(&AgentDef::at(at(x, 4.0)).with_goal(goal)).unwrap();
    let agents = [1.0, 3.0, 5.0, 7.0].map(add);
    let record = run(&mut world, 60.0);
    assert!(agents.iter().any(|&agent| record.of(agent).any(|state| state.group.is_some())));
    assert_eq!(agents.map(|agent| Order(agent, 0).outcome(&world)), [Running; 4]);
}

#[test]
fn a_groups_walk_is_done_failed_or_replaced() {
    let (mut world, group, _) = pair_and_guest();
    pen(&mut world);
    let mut orders = Vec::new();
    for (to, seconds) in
        [(at(-20.0, 0.0), 1.0), (at(0.0, -5.0), 20.0), (at(0.0, 10.0), 30.0), (at(-20.0, 0.0), 1.0)]
    {
        world.move_group(group, &[to]).unwrap();
        orders.push(world.last_group_order(group).unwrap());
        run(&mut world, seconds);
    }
    world.place_group(group, at(0.0, 0.0)).unwrap();
    orders.push(world.last_group_order(group).unwrap());
    let outcomes: Vec<_> =
        orders.iter().map(|&it| world.group_order_outcome(group, it).unwrap()).collect();
    assert_eq!(outcomes, [Replaced, Done, Failed, Replaced, Done]);
}

#[test]
fn only_the_last_sixteen_orders_are_known() {
    let (mut world, _, agent) = pair_and_guest();
    for step in 1..=20 {
        go(&mut world, agent, 20.0 * f64::from(step), 0.0);
    }
    assert_eq!(Order(agent, 5).outcome(&world), Replaced);
    for order in [4, 21] {
        let error = world.order_outcome(agent, order).unwrap_err();
        assert_eq!(error.to_string(), format!("order must be from 5 to 20, but is {order}"));
    }
}
