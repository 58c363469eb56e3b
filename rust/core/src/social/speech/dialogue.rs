//! Plays a group's dialogue one line at a time, and carries on as members come and go.

use std::collections::BTreeSet;

use super::casting::{cast_parts, fill_parts};
use super::turn_taking::{clear_turn, give_turn, withdraw_from_turn};
use crate::agent::Progress;
use crate::base::ids::AgentId;
use crate::event::EventKind;
use crate::social::context::GroupCtx;
use crate::social::state::{Cast, Dialogue, Playback, PlaybackState};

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
    let state = if dialogue.start { PlaybackState::Opening } else { PlaybackState::Stopped };
    let playback = || Box::new(Playback { script: dialogue.clone(), state, cast: Cast::default() });
    ctx.group.playback = (!dialogue.lines.is_empty()).then(playback);
}

pub(crate) fn stop_dialogue(ctx: &mut GroupCtx<'_, '_>) {
    let Some(playback) = &mut ctx.group.playback else { return };
    if let PlaybackState::Playing { line, agent, .. } =
        std::mem::replace(&mut playback.state, PlaybackState::Stopped)
    {
        ctx.world.emit(EventKind::LineInterrupted { group: ctx.id, agent, line });
        clear_turn(ctx);
    }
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
            begin_line(ctx, 0);
        }
        Some(PlaybackState::Between { line, from }) if now >= from && ctx.group.has_company() => {
            begin_line(ctx, line);
        }
        Some(PlaybackState::Playing { line, until, .. }) if now >= until => finish_line(ctx, line),
        _ => {}
    }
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

fn begin_line(ctx: &mut GroupCtx<'_, '_>, line: u32) {
    let Some(playback) = &mut ctx.group.playback else { return };
    let Some(agent) = playback.cast.speaker_of(line) else { return };
    let spoken = &playback.script.lines[line as usize];
    let limit = if spoken.ends_with_sound { SOUND_TIME_OUT } else { TIME_OUT };
    let until = ctx.world.clock.after(spoken.seconds.unwrap_or(limit));
    playback.state = PlaybackState::Playing { line, agent, until };
    let next = playback.line_after(line).and_then(|next| playback.cast.speaker_of(next));
    ctx.world.emit(EventKind::LineStarted { group: ctx.id, agent, line });
    give_turn(ctx, agent, until, next);
}

fn end_line(ctx: &mut GroupCtx<'_, '_>, line: u32, event: EventKind) {
    let Some(playback) = &mut ctx.group.playback else { return };
    let from = ctx.world.clock.after(GAP);
    playback.state = playback
        .line_after(line)
        .map_or(PlaybackState::Finished, |line| PlaybackState::Between { line, from });
    ctx.world.emit(event);
    if playback.state == PlaybackState::Finished {
        ctx.world.emit(EventKind::DialogueFinished { group: ctx.id });
    }
    clear_turn(ctx);
}
