//! The speech data of one group.
//!
//! Each module imports only from those listed before it:
//!
//! - `script`: the public types of a dialogue.
//! - `cast`: which member has each part.
//! - `playback`: how far a dialogue has got.
//! - `turn`: who is speaking now.

mod cast;
mod playback;
mod script;
mod turn;

pub(in crate::social) use cast::{Cast, Part};
pub(in crate::social) use playback::{Attendance, Playback, PlaybackState};
pub use script::{Addressee, Dialogue, DialogueStatus, Line};
pub(crate) use turn::SpeakingTurn;
pub(in crate::social) use turn::TurnKind;
