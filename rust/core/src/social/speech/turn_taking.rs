//! Gives and clears a group's speaking turn, keeping the members' speaking flags and gazes in step.

use std::ops::Range;

use crate::base::clock::Tick;
use crate::base::ids::AgentId;
use crate::base::random::Purpose;
use crate::social::context::GroupCtx;
use crate::social::state::{DialogueStatus, SpeakingTurn};

/// The median gap between turns, in seconds.
pub(super) const TURN_GAP: f32 = 0.2;
/// The range of seconds that a listener takes to react to a new speaker.
const REACTION: Range<f32> = 0.05..0.65;

pub(super) fn give_turn(
    ctx: &mut GroupCtx<'_, '_>,
    speaker: AgentId,
    until: Tick,
    next: Option<AgentId>,
) {
    clear_turn(ctx);
    let (since, next) = (ctx.world.clock.now, next.filter(|&next| next != speaker));
    ctx.group.turn =
        SpeakingTurn { speaker: Some(speaker), next, since, until, user: ctx.group.turn.user };
    ctx.people[speaker].is_speaking = true;
    prompt_gaze_change(ctx);
}

pub(super) fn clear_turn(ctx: &mut GroupCtx<'_, '_>) {
    if let Some(speaker) = ctx.group.turn.speaker.take() {
        ctx.people[speaker].is_speaking = false;
        ctx.group.turn.until = ctx.world.clock.after(TURN_GAP);
    }
}

/// Removes a leaving member as speaker or next speaker. Small talk also stops if the speaker has
/// nobody left to talk to.
pub(super) fn withdraw_from_turn(ctx: &mut GroupCtx<'_, '_>, leaver: AgentId) {
    ctx.group.turn.next.take_if(|next| *next == leaver);
    let is_scripted = matches!(ctx.group.dialogue_status(), DialogueStatus::Playing { .. });
    if ctx.group.turn.speaker == Some(leaver) || !ctx.group.has_company() && !is_scripted {
        clear_turn(ctx);
    }
}

/// Has each member choose a new gaze target, after its own random reaction time.
pub(super) fn prompt_gaze_change(ctx: &mut GroupCtx<'_, '_>) {
    let clock = ctx.world.clock;
    for &member in &ctx.group.members {
        let delay = clock.rng(member, Purpose::Reaction).between(REACTION);
        ctx.people.attention(member).reconsider_by(clock.after(delay));
    }
}
