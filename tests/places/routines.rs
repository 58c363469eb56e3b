//! Routines: the order of their steps, their timing, and their outcomes.

use mingle::glam::DVec3;
use mingle::{EventKind, Goal, OrderOutcome, RoutineDef, RoutineStep, TimeRange, WallKind};

use crate::furniture::{outcome, outline, sent, square, table};
use crate::support::{apart, at, run, run_with, world};

#[test]
fn each_step_begins_when_the_last_has_ended() {
    let world = &mut world(0);
    let place = world.add_place(&table(at(8.0, 0.0), 1)).unwrap();
    let mut def = RoutineDef::of([Goal::GoTo { to: at(3.0, 0.0) }]);
    def.steps.extend([
        RoutineStep::lasting(Goal::Stay, TimeRange::exactly(2.0)),
        RoutineStep::lasting(Goal::Use { place }, TimeRange::exactly(10.0)),
        RoutineStep::lasting(
            Goal::Wander { area: square(at(8.0, 6.0), 3.0) },
            TimeRange::exactly(5.0),
        ),
    ]);
    let routine = Goal::Routine { routine: world.add_routine(&def).unwrap() };
    let agent = sent(world, DVec3::ZERO, routine);
    let mut ticks = [0; 4];
    while let Some(step) = world.routine_step_index(agent).unwrap() {
        assert_eq!(
            (world.goal(agent), outcome(world, agent)),
            (Ok(routine), OrderOutcome::Running)
        );
        ticks[step as usize] += 1;
        world.set_goal(agent, routine).unwrap();
        world.leave_group(agent).unwrap();
        world.tick().unwrap();
    }
    assert!((70..130).contains(&ticks[0]) && ticks[1..] == [60, 300, 150], "{ticks:?}");
    assert_eq!((world.last_order(agent), outcome(world, agent)), (Ok(0), OrderOutcome::Done));
    assert_eq!(world.goal(agent), Ok(Goal::Stay));
}

#[test]
fn a_round_goes_on_past_a_step_that_fails_until_the_routine_is_removed() {
    let world = &mut world(0);
    outline(world, WallKind::Solid, at(3.0, 3.0), 1.0);
    let stops = [at(0.0, 0.0), at(3.0, 3.0), at(6.0, 0.0)];
    let mut def = RoutineDef::of(stops.map(|to| Goal::GoTo { to }));
    def.looped = true;
    let routine = world.add_routine(&def).unwrap();
    let waiter = sent(world, at(-2.0, 0.0), Goal::Routine { routine });
    let kinds = run(world, 60.0).kinds();
    let is_stuck: Vec<_> = kinds.iter().map(|it| matches!(it, EventKind::Stuck { .. })).collect();
    assert_eq!(is_stuck[..9], [false, true, false].repeat(3));
    assert_eq!(outcome(world, waiter), OrderOutcome::Running);

    world.remove_routine(routine).unwrap();
    assert_eq!(world.order_outcome(waiter, 0), Ok(OrderOutcome::Replaced));
    run(world, 2.0);
    let spot = world.agent(waiter).unwrap().position;
    run_with(world, 5.0, |world| {
        assert!(apart(world.agent(waiter).unwrap().position, spot) < 0.01);
    });
}

#[test]
fn a_routine_of_nothing_but_failures_fails_at_most_once_a_second() {
    let world = &mut world(0);
    let place = world.add_place(&table(DVec3::ZERO, 1)).unwrap();
    let mut def = RoutineDef::of([Goal::Use { place }]);
    def.looped = true;
    let routine = world.add_routine(&def).unwrap();
    world.remove_place(place).unwrap();
    sent(world, at(5.0, 0.0), Goal::Routine { routine });
    assert_eq!(run(world, 9.5).times(|it| matches!(it, EventKind::UseFailed { .. })).len(), 10);
}
