//! Users who speak to a lone agent, or walk into one that sits, queues or flees.

use mingle::glam::{DVec2, DVec3};
use mingle::{
    AgentDef, AgentId, AgentStatus, EventKind, GazeTarget, Goal, Response, UserId, World,
};

use crate::furniture::{counter, facing_off, raise, sent, table};
use crate::snapshot_parts::durable_only;
use crate::support::{Record, apart, at, player, run, run_with, wall, world};

/// An idler at the origin who faces +x, and a user 1.5 m away on a bearing who speaks toward it.
fn accosted(world: &mut World, bearing: f32) -> (AgentId, UserId, DVec3) {
    let mut def = AgentDef::at(DVec3::ZERO);
    def.facing = Some(0.0);
    let spot = 1.5 * DVec2::from_angle(f64::from(bearing).to_radians()).extend(0.0);
    let (agent, user) = (world.add_agent(&def).unwrap(), player(world, spot));
    world.teleport_user(user, spot, bearing + 180.0).unwrap();
    run(world, 1.0);
    world.set_user_speaking(user, true).unwrap();
    (agent, user, spot)
}

fn share_on(user: UserId, agent: AgentId, record: &Record) -> f64 {
    let looks = record.of(agent).filter(|it| it.gaze.target == GazeTarget::User(user));
    looks.count() as f64 / record.frames.len() as f64
}

#[test]
fn a_lone_agent_looks_at_a_user_who_speaks_to_it_and_turns_only_if_it_must() {
    for (bearing, turns) in [(0.0, false), (-35.0, false), (70.0, true), (170.0, true)] {
        let of_seed = |seed| {
            let world = &mut world(seed);
            let (agent, user, spot) = accosted(world, bearing);
            run(world, 3.5);
            *world = restored(world);
            let record = run(world, 20.0);
            let is_right = |it: &mingle::AgentState| {
                if turns { facing_off(it, spot) < 6.0 } else { it.facing.abs() < 0.1 }
            };
            assert!(record.of(agent).all(is_right) && record.most_walked() < 0.01, "{bearing}");
            world.set_user_speaking(user, false).unwrap();
            run(world, 6.0);
            let state = world.agent(agent).unwrap();
            assert!(state.status == AgentStatus::Idle && state.facing.abs() < 3.0, "{state:?}");
            share_on(user, agent, &record)
        };
        let share = (0..4).map(of_seed).sum::<f64>() / 4.0;
        assert!(share > 0.85, "{share} at {bearing}");
    }
}

fn restored(from: &World) -> World {
    let mut world = world(0);
    world.restore(&durable_only(&from.save())).unwrap();
    world
}

#[test]
fn speech_turns_nobody_who_is_not_spoken_to() {
    type Change = fn(&mut World, UserId, DVec3);
    let changes: [Change; 4] = [
        |world, user, _| world.set_user_speaking(user, false).unwrap(),
        |world, user, spot| world.teleport_user(user, spot, 170.0).unwrap(),
        |world, user, spot| world.teleport_user(user, spot * 3.0, -10.0).unwrap(),
        |world, _, _| _ = wall(world, &[(-0.7, -3.0), (-0.7, 3.0)]),
    ];
    for change in changes {
        let world = &mut world(0);
        let (agent, user, spot) = accosted(world, 170.0);
        change(world, user, spot);
        assert!(run(world, 6.0).of(agent).all(|it| it.facing == 0.0));
    }
}

#[test]
fn speech_holds_an_agent_neither_from_a_walk_nor_from_a_flight() {
    let world = &mut world(0);
    let (agent, user, _) = accosted(world, 100.0);
    run(world, 4.0);
    world.set_goal(agent, Goal::GoTo { to: at(2.0, 1.0) }).unwrap();
    assert_eq!(run(world, 6.0).kinds(), [EventKind::Arrived { agent }]);
    world.teleport_user(user, at(2.0, -0.5), 90.0).unwrap();
    run(world, 4.0);
    assert_eq!(world.agent(agent).unwrap().status, AgentStatus::Reacting);
    raise(world, DVec3::ZERO, Response::Flee, 10.0);
    run(world, 9.0);
    assert!(world.agent(agent).unwrap().position.length() > 10.0);
}

/// Has a user who starts 3 m south of an agent run at it until they touch, and counts the bumps.
fn bumps_into(world: &mut World, agent: AgentId) -> usize {
    let user = player(world, world.agent(agent).unwrap().position - 3.0 * DVec3::Y);
    let mut has_touched = false;
    let record = run_with(world, 4.0, |world| {
        let (from, to) = (world.user(user).unwrap().position, world.agent(agent).unwrap().position);
        let gap = apart(from, to) - 0.5;
        if !has_touched {
            world.move_user(user, from.move_towards(to, gap.min(0.2)), 90.0).unwrap();
        }
        has_touched |= gap < 0.2;
    });
    record.times(|it| *it == EventKind::Bumped { agent, user }).len()
}

#[test]
fn a_user_bumps_once_into_an_agent_that_sits_or_queues_or_has_fled() {
    for status in [AgentStatus::Seated, AgentStatus::Queueing, AgentStatus::Reacting] {
        let world = &mut world(0);
        let place = match status {
            AgentStatus::Queueing => counter(world, 600.0),
            _ => world.add_place(&table(DVec3::ZERO, 1)).unwrap(),
        };
        for x in [-7.0, -9.0] {
            sent(world, at(x, 1.0), Goal::Use { place });
        }
        run(world, 15.0);
        if status == AgentStatus::Reacting {
            raise(world, DVec3::X * 3.0, Response::Flee, 60.0);
            run(world, 10.0);
        }
        let before = world.agents().find(|it| it.status == status).unwrap();
        assert_eq!(bumps_into(world, before.id), 1, "{status:?}");
        let after = world.agent(before.id).unwrap();
        assert_eq!(
            (after.place, after.slot, after.posture),
            (before.place, before.slot, before.posture)
        );
        assert!(status != AgentStatus::Seated || after.position == before.position);
    }
}
