//! Scripted lines.

use std::collections::BTreeSet;

use mingle::{
    AgentId, Dialogue, DialogueStatus, EventKind, GazeTarget, GroupId, GroupSettings, Line,
    UserState, World,
};

use crate::heap;
use crate::setting::*;
use crate::support::*;

/// A group with one member for each letter of `voices`.
fn troupe(seed: u64, voices: &str, dialogue: &Dialogue) -> (World, GroupId, Vec<AgentId>) {
    let mut world = world(seed);
    let (group, members) = ring(&mut world, voices.len());
    for (&member, letter) in members.iter().zip(voices.chars()) {
        let mut traits = world.traits(member).unwrap();
        traits.gender = gender(letter);
        world.set_traits(member, &traits).unwrap();
    }
    world.set_dialogue(group, dialogue).unwrap();
    (world, group, members)
}

fn voices_of(record: &Record) -> Vec<AgentId> {
    record.lines_begun().into_iter().map(|(_, agent)| agent).collect()
}

/// Names the speakers by their first lines: `ABCAB`.
fn pattern(voices: &[AgentId]) -> String {
    let letter = |voice| char::from(b'A' + voices.iter().position(|it| it == voice).unwrap() as u8);
    voices.iter().map(letter).collect()
}

fn preloads(record: &Record) -> Vec<String> {
    let file = |kind| if let EventKind::Preload { file, .. } = kind { Some(file) } else { None };
    record.kinds().into_iter().filter_map(file).collect()
}

#[test]
fn lines_go_round_a_random_cast_that_suits_them() {
    let mut casts = BTreeSet::new();
    for seed in 0..12 {
        let (mut world, ..) = troupe(seed, "FFMMM", &script("FMMFM", 3, true));
        let voices = voices_of(&run(&mut world, 21.0));
        assert_eq!(pattern(&voices), "ABCABABCAB");
        let genders: Vec<_> =
            voices[..5].iter().map(|&it| world.traits(it).unwrap().gender).collect();
        assert_eq!(genders, "FMMFM".chars().map(gender).collect::<Vec<_>>());
        casts.insert(voices);
    }
    assert!(casts.len() >= 5);
}

#[test]
fn the_cast_is_no_larger_than_the_members_or_the_lines() {
    for (voices, lines, wanted) in [("AA", "AAAAA", "ABABA"), ("AAAAA", "AA", "ABABA")] {
        let (mut world, ..) = troupe(0, voices, &script(lines, 4, true));
        assert_eq!(pattern(&voices_of(&run(&mut world, 10.0))), wanted);
    }
}

#[test]
fn one_line_plays_at_a_time_once_two_stand_on_their_slots() {
    for rate in [10, 30, 120] {
        let mut world = world_at(rate, 0);
        let group =
            gathered(&mut world, ORIGIN, &[at(1.0, 0.0), at(-5.0, 4.0), at(-9.0, -9.0)], chatty());
        visitor(&mut world, group, 0.9);
        world.set_dialogue(group, &script("AAA", 2, false)).unwrap();
        let record = run(&mut world, 20.0);
        let first = record.speakers().iter().position(Option::is_some).unwrap();
        let in_place =
            record.frames[first].iter().filter(|it| apart(it.position, it.target) < 0.05);
        assert_eq!(in_place.count(), 2);
        let starts = record.times(|it| matches!(it, EventKind::LineStarted { .. }));
        let ends = record.times(|it| matches!(it, EventKind::LineFinished { .. }));
        assert!(starts.iter().zip(&ends).all(|(start, end)| (end - start - 2.0).abs() < 1e-6));
        for (end, start) in ends.iter().zip(&starts[1..]) {
            // A line waits only for a speaker who is still coming, until that one is 1.5 m from its slot.
            let frame =
                &record.frames[first + ((start - starts[0]) * f64::from(rate)).round() as usize];
            let speaker = frame.iter().find(|it| it.speaking).unwrap();
            let has_just_come = (1.2..1.5).contains(&apart(speaker.position, speaker.target));
            assert!(start >= end && (start - end < 0.5 || has_just_come), "{end} to {start}");
        }
        assert_eq!(record.times(|it| *it == EventKind::DialogueFinished { group }), [ends[2]]);
        assert_eq!(world.group(group).unwrap().dialogue, DialogueStatus::Finished);
    }
}

