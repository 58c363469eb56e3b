//! Responses to a stimulus, and what agents go back to.

use mingle::glam::DVec3;
use mingle::{
    AgentDef, AgentStatus, Dialogue, EventKind, GazeTarget, Goal, GroupDef, Line, OrderOutcome,
    Response, SpawnDef, WallKind,
};

use crate::furniture::{claims, facing_off, outcome, outline, raise, sent, table};
use crate::support::{apart, at, run, run_with, stander, walker, world};

const FIGHT: DVec3 = DVec3::new(4.0, 0.0, 0.0);

#[test]
fn members_turn_each_in_its_own_time_and_go_back_to_their_ring() {
    for (seed, response) in [(0, Response::Face), (1, Response::Face), (2, Response::Flee)] {
        let world = &mut world(seed);
        let (group, members) = world.spawn_group(&GroupDef::default(), &SpawnDef::of(6)).unwrap();
        let beyond = stander(world, at(4.0, 11.0));
        let before = run(world, 2.0).frames.pop().unwrap();
        raise(world, FIGHT, response, 10.0);
        let during = run(world, 9.5);
        let mut starts = Vec::new();
        for member in &members {
            let state = world.agent(member.agent).unwrap();
            assert_eq!((state.status, state.group), (AgentStatus::Reacting, Some(group)));
            assert!(facing_off(&state, FIGHT) < 6.0, "{state:?}");
            assert_eq!(apart(state.position, FIGHT) > 10.0, response == Response::Flee);
            starts.extend(during.of(member.agent).position(|it| it.status != AgentStatus::Arrived));
        }
        let (first, last) = (starts.iter().min().unwrap(), starts.iter().max().unwrap());
        assert!(*first >= 6 && last - first >= 5 && *last < 50, "{starts:?}");
        assert!(during.of(beyond).all(|it| it.status == AgentStatus::Idle));

        let after = run(world, 25.0);
        for (old, new) in before.iter().zip(world.agents()).take(6) {
            assert!(
                apart(old.position, new.position) < 0.05 && facing_off(&new, DVec3::ZERO) < 3.0
            );
        }
        assert_eq!([during.kinds(), after.kinds()].concat(), []);
    }
}

#[test]
fn a_look_stops_nobody() {
    let [plain, looking] = [false, true].map(|is_raised| {
        let world = &mut world(0);
        walker(world, at(0.0, -3.0), at(12.0, -3.0));
        if is_raised {
            raise(world, FIGHT, Response::Look, 3.0);
        }
        run(world, 2.0).frames.pop().unwrap()[0]
    });
    assert_eq!(looking.position, plain.position);
    assert_eq!(looking.gaze.target, GazeTarget::Point(FIGHT + DVec3::Z * 1.2));
}

#[test]
fn a_guard_returns_to_its_post_and_a_walker_goes_on() {
    let world = &mut world(0);
    let mut def = AgentDef::at(at(1.0, 0.0));
    def.facing = Some(90.0);
    let (guard, agent) =
        (world.add_agent(&def).unwrap(), walker(world, at(0.0, 5.0), at(20.0, 5.0)));
    run(world, 1.0);
    raise(world, FIGHT, Response::Flee, 8.0);
    assert_eq!(run(world, 8.0).kinds(), []);
    assert_eq!(outcome(world, agent), OrderOutcome::Running);
    assert!(run(world, 30.0).kinds().contains(&EventKind::Arrived { agent }));
    let state = world.agent(guard).unwrap();
    assert!(apart(state.position, def.position) < 0.05 && (state.facing - 90.0).abs() < 2.0);
}

#[test]
fn a_sitter_only_looks_unless_it_must_flee_and_then_keeps_its_seat() {
    let world = &mut world(0);
    outline(world, WallKind::Unwalkable, DVec3::ZERO, 1.2);
    let place = world.add_place(&table(DVec3::ZERO, 1)).unwrap();
    let sitter = sent(world, at(3.0, 3.0), Goal::Use { place });
    run(world, 10.0);
    let seated = world.agent(sitter).unwrap();
    raise(world, FIGHT, Response::Face, 4.0);
    assert!(
        run(world, 3.0)
            .of(sitter)
            .all(|it| it.facing == seated.facing && it.posture == seated.posture)
    );
    raise(world, FIGHT, Response::Flee, 10.0);
    let fled = run(world, 10.0);
    assert!(apart(world.agent(sitter).unwrap().position, FIGHT) > 10.0 && claims(world) == 1);
    let back = run(world, 20.0);
    let state = world.agent(sitter).unwrap();
    assert_eq!((state.status, state.group), (AgentStatus::Seated, seated.group));
    assert_eq!([fled.kinds(), back.kinds()].concat(), []);
}

#[test]
fn an_agent_stays_away_from_a_fire_for_as_long_as_it_is_raised() {
    let world = &mut world(0);
    let agent = stander(world, at(0.0, 0.0));
    run_with(world, 8.0, |world| raise(world, FIGHT, Response::Flee, 1.0));
    assert!(
        run_with(world, 10.0, |world| raise(world, FIGHT, Response::Flee, 1.0)).most_walked()
            < 0.01
    );
    run(world, 10.0);
    assert!(apart(world.agent(agent).unwrap().position, at(0.0, 0.0)) < 0.5);
}

#[test]
fn a_stimulus_on_every_frame_holds_an_agent_until_it_stops_or_a_new_goal_comes() {
    let world = &mut world(0);
    let agent = walker(world, at(0.0, 2.0), at(30.0, 2.0));
    run_with(world, 3.0, |world| raise(world, FIGHT, Response::Face, 0.5));
    assert!(
        run_with(world, 5.0, |world| raise(world, FIGHT, Response::Face, 60.0)).most_walked()
            < 0.01
    );
    world.set_goal(agent, Goal::GoTo { to: at(-3.0, 2.0) }).unwrap();
    assert_eq!(run(world, 8.0).kinds(), [EventKind::Arrived { agent }]);
}

#[test]
fn a_line_waits_for_a_sitter_who_has_fled() {
    let world = &mut world(0);
    let place = world.add_place(&table(DVec3::ZERO, 3)).unwrap();
    let sitters = [-1.0, 0.0, 1.0].map(|y| sent(world, at(-4.0, y), Goal::Use { place }));
    run(world, 10.0);
    let lines = sitters.map(|sitter| {
        let mut line = Line::new("", Some(3.0));
        line.speaker = Some(sitter);
        line
    });
    let group = world.place(place).unwrap().group.unwrap();
    world.set_dialogue(group, &Dialogue::of(lines)).unwrap();
    run(world, 1.5);
    raise(world, FIGHT, Response::Flee, 10.0);
    let record = run(world, 50.0);
    let mut speakers = Vec::new();
    for event in &record.events {
        if let EventKind::LineStarted { agent, .. } = event.kind {
            let tick = ((event.time - 11.5) * 30.0).round() as usize;
            assert!(record.of(agent).nth(tick).unwrap().position.length() < 2.5);
            assert!(event.time > 22.0);
            speakers.push(agent);
        }
    }
    assert_eq!(speakers, sitters);
}
