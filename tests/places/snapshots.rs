//! Visits, routines, sources, followers and reactions survive a snapshot, in either of its parts.

use mingle::glam::DVec3;
use mingle::{
    Audience, EventKind, Goal, Leader, PlaceDef, Response, RoutineDef, RoutineStep, SourceDef,
    StimulusDef, TimeRange, WallKind, World,
};

use crate::furniture::{TABLE, claims, counter, outline, sent, square, table};
use crate::snapshot_parts::durable_only;
use crate::support::{at, player, run, world};

/// A minute of guests who pass a busker, queue, sit on unwalkable ground, and go home.
fn inn() -> World {
    let mut world = world(3);
    let bar = counter(&mut world, 3.0);
    outline(&mut world, WallKind::Unwalkable, at(5.0, 4.0), 1.2);
    let mut seats = table(at(5.0, 4.0), 4);
    (seats.seconds, seats.tag) = (Some(TimeRange::new(10.0, 20.0)), 5);
    world.add_place(&seats).unwrap();
    let mut busker = PlaceDef::with_audience(Audience::at(at(0.0, 12.0)));
    (busker.attracts, busker.seconds) = (0.5, Some(TimeRange::exactly(5.0)));
    world.add_place(&busker).unwrap();

    let mut evening = RoutineDef::of([Goal::Use { place: bar }, Goal::UseAny { kind: TABLE }]);
    evening.steps.extend([
        RoutineStep::new(Goal::Approach { to: at(8.0, 8.0), facing: Some(-90.0), within: 2.0 }),
        RoutineStep::lasting(Goal::Stay, TimeRange::new(1.0, 3.0)),
        RoutineStep::new(Goal::Flee { from: at(8.0, 6.0), distance: 5.0 }),
        RoutineStep::new(Goal::Exit { to: at(0.0, 25.0), within: 1.5 }),
    ]);
    let mut door = SourceDef::new(square(at(-8.0, -8.0), 2.0), 0.4);
    door.goal = Goal::Routine { routine: world.add_routine(&evening).unwrap() };
    (door.until, door.party, door.tag) = (Some(60.0), vec![1, 1, 2], 9);
    world.add_source(&door).unwrap();
    let target = Leader::User(player(&mut world, at(-12.0, 6.0)));
    sent(&mut world, at(-20.0, 6.0), Goal::Follow { target, distance: 1.0 });
    world
}

/// Plays on for five seconds. A fight breaks out now and then.
fn play_on(world: &mut World) -> Vec<EventKind> {
    if world.ticks() % 1500 == 900 {
        let mut fight = StimulusDef::at(DVec3::new(4.0, 1.0, 0.0));
        (fight.response, fight.radius, fight.seconds) = (Response::Flee, 5.0, 6.0);
        world.raise_stimulus(&fight).unwrap();
    }
    run(world, 5.0).kinds()
}

fn restored(snapshot: &[u8]) -> World {
    let mut world = world(0);
    world.restore(snapshot).unwrap();
    world
}

/// What the host can read of places, sources and the agents' dealings with them.
fn facts(world: &World) -> String {
    let agents = world.agents().map(|it| {
        let (goal, step) = (world.goal(it.id).unwrap(), world.routine_step_index(it.id).unwrap());
        format!("{:?}\n", (it.id, it.status, it.posture, it.place, it.slot, it.group, goal, step))
    });
    let places = world.places().map(|it| format!("{it:?}\n"));
    agents.chain(places).chain(world.sources().map(|it| format!("{it:?}\n"))).collect()
}

#[test]
fn a_restored_run_equals_the_unbroken_one() {
    let (mut unbroken, mut broken) = (inn(), inn());
    for _ in 0..30 {
        broken = restored(&broken.save());
        assert_eq!(play_on(&mut broken), play_on(&mut unbroken));
        assert_eq!(broken.state_hash(), unbroken.state_hash());
    }
}

#[test]
fn a_run_that_is_rebuilt_from_the_durable_part_again_and_again_serves_everybody_once() {
    let (mut world, mut kinds) = (inn(), Vec::new());
    for _ in 0..60 {
        let before = facts(&world);
        world = restored(&durable_only(&world.save()));
        assert_eq!(facts(&world), before);
        kinds.extend(play_on(&mut world));
        claims(&world);
    }
    let count = |is_wanted: fn(&EventKind) -> bool| kinds.iter().filter(|it| is_wanted(it)).count();
    let guests = count(|it| matches!(it, EventKind::Entered { .. }));
    assert!(guests > 15 && count(|it| matches!(it, EventKind::Exited { .. })) == guests);
    let taken = count(|it| matches!(it, EventKind::SlotTaken { .. }));
    assert!(taken > guests && count(|it| matches!(it, EventKind::SlotLeft { .. })) == taken);
    assert_eq!((world.agent_count(), claims(&world)), (1, 0));
}

#[test]
fn events_keep_their_tags_in_the_durable_part() {
    let mut world = inn();
    run(&mut world, 40.0);
    let sitter = world.agents().find(|it| it.group.is_some()).unwrap().id;
    world = restored(&durable_only(&world.save()));
    world.remove_agent(sitter).unwrap();
    world = restored(&durable_only(&world.save()));
    let tags: Vec<_> =
        world.drain_events().map(|it| (it.agent_tag, it.group_tag, it.place_tag)).collect();
    assert_eq!(tags[..2], [(9, 5, 0), (9, 0, 5)]);
}
