//! Dialogue that a writer controls: named speakers, pauses, and speech of the host's own.

use mingle::{
    Addressee, AgentId, Dialogue, DialogueStatus, EventKind, GazeTarget, GroupId, Line, UserState,
    World,
};

use crate::setting::*;
use crate::support::*;

/// A line of two seconds for each speaker.
fn named(speakers: &[AgentId]) -> Dialogue {
    let mut dialogue = Dialogue::of(speakers.iter().map(|_| Line::new("", Some(2.0))));
    dialogue.lines.iter_mut().zip(speakers).for_each(|(line, &it)| line.speaker = Some(it));
    dialogue
}

fn status(world: &World, group: GroupId) -> DialogueStatus {
    world.group(group).unwrap().dialogue
}

fn starts(record: &Record) -> Vec<f64> {
    record.times(|it| matches!(it, EventKind::LineStarted { .. }))
}

#[test]
fn named_lines_go_to_their_speakers_and_the_rest_are_cast() {
    for seed in 0..4 {
        let mut world = world(seed);
        let (group, members) = ring(&mut world, 4);
        let mut dialogue = named(&[members[3], members[3], members[0], members[0], members[0]]);
        (dialogue.lines[3].speaker, dialogue.lines[4].speaker) = (None, None);
        dialogue.lines[0].pause = 1.5;
        world.set_dialogue(group, &dialogue).unwrap();
        let record = run(&mut world, 20.0);
        let (lines, times) = (record.lines_begun(), starts(&record));
        assert_eq!(lines[..3], [(0, members[3]), (1, members[3]), (2, members[0])]);
        assert_ne!(lines[3].1, lines[4].1);
        within("a line and its pause", times[1] - times[0], 3.69..=3.74);
        within("a line alone", times[2] - times[1], 2.19..=2.24);
    }
}

#[test]
fn a_line_waits_for_a_speaker_who_is_on_the_way() {
    for is_member in [true, false] {
        let mut world = world(0);
        let (group, members) = ring(&mut world, 2);
        let late = stander(&mut world, at(38.0, 0.0));
        if is_member { world.add_member(late, group) } else { world.join_group(late, group) }
            .unwrap();
        world.set_dialogue(group, &named(&[members[0], late])).unwrap();
        let record = run(&mut world, 40.0);
        assert_eq!(record.lines_begun(), [(0, members[0]), (1, late)]);
        let speaking = record.of(late).filter(|it| it.speaking);
        within("metres from the centre", most(speaking.map(|it| it.position.length())), 0.0..=2.4);
    }
}

#[test]
fn one_member_stands_in_for_a_speaker_who_cannot_come() {
    let mut world = world(0);
    let (group, members) = ring(&mut world, 3);
    let [locked_in, removed] = [20.0, 30.0].map(|x| stander(&mut world, at(x, 0.0)));
    block(&mut world, mingle::WallKind::Solid, at(20.0, 0.0), 3.0);
    world.add_member(locked_in, group).unwrap();
    let mut dialogue = named(&[members[0], locked_in, members[1], locked_in, removed]);
    dialogue.lines[4].addressee = Addressee::Agent(members[2]);
    world.set_dialogue(group, &dialogue).unwrap();
    world.remove_agent(removed).unwrap();
    let speakers: Vec<_> = run(&mut world, 30.0).lines_begun().iter().map(|it| it.1).collect();
    assert_eq!(speakers, [0, 2, 1, 2, 0].map(|it| members[it]));
}

#[test]
fn a_line_that_names_nobody_who_exists_is_refused() {
    let mut world = world(0);
    let (group, members) = ring(&mut world, 3);
    world.remove_agent(members[2]).unwrap();
    let error = world.set_dialogue(group, &named(&members)).unwrap_err().to_string();
    assert!(error.contains("speaker of line 2") && error.contains("does not exist"), "{error}");
    assert!(world.dialogue(group).unwrap().lines.is_empty());
}

