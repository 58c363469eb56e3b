//! Small talk: members take turns to speak without a script.
//!
//! Turns and the gaps between them have random lengths. The next speaker is drawn as a turn begins,
//! weighted by extraversion, so that the speaker can look at that member before handing over. Small
//! talk pauses while a joined user speaks.

use std::ops::Range;

use super::turn_taking::{
    NewTurn, TURN_GAP, clear_turn, give_turn, present_members, prompt_gaze_change,
};
use crate::base::ids::{AgentId, UserId};
use crate::base::math::Bounded;
use crate::base::random::{Purpose, Rng};
use crate::social::context::GroupCtx;
use crate::social::state::{Addressee, DialogueStatus, TurnKind};

/// The median length of a turn, in seconds, and the factor by which turns vary either way. A full
/// introvert's turns are half as long as those of a full extravert in the same group.
const TURN: f32 = 3.9;
const TURN_SPREAD: f32 = 3.0;
/// The factor by which the gaps between turns vary either way.
const GAP_SPREAD: f32 = 2.5;
/// The chance of a long silence after a turn, and the range of its length in seconds.
const LAPSE_CHANCE: f32 = 0.25;
const LAPSE: Range<f32> = 1.0..4.0;
/// The range of seconds before the next turn, after a user has spoken or when no turn could begin.
const HESITATION: Range<f32> = 0.4..0.9;

/// Records which joined user is speaking, and has the members react when that changes.
pub(super) fn track_speaking_user(ctx: &mut GroupCtx<'_, '_>) {
    let is_speaking = |user: &UserId| ctx.world.users.find(*user).is_some_and(|user| user.speaking);
    let user = ctx.group.joined_users().map(|engagement| engagement.user).find(is_speaking);
    if std::mem::replace(&mut ctx.group.turn.user, user) != user {
        prompt_gaze_change(ctx);
        // Wait before the next turn, because the user may only be pausing for breath.
        if ctx.group.turn.speaker.is_none() {
            delay_next_turn(ctx);
        }
    }
}

#[inline]
pub(super) fn update_small_talk(ctx: &mut GroupCtx<'_, '_>) {
    let turn = &ctx.group.turn;
    let may_chat = ctx.group.settings.small_talk && turn.user.is_none();
    let is_over = ctx.world.clock.now >= turn.until;
    match turn.speaker {
        Some(_) if is_over || !may_chat => end_turn(ctx),
        None if is_over && may_chat => begin_turn(ctx),
        _ => {}
    }
}

fn end_turn(ctx: &mut GroupCtx<'_, '_>) {
    let mut rng = ctx.world.clock.rng(ctx.id, Purpose::Turn);
    let has_lapsed = rng.chance(LAPSE_CHANCE);
    let gap = || patience_of(ctx, ctx.group.turn.next) * TURN_GAP;
    let silence = if has_lapsed { rng.between(LAPSE) } else { rng.around(gap(), GAP_SPREAD) };
    clear_turn(ctx);
    ctx.group.turn.until = ctx.world.clock.after(silence);
}

fn begin_turn(ctx: &mut GroupCtx<'_, '_>) {
    let mut rng = ctx.world.clock.rng(ctx.id, Purpose::Turn);
    let talkers = present_members(ctx).count();
    let may_begin = talkers + ctx.group.joined_users().count() >= 2
        && ctx.group.dialogue_status() != DialogueStatus::Waiting;
    let handed = present_members(ctx).find(|&member| Some(member) == ctx.group.turn.next);
    let speaker = handed.or_else(|| choose_speaker(ctx, None, &mut rng));
    let Some(speaker) = speaker.filter(|_| may_begin) else { return delay_next_turn(ctx) };

    let wordiness = |member: AgentId| ctx.world.agents[member].traits.wordiness();
    let usual = present_members(ctx).fold(0.0, |sum, it| sum + wordiness(it)) / talkers as f32;
    let seconds = rng.around(TURN * wordiness(speaker) / usual, TURN_SPREAD);
    let next = choose_speaker(ctx, Some(speaker), &mut rng);
    // An impatient next speaker cuts in before the end.
    let until = ctx.world.clock.after(seconds * patience_of(ctx, next).at_most(1.0).sqrt());
    let (kind, addressee) = (TurnKind::SmallTalk, Addressee::Everyone);
    give_turn(ctx, NewTurn { kind, speaker, until, next, addressee });
}

fn patience_of(ctx: &GroupCtx<'_, '_>, next: Option<AgentId>) -> f32 {
    next.and_then(|it| ctx.world.agents.find(it)).map_or(1.0, |it| it.traits.patience_factor())
}

fn delay_next_turn(ctx: &mut GroupCtx<'_, '_>) {
    let clock = ctx.world.clock;
    ctx.group.turn.until = clock.after(clock.rng(ctx.id, Purpose::Turn).between(HESITATION));
}

fn choose_speaker(ctx: &GroupCtx<'_, '_>, last: Option<AgentId>, rng: &mut Rng) -> Option<AgentId> {
    let others = present_members(ctx).filter(|&member| Some(member) != last);
    rng.weighted(others.map(|member| (member, ctx.world.agents[member].traits.eagerness())))
}
