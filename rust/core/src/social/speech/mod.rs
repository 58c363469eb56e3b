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