#[test]
fn a_speaker_looks_at_the_addressee() {
    for seed in 0..4 {
        let mut world = world(seed);
        let (group, members) = ring(&mut world, 5);
        let user = visitor(&mut world, group, 0.5);
        for (addressee, target) in [
            (Addressee::Agent(members[2]), GazeTarget::Agent(members[2])),
            (Addressee::User(user), GazeTarget::User(user)),
        ] {
            let mut dialogue = named(&[members[0]]);
            (dialogue.lines[0].addressee, dialogue.lines[0].seconds) = (addressee, Some(8.0));
            dialogue.looped = true;
            world.set_dialogue(group, &dialogue).unwrap();
            let record = run(&mut world, 120.0);
            let looks = record.of(members[0]).map(|it| it.gaze.target);
            let at_somebody = looks.filter(|&it| it != GazeTarget::Nothing);
            within("share on the addressee", share(at_somebody.map(|it| it == target)), 0.7..=1.0);
        }
    }
}

#[test]
fn a_pause_keeps_the_place_and_the_cast_through_a_snapshot() {
    let mut world = world(1);
    let (group, _) = ring(&mut world, 5);
    world.set_dialogue(group, &script("AAAA", 2, false)).unwrap();
    let before = run(&mut world, 3.0).lines_begun();
    let pause = |world: &mut World| world.pause_dialogue(group).unwrap();
    let paused = run_with(&mut world, 5.0, pause);
    let agent = before[1].1;
    let cut_off = EventKind::LineInterrupted { group, agent, line: 1 };
    assert_eq!(paused.kinds(), [cut_off, EventKind::DialoguePaused { group, line: 1 }]);

    world.restore(&crate::snapshot_parts::durable_only(&world.save())).unwrap();
    assert!(run(&mut world, 2.0).speakers().iter().all(Option::is_none));
    assert_eq!(status(&world, group), DialogueStatus::Paused { line: 1 });
    world.resume_dialogue(group).unwrap();
    let after = run(&mut world, 10.0);
    assert_eq!(after.kinds()[0], EventKind::DialogueResumed { group, line: 1 });
    assert_eq!(after.lines_begun(), [(1, agent), (2, before[0].1), (3, agent)]);
}

#[test]
fn a_dialogue_starts_at_any_line_and_jumps_with_its_cast() {
    let mut world = world(2);
    let (group, _) = ring(&mut world, 6);
    let mut dialogue = script("AAAAAA", 2, false);
    dialogue.start = false;
    world.set_dialogue(group, &dialogue).unwrap();
    let first = run_with(&mut world, 1.0, |it| it.start_dialogue_at(group, 4).unwrap());
    let [(4, speaker)] = first.lines_begun()[..] else { panic!("{:?}", first.kinds()) };
    world.start_dialogue_at(group, 2).unwrap();
    assert_eq!(run(&mut world, 1.0).lines_begun(), [(2, speaker)]);
    let error = world.start_dialogue_at(group, 6).unwrap_err().to_string();
    assert!(error.contains("from 0 to 5, but is 6"), "{error}");
}

#[test]
fn a_dialogue_pauses_for_a_user_only_if_it_is_asked_to() {
    for pauses in [false, true] {
        let mut world = world(0);
        let (group, _) = ring(&mut world, 3);
        let mut dialogue = script("AA", 2, true);
        (dialogue.pauses_while_user_speaks, dialogue.pauses_when_user_leaves) = (pauses, pauses);
        world.set_dialogue(group, &dialogue).unwrap();
        let is_heard = |world: &mut World| {
            pass(world, 0.2);
            run(world, 3.0).speakers().iter().any(Option::is_some)
        };
        assert!(is_heard(&mut world), "it plays before any user has come");
        let user = visitor(&mut world, group, 0.5);
        let spot = world.user(user).unwrap().position;
        world.set_user_speaking(user, true).unwrap();
        assert_eq!(is_heard(&mut world), !pauses);
        world.set_user_speaking(user, false).unwrap();
        assert!(is_heard(&mut world));
        world.teleport_user(user, at(30.0, 0.0), 0.0).unwrap();
        assert_eq!(is_heard(&mut world), !pauses);
        world.teleport_user(user, spot, 180.0).unwrap();
        assert!(is_heard(&mut world));
    }
}

