//! Random rooms, crowds and goals.

use mingle::{AgentDef, AgentState, AgentStatus, EventKind, Goal, StuckReason, World, WorldDef};

use crate::support::{Dice, apart, at, player, run, wall};

fn random_room(seed: u64, has_players: bool) -> World {
    let (mut dice, mut def) = (Dice::seeded(seed), WorldDef::default());
    (def.seed, def.tick_rate) = (seed, [30, 30, 10, 60][seed as usize % 4]);
    let mut world = World::new(&def).unwrap();
    let side = dice.between(8.0, 16.0);
    wall(&mut world, &[(0.0, 0.0), (side, 0.0), (side, side), (0.0, side), (0.0, 0.0)]);
    for _ in 0..dice.between(0.0, 12.0) as u32 {
        let (x, y) = (dice.between(0.0, side), dice.between(0.0, side));
        wall(&mut world, &[(x, y), (x + dice.between(-5.0, 5.0), y + dice.between(-5.0, 5.0))]);
    }
    let count = dice.between(5.0, 0.35 * side * side) as usize;
    let mut spots = || dice.scatter(count, at(0.4, 0.4), at(side - 0.4, side - 0.4), 0.75);
    for (start, to) in spots().into_iter().zip(spots()) {
        let goal = match dice.between(0.0, 4.0) as u32 {
            0 => Goal::Stay,
            1 => Goal::Exit { to, within: 0.5 },
            _ => Goal::GoTo { to },
        };
        let mut def = AgentDef::at(start).with_goal(goal);
        def.traits.radius = dice.between(0.15, 0.35) as f32;
        def.traits.speed = dice.between(0.7, 2.5) as f32;
        def.traits.extraversion = dice.between(0.0, 2.0).min(1.0) as f32;
        if world
            .walls()
            .all(|wall| wall.points.windows(2).all(|ends| clearance(start, ends) > 0.36))
        {
            if has_players && goal == Goal::Stay && dice.between(0.0, 1.0) < 0.3 {
                player(&mut world, start);
            } else {
                world.add_agent(&def).unwrap();
            }
        }
    }
    world
}

fn clearance(point: mingle::glam::DVec3, ends: &[mingle::glam::DVec3]) -> f64 {
    let along = ends[1] - ends[0];
    apart(
        point,
        ends[0] + along * ((point - ends[0]).dot(along) / along.length_squared()).clamp(0.0, 1.0),
    )
}

#[test]
fn nobody_overlaps_crosses_a_wall_or_is_stuck_without_saying_so() {
    let (mut travellers, mut jammed) = (0, 0);
    for seed in 0..70 {
        let mut world = random_room(seed, false);
        travellers += world.agents().filter(|state| state.status != AgentStatus::Idle).count();
        let record = run(&mut world, 100.0);
        let states = || record.frames.iter().flatten();
        assert!(
            states().all(|it| it.position.is_finite()
                && it.facing.is_finite()
                && it.gaze.point.is_finite()),
            "seed {seed}"
        );
        // No step is as long as a body is wide, so one that keeps out of walls cannot cross them.
        assert!(record.top_speed() < 2.501);
        assert!(record.worst_overlap() <= 0.0, "seed {seed}: {}", record.worst_overlap());
        assert!(
            record.worst_wall_depth(&world) <= 0.0,
            "seed {seed}: {}",
            record.worst_wall_depth(&world)
        );
        for state in world.agents() {
            if matches!(
                state.status,
                AgentStatus::Idle
                    | AgentStatus::Arrived
                    | AgentStatus::MakingWay
                    | AgentStatus::Stuck(StuckReason::NoRoute)
            ) {
                continue;
            }
            jammed += 1;
            let mut lately = record.of(state.id).skip(record.frames.len() / 2);
            let is_explained = |it: &AgentState| {
                matches!(it.status, AgentStatus::Stuck(_))
                    || apart(it.position, state.position) > 1.0
            };
            assert!(lately.any(is_explained), "seed {seed}: {state:?}");
        }
    }
    assert!(jammed * 200 < travellers, "{jammed} of {travellers} are jammed");
}

#[test]
fn among_players_too_everybody_arrives_or_reports() {
    let (mut travellers, mut jammed) = (0, 0);
    for seed in 0..70 {
        let mut world = random_room(seed, seed % 2 == 1);
        travellers += world.agents().filter(|state| state.status != AgentStatus::Idle).count();
        let record = run(&mut world, 100.0);
        let states = || record.frames.iter().flatten();
        assert!(
            states().all(|it| it.position.is_finite()
                && it.facing.is_finite()
                && it.gaze.point.is_finite()),
            "seed {seed}"
        );
        // No step is as long as a body is wide, so one that keeps out of walls cannot cross them.
        assert!(record.top_speed() < 2.501);
        assert!(record.worst_overlap() <= 0.0, "seed {seed}: {}", record.worst_overlap());
        assert!(
            record.worst_wall_depth(&world) <= 0.0,
            "seed {seed}: {}",
            record.worst_wall_depth(&world)
        );
        for state in world.agents() {
            let is_stuck =
                |it: &EventKind| matches!(it, EventKind::Stuck { agent, .. } if *agent == state.id);
            let has_arrived = record.kinds().contains(&EventKind::Arrived { agent: state.id });
            if !has_arrived && world.goal(state.id).unwrap() != Goal::Stay {
                assert!(record.kinds().iter().any(is_stuck), "seed {seed}: {state:?}");
                let is_hopeless =
                    [StuckReason::NoRoute, StuckReason::GoalTaken].map(AgentStatus::Stuck);
                // A player may stand in the only way.
                jammed += usize::from(!is_hopeless.contains(&state.status) && seed % 2 == 0);
            }
        }
    }
    assert!(jammed * 400 < travellers, "{jammed} of {travellers} are jammed");
}
