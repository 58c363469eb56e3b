//! Conversation groups and gaze. This layer states intents, and knows nothing of markers.

mod context;
mod formation;
mod gaze;
mod membership;
mod speech;
mod state;
mod travel;
mod update;
mod users;
mod validate;

pub(crate) use context::{GroupCtx, SocialCtx};
pub(crate) use formation::assign_slots_now;
pub(crate) use gaze::{GazeChunk, GazeCtx, GazeInputs, gaze_of};
pub(crate) use membership::{
    add_agent, add_group, add_member, leave_group, on_goal_changed, remove_agent, remove_group,
    resize_member, spawn_order, start_joining,
};
pub(crate) use speech::{finish_line, set_dialogue, stop_dialogue};
pub(crate) use state::Society;
pub use state::{
    Dialogue, DialogueStatus, Gaze, GazeTarget, GroupDef, GroupSettings, GroupState, Line,
    SpawnDef, Spawned,
};
pub(crate) use update::{publish_discs, update};
pub(crate) use users::{UserThresholds, remove_user};
pub(crate) use validate::is_valid;
