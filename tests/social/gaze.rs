//! Where agents look, and how.

use mingle::glam::DVec3;
use mingle::{AgentDef, AgentState, Control, Gaze, GazeTarget, Goal, PoseReport, WallKind};

use crate::setting::*;
use crate::support::*;

fn angles(gaze: Gaze) -> [f64; 5] {
    [gaze.torso_yaw, gaze.head_yaw, gaze.head_pitch, gaze.eye_yaw, gaze.eye_pitch].map(f64::from)
}

fn somebody(state: &AgentState) -> Option<GazeTarget> {
    Some(state.gaze.target).filter(|&target| target != GazeTarget::Nothing)
}

#[test]
fn talkers_look_at_each_other_as_much_as_people_do() {
    let talks = [
        (4, 30, None),
        (2, 10, None),
        (3, 120, None),
        (10, 30, None),
        (4, 30, Some(2.0)),
        (3, 30, Some(30.0)),
    ];
    for (size, rate, line_length) in talks {
        let mut world = world_at(rate, 3);
        let (group, members) = ring_with(&mut world, ORIGIN, size, chatty());
        if line_length.is_some() {
            let mut dialogue = script("AAA", 3, true);
            dialogue.lines.iter_mut().for_each(|line| line.seconds = line_length);
            world.set_dialogue(group, &dialogue).unwrap();
        }
        let (record, name) =
            (run(&mut world, 600.0), format!("{size} at {rate} Hz, lines {line_length:?}"));
        let speakers = record.speakers();
        let heard =
            record.frames.iter().zip(&speakers).filter_map(|(frame, it)| Some((frame, (*it)?)));
        let roles: Vec<_> =
            heard.flat_map(|(frame, speaker)| frame.iter().map(move |it| (it, speaker))).collect();
        let listening = roles.iter().filter(|(it, _)| !it.speaking);
        let on_speaker =
            share(listening.map(|(it, speaker)| it.gaze.target == GazeTarget::Agent(*speaker)));
        within(&format!("{name}: on the speaker"), on_speaker, 0.55..=0.8);
        let speaking = roles.iter().filter(|(it, _)| it.speaking);
        within(
            &format!("{name}: on a listener"),
            share(speaking.map(|(it, _)| somebody(it).is_some())),
            0.4..=0.75,
        );
        let glances = spells(record.of(members[0]).map(somebody));
        within(&format!("{name}: median glance"), median(glances) / f64::from(rate), 1.0..=4.0);
        let shifts = |pair: &[Vec<AgentState>], who: usize| {
            pair[0][who].gaze.target != pair[1][who].gaze.target
        };
        let in_step = record.frames.windows(2).filter(|it| shifts(it, 0)).map(|it| shifts(it, 1));
        within(&format!("{name}: shifts in step"), share(in_step), 0.0..=0.2);
    }
}

#[test]
fn a_speaker_opens_looking_away_and_hands_over_with_a_look() {
    let mut world = world(0);
    let (_, members) = ring_with(&mut world, ORIGIN, 5, chatty());
    let record = run(&mut world, 900.0);
    let speakers: Vec<_> = record.speakers().into_iter().enumerate().collect();
    let turns: Vec<_> =
        speakers.chunk_by(|a, b| a.1 == b.1).filter(|turn| turn[0].1.is_some()).collect();
    let target = |(tick, speaker): (usize, _)| {
        record.frames[tick][members.iter().position(|&it| Some(it) == speaker).unwrap()].gaze.target
    };
    let opened = turns.iter().filter(|turn| turn.len() > 60).map(|turn| target(turn[24]));
    within(
        "turns opened looking away",
        share(opened.map(|it| it == GazeTarget::Nothing)),
        0.6..=0.95,
    );
    let handed = turns.windows(2).map(|pair| {
        Some(target(pair[0][pair[0].len() - 1])) == pair[1][0].1.map(GazeTarget::Agent)
    });
    within("turns handed over with a look", share(handed), 0.9..=1.0);
}

