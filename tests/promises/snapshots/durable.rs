//! A run that is restored from the durable part alone, as it would be in a later release.

use std::collections::BTreeMap;

use mingle::glam::DVec3;
use mingle::{
    AgentDef, AgentId, AgentStatus, Area, Control, Dialogue, EventKind, GazeTarget, Goal, GroupDef,
    GroupSettings, Line, PoseReport, Routing, SpawnDef, UserDef, UserState, World,
};

use super::restored;
use crate::costs::plaza;
use crate::snapshot_parts::durable_only;
use crate::support::{Dice, apart, at, run, stander, walker, wall, world};

/// Every errand in [`errands`] is over by this tick.
const END: u64 = 1200;
/// The host answers a request for a route after this many ticks.
const LATENCY: u64 = 12;

fn rebuilt(world: &World) -> World {
    restored(&durable_only(&world.save()))
}

/// A world in which every event happens a known number of times, whatever way the agents take.
fn errands(seed: u64) -> World {
    let (mut world, mut dice) = (world(seed), Dice::seeded(seed));
    wall(&mut world, &[(10.0, -4.0), (10.0, 14.0)]);
    wall(&mut world, &[(-9.0, -9.0), (-6.0, -9.0), (-6.0, -6.0), (-9.0, -6.0), (-9.0, -9.0)]);
    for (index, from) in (0..).zip(dice.scatter(12, at(0.0, 0.0), at(7.0, 10.0), 1.0)) {
        let to = at(dice.between(14.0, 18.0), 1.5 * f64::from(index) - 3.0);
        let goal = if index % 4 == 3 { Goal::Exit { to, within: 0.5 } } else { Goal::GoTo { to } };
        let mut def = AgentDef::at(from).with_goal(goal);
        def.routing = if index < 4 { Routing::Host } else { Routing::Mingle };
        def.control = if index % 6 == 4 { Control::Host } else { Control::Mingle };
        def.tag = u64::from(index == 4 || index == 10);
        world.add_agent(&def).unwrap();
    }
    walker(&mut world, at(-3.0, -3.0), at(-7.5, -7.5));
    walker(&mut world, at(-3.0, -12.0), DVec3::new(0.0, -12.0, 4.0));

    let mut actors = SpawnDef::of(3);
    actors.types[0].routing = Routing::Host;
    let (theatre, _) = world.spawn_group(&GroupDef::at(at(-20.0, 0.0)), &actors).unwrap();
    let lines = ["a.wav", "b.wav", "c.wav", "d.wav"].map(|file| Line::new(file, Some(3.0)));
    world.set_dialogue(theatre, &Dialogue::of(lines)).unwrap();
    let (party, _) = world.spawn_group(&GroupDef::at(at(-20.0, 20.0)), &SpawnDef::of(2)).unwrap();
    for y in [12.0, 34.0] {
        let guest = stander(&mut world, at(dice.between(-24.0, -16.0), y));
        world.join_group(guest, party).unwrap();
    }
    world.add_user(&UserDef::at(at(-22.5, 0.0))).unwrap();

    let (outing, _) = world.spawn_group(&GroupDef::at(at(0.0, 30.0)), &SpawnDef::of(3)).unwrap();
    let way = [at(5.0, 30.0), at(5.0, 36.0), at(8.0, 36.0), DVec3::new(20.0, 36.0, 6.0)];
    world.move_group(outing, &way).unwrap();
    world
}

/// Plays [`errands`] as a host would, and counts each event. The world is rebuilt before each tick
/// for which `is_cut` holds.
fn play(seed: u64, is_cut: impl Fn(u64) -> bool) -> (World, BTreeMap<String, usize>) {
    let (mut world, mut counts) = (errands(seed), BTreeMap::new());
    let (mut requests, mut has_refused) = (Vec::<(u64, AgentId, DVec3)>::new(), false);
    for tick in 0..END {
        for (_, agent, to) in requests.extract_if(.., |request| request.0 == tick) {
            if to.x < 0.0 {
                world.set_route(agent, &[to]).unwrap();
            } else if std::mem::replace(&mut has_refused, true) {
                world.set_route(agent, &[at(9.0, -5.5), at(11.0, -5.5), to]).unwrap();
            } else {
                world.refuse_route(agent).unwrap();
            }
        }
        let driven = world.agents().filter(|agent| agent.tag == 1).map(|agent| {
            let step = (agent.wanted_velocity / 30.0).as_dvec2().extend(0.0);
            PoseReport::new(agent.id, agent.position + step, agent.wanted_facing)
        });
        world.report_poses(&driven.collect::<Vec<_>>()).unwrap();
        if is_cut(tick) {
            world = rebuilt(&world);
        }
        // Reading after the cut also shows that unread events are kept.
        for event in world.drain_events() {
            if let EventKind::RouteWanted { agent, to } = event.kind {
                requests.push((tick + LATENCY, agent, to));
            }
            *counts.entry(format!("{:?}", event.kind)).or_default() += 1;
        }
        world.tick().unwrap();
    }
    (world, counts)
}

#[test]
fn body_language_stays_on_and_nobody_is_greeted_again() {
    let mut world = errands(1);
    assert!(!rebuilt(&world).is_expression_enabled());
    world.set_expression_enabled(true);
    run(&mut world, 2.0);
    let mut world = rebuilt(&world);
    run(&mut world, 1.0);
    let speaker = world.agents().find(|agent| agent.speaking).unwrap().id;
    assert!(world.expression(speaker).unwrap().turn_elapsed > 2.0);
    assert!(world.expressions().unwrap().all(|it| it.cue != mingle::ExpressionCue::Greeting));
}