#[test]
fn a_line_without_a_length_ends_when_the_host_says_or_after_a_minute() {
    let (mut world, group, _) = troupe(0, "AA", &Dialogue::of(vec![Line::new("a.wav", None); 2]));
    pass(&mut world, 5.0);
    world.finish_line(group, 1).unwrap();
    assert_eq!(world.group(group).unwrap().dialogue, DialogueStatus::Playing { line: 0 });
    world.finish_line(group, 0).unwrap();
    let ends = run(&mut world, 70.0).times(|it| matches!(it, EventKind::LineFinished { .. }));
    within("seconds to the time-out", ends[1] - ends[0], 60.0..=60.5);
}

#[test]
fn a_dialogue_can_be_started_stopped_and_replaced() {
    let mut dialogue = script("AAA", 2, false);
    dialogue.start = false;
    let (mut world, group, _) = troupe(0, "AA", &dialogue);
    let idle = run(&mut world, 3.0);
    assert_eq!((preloads(&idle).len(), idle.lines_begun()), (3, vec![]));
    world.start_dialogue(group).unwrap();
    let (line, agent) = run(&mut world, 3.0).lines_begun()[1];
    world.stop_dialogue(group).unwrap();
    let stopped = run(&mut world, 3.0);
    assert_eq!(stopped.kinds(), [EventKind::LineInterrupted { group, agent, line }]);
    assert!(stopped.speakers().iter().all(Option::is_none));

    world.start_dialogue(group).unwrap();
    let (line, agent) = run(&mut world, 1.0).lines_begun()[0];
    world.set_dialogue(group, &script("AAAA", 2, false)).unwrap();
    let replaced = run(&mut world, 10.0);
    assert_eq!(
        (line, &replaced.kinds()[0]),
        (0, &EventKind::LineInterrupted { group, agent, line })
    );
    assert_eq!((preloads(&replaced), replaced.lines_begun().len()), (vec!["3.wav".to_owned()], 4));
}

#[test]
fn only_the_leavers_part_is_recast() {
    for seed in 0..8 {
        let (mut world, group, members) = troupe(seed, "FFMMM", &script("FMM", 3, true));
        let cast = voices_of(&run(&mut world, 7.5));
        world.leave_group(cast[0]).unwrap();
        let record = run(&mut world, 6.0);
        assert_eq!(
            record.kinds()[0],
            EventKind::LineInterrupted { group, agent: cast[0], line: 0 }
        );
        let other_woman = if cast[0] == members[0] { members[1] } else { members[0] };
        assert_eq!(record.lines_begun(), [(1, cast[1]), (2, cast[2]), (0, other_woman)]);
    }
}

#[test]
fn the_least_used_speaker_doubles_until_a_newcomer_comes() {
    for seed in 0..8 {
        let (mut world, group, _) = troupe(seed, "AAA", &script("AAAA", 3, true));
        let [a, b, c, _] = voices_of(&run(&mut world, 8.0))[..] else { panic!("four lines") };
        world.remove_agent(b).unwrap();
        assert_eq!(voices_of(&run(&mut world, 8.8)), [a, c, c, a]);
        let newcomer = stander(&mut world, at(2.0, 0.0));
        world.add_member(newcomer, group).unwrap();
        assert_eq!(voices_of(&run(&mut world, 8.8)), [a, newcomer, c, a]);
    }
}

#[test]
fn a_dialogue_waits_for_two_participants_and_a_user_counts() {
    let (mut world, group, members) = troupe(0, "AA", &script("AAA", 2, true));
    let speaker = voices_of(&run(&mut world, 1.0))[0];
    world.remove_agent(speaker).unwrap();
    assert_eq!(run(&mut world, 10.0).lines_begun(), []);
    assert_eq!(world.group(group).unwrap().dialogue, DialogueStatus::Waiting);
    visitor(&mut world, group, 0.5);
    let other = if speaker == members[0] { members[1] } else { members[0] };
    assert_eq!(run(&mut world, 3.0).lines_begun(), [(1, other), (2, other)]);
}

