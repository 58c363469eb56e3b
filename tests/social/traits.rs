//! What openness, conscientiousness, agreeableness and neuroticism do to talk, gaze and wandering.

use mingle::{AgentId, ExpressionCue, GazeTarget, Goal, Traits, World};

use crate::setting::*;
use crate::support::*;

type Setter = fn(&mut Traits, f32);
const OPENNESS: Setter = |traits, value| traits.openness = value;
const CONSCIENTIOUSNESS: Setter = |traits, value| traits.conscientiousness = value;
const AGREEABLENESS: Setter = |traits, value| traits.agreeableness = value;
const NEUROTICISM: Setter = |traits, value| traits.neuroticism = value;

/// Holds a measure to rise or fall steadily over the values 0, 0.5 and 1, by a ratio in this range.
/// `populate` adds the agents who get the trait.
#[track_caller]
fn assert_effect(
    (what, set, ratio): (&str, Setter, std::ops::RangeInclusive<f64>),
    populate: impl Fn(&mut World) -> Vec<AgentId>,
    measure: impl Fn(&mut World, &[AgentId]) -> f64,
) {
    let [low, middle, high] = [0.0, 0.5, 1.0].map(|value| {
        let of_seed = |seed| {
            let mut world = world(seed);
            let agents = populate(&mut world);
            for &agent in &agents {
                let mut traits = world.traits(agent).unwrap();
                set(&mut traits, value);
                world.set_traits(agent, &traits).unwrap();
            }
            measure(&mut world, &agents)
        };
        (0..4).map(of_seed).sum::<f64>() / 4.0
    });
    println!("{what}: {low:.3}, {middle:.3}, {high:.3}");
    assert!((middle - low) * (high - middle) > 0.0, "{what} does not change steadily");
    within(what, high / low, ratio);
}

fn talkers(world: &mut World) -> Vec<AgentId> {
    ring_with(world, ORIGIN, 4, chatty()).1
}

fn wanderers(world: &mut World) -> Vec<AgentId> {
    let wanderer = |index: u8| {
        let position = at(100.0 + 200.0 * f64::from(index), 1000.0);
        roamer(world, position, Goal::Wander { area: square(2000.0) })
    };
    (0..8).map(wanderer).collect()
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

/// The metres from each agent's start to where it is after a minute.
fn range_of(world: &mut World, agents: &[AgentId]) -> f64 {
    let starts: Vec<_> = agents.iter().map(|&it| position(world, it)).collect();
    pass(world, 60.0);
    mean(agents.iter().zip(starts).map(|(&it, start)| apart(position(world, it), start)))
}

#[test]
fn open_agents_wander_further_and_look_around_more() {
    assert_effect(("metres from the start", OPENNESS, 1.15..=3.0), wanderers, range_of);
    let alone = |world: &mut World| vec![stander(world, ORIGIN)];
    assert_effect(("degrees of gaze", OPENNESS, 2.0..=4.0), alone, |world, agents| {
        let record = run(world, 120.0);
        let gazes = record.of(agents[0]).map(|it| it.gaze);
        mean(gazes.map(|it| f64::from(it.torso_yaw + it.head_yaw + it.eye_yaw).abs()))
    });
}

#[test]
fn conscientious_agents_wander_more_directly() {
    assert_effect(("metres from the start", CONSCIENTIOUSNESS, 1.2..=3.0), wanderers, range_of);
}

#[test]
fn agreeable_agents_nod_more_and_interrupt_less() {
    assert_effect(("share of time nodding", AGREEABLENESS, 1.8..=5.0), talkers, |world, _| {
        world.set_expression_enabled(true);
        mean((0..2000).map(|_| {
            pass(world, 0.1);
            share(world.expressions().unwrap().map(|it| it.cue == ExpressionCue::Nod))
        }))
    });
    assert_effect(("seconds between turns", AGREEABLENESS, 3.0..=7.0), talkers, |world, _| {
        let silences =
            run(world, 300.0).speakers().into_iter().map(|it| it.is_none().then_some(()));
        median(spells(silences)) / 30.0
    });
}

#[test]
fn neurotic_agents_look_away_and_react_sooner() {
    assert_effect(("seconds of a glance", NEUROTICISM, 0.3..=0.7), talkers, |world, agents| {
        let record = run(world, 200.0);
        let targets = record.of(agents[0]).map(|it| it.gaze.target);
        median(spells(targets.map(|it| Some(it).filter(|&it| it != GazeTarget::Nothing)))) / 30.0
    });
    assert_effect(("seconds to notice", NEUROTICISM, 0.15..=0.6), talkers, |world, agents| {
        pass(world, 1.0);
        let user = GazeTarget::User(user(world, at(1.5, 0.0), 180.0));
        let record = run(world, 4.0);
        let noticed = |&agent| record.of(agent).position(|it| it.gaze.target == user).unwrap();
        mean(agents.iter().map(|it| noticed(it) as f64 / 30.0))
    });
}
