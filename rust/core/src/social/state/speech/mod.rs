mod cast;
mod playback;
mod script;
mod turn;

pub(in crate::social) use cast::{Cast, Part};
pub(in crate::social) use playback::{Playback, PlaybackState};
pub use script::{Dialogue, DialogueStatus, Line};
pub(in crate::social) use turn::SpeakingTurn;
