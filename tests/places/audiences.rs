//! Audiences, and the places that draw passers-by.

use mingle::glam::DVec3;
use mingle::{
    AgentStatus, Audience, EventKind, GazeTarget, Goal, PlaceDef, SourceDef, TimeRange, World,
};

use crate::furniture::{claims, facing_off, sent, square};
use crate::support::{Dice, at, run, wall, world};

#[test]
fn an_audience_fills_from_the_front_and_watches() {
    for seed in 0..3 {
        let world = &mut world(seed);
        let place = world.add_place(&PlaceDef::with_audience(Audience::at(DVec3::ZERO))).unwrap();
        for spot in Dice::seeded(seed).scatter(11, at(6.0, -6.0), at(14.0, 6.0), 1.0) {
            sent(world, spot, Goal::Use { place });
        }
        run(world, 25.0);
        let record = run(world, 20.0);
        assert_eq!(world.agents().filter(|it| it.position.length() < 3.0).count(), 8);
        for state in world.agents() {
            assert_eq!(state.status, AgentStatus::Watching);
            assert!(state.position.x > 0.0 && facing_off(&state, DVec3::ZERO) < 3.0);
        }
        let states = || record.frames.iter().flatten();
        let watching = states().filter(|it| it.gaze.target == GazeTarget::Point(DVec3::Z * 1.5));
        assert!((0.7..0.95).contains(&(watching.count() as f64 / states().count() as f64)));
    }
}

#[test]
fn an_audience_has_no_slots_behind_a_wall() {
    let world = &mut world(0);
    wall(world, &[(-9.0, 1.0), (9.0, 1.0)]);
    let place = world.add_place(&PlaceDef::with_audience(Audience::at(DVec3::ZERO))).unwrap();
    let slots = world.place(place).unwrap().slots;
    assert!(slots.len() >= 10 && slots.iter().all(|slot| slot.at.y < 0.75));
}

/// The share of those who pass a busker that stop for it.
fn share_who_stop(world: &mut World, attracts: f32) -> f64 {
    let mut busker = PlaceDef::with_audience(Audience::at(at(0.0, 0.0)));
    (busker.attracts, busker.seconds) = (attracts, Some(TimeRange::new(4.0, 8.0)));
    world.add_place(&busker).unwrap();
    let mut street = SourceDef::new(square(at(5.0, -14.0), 1.0), 0.6);
    (street.until, street.goal) = (Some(150.0), Goal::Exit { to: at(5.0, 14.0), within: 1.5 });
    let source = world.add_source(&street).unwrap();
    let stops = run(world, 220.0).times(|it| matches!(it, EventKind::SlotTaken { .. }));
    assert_eq!((world.agent_count(), claims(world)), (0, 0));
    stops.len() as f64 / world.source(source).unwrap().added as f64
}

#[test]
fn passers_by_stop_with_the_given_chance_once_each_and_then_go_on() {
    let mean =
        |attracts| (0..3).map(|seed| share_who_stop(&mut world(seed), attracts)).sum::<f64>() / 3.0;
    assert!((0.22..0.38).contains(&mean(0.3)), "{}", mean(0.3));
    assert_eq!([0.0, 1.0].map(|attracts| share_who_stop(&mut world(0), attracts)), [0.0, 1.0]);
}
