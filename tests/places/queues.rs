//! Queues: their order, their shape, and crossing them.

use mingle::{AgentId, AgentStatus, EventKind, Goal, RoutineDef, World};

use crate::furniture::{claims, counter, sent};
use crate::support::{Dice, Record, apart, at, run, walker, world};

/// Sends customers from all round to the counter, and then away.
fn customers(world: &mut World, count: usize, seconds: f32) -> Vec<AgentId> {
    let (place, exit) = (counter(world, seconds), Goal::Exit { to: at(3.0, 8.0), within: 1.0 });
    let routine = world.add_routine(&RoutineDef::of([Goal::Use { place }, exit])).unwrap();
    let spots =
        Dice::seeded(world.settings().seed).scatter(count, at(-14.0, -10.0), at(2.0, 10.0), 1.0);
    spots.into_iter().map(|spot| sent(world, spot, Goal::Routine { routine })).collect()
}

fn agents_of(record: &Record, pick: fn(&EventKind) -> Option<AgentId>) -> Vec<AgentId> {
    record.events.iter().filter_map(|event| pick(&event.kind)).collect()
}

#[test]
fn more_than_fit_on_the_line_are_all_served_in_the_order_in_which_they_queued() {
    for seed in 0..4 {
        let world = &mut world(seed);
        customers(world, 18, 3.0);
        let record = run(world, 150.0);
        let queued = agents_of(&record, |it| {
            if let EventKind::Queued { agent, .. } = it { Some(*agent) } else { None }
        });
        let served = agents_of(&record, |it| {
            if let EventKind::SlotTaken { agent, .. } = it { Some(*agent) } else { None }
        });
        assert_eq!((served.len(), &served[1..]), (18, &queued[..]), "seed {seed}");
        assert_eq!((world.agent_count(), claims(world)), (0, 0));
        assert!(record.worst_overlap() < 0.002);
        assert_eq!(record.times(|it| matches!(it, EventKind::Stuck { .. })), [0.0; 0]);
    }
}

#[test]
fn a_queue_stands_on_its_line_lets_a_walker_through_and_shuffles_up_in_a_wave() {
    for seed in 0..3 {
        let world = &mut world(seed);
        customers(world, 8, 600.0);
        run(world, 30.0);
        let crosser = walker(world, at(-2.2, -4.0), at(-2.2, 4.0));
        run(world, 20.0);
        assert_eq!(world.agent(crosser).unwrap().status, AgentStatus::Arrived);

        let (_, counter) = world.places().next().unwrap();
        let (served, waiting) = (counter.holders[0].unwrap(), counter.waiting.to_vec());
        for (rank, &agent) in (0..).zip(&waiting) {
            let (state, metres) = (world.agent(agent).unwrap(), 0.8 * f64::from(rank));
            let spot = at(-1.0 - metres.min(4.0), -(metres - 4.0).max(0.0));
            assert!(apart(state.position, spot) < 0.05, "{rank} is at {}", state.position);
            assert_eq!(state.status, AgentStatus::Queueing);
        }
        world.leave_place(served).unwrap();
        let record = run(world, 12.0);
        let start = |&agent| record.of(agent).position(|it| it.velocity.length() > 0.15).unwrap();
        let starts: Vec<_> = waiting.iter().map(start).collect();
        assert!(starts[1..].windows(2).all(|pair| pair[0] + 3 < pair[1]), "{starts:?}");
    }
}

#[test]
fn a_queue_closes_up_behind_somebody_who_leaves_it() {
    let world = &mut world(0);
    customers(world, 4, 600.0);
    run(world, 30.0);
    let waiting = world.places().next().unwrap().1.waiting.to_vec();
    world.remove_agent(waiting[1]).unwrap();
    run(world, 5.0);
    assert!(apart(world.agent(waiting[2]).unwrap().position, at(-1.8, 0.0)) < 0.05);
    assert_eq!(claims(world), 3);
}