#[test]
fn everybody_arrives_and_no_event_repeats_or_is_lost_wherever_the_run_is_cut() {
    for seed in 0..4 {
        let (unbroken, expected) = play(seed, |_| false);
        let count = |kind: &str| -> usize {
            expected.iter().filter(|(it, _)| it.starts_with(kind)).map(|(_, count)| count).sum()
        };
        let kinds = ["Arrived", "Exited", "Stuck", "RouteWanted", "Joined", "GroupArrived"];
        assert_eq!(kinds.map(count), [9, 3, 3, 8, 10, 1], "seed {seed}: {expected:#?}");
        let kinds = ["LineStarted", "LineFinished", "DialogueFinished", "UserState"];
        assert_eq!(kinds.map(count), [4, 4, 1, 1], "seed {seed}: {expected:#?}");

        let outcome = |world: &World| -> Vec<_> {
            world.agents().map(|agent| (agent.id, agent.status, agent.group)).collect()
        };
        let check = |context: &str, is_cut: &dyn Fn(u64) -> bool| {
            let (world, counts) = play(seed, is_cut);
            assert_eq!(counts, expected, "seed {seed}, cut {context}");
            assert_eq!(outcome(&world), outcome(&unbroken), "seed {seed}, cut {context}");
        };
        for cut in (0..16).chain((16 + seed..900).step_by(29)) {
            check(&format!("at tick {cut}"), &|tick| tick == cut);
        }
        check("every 11 ticks", &|tick| tick % 11 == seed);
    }
}

#[test]
fn settled_members_stay_exactly_where_they_stand() {
    for seed in 0..6 {
        let (mut world, mut def) = (world(seed), GroupDef::default());
        def.settings = GroupSettings::natural();
        wall(&mut world, &[(-5.0, 0.7), (5.0, 0.7)]);
        let mut spawn = SpawnDef::of(3 + seed as usize % 3);
        spawn.types[0].routing = Routing::Host;
        let (group, _) = world.spawn_group(&def, &spawn).unwrap();
        def.position = at(2.4, -0.6);
        world.spawn_group(&def, &SpawnDef::of(3)).unwrap();
        let user = world.add_user(&UserDef::at(at(-1.3, -0.3))).unwrap();
        run(&mut world, 20.0);
        assert_eq!(world.user_state(group, user), Ok(UserState::InGroup));

        let record = run(&mut rebuilt(&world), 10.0);
        assert_eq!(record.kinds(), [], "seed {seed}");
        for before in world.agents() {
            let stance = (before.position, before.facing, AgentStatus::Arrived);
            assert!(record.of(before.id).all(|it| (it.position, it.facing, it.status) == stance));
            let first = record.of(before.id).next().unwrap().gaze;
            assert!((first.head_yaw - before.gaze.head_yaw).abs() < 7.0, "seed {seed}");
        }
    }
}

#[test]
fn a_gaze_order_outlasts_the_agents_own_choices() {
    let mut world = world(0);
    let (_, members) = world.spawn_group(&GroupDef::default(), &SpawnDef::of(3)).unwrap();
    let (agent, target) = (members[0].agent, GazeTarget::Point(at(0.0, 9.0)));
    world.gaze_at(agent, target).unwrap();
    assert!(run(&mut rebuilt(&world), 20.0).of(agent).all(|it| it.gaze.target == target));
}

#[test]
fn minglers_and_wanderers_go_on() {
    let mut world = world(5);
    for (index, start) in (0..).zip(Dice::seeded(5).scatter(16, at(0.0, 0.0), at(20.0, 20.0), 1.0))
    {
        let area = Area::Box { min: at(0.0, 0.0).truncate(), max: at(20.0, 20.0).truncate() };
        let goal = if index < 10 { Goal::Mingle { area } } else { Goal::Wander { area } };
        world.add_agent(&AgentDef::at(start).with_goal(goal)).unwrap();
    }
    run(&mut world, 40.0);
    let record = run(&mut rebuilt(&world), 400.0);
    for agent in world.agents() {
        let states = || record.of(agent.id);
        assert!(states().any(|it| apart(it.position, agent.position) > 2.0), "{}", agent.id);
        if let Ok(Goal::Mingle { .. }) = world.goal(agent.id) {
            assert!(states().any(|it| it.group != agent.group), "{}", agent.id);
        } else {
            assert!(states().any(|it| it.status == AgentStatus::Resting), "{}", agent.id);
        }
    }
}

/// A crowd of this size is put in another order in memory as it walks.
#[test]
fn a_large_crowd_keeps_its_order_and_its_stride() {
    let mut unbroken = plaza(3000, 75.0);
    (0..90).for_each(|_| unbroken.tick().unwrap());
    for index in [700, 5, 2000] {
        let leaver = unbroken.poses().nth(index).unwrap().agent;
        unbroken.remove_agent(leaver).unwrap();
    }
    let mut copy = rebuilt(&unbroken);
    assert!(unbroken.poses().eq(copy.poses()));

    let [expected, found] = [&mut unbroken, &mut copy].map(|world| {
        let newcomers = [0.0, 1.0, 2.0, 3.0].map(|x| stander(world, at(x, -500.0)));
        let record = run(world, 0.5);
        assert!(record.worst_overlap() <= 0.0);
        let speeds = record.frames.iter().flatten().map(|it| f64::from(it.velocity.length()));
        (newcomers, speeds.sum::<f64>())
    });
    assert_eq!(found.0, expected.0);
    assert!((found.1 / expected.1 - 1.0).abs() < 0.02, "{found:?} against {expected:?}");
}
