//! Motion that an animation graph can play, and bodies with limits of their own.

use mingle::glam::{DVec3, Vec2};
use mingle::{
    Activity, AgentDef, AgentStatus, Area, Control, EventKind, Goal, GroupDef, PoseReport, Traits,
    World, WorldDef,
};

use crate::support::{Dice, apart, at, run, run_with, wall, world};

fn forward_only() -> Traits {
    let mut traits = Traits::default();
    (traits.max_strafe_speed, traits.max_turn_rate, traits.max_acceleration) = (0.0, 120.0, 2.0);
    traits
}

#[test]
fn no_activity_is_shorter_than_a_quarter_of_a_second() {
    for tick_rate in [10, 30, 120] {
        let mut def = WorldDef::default();
        def.tick_rate = tick_rate;
        let (mut world, area) = (
            World::new(&def).unwrap(),
            Area::Box { min: at(0.0, 0.0).truncate(), max: at(9.0, 9.0).truncate() },
        );
        wall(&mut world, &[(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0), (0.0, 0.0)]);
        let starts = Dice::seeded(tick_rate.into()).scatter(30, at(0.5, 0.5), at(8.5, 8.5), 0.6);
        let goals = [Goal::Wander { area }, Goal::Mingle { area }].into_iter().cycle();
        let agents: Vec<_> = (starts.into_iter().zip(goals))
            .map(|(start, goal)| world.add_agent(&AgentDef::at(start).with_goal(goal)).unwrap())
            .collect();
        let (record, mut seen) = (run(&mut world, 90.0), Vec::new());
        for agent in agents {
            let activities: Vec<_> = record.of(agent).map(|state| state.activity).collect();
            let spells: Vec<_> = activities.chunk_by(PartialEq::eq).collect();
            for spell in spells.iter().skip(1).rev().skip(1) {
                assert!(4 * spell.len() >= tick_rate as usize, "{tick_rate} Hz: {spell:?}");
                seen.push(spell[0]);
            }
        }
        let all =
            [Activity::Standing, Activity::Walking, Activity::Turning, Activity::LookingAround];
        assert!(all.iter().all(|it| seen.contains(it)), "{tick_rate} Hz");
    }
}

#[test]
fn a_body_keeps_to_its_limits_and_still_arrives() {
    for seed in 0..30 {
        let (mut world, mut dice, mut def) = (world(seed), Dice::seeded(seed), AgentDef::default());
        let to = at(dice.between(-1.0, 1.0), dice.between(-1.0, 1.0))
            * [0.3, 2.0, 8.0][seed as usize % 3];
        let traits = &mut def.traits;
        traits.max_acceleration = dice.between(0.5, 3.0) as f32;
        traits.max_turn_rate = dice.between(45.0, 360.0) as f32;
        traits.max_strafe_speed = dice.between(-0.3, 0.3).max(0.0) as f32;
        (def.goal, def.facing) = (Goal::GoTo { to }, Some(0.0));
        let (agent, traits) = (world.add_agent(&def).unwrap(), def.traits);
        let record = run(&mut world, 22.0);
        assert_eq!(record.kinds(), [EventKind::Arrived { agent }], "seed {seed}");
        for (before, after) in record.of(agent).zip(record.of(agent).skip(1)) {
            let [was, is] = [before, after].map(|it| Vec2::from_angle(it.facing.to_radians()));
            let awkward = after.velocity - is * after.velocity.dot(is).max(0.0);
            assert!(
                was.angle_to(is).abs().to_degrees() * 30.0 < traits.max_turn_rate * 1.01,
                "seed {seed}"
            );
            assert!(awkward.length() < traits.max_strafe_speed + 0.05, "seed {seed}: {after:?}");
            let change = (after.velocity.length() - before.velocity.length()).abs();
            // The last 2 cm a second are dropped when the body comes to rest.
            assert!(change < traits.max_acceleration / 30.0 + 0.02, "seed {seed}: {after:?}");
        }
    }
}

#[test]
fn characters_with_forward_only_root_motion_settle_in_a_ring() {
    for seed in 0..20 {
        let (mut world, traits) = (world(seed), forward_only());
        let starts = Dice::seeded(seed).scatter(5, at(-5.0, -5.0), at(5.0, 5.0), 0.6);
        let add = |start: DVec3| {
            let mut def = AgentDef::at(start);
            (def.control, def.traits) = (Control::Host, traits);
            (PoseReport::new(world.add_agent(&def).unwrap(), start, 0.0), 0.0)
        };
        let mut bodies: Vec<(PoseReport, f32)> = starts.into_iter().map(add).collect();
        world
            .add_group(&GroupDef::default().with_members(bodies.iter().map(|it| it.0.agent)))
            .unwrap();
        let mut animate = |world: &mut World| {
            for (pose, speed) in &mut bodies {
                let state = world.agent(pose.agent).unwrap();
                let off = (state.wanted_facing - pose.facing + 540.0).rem_euclid(360.0) - 180.0;
                pose.facing += off.clamp(-traits.max_turn_rate / 30.0, traits.max_turn_rate / 30.0);
                let most = traits.max_acceleration / 30.0;
                *speed += ((state.wanted_velocity.length() - *speed) * 0.3).clamp(-most, most);
                *speed = if *speed < 0.002 { 0.0 } else { *speed };
                pose.position += (Vec2::from_angle(pose.facing.to_radians()) * *speed / 30.0)
                    .extend(0.0)
                    .as_dvec3();
                world.report_poses(&[*pose]).unwrap();
            }
        };
        let forming = run_with(&mut world, 25.0, &mut animate);
        assert!(forming.worst_overlap() < 0.05, "seed {seed}: {}", forming.worst_overlap());
        assert_eq!(run_with(&mut world, 3.0, &mut animate).most_walked(), 0.0, "seed {seed}");
        for state in world.agents() {
            let inward = -state.position.truncate().as_vec2().normalize();
            assert!(
                state.status == AgentStatus::Arrived && apart(state.position, state.target) < 0.25
            );
            assert!(Vec2::from_angle(state.facing.to_radians()).dot(inward) > 0.95, "seed {seed}");
        }
    }
}

#[test]
fn bodies_that_cannot_strafe_share_a_door_and_part_from_a_heap() {
    for seed in 0..5 {
        let mut world = world(seed);
        wall(&mut world, &[(0.0, 0.5), (0.0, 30.0)]);
        wall(&mut world, &[(0.0, -0.5), (0.0, -30.0)]);
        let leaving = Goal::Exit { to: at(6.0, 0.0), within: 2.0 };
        let starts = Dice::seeded(seed).scatter(20, at(-5.0, -3.0), at(-0.5, 3.0), 0.55);
        let heap = [(at(-20.0, 0.0), Goal::Stay); 6];
        for (start, goal) in starts.into_iter().map(|it| (it, leaving)).chain(heap) {
            let mut def = AgentDef::at(start).with_goal(goal);
            def.traits = forward_only();
            world.add_agent(&def).unwrap();
        }
        run(&mut world, 45.0);
        assert_eq!(world.agent_count(), heap.len(), "seed {seed}");
        assert!(run(&mut world, 1.0).worst_overlap() < 1e-3, "seed {seed}");
    }
}
