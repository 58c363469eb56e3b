//! Extraversion, users' presence, and the paper's own model.

use mingle::{AgentDef, AgentId, Goal, Presence, SteeringModel, UserDef, World, WorldDef};

use crate::support::{Dice, apart, at, run, world};

fn gatherer(world: &mut World, position: mingle::glam::DVec3, extraversion: f32) -> AgentId {
    let mut def = AgentDef::at(position).with_goal(Goal::Gather { at: at(0.0, 0.0), radius: 6.0 });
    def.traits.extraversion = extraversion;
    world.add_agent(&def).unwrap()
}

fn gathering(model: SteeringModel, levels: &[f32]) -> World {
    let mut def = WorldDef::default();
    def.model = model;
    let mut world = World::new(&def).unwrap();
    let starts = Dice::seeded(1).scatter(50, at(5.0, -5.0), at(15.0, 5.0), 0.55);
    for (start, &level) in starts.into_iter().zip(levels.iter().cycle()) {
        gatherer(&mut world, start, level);
    }
    run(&mut world, 50.0);
    world
}

/// The mean distances to the goal and to the nearest neighbour, of those with this extraversion.
fn spread(world: &World, level: f32) -> (f64, f64) {
    let chosen: Vec<_> =
        world.agents().filter(|it| world.traits(it.id).unwrap().extraversion == level).collect();
    let nearest = |me: &mingle::AgentState| {
        world
            .agents()
            .filter(|it| it.id != me.id)
            .map(|it| apart(it.position, me.position))
            .fold(f64::MAX, f64::min)
    };
    let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
    (
        mean(chosen.iter().map(|it| it.position.length()).collect()),
        mean(chosen.iter().map(nearest).collect()),
    )
}

#[test]
fn both_models_show_the_papers_figures() {
    for model in [SteeringModel::Paper, SteeringModel::Natural] {
        let [plain, reserved, normal_life] =
            [1.0, 0.8, 0.5].map(|level| spread(&gathering(model, &[level]), level));
        let mixed = gathering(model, &[1.0, 0.8]);
        let (outgoing, shy) = (spread(&mixed, 1.0), spread(&mixed, 0.8));
        let figures = format!(
            "{model:?}: {plain:.2?} {reserved:.2?} {normal_life:.2?} {outgoing:.2?} {shy:.2?}"
        );

        assert!(
            plain.0 < 2.0
                && plain.0 < reserved.0
                && reserved.0 < normal_life.0
                && normal_life.0 < 5.0,
            "{figures}"
        );
        assert!(reserved.1 > 1.5 * plain.1 && normal_life.1 > reserved.1, "{figures}");
        assert!(shy.0 > 1.8 * outgoing.0 && shy.1 > 1.5 * outgoing.1, "{figures}");
    }
}

#[test]
fn a_gathering_comes_to_rest_and_spreads_when_its_people_turn_reserved() {
    let mut world = gathering(SteeringModel::Natural, &[1.0]);
    assert_eq!(run(&mut world, 3.0).most_walked(), 0.0);
    let close = spread(&world, 1.0);
    for agent in world.agents().map(|state| state.id).collect::<Vec<_>>() {
        world.set_extraversion(agent, 0.5).unwrap();
    }
    run(&mut world, 90.0);
    assert!(spread(&world, 0.5).1 > 1.8 * close.1, "{close:?} {:?}", spread(&world, 0.5));
    assert_eq!(run(&mut world, 3.0).most_walked(), 0.0);
}

#[test]
fn a_reserved_agent_gives_room_by_the_users_presence() {
    let room = |presence: Presence, is_passing: bool| {
        let (mut world, mut user) = (world(0), UserDef::default());
        user.presence = presence;
        world.add_user(&user).unwrap();
        let agent = gatherer(&mut world, at(-8.0, 0.1), 0.3);
        if is_passing {
            world.set_goal(agent, Goal::GoTo { to: at(8.0, 0.1) }).unwrap();
        }
        let distances: Vec<_> =
            run(&mut world, 20.0).of(agent).map(|state| state.position.length()).collect();
        if is_passing {
            distances.into_iter().fold(f64::MAX, f64::min)
        } else {
            *distances.last().unwrap()
        }
    };
    for is_passing in [true, false] {
        let [none, some, more] = [Presence::Spectator, Presence::BioCrowds, Presence::NormalLife]
            .map(|it| room(it, is_passing));
        assert!(
            none < 0.11 && some >= 0.5 && more > some + 0.1,
            "passing {is_passing}: {none} {some} {more}"
        );
    }
}

#[test]
fn reserved_agents_still_get_through_a_door() {
    let mut world = world(0);
    crate::support::wall(&mut world, &[(0.0, 0.6), (0.0, 30.0)]);
    crate::support::wall(&mut world, &[(0.0, -0.6), (0.0, -30.0)]);
    for start in Dice::seeded(0).scatter(40, at(-6.0, -4.0), at(-0.3, 4.0), 0.55) {
        let mut def = AgentDef::at(start).with_goal(Goal::Exit { to: at(6.0, 0.0), within: 2.0 });
        def.traits.extraversion = 0.0;
        world.add_agent(&def).unwrap();
    }
    run(&mut world, 60.0);
    assert_eq!(world.agent_count(), 0);
}
