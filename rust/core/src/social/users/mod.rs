mod state_machine;
mod thresholds;
mod update;

pub(crate) use thresholds::UserThresholds;
pub(crate) use update::remove_user;
pub(super) use update::{disengage, update_engagements};
