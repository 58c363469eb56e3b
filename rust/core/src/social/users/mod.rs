//! How a group notices a user, and lets the user join and leave.
//!
//! Each module imports only from those listed before it:
//!
//! - `thresholds`: the distances at which a user's state changes.
//! - `state_machine`: the transitions, as a pure function.
//! - `update`: runs the machine for each user, and carries out the effects of each state.

mod state_machine;
mod thresholds;
mod update;

pub(crate) use thresholds::UserThresholds;
pub(crate) use update::remove_user;
pub(super) use update::{disengage, update_engagements};
