//! Where agents look. The data that it keeps for each agent is in `state::gaze`.
//!
//! Each module imports only from those listed before it:
//!
//! - `context`: the parts of the world that gaze reads.
//! - `shares`: how a group's settings change the chances of looking.
//! - `target_selection`: chooses the next target, and how long to look at it.
//! - `tracking`: follows the target, and aims the joints at it.
//! - `update`: runs the agents of one chunk whose timers have expired.
//! - `output`: works out the [`Gaze`](super::Gaze) that the host reads.

mod context;
mod output;
mod shares;
mod target_selection;
mod tracking;
mod update;

pub(crate) use context::GazeCtx;
pub(crate) use output::gaze_of;
pub(crate) use update::{GazeChunk, GazeInputs};
