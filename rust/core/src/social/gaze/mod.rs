mod context;
mod output;
mod target_selection;
mod tracking;
mod update;

pub(crate) use context::GazeCtx;
pub(crate) use output::gaze_of;
pub(crate) use update::{GazeChunk, GazeInputs};