#[test]
fn joints_move_smoothly_within_human_limits() {
    for rate in [10, 30, 120] {
        let mut world = world_at(rate, 0);
        let (_, members) = ring_with(&mut world, ORIGIN, 4, chatty());
        let you = user(&mut world, at(9.0, 0.0), 0.0);
        world.gaze_at(members[0], GazeTarget::User(you)).unwrap();
        let mut postures = Vec::new();
        for frame in 0..90 * 60 {
            world.move_user(you, polar(2.5, f64::from(frame) / 2.0), 0.0).unwrap();
            world.step(1.0 / 90.0).unwrap();
            postures.extend(world.agents().map(|it| angles(it.gaze)));
        }
        let limits = [(30.0, 70.0), (70.0, 200.0), (40.0, 120.0), (45.0, 720.0), (30.0, 420.0)];
        for (joint, (range, speed)) in limits.into_iter().enumerate() {
            assert!(postures.iter().all(|it| it[joint].abs() <= range));
            let steps =
                postures.iter().zip(&postures[4..]).map(|(a, b)| (a[joint] - b[joint]).abs());
            within(
                &format!("joint {joint} at {rate} Hz: top speed"),
                most(steps) * 90.0,
                5.0..=speed * 1.01,
            );
        }
    }
}

#[test]
fn heads_turn_and_lids_blink_as_much_as_peoples() {
    let mut world = world(0);
    let (_, members) = ring_with(&mut world, ORIGIN, 4, chatty());
    let record = run(&mut world, 600.0);
    let heads = record
        .frames
        .iter()
        .flatten()
        .map(|it| f64::from(it.gaze.head_yaw + it.gaze.torso_yaw).abs());
    within("median degrees of head turn", median(heads), 3.0..=25.0);
    let blinks = spells(record.of(members[0]).map(|it| (it.gaze.blink > 0.0).then_some(())));
    within("blinks a minute", blinks.len() as f64 / 10.0, 12.0..=22.0);
    within("seconds a blink", median(blinks.clone()) / 30.0, 0.15..=0.3);
    assert_eq!(
        spells(record.of(members[0]).map(|it| (it.gaze.blink == 1.0).then_some(()))).len(),
        blinks.len()
    );
    assert!(
        share(record.frames.iter().map(|it| it[0].gaze.blink > 0.0 && it[1].gaze.blink > 0.0))
            < 0.02
    );
}

#[test]
fn eyes_stay_on_one_who_passes_whoever_moves_and_turns_the_bodies() {
    for control in [Control::Mingle, Control::Host] {
        let mut world = world(0);
        let [watcher, passer] = [ORIGIN, at(2.0, -6.0)].map(|spot| {
            let mut def = AgentDef::at(spot);
            def.control = control;
            world.add_agent(&def).unwrap()
        });
        world.set_goal(passer, Goal::GoTo { to: at(2.0, 9.0) }).unwrap();
        world.gaze_at(watcher, GazeTarget::Agent(passer)).unwrap();
        let mut misses = Vec::new();
        for tick in 0..270_u16 {
            if control == Control::Host {
                let (walked, sway) =
                    (at(2.0, f64::from(tick) * 0.04 - 6.0), f32::from(tick % 60) - 30.0);
                let poses = [(watcher, ORIGIN, sway.abs()), (passer, walked, 90.0)];
                world
                    .report_poses(
                        &poses.map(|(id, spot, facing)| PoseReport::new(id, spot, facing)),
                    )
                    .unwrap();
            }
            world.tick().unwrap();
            let state = world.agent(watcher).unwrap();
            let [torso, head, _, eyes, _] = angles(state.gaze);
            let way = polar(1.0, f64::from(state.facing) + torso + head + eyes);
            misses.push(way.angle_between(position(&world, passer)).to_degrees());
        }
        within("degrees off the target", most(misses.into_iter().skip(45)), 0.0..=3.0);
    }
}

