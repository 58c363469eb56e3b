//! What personality and rank do at places and in responses to a stimulus.

use std::ops::RangeInclusive;

use mingle::glam::DVec3;
use mingle::{
    AgentDef, AgentId, AgentStatus, Audience, EventKind, Goal, PlaceDef, Response, SourceDef,
    StimulusDef, TimeRange, Traits, UseFailure, World,
};

use crate::furniture::{claims, counter, raise, sent, square, table};
use crate::support::{apart, at, run, walker, wall, world};

/// Holds a measure's means over four seeds to ranges, for the values 0, 0.5 and 1 of a trait.
#[track_caller]
fn assert_means(
    what: &str,
    set: fn(&mut Traits, f32),
    ranges: [RangeInclusive<f64>; 3],
    measure: impl Fn(&mut World, Traits) -> f64,
) {
    let means = [0.0, 0.5, 1.0].map(|value| {
        let mut traits = Traits::default();
        set(&mut traits, value);
        (0..4).map(|seed| measure(&mut world(seed), traits)).sum::<f64>() / 4.0
    });
    println!("{what}: {means:.3?}");
    assert!(ranges.iter().zip(&means).all(|(range, mean)| range.contains(mean)), "{means:?}");
}

fn add(world: &mut World, position: DVec3, traits: Traits, goal: Goal) -> AgentId {
    let mut def = AgentDef::at(position).with_goal(goal);
    def.traits = traits;
    world.add_agent(&def).unwrap()
}

/// Twelve idlers, 3 m from the origin.
fn bystanders(world: &mut World, traits: Traits) -> Vec<AgentId> {
    let spot = |index| 3.0 * mingle::glam::DVec2::from_angle(f64::from(index) * 0.52).extend(0.0);
    let agents = (0..12).map(|index| add(world, spot(index), traits, Goal::Stay)).collect();
    run(world, 1.0);
    agents
}

#[test]
fn an_open_agent_stops_for_more_attractions() {
    let ranges = [0.04..=0.12, 0.24..=0.36, 0.38..=0.5];
    assert_means(
        "share who stop",
        |it, value| it.openness = value,
        ranges,
        |world, traits| {
            let mut busker = PlaceDef::with_audience(Audience::at(DVec3::ZERO));
            (busker.attracts, busker.seconds) = (0.3, Some(TimeRange::exactly(2.0)));
            world.add_place(&busker).unwrap();
            let mut street = SourceDef::new(square(at(5.0, -10.0), 1.0), 0.8);
            (street.until, street.traits) = (Some(150.0), traits);
            street.goal = Goal::Exit { to: at(5.0, 10.0), within: 1.5 };
            let source = world.add_source(&street).unwrap();
            let stops = run(world, 180.0).times(|it| matches!(it, EventKind::SlotTaken { .. }));
            stops.len() as f64 / world.source(source).unwrap().added as f64
        },
    );
}

#[test]
fn a_neurotic_agent_reacts_sooner() {
    let ranges = [0.95..=1.25, 0.6..=0.8, 0.22..=0.34];
    assert_means(
        "seconds to react",
        |it, value| it.neuroticism = value,
        ranges,
        |world, traits| {
            let agents = bystanders(world, traits);
            let mut shout = StimulusDef::at(DVec3::ZERO);
            shout.response = Response::Face;
            world.raise_stimulus(&shout).unwrap();
            let record = run(world, 3.0);
            let ticks =
                |&id| record.of(id).take_while(|it| it.status != AgentStatus::Reacting).count();
            agents.iter().map(|id| ticks(id) + 1).sum::<usize>() as f64 / 30.0 / 12.0
        },
    );
}

#[test]
fn a_neurotic_agent_flees_further_and_a_calm_one_still_gets_clear() {
    let ranges = [10.5..=12.0, 10.5..=12.0, 15.5..=17.0];
    assert_means(
        "metres fled",
        |it, value| it.neuroticism = value,
        ranges,
        |world, traits| {
            for agent in bystanders(world, traits) {
                world.set_goal(agent, Goal::Flee { from: DVec3::ZERO, distance: 10.0 }).unwrap();
            }
            run(world, 12.0);
            world.agents().map(|it| it.position.length()).sum::<f64>() / 12.0
        },
    );
}

#[test]
fn a_careless_agent_strays_from_the_line_of_a_queue_and_keeps_its_turn() {
    let ranges = [0.17..=0.33, 0.0..=0.03, 0.0..=0.03];
    let set = |it: &mut Traits, value| it.conscientiousness = value;
    assert_means("metres off the line", set, ranges, |world, traits| {
        let place = counter(world, 600.0);
        for index in 0..6 {
            add(world, at(-7.0 - 2.0 * f64::from(index), 1.0), traits, Goal::Use { place });
        }
        run(world, 30.0);
        let waiting = world.place(place).unwrap().waiting;
        let spots: Vec<_> = waiting.iter().map(|&it| world.agent(it).unwrap().position).collect();
        assert!(spots.len() == 5 && spots.is_sorted_by(|a, b| a.x > b.x + 0.6), "{spots:?}");
        spots.iter().map(|at| at.y.abs()).sum::<f64>() / 5.0
    });
}

fn guard() -> Traits {
    let mut traits = Traits::default();
    traits.immovable = true;
    traits
}

#[test]
fn immovable_agents_queue_and_flee_but_never_step_aside() {
    let world = &mut world(0);
    let place = counter(world, 600.0);
    let guards = [0.0, 2.0, 4.0, 6.0, 8.0]
        .map(|back| add(world, at(-7.0 - back, 1.0), guard(), Goal::Use { place }));
    let spots = |world: &World| guards.map(|it| world.agent(it).unwrap().position);
    run(world, 25.0);
    let before = spots(world);
    let crosser = walker(world, at(-2.2, -4.0), at(-2.2, 4.0));
    let record = run(world, 30.0);
    assert!(record.of(crosser).any(|it| it.position.y > -0.6), "it never came near");
    for (&guard, spot) in guards.iter().zip(before) {
        assert!(record.of(guard).all(|it| apart(it.position, spot) < 0.001));
    }
    world.remove_agent(crosser).unwrap();

    raise(world, DVec3::Y, Response::Flee, 10.0);
    run(world, 10.0);
    assert!(spots(world).iter().all(|&at| apart(at, DVec3::Y) > 10.0));
    run(world, 40.0);
    assert!(before.iter().zip(spots(world)).all(|(&old, new)| apart(old, new) < 0.06));
    assert_eq!(claims(world), 5);
}

#[test]
fn a_guard_on_a_seat_is_given_up_on_sooner_than_one_in_the_way() {
    for (spot, patience) in [(at(0.9, 0.0), 10.0..20.0), (at(4.0, 0.0), 60.0..85.0)] {
        let world = &mut world(0);
        wall(
            world,
            &[(4.0, 0.45), (4.0, 3.0), (-3.0, 3.0), (-3.0, -3.0), (4.0, -3.0), (4.0, -0.45)],
        );
        let place = world.add_place(&table(DVec3::ZERO, 1)).unwrap();
        add(world, spot, guard(), Goal::Stay);
        let agent = sent(world, at(7.0, 0.0), Goal::Use { place });
        let failure = EventKind::UseFailed { agent, place, reason: UseFailure::Blocked };
        let times = run(world, 90.0).times(|it| *it == failure);
        assert!(times.len() == 1 && patience.contains(&times[0]), "{times:?}");
        assert_eq!(claims(world), 0);
    }
}
