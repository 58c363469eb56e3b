//! Calls on groups and their dialogues.

use std::ffi::CStr;
use std::ptr::null;

use mingle_ffi::*;

use super::agents;
use crate::draw::{Draw, traced};
use crate::host::{Host, ask, call, finite, implies, list};

const FILES: [&CStr; 4] = [c"hello.wav", c"", c"こんにちは.wav", c"a\n\"b\""];
const NOT_UTF_8: &CStr = c"\xff\xfe";

fn settings(draw: &mut Draw<'_>) -> MingleGroupSettings {
    let mut settings = MingleGroupSettings {
        opens_for_users: draw.boolean(),
        small_talk: draw.boolean(),
        welcomes_minglers: draw.boolean(),
        announces_turns: draw.boolean(),
        ..Default::default()
    };
    draw.vary(&mut settings.conversation_distance, 0.5..=5.0);
    draw.vary(&mut settings.gaze_distance, 1.0..=9.0);
    draw.vary(&mut settings.join_distance, 1.0..=2.0);
    draw.vary(&mut settings.still_standing_variance, 0.0..=1.0);
    draw.vary(&mut settings.to_group_threshold, 0.0..=180.0);
    draw.vary(&mut settings.irregularity, 0.0..=1.0);
    draw.vary(&mut settings.gaze_at_speaker, 0.0..=1.0);
    draw.vary(&mut settings.gaze_at_listeners, 0.0..=1.0);
    draw.vary(&mut settings.gaze_at_user, 0.0..=1.0);
    draw.vary(&mut settings.rejoin_seconds, 0.1..=2.0);
    traced(settings)
}

pub(super) fn add(host: &mut Host, draw: &mut Draw<'_>) {
    let settings = settings(draw);
    let def = MingleGroupDef {
        position: traced(draw.position()),
        settings: &settings,
        ..Default::default()
    };
    let mut group = 0;
    if draw.one_in(2) {
        let members = traced(draw.list(3, |draw| host.agents.draw(draw)));
        let def = MingleGroupDef { members: members.as_ptr(), member_count: members.len(), ..def };
        call!(host, mingle_add_group(&def, &mut group));
    } else {
        let traits = draw.list(2, agents::traits);
        let types: Vec<_> =
            traits.iter().map(|traits| MingleAgentDef { traits, ..Default::default() }).collect();
        let size =
            traced(if draw.one_in(32) { MINGLE_LIMIT_MEMBERS as u32 } else { draw.whole(6) });
        let spawn = MingleSpawnDef {
            size,
            types: types.as_ptr(),
            type_count: types.len(),
            ..Default::default()
        };
        let room = if draw.one_in(16) { 1 } else { MINGLE_LIMIT_MEMBERS };
        for spawned in list!(host, mingle_spawn_group(&def, &spawn, &mut group), room) {
            host.agents.note(spawned.agent);
        }
    }
    host.groups.note(group);
}

pub(super) fn change_members(host: &mut Host, draw: &mut Draw<'_>) {
    let (agent, group) = traced((host.agents.draw(draw), host.groups.draw(draw)));
    match draw.below(3) {
        0 => call!(host, mingle_join_group(agent, group)),
        1 => call!(host, mingle_add_member(agent, group)),
        _ => call!(host, mingle_leave_group(agent)),
    };
}

pub(super) fn change(host: &mut Host, draw: &mut Draw<'_>) {
    let group = traced(host.groups.draw(draw));
    match draw.below(5) {
        0 => call!(host, mingle_remove_group(group)),
        1 => call!(host, mingle_place_group(group, traced(draw.position()))),
        2 => {
            let (settings, mut radius) = (settings(draw), 0.0);
            ask!(mingle_get_ring_radius(&settings, traced(draw.whole(33)), &mut radius));
            finite(radius);
            let is_sound = ask!(mingle_check_group_settings(&settings));
            implies(call!(host, mingle_set_group_settings(group, &settings)), is_sound)
        }
        _ => {
            let way = traced(draw.list(3, Draw::position));
            call!(host, mingle_move_group(group, way.as_ptr(), way.len()))
        }
    };
}

fn line(host: &Host, draw: &mut Draw<'_>) -> MingleLine {
    let audio = if draw.one_in(32) { NOT_UTF_8 } else { draw.pick(&FILES) };
    MingleLine {
        gender: MingleGender(draw.whole(3)),
        seconds: draw.float(0.0..=1.0),
        pause: draw.float(0.0..=1.0),
        speaker: traced(if draw.one_in(4) { host.agents.draw(draw) } else { 0 }),
        addressee: traced(if draw.one_in(8) { host.agents.draw(draw) } else { 0 }),
        addressed_user: traced(if draw.one_in(8) { host.users.draw(draw) } else { 0 }),
        audio: traced(audio).as_ptr(),
        animation: if draw.one_in(32) { null() } else { draw.pick(&FILES).as_ptr() },
        ..Default::default()
    }
}

pub(super) fn change_dialogue(host: &mut Host, draw: &mut Draw<'_>) {
    let group = traced(host.groups.draw(draw));
    match draw.below(11) {
        0 => call!(host, mingle_start_dialogue(group)),
        1 => call!(host, mingle_stop_dialogue(group)),
        2 => call!(host, mingle_finish_line(group, traced(draw.whole(3)))),
        3 => call!(host, mingle_start_dialogue_at(group, traced(draw.whole(3)))),
        4 => call!(host, mingle_pause_dialogue(group)),
        5 => call!(host, mingle_resume_dialogue(group)),
        6 => {
            let (agent, speaking) = traced((host.agents.draw(draw), draw.boolean()));
            call!(host, mingle_set_agent_speaking(agent, speaking))
        }
        _ => {
            let settings = traced(MingleDialogueSettings {
                speakers: draw.whole(4),
                start: draw.boolean(),
                looped: draw.boolean(),
                pauses_while_user_speaks: draw.boolean(),
                pauses_when_user_leaves: draw.boolean(),
                ..Default::default()
            });
            let lines = traced(draw.list(4, |draw| line(host, draw)));
            let (first, count) = (lines.as_ptr(), lines.len());
            let is_sound = ask!(mingle_check_dialogue(&settings, first, count));
            implies(call!(host, mingle_set_dialogue(group, &settings, first, count)), is_sound)
        }
    };
}
