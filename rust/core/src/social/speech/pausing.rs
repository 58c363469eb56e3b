//! Pauses a dialogue while something holds it: an order to pause, a member whom the host has marked as
//! speaking, a user who speaks, or a user who has left. It resumes once nothing does.

use super::dialogue::break_off;
use super::turn_taking::{NewTurn, clear_turn, give_turn};
use crate::base::clock::Tick;
use crate::base::ids::AgentId;
use crate::event::EventKind;
use crate::social::context::GroupCtx;
use crate::social::state::{Addressee, Attendance, PlaybackState, TurnKind};

/// The seconds before a dialogue goes on. Whoever spoke may only be drawing breath.
const RESUMING: f32 = 0.6;

/// An order to resume also ends a wait for a user who has left.
pub(crate) fn order_pause(ctx: &mut GroupCtx<'_, '_>, is_paused: bool) {
    let Some(playback) = &mut ctx.group.playback else { return };
    playback.is_paused_by_host = is_paused;
    if !is_paused && playback.attendance == Attendance::Gone {
        playback.attendance = Attendance::None;
    }
    update_pause(ctx);
}

/// Gives a member the turn until the host takes it away again.
pub(crate) fn mark_speaking(ctx: &mut GroupCtx<'_, '_>, speaker: AgentId, is_speaking: bool) {
    let turn = &ctx.group.turn;
    if is_speaking == (turn.kind == TurnKind::Marked && turn.speaker == Some(speaker)) {
        return;
    }
    if is_speaking {
        set_paused(ctx, true);
        let (kind, addressee) = (TurnKind::Marked, Addressee::Everyone);
        give_turn(ctx, NewTurn { kind, speaker, until: Tick::MAX, next: None, addressee });
    } else {
        clear_turn(ctx);
        update_pause(ctx);
    }
}

#[inline]
pub(super) fn update_pause(ctx: &mut GroupCtx<'_, '_>) {
    let has_user = ctx.group.joined_users().next().is_some();
    let Some(playback) = &mut ctx.group.playback else { return };
    playback.attendance = match (playback.attendance, has_user) {
        (_, true) => Attendance::Present,
        (Attendance::None, false) => Attendance::None,
        (_, false) => Attendance::Gone,
    };
    let (script, turn) = (&playback.script, &ctx.group.turn);
    let is_held = playback.is_paused_by_host
        || turn.kind == TurnKind::Marked
        || script.pauses_while_user_speaks && turn.user.is_some()
        || script.pauses_when_user_leaves && playback.attendance == Attendance::Gone;
    set_paused(ctx, is_held);
}

fn set_paused(ctx: &mut GroupCtx<'_, '_>, is_paused: bool) {
    let Some(playback) = &mut ctx.group.playback else { return };
    let Some(line) = playback.line() else { return };
    match (playback.state, is_paused) {
        (PlaybackState::Paused { from, .. }, false) => {
            playback.cue(line, from.max(ctx.world.clock.after(RESUMING)));
            ctx.world.emit(EventKind::DialogueResumed { group: ctx.id, line });
        }
        (PlaybackState::Paused { .. }, true) => {}
        (state, true) => {
            let from = if let PlaybackState::Between { from, .. } = state { from } else { 0 };
            break_off(ctx, PlaybackState::Paused { line, from });
            ctx.world.emit(EventKind::DialoguePaused { group: ctx.id, line });
        }
        _ => {}
    }
}
