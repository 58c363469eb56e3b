//! Who speaks in a group: scripted dialogue, and small talk when no line is playing.
//!
//! Each module imports only from those listed before it:
//!
//! - `voice_matching`: the optimal assignment of voices to a dialogue's parts.
//! - `turn_taking`: gives and clears the speaking turn, which dialogue and small talk share.
//! - `casting`: gives the parts to members, and recasts them as members come and go.
//! - `dialogue`: plays a script, line by line.
//! - `pausing`: holds a script for the host or for a user.
//! - `small_talk`: unscripted turns of random length.
//! - `update`: the order of these within a tick.

mod casting;
mod dialogue;
mod pausing;
mod small_talk;
mod turn_taking;
mod update;
mod voice_matching;

pub(super) use casting::fill_parts;
pub(super) use dialogue::remove_speaker;
pub(crate) use dialogue::{finish_line, set_dialogue, start_dialogue_at, stop_dialogue};
pub(crate) use pausing::{mark_speaking, order_pause};
pub(super) use update::update_speech;
