//! Conversation groups and gaze. This layer sets agents' intents, and steering does the walking.
//!
//! Each module imports only from those listed before it:
//!
//! - `state`: all the data that the layer keeps, and the public types that describe it.
//! - `context`: the borrows that the behaviour is given.
//! - `formation`: where the members of a standing group stand.
//! - `speech`: who speaks, in scripted dialogue and in small talk.
//! - `users`: how a group notices a user, and lets the user join and leave.
//! - `travel`: groups that walk together.
//! - `membership`: creating and removing groups, joining and leaving them, and mingling.
//! - `gaze`: where each agent looks. It runs as a parallel phase of its own.
//! - `restating`: takes an agent back from another owner.
//! - `level_changes`: outdates what a change to the level is near.
//! - `update`: the order of the groups' work within a tick.
//! - `validate`: the checks on a loaded snapshot.
//!
//! A type's methods are in the file that defines it, apart from its snapshot conversions. Behaviour
//! that spans types is written as free functions, so that each dependency on it is an import.

mod context;
mod formation;
mod gaze;
mod level_changes;
mod membership;
mod restating;
mod speech;
mod state;
mod travel;
mod update;
mod users;
mod validate;

pub(crate) use context::{GroupCtx, SocialCtx};
pub(crate) use formation::assign_slots_now;
pub(crate) use gaze::{GazeChunk, GazeCtx, GazeInputs, gaze_of};
pub(crate) use level_changes::note_changes;
pub(crate) use membership::{
    add_agent, add_fixed_group, add_group, add_member, join_in_place, leave_group, on_goal_changed,
    order_joining, remove_group, resize_member, spawn_order,
};
pub(crate) use restating::{refocus, restate};
pub(crate) use speech::{
    finish_line, mark_speaking, order_pause, set_dialogue, start_dialogue_at, stop_dialogue,
};
pub use state::{
    Addressee, Dialogue, DialogueStatus, Gaze, GazeTarget, GroupDef, GroupSettings, GroupState,
    Line, SpawnDef, Spawned,
};
pub(crate) use state::{Group, Person, Society, SpeakingTurn};
pub(crate) use travel::order_walk;
pub(crate) use update::{Nearby, publish_discs, update};
pub(crate) use users::{UserThresholds, remove_user};
pub(crate) use validate::{check, refresh};
