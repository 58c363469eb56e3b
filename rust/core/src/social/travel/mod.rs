//! Groups that walk together. The group's centre moves along a path, and each member follows a
//! station that moves with the centre.
//!
//! Each module imports only from those listed before it:
//!
//! - `planning`: plans the centre's path through the host's waypoints.
//! - `lookahead`: measures the free width ahead, and diverts the path round standing groups.
//! - `update`: moves the centre, and sends the members to their stations.

mod lookahead;
mod planning;
mod update;

pub(super) use update::update_travel;
