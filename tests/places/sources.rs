//! Sources: their rates and limits, their parties, and the tags on their events.

use mingle::glam::DVec3;
use mingle::{
    AgentStatus, EventKind, Goal, Leader, RoutineDef, SourceDef, TimeRange, WallKind, World,
};

use crate::furniture::{TABLE, claims, outline, sent, square, table};
use crate::support::{apart, at, run, run_with, wall, world};

#[test]
fn a_source_keeps_its_rate_on_free_spots_until_its_time_is_up() {
    for seed in 0..3 {
        let world = &mut world(seed);
        outline(world, WallKind::Unwalkable, at(0.0, 0.0), 0.5);
        let mut def = SourceDef::new(square(at(0.0, 0.0), 2.0), 2.0);
        let mut tall = def.traits;
        tall.height = 2.0;
        (def.until, def.varied_to, def.tag) = (Some(60.0), Some(tall), 7);
        def.goal = Goal::Exit { to: at(8.0, 0.0), within: 2.0 };
        let source = world.add_source(&def).unwrap();
        let record = run(world, 75.0);
        let entered = record.times(|it| matches!(it, EventKind::Entered { .. }));
        assert!((105..135).contains(&entered.len()) && entered[entered.len() - 1] <= 60.0);
        assert_eq!(
            world.source(source).map(|it| (it.added, it.alive)),
            Ok((entered.len() as u64, 0))
        );
        assert!(record.worst_overlap() < 0.002);
        assert!(
            record.events.iter().all(|event| event.agent_tag == 7),
            "an exit carries its tag too"
        );

        let states = || record.frames.iter().flatten();
        assert!(
            states().all(
                |it| it.position.abs().max_element() > 0.5 && (1.75..=2.0).contains(&it.height)
            )
        );
        assert!(states().any(|it| it.height < 1.78) && states().any(|it| it.height > 1.97));
    }
}

#[test]
fn a_source_never_has_more_alive_than_its_most() {
    let world = &mut world(0);
    let mut def = SourceDef::new(square(at(0.0, 0.0), 5.0), 50.0);
    (def.most, def.party) = (Some(6), vec![2]);
    world.add_source(&def).unwrap();
    run(world, 2.0);
    let first = world.agents().next().unwrap().id;
    world.remove_agent(first).unwrap();
    run(world, 2.0);
    assert_eq!(world.agent_count(), 5, "a pair does not fit");
}

#[test]
fn a_party_walks_through_a_door_sits_at_one_table_and_exits_together() {
    for seed in 0..4 {
        let world = &mut world(seed);
        wall(world, &[(10.0, 0.6), (10.0, 30.0)]);
        wall(world, &[(10.0, -0.6), (10.0, -30.0)]);
        let [_, large] = [(14.0, 2), (19.0, 4)].map(|(x, seats)| {
            let mut def = table(at(x, 3.0), seats);
            def.seconds = Some(TimeRange::new(15.0, 30.0));
            world.add_place(&def).unwrap()
        });
        let steps = [Goal::UseAny { kind: TABLE }, Goal::Exit { to: at(-8.0, 0.0), within: 1.0 }];
        let mut def = SourceDef::new(square(at(0.0, 0.0), 2.0), 10.0);
        def.goal = Goal::Routine { routine: world.add_routine(&RoutineDef::of(steps)).unwrap() };
        (def.party, def.most, def.until) = (vec![4], Some(4), Some(2.0));
        world.add_source(&def).unwrap();
        let mut all_sat = false;
        let record = run_with(world, 100.0, |world| {
            let seated = world
                .agents()
                .filter(|it| it.status == AgentStatus::Seated && it.place == Some(large));
            all_sat |= seated.count() == 4;
            let lead = |id| {
                if let Ok(Goal::Follow { target: Leader::Agent(it), .. }) = world.goal(id) {
                    it
                } else {
                    id
                }
            };
            for state in world.agents() {
                let lag = apart(state.position, world.agent(lead(state.id)).unwrap().position);
                assert!(lag < 7.0, "seed {seed}: {lag} at {}", world.time());
            }
        });
        let span = |times: Vec<f64>| (times.len(), times[times.len() - 1] - times[0]);
        assert_eq!(span(record.times(|it| matches!(it, EventKind::SlotLeft { .. }))), (4, 0.0));
        let (exits, seconds) = span(record.times(|it| matches!(it, EventKind::Exited { .. })));
        assert!(all_sat && exits == 4 && seconds < 4.0, "seed {seed}: {exits} in {seconds} s");
        assert_eq!(claims(world), 0);
    }
}

#[test]
fn a_companion_who_found_no_seat_takes_the_next_that_is_free() {
    let world = &mut world(0);
    let place = world.add_place(&table(DVec3::ZERO, 2)).unwrap();
    let stranger = sent(world, at(3.0, 0.0), Goal::Use { place });
    let mut def = SourceDef::new(square(at(-6.0, 0.0), 1.0), 10.0);
    (def.party, def.most, def.goal) = (vec![2], Some(2), Goal::Use { place });
    world.add_source(&def).unwrap();
    let seated =
        |world: &World| world.agents().filter(|it| it.status == AgentStatus::Seated).count();
    run(world, 20.0);
    assert_eq!((world.agent_count(), seated(world)), (3, 2));
    world.set_goal(stranger, Goal::Exit { to: at(9.0, 0.0), within: 1.0 }).unwrap();
    run(world, 15.0);
    assert_eq!((world.agent_count(), seated(world)), (2, 2));
    let follows = |id| matches!(world.goal(id), Ok(Goal::Follow { .. }));
    let companion = world.agents().find(|it| follows(it.id)).unwrap().id;
    world.leave_place(companion).unwrap();
    run(world, 5.0);
    assert_eq!(seated(world), 1);
}
