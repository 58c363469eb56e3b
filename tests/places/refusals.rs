//! Bad places, routines, sources and goals are refused by name, and change nothing.

use mingle::glam::DVec3;
use mingle::{
    Audience, Goal, Leader, PlaceDef, Result, RoutineDef, RoutineStep, SourceDef, StimulusDef,
    TimeRange, WallKind, World,
};

use crate::furniture::{outline, square, table};
use crate::support::{at, stander, world};

#[track_caller]
fn assert_refused<T>(world: &mut World, words: &str, call: impl FnOnce(&mut World) -> Result<T>) {
    let before = world.state_hash();
    let Err(error) = call(world) else { panic!("it was not refused with: {words}") };
    assert!(error.to_string().contains(words), "{error}");
    assert_eq!(world.state_hash(), before);
}

#[test]
fn a_bad_place_is_named() {
    type Fault = fn(&mut PlaceDef);
    let faults: [(&str, Fault); 9] = [
        ("nobody can reach slot 1 at [20.0, 0.0, 0.0]", |def| def.slots[1].at = at(20.0, 0.0)),
        ("nobody can reach point 1", |def| def.queue = vec![at(2.0, 0.0), at(20.0, 0.0)]),
        ("queue must hold at least 2", |def| def.queue = vec![DVec3::X]),
        ("queue must not repeat a point", |def| def.queue = vec![DVec3::X; 2]),
        ("slots must not be empty", |def| def.slots.clear()),
        ("slots must be empty beside an audience", |def| {
            def.audience = Some(Audience::at(DVec3::ZERO));
        }),
        ("too many slots: 33", |def| *def = table(DVec3::ZERO, 33)),
        ("attracts needs seconds", |def| def.attracts = 0.5),
        ("seconds must be from 5 to", |def| def.seconds = Some(TimeRange::new(5.0, 4.0))),
    ];
    let world = &mut world(0);
    outline(world, WallKind::Unwalkable, at(20.0, 0.0), 6.0);
    for (words, spoil) in faults {
        let mut def = table(DVec3::ZERO, 2);
        spoil(&mut def);
        assert_refused(world, words, |world| world.add_place(&def));
    }
    let drowned = PlaceDef::with_audience(Audience::at(at(20.0, 0.0)));
    assert_refused(world, "audience must have room", |world| world.add_place(&drowned));
    let source = SourceDef::new(square(at(20.0, 0.0), 2.0), 1.0);
    assert_refused(world, "area has no ground", |world| world.add_source(&source));
}

#[test]
fn a_routine_may_loop_only_if_a_lap_takes_time() {
    let (here, there) = (Goal::GoTo { to: DVec3::ZERO }, Goal::GoTo { to: DVec3::X });
    let near_both = Goal::Approach { to: DVec3::X, facing: None, within: 2.0 };
    let flee = Goal::Flee { from: DVec3::X, distance: 5.0 };
    let looped = |goals: &[Goal]| {
        let mut def = RoutineDef::of(goals.iter().copied());
        def.looped = true;
        def
    };
    let world = &mut world(0);
    for goals in
        [&[Goal::Stay][..], &[here], &[here, here, Goal::Stay], &[here, near_both], &[flee]]
    {
        assert_refused(world, "no time need pass in a lap", |world| {
            world.add_routine(&looped(goals))
        });
    }
    let mut waiting = looped(&[here]);
    waiting.steps.push(RoutineStep::lasting(Goal::Stay, TimeRange::exactly(1.0)));
    world.add_routine(&waiting).unwrap();
    let routine = world.add_routine(&looped(&[here, there])).unwrap();
    let nested = RoutineDef::of([Goal::Routine { routine }]);
    assert_refused(world, "must not hold another routine", |world| world.add_routine(&nested));
}

#[test]
fn bad_orders_are_named() {
    let world = &mut world(0);
    let (agent, place) =
        (stander(world, at(5.0, 0.0)), world.add_place(&table(DVec3::ZERO, 2)).unwrap());
    let group = world.place(place).unwrap().group.unwrap();
    assert_refused(world, "belongs to a place", |world| world.join_group(agent, group));
    assert_refused(world, "belongs to a place", |world| world.add_member(agent, group));
    assert_refused(world, "belongs to a place", |world| world.move_group(group, &[DVec3::X]));
    assert_refused(world, "belongs to a place", |world| world.place_group(group, DVec3::X));
    assert_refused(world, "belongs to a place", |world| world.remove_group(group));
    world.remove_place(place).unwrap();
    assert_eq!(world.groups().count(), 0);
    assert_refused(world, "no place has the id", |world| {
        world.set_goal(agent, Goal::Use { place })
    });
    let own_tail = Goal::Follow { target: Leader::Agent(agent), distance: 1.0 };
    assert_refused(world, "itself", |world| world.set_goal(agent, own_tail));

    let mut stimulus = StimulusDef::at(DVec3::ZERO);
    stimulus.seconds = 0.0;
    assert_refused(world, "seconds must be", |world| world.raise_stimulus(&stimulus));
    let mut source = SourceDef::new(square(DVec3::ZERO, 2.0), 1.0);
    (source.party, source.most) = (vec![1, 4], Some(3));
    assert_refused(world, "most must be from 4", |world| world.add_source(&source));
}