#[test]
fn a_change_of_members_loads_nothing_and_costs_the_same_for_any_length_of_script() {
    let cost = |lines: usize| {
        let (mut world, group, members) = troupe(0, "AAAAAA", &script(&"A".repeat(lines), 6, true));
        assert_eq!(preloads(&run(&mut world, 1.0)).len(), lines);
        let before = heap::allocations();
        world.leave_group(members[0]).unwrap();
        world.join_group(members[0], group).unwrap();
        let record = run(&mut world, 5.0);
        assert!(record.kinds().contains(&EventKind::Joined { group, agent: members[0] }));
        assert!(preloads(&record).is_empty());
        heap::allocations() - before
    };
    assert_eq!(cost(6), cost(6000));
}

#[test]
fn a_newcomer_inherits_nothing_from_a_speaker_removed_in_the_same_tick() {
    use UserState::{Gazing, Idle, InGroup, Leaving};
    for (state, from_ring) in [(Idle, 9.0), (Gazing, 1.5), (InGroup, 0.5), (Leaving, 0.5)] {
        let (mut world, group, _) = troupe(0, "AA", &script("AAAA", 2, true));
        let you = visitor(&mut world, group, from_ring);
        while world.group(group).unwrap().speaker.is_none() {
            assert!(world.time() < 10.0);
            pass(&mut world, 0.1);
        }
        let dead = world.group(group).unwrap().speaker.unwrap();
        if state == Leaving {
            world.move_user(you, at(2.8, 0.0), 0.0).unwrap();
        }
        pass(&mut world, 0.1);
        assert_eq!(world.user_state(group, you), Ok(state));
        world.gaze_at(dead, GazeTarget::Point(ORIGIN)).unwrap();

        world.remove_agent(dead).unwrap();
        let newcomer = stander(&mut world, at(-4.0, 4.0));
        assert!(world.agent(dead).is_err() && world.join_group(dead, group).is_err());
        assert!(world.agents().all(|it| it.gaze.target != GazeTarget::Agent(dead)));
        let record = run(&mut world, 10.0);
        assert_eq!(record.times(|it| matches!(it, EventKind::LineInterrupted { .. })).len(), 1);
        assert!(record.frames.iter().flatten().all(|it| it.gaze.target != GazeTarget::Agent(dead)));
        assert!(record.of(newcomer).all(|it| {
            it.group.is_none() && !it.speaking && it.gaze.target != GazeTarget::Point(ORIGIN)
        }));
        assert_eq!(record.lines_begun().is_empty(), state != InGroup);
    }
}

#[test]
fn bad_dialogues_are_refused() {
    let mut world = world(0);
    let (group, _) = ring_with(&mut world, ORIGIN, 2, GroupSettings::default());
    let mut refusal = |dialogue| world.set_dialogue(group, &dialogue).unwrap_err().to_string();
    assert_eq!(refusal(script("A", 0, false)), "speakers must be from 1 to 32, but is 0");
    assert_eq!(
        refusal(Dialogue::of([Line::new("", Some(-1.0))])),
        "seconds must be from 0.01 to 3600, but is -1"
    );
}

#[test]
fn a_line_that_ends_with_its_sound_outlasts_the_usual_time_out() {
    let mut world = world(1);
    let (group, _) =
        world.spawn_group(&mingle::GroupDef::default(), &mingle::SpawnDef::of(2)).unwrap();
    let mut line = Line::new("speech.wav", None);
    line.ends_with_sound = true;
    world.set_dialogue(group, &Dialogue::of([line])).unwrap();
    run(&mut world, 90.0);
    assert_eq!(world.group(group).unwrap().dialogue, DialogueStatus::Playing { line: 0 });
    world.finish_line(group, 0).unwrap();
    run(&mut world, 1.0);
    assert_eq!(world.group(group).unwrap().dialogue, DialogueStatus::Finished);
}