#[test]
fn the_host_can_take_the_gaze_and_give_it_back() {
    let mut world = world(0);
    let [agent, other] = [ORIGIN, at(2.0, 2.0)].map(|spot| stander(&mut world, spot));
    let you = user(&mut world, at(0.0, -2.0), 0.0);
    let point = GazeTarget::Point(DVec3::new(-1.0, 3.0_f64.sqrt(), 3.6275));
    for (target, yaw, pitch) in [
        (GazeTarget::Agent(other), 45.0, 0.0),
        (GazeTarget::User(you), -90.0, -0.8),
        (point, 120.0, 45.0),
    ] {
        world.gaze_at(agent, target).unwrap();
        assert!(run(&mut world, 10.0).of(agent).all(|it| it.gaze.target == target));
        let [torso, head_yaw, head_pitch, eye_yaw, eye_pitch] =
            angles(world.agent(agent).unwrap().gaze);
        assert!(
            (torso + head_yaw + eye_yaw - yaw).abs() < 0.5
                && (head_pitch + eye_pitch - pitch).abs() < 0.5
        );
    }
    world.stop_gazing(agent).unwrap();
    assert!(run(&mut world, 5.0).of(agent).all(|it| it.gaze.target != point));

    assert!(world.gaze_at(agent, GazeTarget::Agent(agent)).is_err());
    world.gaze_at(agent, GazeTarget::User(you)).unwrap();
    world.remove_user(you).unwrap();
    assert!(run(&mut world, 60.0).of(agent).any(|it| it.gaze.target == GazeTarget::Agent(other)));
}

#[test]
fn the_hosts_target_is_not_watched_through_a_wall_but_is_across_a_fence() {
    let mut world = world(0);
    let (agent, target) = (stander(&mut world, ORIGIN), GazeTarget::Point(at(4.0, 0.0)));
    world.gaze_at(agent, target).unwrap();
    world.add_wall(WallKind::Fence, &[at(1.0, -2.0), at(1.0, 2.0)]).unwrap();
    pass(&mut world, 5.0);
    let screen = wall(&mut world, &[(2.0, -2.0), (2.0, 2.0)]);
    assert!(run(&mut world, 5.0).of(agent).all(|it| somebody(it).is_none()));
    world.remove_wall(screen).unwrap();
    assert!(run(&mut world, 5.0).of(agent).all(|it| it.gaze.target == target));
}

#[test]
fn walkers_watch_their_way_and_glance_at_others_but_never_through_a_wall() {
    let mut world = world(0);
    wall(&mut world, &[(6.0, 3.0), (6.0, 9.0)]);
    for spot in Dice::seeded(0).scatter(20, ORIGIN, at(5.5, 12.0), 0.6) {
        roamer(&mut world, spot, Goal::Wander { area: square(12.0) });
    }
    let record = run(&mut world, 120.0);
    for state in record.frames.iter().flatten().filter(|it| somebody(it).is_some()) {
        let (from, to) = (state.position, state.gaze.point);
        let crossing = from.lerp(to, (6.0 - from.x) / (to.x - from.x));
        assert!((from.x < 6.0) == (to.x < 6.0) || !(3.001..8.999).contains(&crossing.y));
    }
    let walking = || record.frames.iter().flatten().filter(|it| it.velocity.length() > 0.8);
    within("walkers on a passer-by", share(walking().map(|it| somebody(it).is_some())), 0.05..=0.3);
    let yaws =
        walking().map(|it| f64::from(it.gaze.torso_yaw + it.gaze.head_yaw + it.gaze.eye_yaw).abs());
    within("median degrees off the way", median(yaws), 0.0..=15.0);
}

#[test]
fn agents_on_different_floors_neither_look_at_each_other_nor_pair_up() {
    for height in [3.0, 0.0] {
        let mut world = world(0);
        for spot in [at(2.0, 2.0), DVec3::new(3.0, 2.0, height)] {
            roamer(&mut world, spot, Goal::Mingle { area: square(5.0) });
        }
        let record = run(&mut world, 120.0);
        assert_eq!(record.frames.iter().flatten().any(|it| somebody(it).is_some()), height == 0.0);
        assert_eq!(record.frames.iter().flatten().any(|it| it.group.is_some()), height == 0.0);
    }
}
