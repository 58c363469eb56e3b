//! Who gives way to whom, how much room they leave, and what happens when a user gives none.

use mingle::glam::DVec3;
use mingle::{AgentId, EventKind, Presence, Traits, World, ZoneDef};

use crate::support::*;

fn change(world: &mut World, agent: AgentId, change: impl FnOnce(&mut Traits)) {
    let mut traits = world.traits(agent).unwrap();
    change(&mut traits);
    world.set_traits(agent, &traits).unwrap();
}

/// Two walkers meet at several angles. This gives how far each strays from its line and the gap
/// between them, in metres and on average.
fn meetings(first: impl Fn(&mut Traits), second: impl Fn(&mut Traits)) -> ([f64; 2], f64) {
    let (mut strays, mut gap) = ([0.0; 2], 0.0);
    let angles = [180.0_f64, 170.0, 190.0, 135.0, 225.0, 90.0, 270.0];
    for angle in angles {
        let mut world = world(0);
        let ways = [DVec3::X, at(angle.to_radians().cos(), angle.to_radians().sin())];
        let agents = ways.map(|way| walker(&mut world, way * -7.0, way * 7.0));
        change(&mut world, agents[0], &first);
        change(&mut world, agents[1], &second);
        let record = run(&mut world, 15.0);
        assert_eq!(record.times(|it| matches!(it, EventKind::Arrived { .. })).len(), 2);
        for (stray, (agent, way)) in strays.iter_mut().zip(agents.into_iter().zip(ways)) {
            *stray += record.of(agent).map(|it| way.cross(it.position).z.abs()).fold(0.0, f64::max);
        }
        let gaps = record.frames.iter().map(|it| apart(it[0].position, it[1].position) - 0.5);
        gap += gaps.fold(f64::MAX, f64::min);
    }
    let count = angles.len() as f64;
    println!("strays {:.2?}, gap {:.2}", strays.map(|it| it / count), gap / count);
    (strays.map(|it| it / count), gap / count)
}

#[test]
fn of_two_equals_whose_paths_cross_one_goes_first() {
    for angle in [30.0_f64, 45.0, 60.0, 90.0, 120.0, -90.0, -60.0] {
        let ways = [DVec3::X, at(angle.to_radians().cos(), angle.to_radians().sin())];
        let strays = [0.0, 0.02, -0.05, 0.1, -0.2, 0.4].map(|lead| {
            let mut world = world(0);
            walker(&mut world, ways[0] * (lead - 7.0), ways[0] * 7.0);
            walker(&mut world, ways[1] * -7.0, ways[1] * 7.0);
            let frames = run(&mut world, 16.0).frames;
            let states = frames.iter().flat_map(|frame| frame.iter().zip(ways));
            states.map(|(it, way)| way.cross(it.position).z.abs()).fold(0.0, f64::max)
        });
        assert!(strays.iter().all(|&it| it < 1.0), "at {angle}° they stray {strays:.2?} m");
    }
}

#[test]
fn the_lower_priority_or_the_more_agreeable_gives_way() {
    let ([first, second], gap) = meetings(|it| it.priority = 1, |_| ());
    assert!(second > 2.0 * first && gap > 0.05);
    let ([first, second], _) = meetings(|it| it.agreeableness = 1.0, |it| it.agreeableness = 0.0);
    assert!(first > 2.0 * second);
    let ([first, second], _) =
        meetings(|it| (it.agreeableness, it.priority) = (1.0, 1), |it| it.agreeableness = 0.0);
    assert!(second > 2.0 * first);
}

#[test]
fn neurotic_walkers_leave_more_room_and_conscientious_ones_stray_less() {
    let gaps = [0.0, 0.5, 1.0].map(|value| {
        let set = |it: &mut Traits| it.neuroticism = value;
        meetings(set, set).1
    });
    assert!(gaps[0] + 0.08 < gaps[1] && gaps[1] + 0.08 < gaps[2], "{gaps:?}");
    let strays =
        [0.0, 0.5, 1.0].map(|value| meetings(|it| it.conscientiousness = value, |_| ()).0[0]);
    assert!(strays[0] > 1.05 * strays[1] && strays[1] > 1.05 * strays[2], "{strays:?}");
}

#[test]
fn conscientiousness_sets_which_lawns_are_cut_across() {
    for (cost, crossers) in [(1.05, 3), (1.4, 2), (3.0, 1)] {
        let crosses = [0.0, 0.5, 1.0].map(|value| {
            let mut world = world(0);
            let mut lawn = ZoneDef::new(vec![at(-3., -4.), at(3., -4.), at(3., 4.), at(-3., 4.)]);
            lawn.cost = cost;
            world.add_zone(&lawn).unwrap();
            let agent = walker(&mut world, at(-7.0, 0.0), at(7.0, 0.0));
            change(&mut world, agent, |it| it.conscientiousness = value);
            run(&mut world, 10.0).of(agent).all(|it| it.position.y.abs() < 1.0)
        });
        assert_eq!(crosses, [0, 1, 2].map(|it| it < crossers), "at a cost of {cost}");
    }
}

/// A walker needs a corridor in which another stands. This gives the seconds that the walker takes,
/// if it gets by, and the furthest that the other moves.
fn corridor_with(stands: impl FnOnce(&mut Traits)) -> (Option<f64>, f64) {
    let mut world = world(0);
    for y in [-0.6, 0.6] {
        wall(&mut world, &[(-30.0, y), (30.0, y)]);
    }
    let guard = stander(&mut world, DVec3::ZERO);
    change(&mut world, guard, stands);
    walker(&mut world, at(-3.0, 0.0), at(3.0, 0.0));
    let record = run(&mut world, 30.0);
    let arrival = record.times(|it| matches!(it, EventKind::Arrived { .. })).first().copied();
    (arrival, record.of(guard).map(|it| it.position.length()).fold(0.0, f64::max))
}

#[test]
fn a_superior_steps_aside_late_and_a_guard_never() {
    let (usual, superior) = (corridor_with(|_| ()), corridor_with(|it| it.priority = 1));
    assert!(usual.0.unwrap() + 1.0 < superior.0.unwrap(), "{usual:?} and {superior:?}");
    assert_eq!(corridor_with(|it| it.immovable = true), (None, 0.0));
}

#[test]
fn a_user_who_walks_into_an_agent_bumps_it_once_for_each_contact() {
    for presence in [Presence::BioCrowds, Presence::Spectator] {
        let mut world = world(0);
        let (agent, user) = (stander(&mut world, DVec3::ZERO), player(&mut world, at(-2.5, 0.0)));
        change(&mut world, agent, |it| it.immovable = true);
        world.set_user_presence(user, presence).unwrap();
        // The user comes up twice, and then passes by within a hair.
        let record = run_with(&mut world, 12.0, |world| {
            let t = world.time();
            let position = match t {
                ..8.0 => at((-0.2 - (t % 4.0 - 2.0).abs()).min(-0.45), 0.0),
                _ => at(t - 10.0, 0.57),
            };
            world.move_user(user, position, 0.0).unwrap();
        });
        let bumps = if presence == Presence::Spectator { 0 } else { 2 };
        assert_eq!(record.kinds(), vec![EventKind::Bumped { agent, user }; bumps]);
        assert!(record.of(agent).all(|it| it.position == DVec3::ZERO));
    }
}