#[test]
fn a_marked_member_has_the_floor_until_the_host_takes_it_away() {
    for seed in 0..4 {
        let mut world = world(seed);
        let (group, members) = ring_with(&mut world, ORIGIN, 4, chatty());
        world.set_dialogue(group, &script("AA", 2, true)).unwrap();
        pass(&mut world, 1.0);
        let marked = members[seed as usize];
        let record = run_with(&mut world, 90.0, |it| it.set_agent_speaking(marked, true).unwrap());
        assert!(record.speakers().iter().all(|&it| it == Some(marked)));
        let listeners = record.frames.iter().flatten().filter(|it| it.id != marked);
        let looks = listeners.map(|it| it.gaze.target == GazeTarget::Agent(marked));
        within("share on the marked member", share(looks), 0.5..=0.8);
        world.set_agent_speaking(marked, false).unwrap();
        assert_eq!(run(&mut world, 1.0).lines_begun()[0].0, 0);
    }
    let mut world = world(0);
    let alone = stander(&mut world, ORIGIN);
    assert!(world.set_agent_speaking(alone, true).unwrap_err().to_string().contains("in a group"));
}

#[test]
fn turns_are_announced_exactly_as_they_are_spoken() {
    let mut world = world(5);
    let (group, _) = ring_with(&mut world, ORIGIN, 4, chatty());
    let silent = run(&mut world, 30.0);
    assert!(silent.events.is_empty());
    let mut settings = chatty();
    settings.announces_turns = true;
    world.set_group_settings(group, &settings).unwrap();
    let record = run(&mut world, 120.0);
    let speakers = [&silent.speakers()[899..], &record.speakers()].concat();
    let changes = speakers.windows(2).filter(|it| it[0] != it[1]).flat_map(|it| {
        let ended = it[0].map(|agent| EventKind::TurnEnded { group, agent });
        ended.into_iter().chain(it[1].map(|agent| EventKind::TurnStarted { group, agent }))
    });
    assert_eq!(record.kinds(), changes.collect::<Vec<_>>());
    assert!(record.events.len() > 20);
}

#[test]
fn gaze_follows_the_shares_that_are_set() {
    for wanted in [0.0, 0.3, 0.6, 0.9] {
        let mut looks = [Vec::new(), Vec::new(), Vec::new()];
        for (seed, setting) in (0..9).map(|it| (it, it as usize % 3)) {
            let (mut world, mut set) = (world(seed), chatty());
            *[&mut set.gaze_at_speaker, &mut set.gaze_at_listeners, &mut set.gaze_at_user]
                [setting] = wanted;
            let (group, _) = ring_with(&mut world, ORIGIN, 4, set);
            let user = (setting == 2).then(|| GazeTarget::User(visitor(&mut world, group, 0.5)));
            let record = run(&mut world, 200.0);
            for (frame, speaker) in record.frames.iter().zip(record.speakers()) {
                let Some(speaker) = speaker.map(GazeTarget::Agent) else { continue };
                let agents = frame.iter().filter(|it| it.speaking == (setting == 1));
                looks[setting].extend(agents.map(|it| match setting {
                    1 => it.gaze.target != GazeTarget::Nothing,
                    _ => it.gaze.target == user.unwrap_or(speaker),
                }));
            }
        }
        for (name, looks) in ["speaker", "listeners", "user"].into_iter().zip(looks) {
            let wanted = f64::from(wanted);
            within(&format!("{wanted} at the {name}"), share(looks), wanted - 0.1..=wanted + 0.1);
        }
    }
}

#[test]
fn a_leaving_user_who_lingers_rejoins_only_if_that_is_allowed() {
    for rejoin_seconds in [None, Some(2.0)] {
        let (mut world, mut settings) = (world(0), chatty());
        settings.rejoin_seconds = rejoin_seconds;
        let (group, _) = ring_with(&mut world, ORIGIN, 3, settings);
        let user = visitor(&mut world, group, 0.5);
        let spot = world.user(user).unwrap().position;
        pass(&mut world, 1.0);
        // Turning away starts the count afresh.
        for (position, facing, seconds) in [
            (spot + at(1.6, 0.0), 0.0, 1.0),
            (spot, 180.0, 1.5),
            (spot, 0.0, 0.2),
            (spot, 180.0, 1.9),
        ] {
            world.teleport_user(user, position, facing).unwrap();
            pass(&mut world, seconds);
            assert_eq!(world.user_state(group, user).unwrap(), UserState::Leaving);
        }
        world.drain_events().for_each(drop);
        let wanted = rejoin_seconds.map(|_| UserState::InGroup);
        assert_eq!(run(&mut world, 0.3).states_of(user), Vec::from_iter(wanted));
    }
}
