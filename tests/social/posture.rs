//! Sway, weight shifts, and the shoulders in a squeeze.

use mingle::glam::{DVec3, Vec2};
use mingle::{AgentId, Expression, World};

use crate::setting::*;
use crate::support::{at, walker, wall, world};

/// An agent's position and body language after each tick.
fn follow(world: &mut World, agent: AgentId, seconds: u32) -> Vec<(DVec3, Expression)> {
    world.set_expression_enabled(true);
    let frame = |_| {
        pass(world, 1.0 / 30.0);
        (position(world, agent), world.expression(agent).unwrap())
    };
    (0..30 * seconds).map(frame).collect()
}

fn widest_turn(frames: &[(DVec3, Expression)]) -> f64 {
    most(frames.iter().map(|(_, it)| it.shoulder_yaw.abs().into()))
}

#[test]
fn a_standing_body_sways_slowly_and_shifts_its_weight_every_49_seconds() {
    for seed in 0..3 {
        let mut world = world(seed);
        let member = ring(&mut world, 3).1[0];
        pass(&mut world, 5.0);
        let frames = follow(&mut world, member, 3_000);
        assert!(frames.iter().all(|(feet, it)| *feet == frames[0].0 && it.shoulder_yaw == 0.0));
        let steps: Vec<_> = frames.windows(2).map(|it| (it[0].1, it[1].1)).collect();
        within(
            "the widest sway, in metres",
            most(frames.iter().map(|it| it.1.sway.length().into())),
            0.02..=0.04,
        );
        within(
            "the fastest sway, in m/s",
            30.0 * most(steps.iter().map(|(a, b)| a.sway.distance(b.sway).into())),
            0.01..=0.08,
        );
        assert!(share(steps.iter().map(|(a, b)| a.sway != b.sway)) > 0.99);
        let shifts = steps.iter().filter(|(a, b)| (a.weight_shift > 0.0) != (b.weight_shift > 0.0));
        within("seconds between weight shifts", 3_000.0 / shifts.count() as f64, 43.0..=55.0);
    }
}

#[test]
fn the_members_of_a_ring_sway_out_of_step() {
    let mut world = world(1);
    ring(&mut world, 8);
    world.set_expression_enabled(true);
    let agreements = (0..600).flat_map(|_| {
        pass(&mut world, 1.0);
        let is_forward: Vec<_> = world.expressions().unwrap().map(|it| it.sway.x > 0.0).collect();
        (1..8).map(move |index| is_forward[index] == is_forward[index - 1])
    });
    within("the share of time that neighbours lean the same way", share(agreements), 0.4..=0.6);
}

#[test]
fn a_walker_in_the_open_or_beside_one_wall_neither_sways_nor_turns() {
    let mut world = world(1);
    wall(&mut world, &[(-5.0, 0.3), (30.0, 0.3)]);
    let agent = walker(&mut world, ORIGIN, at(25.0, 0.0));
    let frames = follow(&mut world, agent, 10);
    assert_eq!(widest_turn(&frames), 0.0);
    assert!(frames[45..].iter().all(|(_, it)| it.sway == Vec2::ZERO && it.weight_shift == 0.0));
}

#[test]
fn the_shoulders_turn_further_in_a_narrower_door_and_come_back() {
    let through = |width: f64| {
        let mut world = world(1);
        for side in [-1.0, 1.0] {
            wall(&mut world, &[(5.0, side * width / 2.0), (5.0, side * 20.0)]);
        }
        let agent = walker(&mut world, ORIGIN, at(10.0, 0.0));
        let frames = follow(&mut world, agent, 15);
        assert!(
            frames
                .iter()
                .all(|(feet, it)| (3.8..6.5).contains(&feet.x) || it.shoulder_yaw.abs() < 0.01)
        );
        let (_, in_the_door) = frames.iter().find(|(feet, _)| feet.x >= 5.0).unwrap();
        f64::from(in_the_door.shoulder_yaw.abs())
    };
    assert_eq!(through(0.9), 0.0);
    within("degrees in a door of 0.7 m", through(0.7), 10.0..=20.0);
    within("degrees in a door of 0.6 m", through(0.6), 25.0..=40.0);
}

#[test]
fn walkers_turn_toward_each_other_to_pass_in_a_narrow_corridor() {
    let mut world = world(1);
    corridor(&mut world, -10.0, 10.0, 1.15);
    let east = walker(&mut world, at(-5.0, -0.25), at(8.0, -0.25));
    walker(&mut world, at(5.0, 0.25), at(-8.0, 0.25));
    let frames = follow(&mut world, east, 15);
    within(
        "degrees in passing",
        most(frames.iter().map(|(_, it)| it.shoulder_yaw.into())),
        10.0..=50.0,
    );
    assert_eq!(frames.last().unwrap().1.shoulder_yaw, 0.0);
}
