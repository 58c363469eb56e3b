//! Who belongs to which group.
//!
//! Each module imports only from those listed before it:
//!
//! - `timing`: schedules each mingler's next decision.
//! - `roster`: adds a member to a group, and takes one out.
//! - `joining`: the walk to a group, until the agent is admitted or fails.
//! - `lifecycle`: adds and removes agents and groups.
//! - `spawning`: chooses the agent types for a spawned group.
//! - `search`: a mingler's search for company, or for a spot to stroll to.
//! - `mingling`: carries out the minglers' decisions.
//!
//! A mingler is an agent with [`Goal::Mingle`](crate::Goal::Mingle), which forms, joins and leaves
//! groups by itself.

mod joining;
mod lifecycle;
mod mingling;
mod roster;
mod search;
mod spawning;
mod timing;

pub(crate) use joining::order_joining;
pub(super) use joining::{redirect_joiner, update_joiners};
pub(super) use lifecycle::end_spontaneous_group;
pub(crate) use lifecycle::{add_agent, add_fixed_group, add_group, remove_group};
pub(super) use mingling::update_minglers;
pub(crate) use roster::{add_member, join_in_place, leave_group, resize_member};
pub(crate) use spawning::spawn_order;
pub(crate) use timing::on_goal_changed;
