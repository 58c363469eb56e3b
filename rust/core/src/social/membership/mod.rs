mod joining;
mod lifecycle;
mod mingling;
mod roster;
mod search;
mod spawning;
mod timing;

pub(crate) use joining::start_joining;
pub(super) use joining::update_joiners;
pub(super) use lifecycle::end_spontaneous_group;
pub(crate) use lifecycle::{add_agent, add_group, remove_agent, remove_group};
pub(super) use mingling::update_minglers;
pub(crate) use roster::{add_member, leave_group, resize_member};
pub(crate) use spawning::spawn_order;
pub(crate) use timing::on_goal_changed;
