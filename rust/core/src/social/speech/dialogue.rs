//! Plays a group's dialogue one line at a time, and carries on as members come and go.

use std::collections::BTreeSet;

use super::casting::{available_speaker, cast_parts, fill_parts};
use super::turn_taking::{NewTurn, clear_turn, give_turn, withdraw_from_turn};
use crate::agent::{Agent, Aim, Owner, Progress};
use crate::base::ids::AgentId;
use crate::event::EventKind;
use crate::social::context::GroupCtx;
use crate::social::state::{Dialogue, Playback, PlaybackState, TurnKind};

/// The seconds between lines, and the time limit of a line that has no length of its own.
const GAP: f32 = 0.2;
const TIME_OUT: f32 = 60.0;
/// The time limit of a line that ends with its sound, which only a forgetful host reaches.
const SOUND_TIME_OUT: f32 = 3600.0;

/// Replaces the group's dialogue, and asks the host to preload each file that is new.
pub(crate) fn set_dialogue(ctx: &mut GroupCtx<'_, '_>, dialogue: &Dialogue) {
    stop_dialogue(ctx);
    let mut loaded: BTreeSet<_> = ctx.group.script().files().collect();
    for file in dialogue.files().filter(|file| loaded.insert(file)) {
        ctx.world.emit(EventKind::Preload { group: ctx.id, file: file.to_owned() });
    }
    let playback = || Box::new(Playback::stopped(dialogue.clone()));
    ctx.group.playback = (!dialogue.lines.is_empty()).then(playback);
    if dialogue.start {
        ctx.group.start_dialogue();
    }
}

pub(crate) fn stop_dialogue(ctx: &mut GroupCtx<'_, '_>) {
    break_off(ctx, PlaybackState::Stopped);
}

/// Puts the dialogue in a state, and interrupts the line that is playing.
pub(super) fn break_off(ctx: &mut GroupCtx<'_, '_>, state: PlaybackState) {
    let Some(playback) = &mut ctx.group.playback else { return };
    if let PlaybackState::Playing { line, agent, .. } =
        std::mem::replace(&mut playback.state, state)
    {
        ctx.world.emit(EventKind::LineInterrupted { group: ctx.id, agent, line });
        clear_turn(ctx);
    }
}

/// Starts the dialogue at a line. One that is running keeps its cast, and stays paused if it is.
pub(crate) fn start_dialogue_at(ctx: &mut GroupCtx<'_, '_>, line: u32) {
    ctx.group.start_dialogue();
    let Some(playback) = ctx.group.playback.as_mut().filter(|it| it.line() != Some(line)) else {
        return;
    };
    if matches!(playback.state, PlaybackState::Paused { .. }) {
        playback.state = PlaybackState::Paused { line, from: 0 };
        return;
    }
    stop_dialogue(ctx);
    let from = ctx.world.clock.after(GAP);
    ctx.group.playback.iter_mut().for_each(|playback| playback.cue(line, from));
}

/// Ends the line `finished`, if it is the one that is playing.
pub(crate) fn finish_line(ctx: &mut GroupCtx<'_, '_>, finished: u32) {
    if let Some(PlaybackState::Playing { line, agent, .. }) = playback_state(ctx)
        && line == finished
    {
        end_line(ctx, line, EventKind::LineFinished { group: ctx.id, agent, line });
    }
}

/// Opens the dialogue, begins a line or ends one, whichever is due.
#[inline]
pub(super) fn update_dialogue(ctx: &mut GroupCtx<'_, '_>) {
    let now = ctx.world.clock.now;
    match playback_state(ctx) {
        Some(PlaybackState::Opening) if ctx.group.has_company() && is_assembled(ctx) => {
            cast_parts(ctx);
            begin_line(ctx);
        }
        Some(PlaybackState::Between { from, .. }) if now >= from && ctx.group.has_company() => {
            begin_line(ctx);
        }
        Some(PlaybackState::Playing { line, until, .. }) if now >= until => finish_line(ctx, line),
        Some(PlaybackState::Playing { line, agent, .. })
            if is_fleeing(&ctx.world.agents[agent]) =>
        {
            break_off(ctx, PlaybackState::Between { line, from: now });
        }
        _ => {}
    }
}

/// A speaker who only turns to a stimulus finishes its line.
fn is_fleeing(speaker: &Agent) -> bool {
    speaker.owner() >= Owner::Stimulus && !matches!(speaker.intent.aim, Aim::Halt | Aim::Pin)
}

/// Handles a member's departure: interrupts its line, ends its turn and recasts its parts.
pub(in crate::social) fn remove_speaker(ctx: &mut GroupCtx<'_, '_>, leaver: AgentId) {
    if let Some(PlaybackState::Playing { line, agent, .. }) = playback_state(ctx)
        && agent == leaver
    {
        end_line(ctx, line, EventKind::LineInterrupted { group: ctx.id, agent, line });
    }
    withdraw_from_turn(ctx, leaver);
    if let Some(playback) = &mut ctx.group.playback {
        playback.cast.vacate(leaver);
    }
    fill_parts(ctx);
}

fn playback_state(ctx: &GroupCtx<'_, '_>) -> Option<PlaybackState> {
    ctx.group.playback.as_ref().map(|playback| playback.state)
}

/// Whether the dialogue may open: two members are on their slots, or the only member is, or the
/// group is walking.
fn is_assembled(ctx: &GroupCtx<'_, '_>) -> bool {
    let (members, agents) = (&ctx.group.members, &*ctx.world.agents);
    let in_place = members.iter().filter(|&&it| agents[it].progress == Progress::Arrived);
    ctx.group.walk.is_some() || in_place.count() >= members.len().min(2)
}

/// Begins the next line, or leaves the dialogue waiting for that line's speaker.
fn begin_line(ctx: &mut GroupCtx<'_, '_>) {
    let Some(playback) = ctx.group.playback.as_deref() else { return };
    let (Some(line), now) = (playback.line(), ctx.world.clock.now) else { return };
    let mut state = PlaybackState::Between { line, from: now };
    if let Some(agent) = available_speaker(ctx, playback, line) {
        let (script, spoken) = (&playback.script, &playback.script.lines[line as usize]);
        let limit = if spoken.ends_with_sound { SOUND_TIME_OUT } else { TIME_OUT };
        let until = ctx.world.clock.after(spoken.seconds.unwrap_or(limit));
        let next = playback.line_after(line).and_then(|it| playback.cast.speaker_of(it, script));
        let (kind, addressee) = (TurnKind::Line, spoken.addressee);
        give_turn(ctx, NewTurn { kind, speaker: agent, until, next, addressee });
        ctx.world.emit(EventKind::LineStarted { group: ctx.id, agent, line });
        state = PlaybackState::Playing { line, agent, until };
    }
    ctx.group.playback.iter_mut().for_each(|playback| playback.state = state);
}

fn end_line(ctx: &mut GroupCtx<'_, '_>, line: u32, event: EventKind) {
    let Some(playback) = &mut ctx.group.playback else { return };
    let from = ctx.world.clock.after(GAP + playback.script.lines[line as usize].pause);
    playback.state = playback
        .line_after(line)
        .map_or(PlaybackState::Finished, |line| PlaybackState::Between { line, from });
    ctx.world.emit(event);
    if playback.state == PlaybackState::Finished {
        ctx.world.emit(EventKind::DialogueFinished { group: ctx.id });
    }
    clear_turn(ctx);
}
