//! One group's speech for one tick.

use super::dialogue::update_dialogue;
use super::pausing::update_pause;
use super::small_talk::{track_speaking_user, update_small_talk};
use crate::social::context::GroupCtx;
use crate::social::state::TurnKind;

/// Updates the dialogue, and then small talk unless a line or the host has the turn.
#[inline]
pub(in crate::social) fn update_speech(ctx: &mut GroupCtx<'_, '_>) {
    if !ctx.group.engagements.is_empty() || ctx.group.turn.user.is_some() {
        track_speaking_user(ctx);
    }
    if ctx.group.playback.is_some() {
        update_pause(ctx);
        update_dialogue(ctx);
    }
    if ctx.group.turn.kind == TurnKind::SmallTalk {
        update_small_talk(ctx);
    }
}
