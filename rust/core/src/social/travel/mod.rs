//! Groups that walk together. The group's centre moves along a path, and each member follows a
//! station that moves with the centre.
//!
//! Each module imports only from those listed before it:
//!
//! - `orders`: takes the host's orders to walk.
//! - `planning`: plans the centre's path through the host's waypoints.
//! - `lookahead`: measures the free width ahead, and diverts the path round standing groups.
//! - `update`: moves the centre, and sends the members to their stations.

mod lookahead;
mod orders;
mod planning;
mod update;

pub(crate) use orders::order_walk;
pub(super) use update::{update_arrival, update_travel};
