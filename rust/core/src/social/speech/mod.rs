//! Who speaks in a group: scripted dialogue, and small talk when no line is playing.
//!
//! Each module imports only from those listed before it:
//!
//! - `voice_matching`: the optimal assignment of voices to a dialogue's parts.
//! - `casting`: gives the parts to members, and recasts them as members come and go.
//! - `turn_taking`: gives and clears the speaking turn, which dialogue and small talk share.
//! - `dialogue`: plays a script, line by line.
//! - `small_talk`: unscripted turns of random length.
//! - `update`: the order of these within a tick.

mod casting;
mod dialogue;
mod small_talk;
mod turn_taking;
mod update;
mod voice_matching;

pub(super) use casting::fill_parts;
pub(super) use dialogue::remove_speaker;
pub(crate) use dialogue::{finish_line, set_dialogue, stop_dialogue};
pub(super) use update::update_speech;
