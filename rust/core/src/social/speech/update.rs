//! One group's speech for one tick.

use super::dialogue::update_dialogue;
use super::small_talk::{track_speaking_user, update_small_talk};
use crate::social::context::GroupCtx;
use crate::social::state::DialogueStatus;

/// Updates the dialogue, and then small talk unless a line is playing.
#[inline]
pub(in crate::social) fn update_speech(ctx: &mut GroupCtx<'_, '_>) {
    if !ctx.group.engagements.is_empty() || ctx.group.turn.user.is_some() {
        track_speaking_user(ctx);
    }
    update_dialogue(ctx);
    if !matches!(ctx.group.dialogue_status(), DialogueStatus::Playing { .. }) {
        update_small_talk(ctx);
    }
}
