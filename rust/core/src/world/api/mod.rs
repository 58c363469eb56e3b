//! The calls of [`World`](super::World), by subject. Each checks every value before it changes
//! anything.

mod agent_state;
mod agents;
mod debug;
mod dialogue;
mod directing;
mod expression;
mod ground;
mod groups;
mod orders;
mod places;
mod pose_reports;
mod queries;
mod reading;
mod users;
mod walls;

pub use agent_state::{AgentState, AgentStatus, HoldUp, Pose};
pub use debug::{DebugItem, DebugLayer, DebugShape};
pub use queries::{FoundRoute, RayEnd};
pub use walls::WallState;
